"""Calling the learner's functions for a lab, and saying why when they give nothing to draw."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NoReturn, TypeVar

import numpy as np
from numpy.typing import NDArray

from firstfit.course import Course, Exercise
from firstfit.judge import accidents, feedback, session
from firstfit.judge.cases import Script
from firstfit.judge.program import Program
from firstfit.judge.showing import show
from firstfit.result import Feedback, printable
from firstfit.submission import Submission
from firstfit.worker import wire
from firstfit.workers import Workers

T = TypeVar("T")
Calls = Iterable[tuple[Any, ...]]
_ROOM = 80  # characters for an odd value
_RETURN_IT = "Make sure that every way through it ends with `return` and what the task asks for."


class NoAnswer(Exception):
    """A function gave nothing to draw. The page says why, whether or not the lab catches this."""


@dataclass(eq=False)
class Yours:
    """One of the learner's functions. Each method makes all of its calls in one message."""

    name: str
    exercise: Exercise | None  # None where a handout leaves it out
    submission: Submission
    course: Course
    workers: Workers
    fault: Feedback | None = field(default=None, init=False)
    _gave_up: bool = field(default=False, init=False)

    @property
    def written(self) -> bool:
        if self.exercise is None or self.exercise.id not in self.submission.answers:
            return self.exercise is not None and self.exercise.id in self.submission.refused
        program = Program(self.exercise, self.submission)
        definition = program.definition(self.name)
        return not (program.untouched or (definition and definition.unwritten))

    def numbers(self, calls: Calls, shape: tuple[int, ...] = ()) -> NDArray[np.float64]:
        """A row of this shape for each call. One that cannot be drawn is filled with nan."""
        wanted = f"{' by '.join(map(str, shape))} numbers" if shape else "one number"
        rows = self.values(calls, wanted, lambda value: as_numbers(value, shape))
        return np.array([np.full(shape, np.nan) if row is None else row for row in rows])

    def choices(self, calls: Calls, options: Sequence[T]) -> list[T | None]:
        """For each call, the option that it returned, or None."""
        wanted = " or ".join(map(show, options)) if len(options) < 4 else "one of those offered"
        return self.values(calls, wanted, lambda value: options[options.index(value)])

    def values(self, calls: Calls, wanted: str, read: Callable[[Any], T]) -> list[T | None]:
        """For each call, `read` of what it returned, or None if `read` raises an exception."""
        answers: list[T | None] = []
        odd = []
        for outcome in self._outcomes(calls):
            try:
                answers.append(read(outcome.value))
            except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError):
                answers.append(None)
                odd.append(outcome.value)
        if odd:
            value = show(odd[0], _ROOM)
            value = value if len(value) < 2 * _ROOM else f"{value[:_ROOM]}..."
            evidence = f"returned {value}, where the picture needs {wanted}"
            where = self._program().place_of_function(self.name)
            self.fault = Feedback("", self._sentence(evidence), _RETURN_IT, where)
            if len(odd) == len(answers):
                raise NoAnswer
        return answers

    def _program(self) -> Program:
        assert self.exercise
        if reason := self.submission.refused.get(self.exercise.id):
            self._give_up(Feedback(evidence=printable(reason)))
        return Program(self.exercise, self.submission)

    def _outcomes(self, calls: Calls) -> list[wire.Outcome]:
        if self._gave_up or not self.written:
            raise NoAnswer
        program, script = self._program(), Script()
        if program.broken:
            self._give_up(accidents.syntax_error(program, program.broken))
        cases = [script.case(self.name, arguments, {}) for arguments in calls]
        try:
            with self.workers.connect() as line:
                loaded = session.execute(line, program.load_request(), len(program.runnable))
                outcomes = [] if self.name in loaded.missing else session.run(line, cases)
        except session.Halt as halt:
            evidence, advice = accidents.limit_reached(halt.stopped, self.course.limits)
            where = program.place_of(halt.stopped.spot) or program.place_of_function(self.name)
            self._give_up(Feedback("", self._sentence(evidence), advice, where))
        raised = next((outcome.raised for outcome in outcomes if outcome.raised), None)
        for index, cause in loaded.failures:
            if program.runnable[index].binds & {*loaded.missing, raised and raised.name}:
                self._give_up(feedback.for_top_level(program, cause))
        if self.name in loaded.missing:
            self._give_up(accidents.missing_function(program, self.name))
        if raised:
            refused = raised.kind == "TypeError" and raised.spot is None
            advice = accidents.changed_parameters(program, self.name, refused=refused)
            evidence = self._sentence(accidents.what_happened(raised))
            where = program.place_of(raised.spot) or program.place_of_function(self.name)
            self._give_up(
                Feedback("", evidence, advice or accidents.exception_advice(raised), where)
            )
        return outcomes

    def _sentence(self, evidence: str) -> str:
        return f"Your `{self.name}` {evidence.rstrip('.')}."

    def _give_up(self, fault: Feedback) -> NoReturn:
        # Remembered, so that an endless loop is waited for only once.
        self.fault, self._gave_up = fault, True
        raise NoAnswer


def as_numbers(value: Any, shape: tuple[int, ...]) -> NDArray[np.float64]:
    """Raises ValueError unless the value is numbers in this shape. Infinity is one; nan is not."""
    array = np.array(value)
    if array.dtype.kind not in "biuf" or np.isnan(array).any():
        raise ValueError("not numbers")
    if array.squeeze().shape != tuple(size for size in shape if size != 1):
        raise ValueError("another shape")
    return array.astype(float).reshape(shape)
