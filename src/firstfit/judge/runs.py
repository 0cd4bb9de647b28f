"""The one way to run a learner's program: load it in a worker, and make some calls."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from firstfit.checks import calls
from firstfit.checks.cases import Case
from firstfit.sandbox import wire
from firstfit.sandbox.workers import Connection, Workers
from firstfit.source.program import Program

type Calls[T] = Callable[[Connection, wire.Executed], Iterable[T]]


@dataclass
class Run[T]:
    loaded: wire.Executed | None = None  # None if it halted while loading
    results: list[T] = field(default_factory=list)  # as far as it got
    halt: calls.Halt | None = None
    stalled: bool = False  # the halt may be the machine's doing, so it is no verdict


def run_cases(
    workers: Workers, program: Program, cases: list[Case], time_share: float = 1
) -> Run[wire.Outcome]:
    """An outcome for each case, or none at all if a function is missing or the worker halts."""

    def ask(connection: Connection, loaded: wire.Executed) -> list[wire.Outcome]:
        return (
            [] if any(c.function in loaded.missing for c in cases) else calls.run(connection, cases)
        )

    return run_program(workers, program, ask, time_share)


def run_program[T](
    workers: Workers, program: Program, ask: Calls[T], time_share: float = 1
) -> Run[T]:
    """Collect what `ask` yields, once the program is loaded.

    With the whole time limit, a halt that may be the machine's counts only if it happens again.
    """
    first = _run(workers, program, ask, time_share)
    if time_share < 1 or not first.halt or not first.halt.may_be_the_machine:
        return first
    second = _run(workers, program, ask, time_share)
    if second.halt and second.halt.may_be_the_machine:
        unplaced = second.halt.stopped.reason == "wall" and not second.halt.stopped.spot
        second.stalled = unplaced or _how_far(first) != _how_far(second)
    return second


def _how_far[T](run: Run[T]) -> object:
    assert run.halt
    return bool(run.loaded), len(run.results), run.halt.stopped.call, run.halt.stopped.reason


def _run[T](workers: Workers, program: Program, ask: Calls[T], time_share: float) -> Run[T]:
    run: Run[T] = Run()
    try:
        with workers.connect() as connection:
            request = program.load_request(time_share)
            run.loaded = calls.execute(connection, request, len(program.runnable))
            for result in ask(connection, run.loaded):
                run.results.append(result)
    except calls.Halt as halt:
        run.halt = halt.with_traceback(None)
    return run
