"""Running a whole file from the top, and trying answers at their positions on the way.

It gives no marks. It finds the statements that never end, and the positions worth a run.
"""

from collections.abc import Callable
from dataclasses import dataclass

from firstfit.checks import calls
from firstfit.checks.check_runs import CheckRun, CheckRunner
from firstfit.checks.display import show
from firstfit.course.course import Exercise
from firstfit.sandbox import wire
from firstfit.sandbox.workers import Connection, Workers
from firstfit.source.program import Program, step_request

_SHARE = 1 / 5  # of the time limit, for a line that no answer is known to need, and for each try
_MOST_ENDLESS = 12


@dataclass(frozen=True)
class Seen:
    """Enough of what an answer did to tell whether two runs agree."""

    failures: tuple[str, ...] = ()  # for each check; empty if it passed
    halted: bool = False
    loaded: bool = True

    @classmethod
    def of(cls, check_runs: list[CheckRun], *, halted: bool = False, loaded: bool = True) -> "Seen":
        return cls(tuple(map(_failure, check_runs)), halted, loaded)

    @property
    def passed(self) -> bool:
        return bool(self.failures) and not any(self.failures) and not self.halted


def _failure(check_run: CheckRun) -> str:
    if check_run.failure is None:
        return ""
    outcome = check_run.failure.outcome
    return f"{check_run.passes} {outcome.raised or show(outcome.value)}"


class RealRun:
    """The programs are of one file. `seen` has each exercise and position that was reached."""

    def __init__(
        self,
        programs: list[Program],
        workers: Workers,
        check_runners: Callable[[Exercise], list[CheckRunner]],
    ) -> None:
        self.seen: dict[tuple[str, int], Seen] = {}
        self.endless: dict[int, wire.Stopped] = {}  # by the index of the statement
        self.whole_siblings = True
        self._stalled: set[int] = set()
        self._program, self._check_runners = programs[0], check_runners
        self._needed = {statement.code for program in programs for statement in program.needed}
        self._variables = {name for program in programs for name in program.exercise.variables}
        self._stops = [(at, program) for program in programs for at in program.positions]
        self._stops.sort(key=lambda stop: stop[0], reverse=True)
        while self._stops and len(self.endless) <= _MOST_ENDLESS:
            with workers.connect() as connection:
                self._go(connection)

    def _go(self, connection: Connection) -> None:
        """Until the last stop, or until the worker hits a limit and another must start again."""
        start = self._program.really(0, {}, self.whole_siblings)
        index = 0
        try:
            calls.execute(connection, start.load_request(), 0)
            while self._stops:
                while index < self._stops[-1][0]:
                    statement = start.statements[index]
                    if index not in self.endless:
                        patient = statement.is_import or statement.code in self._needed
                        patient |= not self._variables.isdisjoint(statement.reads)
                        request = step_request([statement], [], 1 if patient else _SHARE)
                        calls.execute(connection, request, 1)
                    index += 1
                if not self._try(connection, *self._stops.pop()):
                    return
        except calls.Halt as halt:
            imports = start.statements[index].imports if index < len(start.statements) else ()
            if halt.may_be_the_machine and index not in self._stalled:
                self._stalled.add(index)
            elif self.whole_siblings and not start.siblings.keys().isdisjoint(imports):
                self.whole_siblings = False
            elif index in self.endless:  # not even the empty program loads
                self._stops.clear()
            else:
                self.endless[index] = halt.stopped

    def _try(self, connection: Connection, position: int, program: Program) -> bool:
        exercise, check_runs, halted = program.exercise, [], False
        try:
            request = step_request([], list(exercise.functions), _SHARE, exercise.variables)
            found = calls.execute(connection, request, 0)
            if len(found.missing) < len(exercise.functions):
                for runner in self._check_runners(exercise):
                    check_runs.append(runner(connection))
                    if check_runs[-1].failure and position != program.positions[0]:
                        break  # there, only a pass is of interest
        except calls.Halt:
            halted = True
        self.seen[exercise.id, position] = Seen.of(check_runs, halted=halted)
        return not halted
