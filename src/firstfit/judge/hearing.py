"""Running one learner's code for one exercise: load it in a worker, and put each check to it."""

from contextlib import ExitStack
from dataclasses import dataclass, field

from firstfit.judge import accidents, feedback, session
from firstfit.judge.program import Program, place
from firstfit.judge.trials import Attempt, Trial, Trier
from firstfit.manifest import Limits
from firstfit.submission import Submission
from firstfit.worker import wire
from firstfit.workers import Line, Workers

_MOST_NOTES = 3
_SHORTCUT_SHARE = 1 / 25  # of the time limit, so that an endless loop still costs about one limit


@dataclass
class Hearing:
    """What came of running one learner's code for one exercise."""

    program: Program
    loaded: wire.Executed | None = None
    trials: list[Trial] = field(default_factory=list)
    halt: session.Halt | None = None
    notes: list[str] = field(default_factory=list)
    printed: str = ""

    @property
    def failure(self) -> Attempt | None:
        return next((trial.failure for trial in self.trials if trial.failure), None)

    @property
    def load_notes(self) -> list[str]:
        return [
            feedback.note(self.program.place_of(raised.spot), accidents.what_happened(raised))
            for _, raised in (self.loaded.failures[:_MOST_NOTES] if self.loaded else ())
        ]


class Hearings:
    """No worker ever serves two submissions, and every failure comes from a fresh worker.

    Starting a worker costs more than most exercises do. So a submission's next exercise is first
    tried in the worker that its last one used. A flawless pass there stands, since right values
    are right wherever they were worked out. Anything else may be the earlier exercise's doing,
    and is heard again from the start.
    """

    def __init__(self, workers: Workers, limits: Limits) -> None:
        self.workers, self.limits = workers, limits
        self._connection = ExitStack()
        self._used: tuple[Submission, Line] | None = None

    def hear(self, program: Program, triers: list[Trier]) -> Hearing:
        used, self._used = self._used, None
        reusable = used and used[0] is program.submission and not program.try_outs
        if used and reusable and (hearing := _flawless(used[1], program, triers)):
            self._used = used
            return hearing
        self._connection.close()
        line = self._connection.enter_context(self.workers.connect())
        hearing = Hearing(program)
        try:
            hearing.loaded = session.execute(line, program.load_request(), len(program.runnable))
            hearing.printed = hearing.loaded.printed
            if len(hearing.loaded.missing) < len(program.exercise.functions):
                for trier in triers:
                    hearing.trials.append(trier(line))
        except session.Halt as halt:
            hearing.halt = halt.with_traceback(None)
            self._connection.close()
            return hearing
        if program.try_outs:
            self._try_out(line, hearing)
        self._used = program.submission, line
        return hearing

    def _try_out(self, line: Line, hearing: Hearing) -> None:
        program = hearing.program
        try:
            done = session.execute(line, program.try_out_request(), len(program.try_outs))
        except session.Halt as halt:
            happened, _ = accidents.limit_reached(halt.stopped, self.limits)
            hearing.notes.append(feedback.note(program.place_of(halt.stopped.spot), happened))
            return
        hearing.printed += done.printed
        for index, raised in done.failures[:_MOST_NOTES]:
            statement = program.try_outs[index]
            where = place(program.source, statement.cell, getattr(statement.node, "lineno", 1))
            hearing.notes.append(feedback.note(where, accidents.what_happened(raised)))


def _flawless(line: Line, program: Program, triers: list[Trier]) -> Hearing | None:
    try:
        request = program.load_request(_SHORTCUT_SHARE)
        loaded = session.execute(line, request, len(program.runnable))
        if loaded.failures or loaded.missing:
            return None
        hearing = Hearing(program, loaded, printed=loaded.printed)
        for trier in triers:
            hearing.trials.append(trier(line))
            if hearing.trials[-1].failure:
                return None
    except session.Halt:
        return None
    return hearing
