"""What a grader says with `expect`: a call, and what a right answer to it looks like.

`expect` only writes the case down. So a grader runs once for a whole class, and each student's
worker gets a check's cases in one message.
"""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec
from msgspec.msgpack import Ext

from firstfit.checks import loans
from firstfit.checks.comparisons import (
    ABSOLUTE,
    Complaint,
    complaint_for,
    listed,
    same,
    without_zeros,
)
from firstfit.checks.differences import difference
from firstfit.checks.display import Code, show, show_call
from firstfit.checks.handles import is_handle, link_of
from firstfit.course.course import Exercise
from firstfit.sandbox import values, wire
from firstfit.sandbox.values import UNLIMITED, encode, pack, plain


def points[F: Callable[..., Any]](weight: float) -> Callable[[F], F]:
    """A hidden check's share of the exercise's points."""

    def mark(test: F) -> F:
        vars(test)["weight"] = weight
        return test

    return mark


@dataclass(frozen=True)
class formula:
    """A function given as the text of a lambda. Messages show it, and the worker runs it itself."""

    source: str

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return values.evaluate_formula(self.source)(*args, **kwargs)


def as_written(code: int, data: bytes) -> Code:
    if code in (values.PICKLED, values.LENT, values.HANDLE):
        return Code(msgspec.msgpack.decode(data)[0])
    return Code(data.decode() if code == values.FORMULA else data.decode().partition(" ")[2])


_decode_call = msgspec.msgpack.Decoder(wire.Call, ext_hook=values.unpacker(as_written)).decode


class Case:
    """One call. One of the methods below must follow, to say what is right."""

    # If a test made the call itself: what came of it, and what its callbacks were told.
    outcome = wire.Outcome()
    answers: tuple[bytes, ...] = ()

    def __init__(self, script: "Script", function: str, call: bytes) -> None:
        self.script, self.function, self.call = script, function, call
        self.accepts: Callable[[Any], object] | None = None
        self.explain: Callable[[Any], str] = lambda got: ""
        self.wanted: Callable[[], str] = lambda: ""
        self.expected: Any = None  # a right value, if one is known

    @property
    def history(self) -> "list[Case]":
        """The calls that must come first, for this one to be repeated in a fresh worker."""
        return []

    @property
    def inputs(self) -> object:
        """Equal for two cases if showing one gives the other away."""
        return self.call

    def close_to(self, expected: Any, within: float = ABSOLUTE) -> "Case":
        """The same value in any reasonable type; numbers to a millionth, or `within` if wider."""
        return self.one_of([expected], within)

    equal_to = close_to

    def one_of(self, choices: Any, within: float = ABSOLUTE) -> "Case":
        shown = [plain(choice) for choice in choices]
        wants = listed(shown)
        first = self.expected = wants[0]
        if len(wants) == 1:
            self.accepts = lambda got: same(got, first, within)
        else:
            self.accepts = lambda got: any(same(got, want, within) for want in wants)
        self.explain = lambda got: difference(got, first, within) if len(wants) == 1 else ""
        self.wanted = lambda: (
            " or ".join(show(choice) for choice in shown[:6])
            + (" or another as good" if len(shown) > 6 else "")
        )
        return self

    def counts(self, expected: Any) -> "Case":
        """Dicts of counts, in which a zero and a missing key are the same."""
        self.close_to(expected)
        want = without_zeros(listed(plain(expected)))
        want = tuple(want) if isinstance(expected, tuple) else want
        self.accepts = lambda got: same(without_zeros(got), want)
        self.explain = lambda got: difference(without_zeros(got), want)
        return self

    def satisfies(self, wanted: str, check: Callable[..., object], *known: Any) -> "Case":
        """`check(got, *known)` uses `require`, or returns a truth value. `wanted` is shown."""

        def accepts(got: Any) -> object:
            self.script.used = True
            return (verdict := check(got, *known)) is None or verdict

        self.script.properties.append((check, known))
        self.accepts = accepts
        self.wanted = lambda: wanted
        return self

    def draws(self, **parts: Any) -> "Case":
        """The call makes a chart that has these parts. docs/questions.md lists them."""
        from firstfit.checks.plots import PARTS, require_drawn

        if not parts or parts.keys() - PARTS:
            raise TypeError(f"draws takes some of: {', '.join(sorted(PARTS))}")
        name, args, kwargs, *rest = msgspec.msgpack.decode(self.call, type=list[msgspec.Raw])
        named = msgspec.msgpack.decode(kwargs, type=dict[str, msgspec.Raw])
        self.call = encode([name, args, {**named, wire.CHART: True}, *rest])
        return self.satisfies("", require_drawn, parts)

    def leaving_inputs_unchanged(self) -> "Case":
        # `guard_inputs` is the last field of a Call, and one byte long.
        self.call = self.call[:-1] + encode(True)
        return self

    def complaint(self, outcome: wire.Outcome) -> Complaint | None:
        """None if the outcome is right."""
        assert self.accepts
        if outcome.raised or outcome.changed is not None:
            return Complaint()
        try:
            return None if self.accepts(outcome.value) else Complaint()
        except Exception as error:
            return complaint_for(error, outcome.value)

    @cached_property
    def key(self) -> str:
        """The same on any platform, though NumPy's whole numbers differ in width between them."""
        made = _decode_call(self.call)
        call = ascii(listed((made.function, made.args, made.kwargs, made.guard_inputs))).encode()
        # A random generator is written by its address, which says nothing of its state.
        return hashlib.sha256(self.call if b" at 0x" in call else call).hexdigest()[:16]

    def __str__(self) -> str:
        call = _decode_call(self.call)
        return show_call(call.function, call.args, call.kwargs)


