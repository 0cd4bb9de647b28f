"""The worker's end of the search for a repair: it runs edited functions, and counts their steps."""

import ast
import contextlib
import inspect
import sys
from collections.abc import Callable
from functools import lru_cache
from types import CodeType, FrameType, FunctionType
from typing import Any

import numpy as np

from firstfit.sandbox import wire
from firstfit.sandbox.values import encode, pack

_MARK = "<candidate>"  # before a function's name, as the file name of its code
_LIBRARY_CALL = 12  # steps
_OUR_CALLS = 100  # more than the runner itself makes for one of the learner's
_PACK = pack.__code__
_SIZED = ("items", "array", "text")
_LARGEST = {list: 20_000, tuple: 20_000, str: 20_000, int: 500}  # bytes
_TOOL, _ON = 4, sys.monitoring.events  # a number that Python keeps for no other kind of tool


class OutOfSteps(KeyboardInterrupt):
    """Of this kind, because neither the learner's `except Exception` nor the runner keeps one."""


def in_brief(raised: wire.Raised) -> wire.Raised:
    """Its kind, its function and line, and any name that was not found."""
    unknown = raised.kind in ("NameError", "UnboundLocalError")
    name = raised.text.partition("'")[2].partition("'")[0] if unknown else ""
    file, line = raised.spot or ("", 0)
    return wire.Raised(raised.kind, "", (file.removeprefix(_MARK), line), name)


@lru_cache(maxsize=256)
def _compiled(name: str, text: str) -> CodeType:
    source: Any = text
    if "." in name and ("super(" in text or ".__" in text):  # these mean something only in a class
        source = ast.parse(f"class {name.partition('.')[0]}: pass")
        source.body[0].body = ast.parse(text).body
    code = compile(source, _MARK + name, "exec", dont_inherit=True)
    for _ in range(1 if source is text else 2):
        code = [part for part in code.co_consts if isinstance(part, CodeType)][-1]
    _watch_lines(code)
    return code


def _watch_lines(code: CodeType) -> None:
    sys.monitoring.set_local_events(_TOOL, code, _ON.LINE | _ON.JUMP | _ON.PY_RETURN)
    for part in code.co_consts:
        if isinstance(part, CodeType):
            _watch_lines(part)


@lru_cache(maxsize=64)
def _defaults(heading: str) -> dict[int, object]:
    """Those that are constants, by position. They belong to a function, and not to its code."""
    with contextlib.suppress(SyntaxError):
        function: Any = ast.parse(f"{heading}: pass").body[0]
        numbered = enumerate(function.args.defaults)
        return {at: node.value for at, node in numbered if isinstance(node, ast.Constant)}
    return {}


def _undecorated(found: Any) -> Any:
    """The function that was written. What a cache knows of the last candidate is forgotten."""
    for _ in range(5):
        if type(found) is FunctionType and not found.__dict__:
            break
        if hasattr(found, "cache_clear"):
            found.cache_clear()
        inner = (getattr(found, name, None) for name in ("__wrapped__", "fget", "func"))
        if not (wrapped := next(filter(None, inner), None)):
            break
        found = wrapped
    return found


