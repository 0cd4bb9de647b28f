"""Proving that a `while` loop can never end, so that nobody has to wait for the time limit.

The proof is that the loop comes back to its start with exactly the values that it had before, and
that its code can reach nothing else: no clock, no chance, no iterator, no object of another kind.
Whatever is not on the lists here is unknown, and such a loop is left to the limit.
"""

import _thread
import builtins
import dis
import inspect
import math
import signal
import sys
from collections.abc import Callable, Iterable
from functools import cache
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

import numpy as np

_BUILTINS = """abs all any bool dict divmod enumerate filter float int isinstance len list map max
min pow print range reversed round set sorted str sum tuple zip"""
_NUMPY = """T abs absolute all allclose any append arange argmax argmin argsort array array_equal
asarray astype clip concatenate delete dot exp inf isclose linalg log matmul max maximum mean min
minimum ndim norm ones outer reshape round shape sign size sqrt square std sum tanh tolist unique
where zeros zeros_like"""
_METHODS = {name for kind in (list, dict, str, math) for name in dir(kind) if name[0] != "_"}
_ATTRIBUTES = {*_NUMPY.split(), *_METHODS}
_MODULES = {"math": math, "numpy": np, "numpy.linalg": np.linalg}
_STATELESS = {
    id(getattr(module, name, None))
    for module in (builtins, *_MODULES.values())
    for name in (_BUILTINS.split() if module is builtins else _ATTRIBUTES)
} | set(map(id, _MODULES.values()))
_GLOBAL_READS = {"LOAD_GLOBAL", "LOAD_NAME"}
_GLOBAL_WRITES = {"STORE_GLOBAL", "STORE_NAME"}
_ATTRIBUTE_READS = {"LOAD_ATTR", "IMPORT_FROM"}
# `is` tells equal values apart, and handlers keep values where they cannot be seen.
_HIDDEN = {"IS_OP", "PUSH_EXC_INFO", "LOAD_BUILD_CLASS"}
_RESUMABLE = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
_WORK = 5000  # lines, calls and values that one look may take: a few thousandths of a second


class _Unknown(Exception):
    pass


@cache
def _global_names(code: CodeType) -> frozenset[str] | None:
    """None if the code may reach something by another way."""
    names: set[str] = set()
    for step in dis.get_instructions(code):
        if step.opname in _GLOBAL_READS:
            names.add(step.argval)
        elif step.opname in _HIDDEN or not (
            step.opcode not in dis.hasname
            or step.opname in _GLOBAL_WRITES
            or (step.opname in _ATTRIBUTE_READS and step.argval in _ATTRIBUTES)
            or (step.opname == "IMPORT_NAME" and step.argval in _MODULES)
        ):
            return None
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            if (theirs := _global_names(inner)) is None:
                return None
            names |= theirs
    return frozenset(names)


@cache
def _loop_starts(code: CodeType) -> set[int]:
    """Where `while` loops jump back to. No half-made value is waiting there."""
    if code.co_flags & _RESUMABLE or _global_names(code) is None:
        return set()
    steps = list(dis.get_instructions(code))
    jumps = {*dis.hasjabs, *dis.hasjrel}
    targets = {s.argval for s in steps if s.opcode in jumps and s.argval <= s.offset}
    return targets - {s.offset for s in steps if s.opname in ("FOR_ITER", "EXTENDED_ARG")}


class Look:
    """Watches the running frames for a moment. `found` gets the one whose loop cannot end."""

    def __init__(self, frames: Iterable[FrameType], found: Callable[[FrameType], None]) -> None:
        self.found, self.work = found, _WORK
        self.states: dict[FrameType, dict[int, set[object]]] = {
            frame: {} for frame in frames if _loop_starts(frame.f_code)
        }

    def is_possible(self) -> bool:
        """Not if a thread or a signal's handler could step in, or if another tracer is on."""
        if not self.states or _thread._count() or sys.gettrace():
            return False
        handlers = map(signal.getsignal, signal.valid_signals())
        theirs = (h for h in handlers if callable(h) and h is not signal.default_int_handler)
        return all(str(getattr(h, "__module__", "")).startswith("firstfit.") for h in theirs)

    def start(self) -> None:
        for frame in self.states:
            frame.f_trace = self._on_event
        sys.settrace(self._on_call)

    def _end(self) -> None:
        sys.settrace(None)
        for frame in self.states:
            frame.f_trace = None
        self.states = {}

    def _on_call(self, *_: Any) -> None:
        self.work -= 1
        if self.work < 0:
            self._end()

    def _on_event(self, frame: FrameType, event: str, _: Any) -> None:
        self.work -= 1
        starts, here = self.states.get(frame, {}), frame.f_lasti
        # Above a loop's start, a `for` around it may move on, and that is not in the state.
        for start in [start for start in starts if start > here]:
            del starts[start]
        if event == "line" and frame in self.states and here in _loop_starts(frame.f_code):
            try:
                own = {} if frame.f_locals is frame.f_globals else dict(frame.f_locals)
                state = self._state([own, self._globals(frame.f_code, frame.f_globals)], {})
                if state in starts.setdefault(here, set()):
                    self.found(frame)
                starts[here].add(state)
            except Exception:
                self.work = -1
        if event == "return":
            self.states.pop(frame, None)
        if self.work < 0 or not self.states:
            self._end()

    def _globals(self, code: CodeType, namespace: dict[str, Any]) -> dict[str, Any]:
        if (names := _global_names(code)) is None:
            raise _Unknown
        places = (vars(builtins), namespace)
        return {name: place[name] for place in places for name in sorted(names) if name in place}

    def _state(self, value: Any, met: dict[int, tuple[int, Any]]) -> object:
        """Equal for two values only if they hold the same and share their parts in the same way."""
        kind = type(value)
        self.work -= 1 + (sys.getsizeof(value) // 1000 if kind in (int, str) else 0)
        if self.work < 0:
            raise _Unknown
        if kind in (int, bool, str, type(None), range):
            return kind, repr(value) if kind is range else value
        if kind in (float, np.float64, np.int64, np.bool_) and value == value:
            return kind, repr(value)
        if id(value) in _STATELESS and (callable(value) or kind is ModuleType):
            return id(value)
        if id(value) in met:
            return "again", met[id(value)][0]
        met[id(value)] = len(met), value
        return kind, tuple(self._state(part, met) for part in self._parts(value))

    def _parts(self, value: Any) -> Iterable[Any]:
        kind = type(value)
        if kind in (list, tuple):
            return (part for part in value)
        if kind is dict:
            return (part for pair in value.items() for part in pair)
        if kind in (float, np.float64):  # nan, which a list finds only by its identity
            return ()
        if kind is np.ndarray and value.dtype.kind in "biuf" and value.size < self.work * 100:
            base = value.base if isinstance(value.base, np.ndarray) else None
            offset = None if base is None else _address(value) - _address(base)
            return value.dtype.str, value.shape, value.strides, value.tobytes().hex(), base, offset
        if kind is FunctionType:
            cells = [cell.cell_contents for cell in value.__closure__ or ()]
            reached = self._globals(value.__code__, value.__globals__)
            return id(value.__code__), value.__defaults__, value.__kwdefaults__, cells, reached
        raise _Unknown


def _address(array: np.ndarray[Any, Any]) -> int:
    return int(array.__array_interface__["data"][0])
