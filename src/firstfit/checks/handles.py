"""What a test holds in place of one of the learner's objects.

Each of their classes has a mirror here, so `isinstance` and `except` need not ask the worker.
"""

import numbers
import operator
import sys
import weakref
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from types import FrameType
from typing import Any

import numpy as np

from firstfit.sandbox.values import Opaque
from firstfit.sandbox.worker.objects import FIXED, MODULE_NAME

BINARY = dict(add="+", sub="-", mul="*", truediv="/", floordiv="//", mod="%", pow="**", matmul="@")
BINARY |= {"and": "&", "or": "|", "xor": "^", "lshift": "<<", "rshift": ">>"}
ORDERS = dict(lt="<", le="<=", gt=">", ge=">=")
_FORWARDED_NAMES = ("__name__", "__qualname__", "__members__", "__wrapped__", "__annotations__")
# An operator that these apply is part of a comparison, as in `assertAlmostEqual`.
_COMPARERS = ("unittest", "_pytest", "numpy", "pandas", "firstfit")
_mirrors: "weakref.WeakSet[type]" = weakref.WeakSet()


@dataclass(eq=False)
class Link:
    script: Any  # a LiveScript
    token: str
    root: str  # the answer that it came from
    is_data: bool = False  # a list, a Counter or the like, which is compared by what it holds
    contents: Any = None  # of data that cannot change, or can be read only once


def is_handle(value: Any) -> bool:
    return type(value) is Mirror or type(type(value)) is Mirror


def link_of(handle: Any) -> Link:
    link: Link = handle._class_link_ if type(handle) is Mirror else handle._link_
    return link


def operate(operation: str, /, *args: Any, **kwargs: Any) -> Any:
    """Have the worker do it. One of `args` is a handle."""
    return link_of(next(filter(is_handle, args))).script.operate(operation, args, kwargs)


def value_of(value: Any) -> Any:
    """The nearest plain data, as `expect` would see it."""
    if not is_handle(value):
        return value
    link = link_of(value)
    if link.contents is not None:
        return link.contents
    if not any(_has(value, name) for name in ("__iter__", "__float__", "__array__")):
        return Opaque(type(value).__name__)
    found = operate("value", value)
    link.contents = found if _has(value, "__next__") else None
    return found


def _has(handle: Any, special: str) -> bool:
    return any(special in vars(kind) for kind in type(handle).__mro__)


def is_named_in(error: Exception) -> bool:
    """Whether Python's complaint is about what one of the learner's classes cannot do."""
    return any(f"'{mirror.__name__}'" in str(error) for mirror in _mirrors)


def _get(handle: Any, name: str) -> Any:
    probe = name.startswith(("__", "_pytest", "_link_", "_class_link_")) or name == "pytestmark"
    if (probe and name not in _FORWARDED_NAMES) or link_of(handle).script.quiet:
        raise AttributeError(name)
    return operate("getattr", handle, name)


def _is_comparing(asker: FrameType) -> bool:
    return asker.f_globals.get("__name__", "").partition(".")[0] in _COMPARERS


def _forward(operation: str) -> Callable[..., Any]:
    return lambda *args, **kwargs: operate(operation, *args, **kwargs)


def _text(operation: str) -> Callable[..., str]:
    def method(self: Any, *args: Any) -> Any:
        if link_of(self).script.quiet or _is_comparing(sys._getframe(1)):
            return f"<{type(self).__name__} object>"
        return operate(operation, self, *args)

    return method


def _compare(name: str) -> Callable[[Any, Any], Any]:
    def method(self: Any, other: Any) -> Any:
        ours, theirs = link_of(self), link_of(other) if is_handle(other) else None
        if theirs and not (ours.is_data and theirs.is_data):
            return operate(name, self, other)
        both_numbers = isinstance(other, numbers.Number) and _has(self, "__float__")
        if not (ours.is_data or both_numbers) or other is None:
            return NotImplemented
        held, other = value_of(self), value_of(other)
        if isinstance(other, set | frozenset) and type(self).__name__.startswith("dict_"):
            held = set(held)
        other = list(other) if type(other) in (range, deque) else other
        return getattr(operator, name)(held, other)

    return method


