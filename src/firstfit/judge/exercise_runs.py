"""Running one learner's code for one exercise: load it in a worker, and put each check to it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

from firstfit.checks import calls
from firstfit.checks.cases import Case
from firstfit.checks.check_runs import Attempt, CheckRun, CheckRunner
from firstfit.course.manifest import Limits
from firstfit.explain import accidents, failures
from firstfit.judge.known_passes import KnownPasses, instructions_of
from firstfit.judge.runs import Run, run_program
from firstfit.judge.worker_reuse import KeptWorker, is_contained
from firstfit.sandbox import wire
from firstfit.sandbox.workers import Connection, Workers
from firstfit.source.places import place
from firstfit.source.program import Program
from firstfit.source.statements import Statement
from firstfit.source.submission import Submission

CheckRunners = Callable[[], list[CheckRunner]]  # each call gives them as no run has left them
_MOST_NOTES = 3
_SHORTCUT_SHARE = 1 / 25  # of the time limit, so that an endless loop still costs about one limit
_STALLED = "It was tried twice and did not finish, but the machine may have been too busy."


@dataclass
class ExerciseRun:
    """What came of running one learner's code for one exercise."""

    program: Program
    loaded: wire.Executed | None = None
    check_runs: list[CheckRun] = field(default_factory=list)
    halt: calls.Halt | None = None
    notes: list[str] = field(default_factory=list)
    printed: str = ""
    held: str | None = None  # why this is no verdict
    shown: Case | None = None  # the one failing call that the learner may see

    @property
    def failed(self) -> CheckRun | None:
        """The first check that the learner's code failed."""
        return next((run for run in self.check_runs if run.failure and not run.fault), None)

    @property
    def failure(self) -> Attempt | None:
        return self.failed.failure if self.failed else None

    @property
    def load_notes(self) -> list[str]:
        return [
            failures.note(self.program.place_of(raised.spot), accidents.what_happened(raised))
            for _, raised in (self.loaded.failures[:_MOST_NOTES] if self.loaded else ())
        ]


class ExerciseRunner:
    """No worker ever serves two submissions, and every failure comes from a fresh worker.

    A submission's next exercise is first tried in the worker that its last one used, if both keep
    to themselves. A flawless pass there stands. Anything else is run again from the start.
    """

    def __init__(self, workers: Workers, limits: Limits) -> None:
        self.workers, self.limits = workers, limits
        self._kept, self._passes = KeptWorker(workers), KnownPasses()
        self._kept_for: Submission | None = None

    def run(self, program: Program, check_runners: CheckRunners) -> ExerciseRun:
        answer = instructions_of(program)
        run = self._passes.find(answer) or self._run(program, check_runners)
        if _is_flawless(run):
            self._passes.add(answer, run)
        exercise_run = ExerciseRun(program, run.loaded, run.results, run.halt)
        exercise_run.printed = run.loaded.printed if run.loaded else ""
        faults = (check_run.fault for check_run in run.results if check_run.fault)
        exercise_run.held = _STALLED if run.stalled else next(faults, None)
        if program.try_outs and not run.halt:
            self._try_out(exercise_run)
        return exercise_run

    def _run(self, program: Program, check_runners: CheckRunners) -> Run[CheckRun]:
        def checks(
            connection: Connection, loaded: wire.Executed, hasty: bool = False
        ) -> Iterator[CheckRun]:
            if len(loaded.missing) < len(program.exercise.functions):
                for runner in check_runners():
                    yield (check_run := runner(connection))
                    if hasty and check_run.failure:
                        return

        if self._kept.connection and self._kept_for is program.submission and is_contained(program):
            run = run_program(self._kept, program, partial(checks, hasty=True), _SHORTCUT_SHARE)
            if _is_flawless(run):
                return run
        return run_program(self.one_fresh_worker(program), program, checks)

    def one_fresh_worker(self, program: Program, also: Iterable[Statement] = ()) -> KeptWorker:
        """For one run of the program, and `also` these lines. The next exercise may inherit it."""
        self._kept.close()
        self._kept_for = program.submission if is_contained(program, also) else None
        return self._kept

    def fresh_workers(self) -> Workers:
        """There is one worker at a time, so the kept one goes."""
        self._kept.close()
        return self.workers

    def _try_out(self, exercise_run: ExerciseRun) -> None:
        """What these lines do is shown, so their worker must have met no hidden case."""
        program = exercise_run.program

        def try_out(connection: Connection, _: wire.Executed) -> Iterator[wire.Executed]:
            yield calls.execute(connection, program.try_out_request(), len(program.try_outs))

        run = run_program(self.one_fresh_worker(program, program.try_outs), program, try_out)
        if run.halt:
            happened, _ = accidents.limit_reached(run.halt.stopped, self.limits)
            exercise_run.notes.append(
                failures.note(program.place_of(run.halt.stopped.spot), happened)
            )
            return
        exercise_run.printed += run.results[0].printed
        for index, raised in run.results[0].failures[:_MOST_NOTES]:
            statement = program.try_outs[index]
            where = place(program.source, statement.cell, getattr(statement.node, "lineno", 1))
            exercise_run.notes.append(failures.note(where, accidents.what_happened(raised)))


def _is_flawless(run: Run[CheckRun]) -> bool:
    """A pass with nothing to show. What is shown must come from a fresh worker of its own."""
    loaded = run.loaded
    quiet = loaded and not (run.halt or loaded.failures or loaded.missing or loaded.printed)
    return bool(quiet) and not any(check_run.failure for check_run in run.results)
