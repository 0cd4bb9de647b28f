"""Replaying a call in this process, so that the debugger can stop in the learner's own code.

The verdict has been reached by then, in a worker, and nothing here changes it.
"""

import bdb
import contextlib
import pdb
import sys
from collections.abc import Callable, Iterator
from functools import partial
from types import TracebackType
from typing import Any

from firstfit.judge import session
from firstfit.judge.cases import Case
from firstfit.judge.hearing import Hearing
from firstfit.worker.wire import Settings

_HELP = "In the debugger: n runs a line, p NAME prints a value, c carries on."


def debug(hearing: Hearing, settings: Settings) -> None:
    """Stop at a breakpoint(); failing that, at the exception, or as the failing call starts."""
    line = session.InProcess(settings)
    with contextlib.closing(line.runner), contextlib.suppress(bdb.BdbQuit):
        with _breakpoints(lambda: None):
            session.execute(line, hearing.program.load_request(), len(hearing.program.runnable))
        for case in _suspects(hearing):
            if case.function not in line.runner.functions:
                continue
            line.runner.call_back = session.answering(case.script)
            call = line.runner.decode_call(case.call)
            function = line.runner.functions[case.function]
            if not hearing.program.has_breakpoint:
                print(f"\nCalling {case}\n{_HELP}")
                _step_through(hearing, function, call.args, call.kwargs)
                return
            if _reaches_breakpoint(case, partial(function, *call.args, **call.kwargs)):
                return


def _suspects(hearing: Hearing) -> Iterator[Case]:
    """The call that failed, then those that ran, in case a breakpoint is inside an `if`."""
    if hearing.halt and hearing.halt.case:
        yield hearing.halt.case
    elif hearing.failure:
        yield hearing.failure.case
    yield from (attempt.case for trial in hearing.trials for attempt in trial.attempts)


@contextlib.contextmanager
def _breakpoints(hook: Callable[[], None]) -> Iterator[None]:
    before, sys.breakpointhook = sys.breakpointhook, hook
    try:
        yield
    finally:
        sys.breakpointhook = before
        sys.settrace(None)


def _debugger() -> pdb.Pdb:
    # Stepping out of the learner's function must not land in ours.
    return pdb.Pdb(skip=["firstfit.*", "contextlib"], nosigint=True)


def _reaches_breakpoint(case: Case, call: Callable[[], Any]) -> bool:
    stops: list[None] = []

    def stop() -> None:
        if not stops:
            print(f"\nCalling {case}\n{_HELP}")
        stops.append(None)
        _debugger().set_trace(sys._getframe(1))

    with _breakpoints(stop), contextlib.suppress(Exception, SystemExit):
        call()
    return bool(stops)


def _step_through(hearing: Hearing, function: Any, args: Any, kwargs: Any) -> None:
    debugger = _debugger()
    crashes = not hearing.halt and hearing.failure and hearing.failure.outcome.raised
    try:
        if crashes:
            function(*args, **kwargs)
        else:
            debugger.runcall(function, *args, **kwargs)
    except (Exception, SystemExit) as error:
        if crashes and (frames := _learners_part(error.__traceback__, function.__globals__)):
            debugger.reset()
            debugger.interaction(None, frames)


def _learners_part(link: TracebackType | None, namespace: dict[str, Any]) -> TracebackType | None:
    if link is None:
        return None
    deeper = _learners_part(link.tb_next, namespace)
    if link.tb_frame.f_globals is not namespace:
        return deeper
    return TracebackType(deeper, link.tb_frame, link.tb_lasti, link.tb_lineno)
