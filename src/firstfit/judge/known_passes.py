"""Running a right answer once, however many students wrote it.

Two answers are the same if they compile to the same instructions. Comments, layout, docstrings and
the names of local variables are not among those. A failure is never shared.
"""

import dis
from types import CodeType

from firstfit.checks.check_runs import CheckRun
from firstfit.course.course import Exercise
from firstfit.judge.runs import Run
from firstfit.judge.worker_reuse import is_contained
from firstfit.source.program import Program

Instructions = tuple[Exercise, bool, tuple[CodeType, ...]]
_LONGEST = 5000  # characters; longer answers are seldom alike, and each one is kept


class KnownPasses:
    """Of one seed. Any pass of an exercise has the same marks, so one run stands for them all."""

    def __init__(self) -> None:
        self._runs: dict[Exercise, Run[CheckRun]] = {}
        self._passed: set[Instructions] = set()

    def find(self, answer: Instructions | None) -> Run[CheckRun] | None:
        return self._runs[answer[0]] if answer and answer in self._passed else None

    def add(self, answer: Instructions | None, run: Run[CheckRun]) -> None:
        """A test that makes its own calls can see more than results, such as a docstring."""
        if answer and all(check_run.check.script for check_run in run.results):
            self._runs[answer[0]] = run
            self._passed.add(answer)


def instructions_of(program: Program) -> Instructions | None:
    """None if what it returns could depend on anything but these and the call."""
    text = "".join(statement.text for statement in program.runnable)
    if len(text) > _LONGEST or program.siblings or not is_contained(program):
        return None
    if any(word in text for word in ("__doc__", "__name__", "dir(")):
        return None
    codes = tuple(_bare(statement.code) for statement in program.runnable)
    return program.exercise, program.source.is_ipython, codes


def _bare(code: CodeType) -> CodeType:
    constants = [_bare(part) if isinstance(part, CodeType) else part for part in code.co_consts]
    steps = zip(code.co_code[::2], code.co_code[1::2], strict=True)
    if constants and {(operation, 0) for operation in dis.hasconst}.isdisjoint(steps):
        constants[0] = None  # no instruction reads it, so it is the docstring
    given = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount] + code.co_cellvars
    names = (name if name in given else str(at) for at, name in enumerate(code.co_varnames))
    return code.replace(
        co_consts=tuple(constants),
        co_varnames=tuple(names),
        co_filename="",
        co_firstlineno=1,
        co_linetable=b"",
    )
