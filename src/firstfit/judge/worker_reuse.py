"""Using one worker for several exercises of a submission, where that can change no result.

Starting a worker costs more than most exercises do. Loading a program forgets the last one, so
only what lies outside a program can carry over: the state of Python and of its libraries.
"""

import contextlib
import dis
from collections.abc import Iterable, Iterator
from functools import lru_cache
from types import CodeType

from firstfit.sandbox.workers import Connection, Workers
from firstfit.source.program import Program
from firstfit.source.statements import Statement

_STATELESS_MODULES = """__future__ bisect cmath collections copy functools heapq itertools math
numpy numpy.linalg numpy.typing operator re statistics string typing"""
# Ways to the interpreter, to a library's settings or tables, to chance, and to used memory.
_WAYS_OUT = """attrgetter builtins compile ctypes ctypeslib delattr empty empty_like enum errstate
eval exec f2py get_type_hints getattr globals help lib locals ma methodcaller ndarray open os
printoptions random register samples sctypeDict sys testing typecodes update_wrapper vars
warnings"""
_MODULES, _NAMES = frozenset(_STATELESS_MODULES.split()), frozenset(_WAYS_OUT.split())
_PREFIXES = ("_", "set", "gi_", "cr_", "ag_", "tb_")
_HARMLESS = frozenset({"_", "__doc__", "__name__", "set", "setdefault", "setdiff1d"})
_ALTERING = frozenset({dis.opmap["STORE_ATTR"], dis.opmap["DELETE_ATTR"]})


def is_contained(program: Program, also: Iterable[Statement] = ()) -> bool:
    theirs = (s for _, statements in program.siblings.values() for s in statements)
    return all(keeps_to_itself(s.code) for s in (*program.runnable, *theirs, *also))


@lru_cache(maxsize=1024)
def keeps_to_itself(code: CodeType) -> bool:
    """Whether this code uses nothing by which one program could affect a later one."""
    operations = code.co_code[::2]
    suspects = (name for name in code.co_names if name not in _HARMLESS)
    return (
        _ALTERING.isdisjoint(operations)
        and not any(name in _NAMES or name.startswith(_PREFIXES) for name in suspects)
        and (dis.opmap["IMPORT_NAME"] not in operations or _imports(code) <= _MODULES)
        and all(keeps_to_itself(inner) for inner in code.co_consts if isinstance(inner, CodeType))
    )


def _imports(code: CodeType) -> set[str]:
    return {step.argval for step in dis.get_instructions(code) if step.opname == "IMPORT_NAME"}


class KeptWorker:
    """Workers that give the same worker each time, until it halts or is closed."""

    def __init__(self, workers: Workers) -> None:
        self._workers, self._stack = workers, contextlib.ExitStack()
        self.connection: Connection | None = None

    @contextlib.contextmanager
    def connect(self) -> Iterator[Connection]:
        self.connection = self.connection or self._stack.enter_context(self._workers.connect())
        try:
            yield self.connection
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.connection = None
        self._stack.close()