class NeedsAnswer(BaseException):
    """A test called the learner's function itself, so it has to be run for each learner."""


class Script:
    """The cases of one run of one test."""

    is_live = False  # whether there is a worker, so that a call can be made at once

    def __init__(self) -> None:
        self.cases: list[Case] = []
        self.callbacks: list[Any] = []  # the functions and objects that the test has lent
        self.properties: list[tuple[Callable[..., object], tuple[Any, ...]]] = []
        self.used = False  # a callback or a property has run, and may have changed something
        self.errors: list[Exception] = []  # that callbacks have raised

    @property
    def module(self) -> Any:
        """A handle on the learner's file."""
        raise NeedsAnswer

    def answer(self, name: str, exercise: Exercise) -> Any:
        """What a test is given for one of the learner's top-level names."""
        if name not in exercise.functions or name in exercise.classes:
            return getattr(self.module, name)
        function = LearnerFunction(name, self)
        return function() if name in exercise.variables else function

    def case(self, function: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Case:
        call = wire.Call(function, self.pack(list(args)), self.pack(kwargs))
        return Case(self, function, encode(call))

    def call(self, function: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        raise NeedsAnswer

    def expect(self, function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Case:
        self.cases.append(self.case(function.name, args, kwargs))
        return self.cases[-1]

    def received(self, value: Any) -> Any:
        """What the test sees of a value from the worker."""
        return value

    def pack(self, value: Any) -> Any:
        return pack(value, UNLIMITED, self._special)

    def _special(self, value: Any) -> Any:
        if type(value) is LearnerFunction:
            return Ext(values.HANDLE, encode([value.name, f":{value.name}"]))
        if type(value) is formula:
            return Ext(values.FORMULA, value.source.encode())
        if (exact := values.exactly(value, UNLIMITED, self._special)) is not None:
            return exact
        if not self.is_live and isinstance(value, Iterator):
            return self.pack(list(value))  # it could be read only once, and serves a whole class
        return loans.packed(value, self.callbacks, self.pack)


@dataclass(frozen=True)
class LearnerFunction:
    """What a test receives in place of the learner's function."""

    name: str
    script: Script

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self.script.call(self.name, args, kwargs)

    @property
    def __doc__(self) -> Any:  # type: ignore[override]
        return getattr(self.script.module, self.name).__doc__

    def __getattr__(self, name: str) -> Any:
        if name == "__name__":
            return self.name
        if name.startswith("_") or name in ("name", "script", "pytestmark"):
            raise AttributeError(name)
        return getattr(getattr(self.script.module, self.name), name)


def expect(function: Any, /, *args: Any, **kwargs: Any) -> Case:
    script: Script = link_of(function).script if is_handle(function) else function.script
    return script.expect(function, args, kwargs)
