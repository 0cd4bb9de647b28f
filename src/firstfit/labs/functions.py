"""Calling the learner's functions for a lab, and saying why when they give nothing to draw."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from firstfit.checks.calls import Halt
from firstfit.checks.cases import Script
from firstfit.checks.display import show
from firstfit.course.course import Exercise
from firstfit.course.libraries import not_installed
from firstfit.explain import accidents, failures
from firstfit.explain.feedback import Feedback
from firstfit.labs.work import TooSlow, Work
from firstfit.sandbox import wire
from firstfit.source.places import printable
from firstfit.source.program import Program
from firstfit.source.submission import Cell, Source, Submission

Calls = Iterable[tuple[Any, ...]]
_ROOM = 80  # characters for an odd value
_SCRIPT = "<lab>"
_RETURN_IT = "Make sure that every way through it ends with `return` and the answer."
_SLOW = (
    "It passes its check, and a slow answer earns every point. This picture asks much more of it: "
    "look for a loop that NumPy could do, or for work that is done again on every pass."
)
_REREAD = "Read again what the task asks it to return, and try it on the task's examples."


@dataclass
class _CannotRun(Exception):
    fault: Feedback


@dataclass(frozen=True)
class Given:
    """A first argument that is built from other functions of the learner's, inside their worker.

    `source` defines a function called `given`, which may call those in `uses` by name.
    """

    source: str
    uses: tuple["LabFunction", ...]


@dataclass(eq=False)
class LabFunction:
    """One of the learner's functions or classes. A call that was made before is not made again.

    Nothing here raises. A call with no usable answer gives a blank, None or nan, and the page says
    why. A call with a blank among its arguments is not made, so one fault is never blamed twice.
    """

    name: str
    exercise: Exercise | None  # None where a handout leaves it out
    work: Work
    script: str = ""  # see `inside`
    uses: tuple["LabFunction", ...] = ()
    faults: list[Feedback] = field(default_factory=list)  # shared with what `inside` gives

    @property
    def fault(self) -> Feedback | None:
        return self.faults[0] if self.faults else None

    @cached_property
    def written(self) -> bool:
        work = self.work.submission
        if self.exercise is None or self.exercise.id not in work.answers:
            return self.exercise is not None and self.exercise.id in work.refused
        program = self.work.program(self.exercise)
        definition = program.definition(self.name)
        return not (program.untouched or (definition and definition.unwritten))

    def inside(self, script: str, *uses: "LabFunction") -> "LabFunction":
        """Stands for the function `run` in `script`, which runs beside the learner's code.

        It may use this function or class by name, and those in `uses`. So an object never has to
        leave the worker, and a long loop costs one message. A fault is laid at this one's door.
        """
        return replace(self, script=script, uses=uses)

    def affords(self, call: tuple[Any, ...], seconds: float) -> int:
        """About how many such calls fit in that time, for a picture that can be coarser."""
        if self.values([call], "", lambda value: True) != [True]:
            return 0
        with suppress(Halt):
            case = Script().case(self.name, call, {})
            return int(seconds / self.work.least_seconds(self._program(), self.name, case))
        return 0

    @property
    def _ready(self) -> bool:
        return self.written and all(part.written and not part.fault for part in self.uses)

    def numbers(self, calls: Calls, shape: tuple[int, ...] = ()) -> NDArray[np.float64]:
        """A row of this shape for each call. One that cannot be drawn is filled with nan."""
        wanted = f"{' by '.join(map(str, shape))} numbers" if shape else "one number"
        rows = self.values(calls, wanted, lambda value: as_numbers(value, shape))
        return np.array([np.full(shape, np.nan) if row is None else row for row in rows])

    def choices[T](self, calls: Calls, options: Sequence[T]) -> list[T | None]:
        """For each call, the option that it returned, or None."""
        wanted = " or ".join(map(show, options)) if len(options) < 4 else "one of those offered"
        return self.values(calls, wanted, lambda value: options[options.index(value)])

    def values[T](
        self, calls: Calls, wanted: str, read: Callable[[Any], T], given: Given | None = None
    ) -> list[T | None]:
        """For each call, `read` of what it returned, or None if `read` raises an exception."""
        if given:
            script = f"{given.source}\ndef run(*arguments): return {self.name}(given, *arguments)"
            return self.inside(script, *given.uses).values(calls, wanted, read)
        calls = list(calls)
        answers: list[T | None] = [None] * len(calls)
        ready = [i for i, call in enumerate(calls) if not any(map(_is_blank, call))]
        if not (self._ready and ready):
            return answers
        try:
            program = self._program()
            outcomes = self._outcomes(program, [calls[i] for i in ready])
        except _CannotRun as stop:
            self.faults[:] = [stop.fault]
            return answers
        for i, outcome in zip(ready, outcomes, strict=True):
            if outcome.raised:
                self.faults[:] = self.faults or [self._raised(program, outcome.raised)]
                continue
            try:
                answers[i] = read(outcome.value)
            except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError):
                self.faults[:] = self.faults or [self._odd(program, outcome.value, wanted)]
        return answers

    def _own_program(self) -> Program:
        assert self.exercise
        if reason := self.work.submission.refused.get(self.exercise.id):
            raise _CannotRun(Feedback(evidence=printable(reason)))
        program = self.work.program(self.exercise)
        if program not in self.work.loads and (lacking := not_installed(self.exercise)):
            raise _CannotRun(Feedback(evidence=lacking))
        if program.broken:
            raise _CannotRun(accidents.syntax_error(program, program.broken))
        return program

    def _program(self) -> Program:
        """With a script, a small file that imports the learner's, as one of their own would."""
        own, parts = self._own_program(), (self, *self.uses)
        key = (self.script, *(part.name for part in parts))
        if self.script and key not in self.work.scripts:
            for part in self.uses:
                part._own_program()
            imports = [f"from {f.exercise.id} import {f.name}" for f in parts if f.exercise]
            entry = f"from _lab import run\ndef {self.name}(*arguments): return run(*arguments)"
            script = Source(f"{_SCRIPT}.py", (Cell("\n".join([*imports, self.script])),))
            answers, work = {own.exercise.id: Source(_SCRIPT, (Cell(entry),))}, own.submission
            modules = work.modules | work.answers | {"_lab": script}
            joined = Submission(answers, modules=modules, folder=work.folder)
            self.work.scripts[key] = Program(own.exercise, joined)
        return self.work.scripts.get(key, own)

    def _outcomes(self, program: Program, calls: Calls) -> list[wire.Outcome]:
        script = Script()
        cases = [script.case(self.name, arguments, {}) for arguments in calls]
        try:
            outcomes = self.work.outcomes(program, self.name, cases)
        except Halt as halt:
            did, advice = accidents.limit_reached(halt.stopped, self.work.course.limits)
            advice = self._if_right(_SLOW, advice) if halt.stopped.reason == "cpu" else advice
            raise _CannotRun(self._fault(program, did, advice, halt.stopped.spot)) from None
        except TooSlow as slow:
            did = f"takes {slow.seconds:.2g} seconds a call, and this needs {slow.calls:,} calls"
            raise _CannotRun(self._fault(program, did, self._if_right(_SLOW, ""), None)) from None
        lacking = {o.raised.name for o in outcomes if o.raised} if outcomes else {self.name}
        if cause := failures.for_top_level(program, self.work.loads[program], lacking):
            raise _CannotRun(cause)
        if not outcomes:
            raise _CannotRun(accidents.missing_function(program, self.name))
        return outcomes

    def _if_right(self, advice: str, otherwise: str) -> str:
        exercises = [part.exercise for part in (self, *self.uses) if part.exercise]
        return otherwise if any(map(self.work.fails_its_check, exercises)) else advice

    def _raised(self, program: Program, raised: wire.Raised) -> Feedback:
        refused = raised.kind == "TypeError" and raised.spot is None
        advice = accidents.changed_parameters(program, self.name, refused=refused)
        advice = advice or accidents.exception_advice(raised)
        return self._fault(program, accidents.what_happened(raised), advice, raised.spot)

    def _odd(self, program: Program, value: Any, wanted: str) -> Feedback:
        shown = show(value, _ROOM)
        shown = shown if len(shown) < 2 * _ROOM else f"{shown[:_ROOM]}..."
        evidence = f"returned {shown}, where the picture needs {wanted}"
        return self._fault(program, evidence, _RETURN_IT if value is None else _REREAD, None)

    def _fault(self, program: Program, did: str, advice: str, spot: wire.Spot | None) -> Feedback:
        where = program.place_of(spot)
        if where is None or where.file.startswith(_SCRIPT):
            where = self._own_program().place_of_function(self.name)
        return Feedback("", f"Your `{self.name}` {did.rstrip('.')}.", advice, where)


def remembered[T](work_out: Callable[..., T], *uses: LabFunction) -> Callable[..., T]:
    """Like `functools.cache`, but what met a fault is not kept, so that the fault is told again."""
    results: dict[tuple[Any, ...], T] = {}

    def recall(*arguments: Any) -> T:
        result = results[arguments] if arguments in results else work_out(*arguments)
        if not any(function.fault for function in uses):
            results[arguments] = result
        return result

    return recall


def _is_blank(argument: Any) -> bool:
    if isinstance(argument, float) or (
        isinstance(argument, np.ndarray) and argument.dtype == float
    ):
        return bool(np.isnan(argument).any())
    return argument is None


def as_numbers(value: Any, shape: tuple[int, ...]) -> NDArray[np.float64]:
    """Raises ValueError unless the value is numbers in this shape. Infinity is one; nan is not."""
    array = np.array(value)
    if array.dtype == object:  # such as fractions; None becomes nan
        array = array.astype(float)
    if array.dtype.kind not in "biuf" or np.isnan(array).any():
        raise ValueError("not numbers")
    if array.squeeze().shape != tuple(size for size in shape if size != 1):
        raise ValueError("another shape")
    return array.astype(float).reshape(shape)