def _may_tell(handle: Any, operand: Any, *specials: str) -> bool:
    """A plain operand may be an expected value, as in `abs(got - 2.5) < 0.01`. So it is sent only
    for an operator that the solution has too, and only by the test's own code."""
    if is_handle(operand):
        return True
    return not _is_comparing(sys._getframe(2)) and _is_expected(handle, *specials)


def _is_expected(handle: Any, *specials: str) -> bool:
    script, home = link_of(handle).script, type(handle).__module__.partition(".")[0]
    library = home != MODULE_NAME and home not in sys.stdlib_module_names
    return bool(library or script.defines(specials))


def _arithmetic(name: str, side: str) -> Callable[[Any, Any], Any]:
    operation = f"__{side.strip('r')}{name}__"

    def method(self: Any, other: Any) -> Any:
        if not _may_tell(self, other, f"__{name}__", f"__r{name}__", f"__i{name}__"):
            if not link_of(self).is_data:
                return NotImplemented
            pair = value_of(self), other
            return getattr(operator, operation)(*(pair[::-1] if side == "r" else pair))
        return operate(operation, *((other, self) if side == "r" else (self, other)))

    return method


def _contains(self: Any, item: Any) -> Any:
    if not link_of(self).is_data and _is_expected(self, "__contains__"):
        return operate("contains", self, item)
    return any(each is item or each == item for each in self)


def _of_data(function: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """Asked of what it holds, so that a subclass of list has the length of its items."""

    def method(self: Any) -> Any:
        if link_of(self).is_data and isinstance(self, (list, dict, set, *FIXED)):
            return function(value_of(self))
        return operate(function.__name__, self)

    return method


def _iterate(self: Any) -> Any:
    link = link_of(self)
    if link.contents is not None:
        return iter(link.contents)
    if isinstance(self, list | dict | set) and not link.script.defines(["__iter__"]):
        return iter(link.script.operate("items", (self,), {}))
    return operate("iter", self)


class Mirror(type):
    """The type of a class of the learner's."""

    _class_link_: Link

    def __init__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> None:
        if "_class_link_" not in namespace:
            raise NotImplementedError("a test cannot extend a class that is in the answer")
        _mirrors.add(cls)

    __getattr__ = _get
    __call__, __getitem__ = _forward("call"), _forward("getitem")
    __setattr__, __delattr__ = _forward("setattr"), _forward("delattr")

    def __iter__(cls) -> Any:  # an Enum
        return iter(operate("items", cls))

    def __len__(cls) -> Any:
        return operate("len", cls)

    def __bool__(cls) -> bool:
        return True


# What every handle can do. If the learner's class cannot, it is the worker that says so.
ALWAYS: dict[str, Any] = {
    "__getattr__": _get,
    "__dict__": property(lambda self: operate("getattr", self, "__dict__")),
    "__doc__": property(lambda self: operate("getattr", self, "__doc__")),
    "__eq__": _compare("eq"),
    "__ne__": lambda self, other: not self == other,  # noqa: SIM201
    "__contains__": _contains,
    "__bool__": _of_data(bool),
    "__deepcopy__": lambda self, memo: operate("deepcopy", self),
    **{f"__{name}__": _text(name) for name in ("str", "repr", "format")},
    **{f"__{name}__": _compare(name) for name in ORDERS},
    **{f"__{side}{n}__": _arithmetic(n, side) for n in BINARY for side in ("", "r", "i")},
    **{f"__{name}__": _forward(name) for name in ("setattr", "delattr", "setitem", "delitem")},
    **{f"__{n}__": _forward(n) for n in ("hash", "neg", "pos", "abs", "invert", "round", "copy")},
}
# What others look for before they use it, so a mirror has it only if the learner's class does.
IF_DEFINED: dict[str, Any] = {
    "__iter__": _iterate,
    "__len__": _of_data(len),
    "__exit__": lambda self, kind, error, traceback: operate("exit", self, error),
    "__array__": lambda self, dtype=None, copy=None: np.asarray(value_of(self), dtype),
    **{f"__{kind.__name__}__": _of_data(kind) for kind in (int, float, complex)},
    **{
        f"__{name}__": _forward(name)
        for name in ["call", "next", "reversed", "getitem", "enter", "index", "divmod"]
    },
}
