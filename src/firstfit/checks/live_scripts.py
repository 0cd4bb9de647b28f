"""A test that calls the learner's code itself, and goes on to use what comes back."""

import contextlib
import copy
import threading
from collections.abc import Iterable
from functools import cached_property
from typing import Any

import msgspec
import numpy as np
from msgspec.msgpack import Ext

from firstfit.checks import calls, mirrors
from firstfit.checks.cases import Case, Script
from firstfit.checks.handles import ALWAYS, Link, Mirror, is_handle, link_of
from firstfit.checks.steps import Step
from firstfit.course.course import Exercise
from firstfit.sandbox import in_place, values, wire
from firstfit.sandbox.values import Held, encode
from firstfit.sandbox.workers import Connection

_WATCHED = 8  # of the lists and arrays last read from attributes, which the test may change
_MALFORMED: tuple[type[Exception], ...] = (TypeError, ValueError, LookupError, AttributeError)
_MALFORMED += (RecursionError, msgspec.MsgspecError)


class LiveScript(Script):
    """Use it in a `with`, at the end of which the test's own values are as they were."""

    is_live = True

    def __init__(self, connection: Connection, exercise: Exercise) -> None:
        super().__init__()
        self.connection, self.exercise = connection, exercise
        self.made: list[tuple[Step, wire.Outcome]] = []
        self.quiet = False  # once set, looking at a handle makes no call
        self.named = {":", *(f":{name}" for name in exercise.functions)}  # tokens that it asked for
        self.halt: calls.Halt | None = None
        self._handles: dict[str, Any] = {}
        self._errors: dict[int, str] = {}  # by id, the tokens of exceptions, which are no handles
        self._early: dict[Case, wire.Outcome] = {}
        self._originals: list[tuple[Any, Any]] = []
        self._watched: list[tuple[Any, str, Any, bytes]] = []
        self._used: list[str] = []  # the tokens that were last packed
        self._under_way: list[Step] = []
        self._count, self._lock = 0, threading.RLock()

    def __enter__(self) -> "LiveScript":
        return self

    def __exit__(self, *_: object) -> None:
        self.quiet = True
        while self._originals:  # they may be cached, and meet the next student
            _refill(*self._originals.pop())
        if self.halt:  # even if the test caught it
            raise self.halt

    @property
    def module(self) -> Any:
        if ":" not in self._handles:
            link = Link(self, ":", next(iter(self.exercise.functions)))
            kind = Mirror("module", (), ALWAYS | {"_class_link_": link})
            self._handles[":"] = mirrors.instance(kind, link, None)
        return self._handles[":"]

    def defines(self, specials: Iterable[str]) -> bool:
        """Whether the solution has one of these methods. A handout has no marks to protect."""
        return bool(self.exercise.handout) or any(name in self._solution for name in specials)

    @cached_property
    def _solution(self) -> str:
        """With those that it imports, since it may inherit from one."""
        return "".join(path.read_text("utf-8", "replace") for path in self.exercise.originals)

    def last(self, error: BaseException | None = None) -> tuple[Step, wire.Outcome]:
        """The call to show, now that the test has failed with this error."""
        raised, latest = getattr(error, "raised", None), self.made[::-1]
        causes = [made for made in latest if raised and made[1].raised is raised]
        return (causes or [made for made in latest if not made[0].is_incidental] or latest)[0]

    def outcomes(self) -> list[wire.Outcome]:
        """Of the test's `expect`s."""
        waiting = [case for case in self.cases if case not in self._early]
        found = dict(zip(waiting, calls.run(self.connection, waiting), strict=True)) | self._early
        return [found[case] for case in self.cases]

    def call(self, function: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        with self._lock:
            return self._result(self._step(function, args, kwargs), args, kwargs)

    def operate(self, operation: str, args: Any, kwargs: Any) -> Any:
        with self._lock:
            step = self._step(f".{operation}", args, kwargs)
            result = self._result(step, args, kwargs)
            if operation == "getattr" and in_place.can_change(result):
                now = (args[0], args[1], result, encode(self.pack(result)))
                self._watched = [*self._watched[-_WATCHED:], now]
            return result

    def expect(self, function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Case:
        """An object may have changed by the end of the test, so a call on one is made now."""
        name, args = (".call", (function, *args)) if is_handle(function) else (function.name, args)
        with self._lock:
            step = self._step(name, args, kwargs, plainly=True)
            if step.uses:
                self._early[step] = self._run(step)
        self.cases.append(step)
        return step

    def _step(self, name: str, args: Any, kwargs: Any, *, plainly: bool = False) -> Step:
        watched, self._watched = self._watched, []
        for index, (owner, attribute, value, before) in enumerate(watched):
            if (now := encode(self.pack(value))) != before:
                self.operate("refill", (owner, attribute, value), {})
                watched[index] = owner, attribute, value, now
        self._watched, self._used = watched, []
        call = wire.Call(name, self.pack(list(args)), self.pack(kwargs))
        self._count += not plainly
        call.number = 0 if plainly else self._count
        root = name
        if name[0] == ".":
            root = link_of(next(filter(is_handle, args))).root
            if name == ".getattr" and args[0] is self._handles.get(":"):
                self.named.add(f":{args[1]}")
                root = args[1] if args[1] in self.exercise.functions else root
        return Step(self, root, encode(call), name, self._used)

    def _run(self, step: Step) -> wire.Outcome:
        if self.halt:
            raise self.halt
        answer = calls.answering(self)

        def call_back(frame: bytes) -> bytes:
            step.answers += (reply := answer(frame),)
            return reply

        step.is_inner = bool(self._under_way)
        self._under_way.append(step)
        try:
            reply = self.connection.ask(calls.run_request([step]), call_back)
            [outcome] = calls.outcomes_in(reply, [step])
        except calls.Halt as halt:
            self.halt = halt
            raise
        finally:
            self._under_way.pop()
        step.outcome = outcome
        self.made.append((step, outcome))
        return outcome

    def _result(self, step: Step, args: Any, kwargs: dict[str, Any]) -> Any:
        outcome, given = self._run(step), dict(enumerate(args)) | kwargs
        self._under_way.append(step)
        try:
            for place, contents in outcome.altered or ():
                if in_place.can_change(given[place]):
                    self._originals.append((given[place], _shallow_copy(given[place])))
                    _refill(given[place], self.received(contents))
            value = self.received(outcome.value)
            value = value if outcome.argument is None else given[outcome.argument]
        except _MALFORMED:
            self.halt = calls.Halt(wire.Stopped("ended"), step)
            raise self.halt from None
        finally:
            self._under_way.pop()
        if outcome.raised:
            error: Any = value if isinstance(value, BaseException) else RuntimeError()
            object.__setattr__(error, "raised", outcome.raised)
            raise error
        return value

    def received(self, value: Any) -> Any:
        """A copy that the test may change, with handles for the objects in it."""
        kind = type(value)
        if kind in (list, tuple, set, frozenset):
            return kind([self.received(item) for item in value])
        if kind is dict:
            return {self.received(key): self.received(item) for key, item in value.items()}
        if kind is np.ndarray and value.dtype == object:
            return np.fromiter(map(self.received, value.flat), object).reshape(value.shape)
        if kind is not Held:
            return copy.deepcopy(value) if in_place.can_change(value) else value
        if value.token.startswith("#"):
            index, _, part = value.token[1:].partition(" ")
            lent = self.callbacks[int(index)]
            return type(lent) if part and isinstance(lent, BaseException) else lent
        step = self._under_way[-1]
        step.gives.append(value.token)
        if not value.class_token:
            return self._class(value.token, step.function)
        if value.token not in self._handles:
            kind = self._class(value.class_token, step.function)
            link = Link(self, value.token, step.function)
            made = mirrors.instance(kind, link, self.received(value.contents))
            self._handles[value.token] = made
            if isinstance(made, BaseException):
                self._errors[id(made)] = value.token
        return self._handles[value.token]

    def _class(self, token: str, root: str) -> Any:
        if token not in self._handles:
            self._count += 1
            call = wire.Call(".describe", [_reference(token)], {}, self._count)
            [outcome] = calls.run(self.connection, [Case(self, root, encode(call))])
            shape = tuple[str, str, list[Any], list[str], list[str]]
            name, library, bases, *rest = msgspec.convert(outcome.value, shape)
            bases = [self._class(base.token, root) for base in bases]
            link = Link(self, token, name if name in self.exercise.functions else root)
            self._handles[token] = mirrors.mirror(link, name, library, bases, *rest)
        return self._handles[token]

    def _special(self, value: Any) -> Any:
        token = self._errors.get(id(value))
        if token is None and not is_handle(value):
            return super()._special(value)
        if token is None and link_of(value).script is not self:
            raise NotImplementedError("an object of the answer's was kept from another run")
        self._used.append(token or link_of(value).token)
        return _reference(self._used[-1])


def _reference(token: str) -> Ext:
    return Ext(values.HANDLE, encode([token, token]))


def _refill(old: Any, new: Any) -> None:
    with contextlib.suppress(TypeError, ValueError):  # the test's own array may be read-only
        in_place.refill(old, new)


def _shallow_copy(value: Any) -> Any:
    if type(value) is tuple:
        return tuple(_shallow_copy(part) if in_place.can_change(part) else part for part in value)
    return value.copy() if hasattr(value, "copy") else copy.deepcopy(value)
