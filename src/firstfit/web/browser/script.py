"""Run: an exercise's file as a script, with the learner's other exercises importable."""

import contextlib
import importlib
import sys
import traceback
from collections.abc import Iterator

import msgspec

from firstfit.course.course import Course, Exercise
from firstfit.explain import accidents
from firstfit.learner.script import advice_if_silent
from firstfit.sandbox import wire
from firstfit.sandbox.worker.runner import NoKeyboard, Printed
from firstfit.source.places import printable
from firstfit.web.browser.workers import Limiter, LimitReached

_MOST_PRINTED = 20_000
_LONGER = 6  # times a check's limit: a try-out may train on all of the data, and has a Stop button


class Output(msgspec.Struct):
    printed: str = ""
    problem: str = ""
    advice: str = ""
    lines: list[int] = []  # to mark in the editor


def run_script(course: Course, exercise: Exercise, limiter: Limiter) -> Output:
    limits = msgspec.structs.replace(course.limits, cpu_seconds=_LONGER * course.limits.cpu_seconds)
    path, printed, output = str(exercise.path), Printed(_MOST_PRINTED), Output()
    spots: list[tuple[str, int | None]] = []  # innermost first
    names = {"__name__": "__main__", "__file__": path}
    names["__package__"] = f"exercises.{exercise.chapter.id}"
    with _as_script(course, printed), limiter.limit(limits.cpu_seconds):
        try:
            exec(compile(exercise.path.read_bytes(), path, "exec"), names)
        except (SystemExit, LimitReached):
            pass
        except BaseException as error:
            spots = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
            spots.reverse()
            name = error.name if isinstance(error, NameError) else ""
            raised = wire.Raised(type(error).__name__, str(error), None, name or "")
            output.problem = accidents.what_happened(raised)
            output.advice = accidents.exception_advice(raised)
    if limiter.reached:
        reason, stack = limiter.reached
        spots = [(frame.f_code.co_filename, line) for frame, line in stack]
        output.problem, output.advice = accidents.limit_reached(wire.Stopped(reason), limits)
    output.lines = [line for file, line in spots if file == path and line][:1]
    if output.problem:
        subject = f"Line {output.lines[0]}" if output.lines else "It"
        output.problem = f"{subject} {output.problem}"
    output.printed = printable(printed.take()) + "\n[the rest is cut off]" * (printed.room < 0)
    if not (output.problem or output.printed):
        output.advice = advice_if_silent(course, exercise.path) or "It printed nothing."
    return output


@contextlib.contextmanager
def _as_script(course: Course, printed: Printed) -> Iterator[None]:
    folder = course.root / "exercises"
    saved = sys.stdin, sys.stdout, sys.stderr, sys.path
    sys.stdin, sys.stdout, sys.stderr = NoKeyboard(), printed, printed
    sys.path = [*sys.path, *map(str, sorted(folder.iterdir())), str(course.root)]
    importlib.invalidate_caches()
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr, sys.path = saved
        for name, module in list(sys.modules.items()):
            theirs = (getattr(module, "__file__", None) or "").startswith(str(folder))
            if theirs or name.partition(".")[0] == "exercises":
                del sys.modules[name]