class Candidates:
    """Steps are lines and calls, so an endless loop is stopped at the same point on any machine."""

    def __init__(self, runner: Any) -> None:
        self.runner, self.namespace = runner, runner.namespaces[0]
        self.namespace.setdefault("print", lambda *args, **kwargs: None)
        self.lines: dict[str, set[int]] = {}
        self.types: dict[str, dict[str, str]] = {}
        self.taken = self.allowed = self.library_calls = 0
        self.watched = False
        # This stays on, since at each switch Python rewrites all the code that then runs.
        if not sys.monitoring.get_tool(_TOOL):
            sys.monitoring.use_tool_id(_TOOL, "firstfit")
            sys.monitoring.set_events(_TOOL, _ON.PY_START)

    def attempt(self, request: wire.Try) -> wire.Tried:
        rows, left, taken_since = [], request.steps_in_all, self.taken
        if request.candidates:
            self.lines, self.types, self.watched = {}, {}, request.watched
        for changed in request.candidates:
            row: list[tuple[bytes, int]] = []
            rows.append(row)
            if not self._put_in_place({**request.program, **changed}):
                left *= bool(request.calls)
                continue
            for call, steps in zip(request.calls, request.steps, strict=True):
                self.taken, self.allowed = 0, min(steps, left)
                row.append((self._result(call), self.taken))
                left -= self.taken
                if self.taken > self.allowed:
                    break
        self.taken, self.allowed = 0, left
        library_calls, self.library_calls = self.library_calls, 0
        return wire.Tried(rows, self.lines, self.types, taken_since, library_calls)

    def _put_in_place(self, texts: dict[str, str]) -> bool:
        """A function keeps its identity, so whatever refers to it runs the new code."""
        try:
            for name, text in texts.items():
                owner, _, method = name.partition(".")
                function = self.namespace.get(owner)
                function = inspect.getattr_static(function, method, None) if method else function
                function, code = _undecorated(function), _compiled(name, text)
                if isinstance(function, FunctionType) and function.__code__.co_name == code.co_name:
                    function.__code__ = code
                    if old := function.__defaults__:
                        new = _defaults(text.partition(":\n")[0])
                        function.__defaults__ = tuple(map(new.get, range(len(old)), old))
        except (SyntaxError, ValueError):
            return False
        return True

    def _result(self, packed: Any) -> bytes:
        try:
            outcome = self.counted(self.runner.perform, self.runner.decode_call(packed))
            outcome.printed, outcome.raised = "", outcome.raised and in_brief(outcome.raised)
            return encode(wire.Ran([outcome]))
        except (OutOfSteps, MemoryError, wire.TooLarge, RecursionError, ValueError):
            return b""

    def reply_to(self, request: Any) -> wire.Reply:
        """Any other request, with the last candidate still in place."""
        try:
            reply: wire.Reply = self.counted(self.runner.reply_to, request)
        except OutOfSteps:
            return wire.Stopped("cpu")
        return reply

    def counted[T](self, action: Callable[[Any], T], argument: object) -> T:
        taken, allowed, watched = self.taken, self.allowed, self.watched
        next_look, frames, at_last_jump = taken + 18, 0, -1

        def enter(code: CodeType, _: int) -> None:
            nonlocal taken, frames
            frames += 1
            if code.co_filename.startswith(_MARK):
                step(code, 0, "call", 2)
            elif code is _PACK:  # a result may hold itself, or be huge
                if (taken := taken + 2) > allowed:
                    raise OutOfSteps
            elif (outer := sys._getframe(1).f_back) and outer.f_code.co_filename.startswith(_MARK):
                taken += _LIBRARY_CALL

        def step(_: CodeType, __: int, event: str = "line", depth: int = 1) -> None:
            nonlocal taken, next_look
            taken += 1
            if watched:
                self._note(sys._getframe(depth), event)
            if taken > next_look:
                next_look = taken + 9
                if _is_swollen(sys._getframe(depth)):
                    taken += 1000
                    raise OutOfSteps
            if taken > allowed:
                raise OutOfSteps

        def leave(code: CodeType, *_: object) -> None:
            step(code, 0, "return", 2)

        def jump(code: CodeType, *_: int) -> None:
            """A loop within one line starts no new line."""
            nonlocal at_last_jump
            if taken == at_last_jump:
                step(code, 0, "line", 2)
            at_last_jump = taken

        hooks: dict[int, Callable[..., None]]
        hooks = {_ON.PY_START: enter, _ON.LINE: step, _ON.JUMP: jump, _ON.PY_RETURN: leave}
        for event, hook in hooks.items():
            sys.monitoring.register_callback(_TOOL, event, hook)
        try:
            return action(argument)
        finally:
            for event in hooks:
                sys.monitoring.register_callback(_TOOL, event, None)
            self.library_calls += max(0, frames - (taken - self.taken) - _OUR_CALLS)
            self.taken = taken

    def _note(self, frame: FrameType, event: str) -> None:
        function = frame.f_code.co_filename.removeprefix(_MARK)
        lines = self.lines.setdefault(function, set())
        types = self.types.setdefault(function, {})
        if frame.f_lineno not in lines or event != "line":
            lines.add(frame.f_lineno or 0)
            for name, value in frame.f_locals.items():
                held = _type_of(value)
                types[name] = held or types.get(name, "")
                size = value if held == "number" else held not in _SIZED or len(value)
                if size and held in ("items", "array"):
                    types[f"{name}[]"] = _type_of(next(iter(value)))
                if event == "call" and not size:
                    types[f"not {name}"] = held


def _is_swollen(frame: FrameType) -> bool:
    """A value that doubles at each step would fill the memory in a few dozen."""
    for value in frame.f_locals.values():
        if type(value) in _LARGEST and value.__sizeof__() > _LARGEST[type(value)]:
            return True
    return False


def _type_of(value: object) -> str:
    if isinstance(value, np.ndarray):
        return "array" if value.ndim else "number"
    if isinstance(value, int | float | np.number):
        return "number"
    if isinstance(value, list | tuple | set | dict):
        return "items"
    if isinstance(value, str) or callable(value):
        return "text" if isinstance(value, str) else "function"
    return "table" * hasattr(type(value), "iloc")
