"""The rule on libraries, and loading those that it allows before any clock starts.

Importing a library that is not allowed gives a stand-in, which refuses when it is used. So an
unused import costs nothing, and it makes no difference whether the library is installed.
"""

import builtins
import contextlib
import dis
import importlib
import io
import sys
from collections.abc import Collection, Iterable
from types import FrameType
from typing import Any, NoReturn

from firstfit.sandbox.wire import Load
from firstfit.sandbox.worker.rules import NotAllowed

_COMMON_PARTS = {
    "matplotlib": "pyplot backends.backend_agg",
    "scipy": "linalg optimize spatial special stats",
    "sklearn": "cluster datasets decomposition ensemble linear_model metrics model_selection "
    "neighbors neural_network pipeline preprocessing tree",
}
_OPERATORS = (
    "call getitem setitem iter len bool int float index neg abs enter exit mro_entries lt le gt ge "
    "add sub mul truediv floordiv pow matmul radd rsub rmul rtruediv rpow rmatmul array"
)


class LibraryNotAllowed(NotAllowed, ModuleNotFoundError):
    pass


class StandIn:
    def __init__(self, error: LibraryNotAllowed) -> None:
        self.__error = error

    def __getattr__(self, name: str) -> "StandIn":
        if name.startswith("__") and name != "__version__":
            raise AttributeError(name)
        return self

    def __or__(self, other: object) -> "StandIn":  # in an annotation: pd.Series | np.ndarray
        return self

    __ror__ = __or__

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise self.__error.with_traceback(None)


for _operator in _OPERATORS.split():
    setattr(StandIn, f"__{_operator}__", StandIn._refuse)


class ImportRule:
    """While this is entered, the learner's own imports obey the rule."""

    def __init__(self) -> None:
        self.libraries: Collection[str] = ()
        self.optional: Collection[str] = ()
        self.own_files: Collection[str] = ()

    def follow(self, load: Load) -> None:
        self.libraries, self.own_files = load.libraries, {*load.modules, *load.packages}
        self.optional = load.optional

    def __enter__(self) -> None:
        self._import, self._import_module = builtins.__import__, importlib.import_module
        vars(builtins)["__import__"] = self._statement
        vars(importlib)["import_module"] = self._call

    def __exit__(self, *_: object) -> None:
        vars(builtins)["__import__"] = self._import
        vars(importlib)["import_module"] = self._import_module

    def _statement(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        # A library's C code imports in its caller's name, and is told apart by passing a list.
        if level or fromlist == [] or self._permits(name, frame := sys._getframe(1)):
            return self._import(name, globals, locals, fromlist, level)
        if "*" in (fromlist or ()) or _inside_try(frame):
            raise self._refusal(name)
        return StandIn(self._refusal(name))

    def _call(self, name: str, package: str | None = None) -> Any:
        if name.startswith(".") or self._permits(name, sys._getframe(1)):
            return self._import_module(name, package)
        raise self._refusal(name)

    def _permits(self, name: str, importer: FrameType) -> bool:
        top = name.partition(".")[0]
        if top == "numpy" or top in sys.stdlib_module_names or top in self.libraries:
            return True
        if getattr(importer.f_globals.get("__spec__"), "origin", None):  # a library is importing
            if top in self.optional and top not in sys.modules:
                raise self._refusal(name)
            return True
        made_up = top in sys.modules and not hasattr(sys.modules[top], "__file__")
        return made_up or top in self.own_files

    def _refusal(self, name: str) -> LibraryNotAllowed:
        top = name.partition(".")[0]
        *others, last = "Python's standard library", "NumPy", *self.libraries
        return LibraryNotAllowed(
            f"`{top}` is not one of your files, nor a library that this exercise allows. "
            f"An answer may use {', '.join(others)} and {last}.",
            name=top,
        )


def _inside_try(frame: FrameType) -> bool:
    """Code that has a plan for a missing library must find it missing."""
    code, at = dis.Bytecode(frame.f_code), frame.f_lasti
    return any(entry.start <= at < entry.end for entry in vars(code)["exception_entries"])


def preload(libraries: Iterable[str]) -> None:
    """Raises ImportError if one is broken, which is no fault of an answer's."""
    for library in libraries:
        try:
            importlib.import_module(library)
        except Exception as error:
            raise ImportError(f"{library} cannot be imported here: {error!r}") from None
        for part in _COMMON_PARTS.get(library, "").split():
            importlib.import_module(f"{library}.{part}")
    if "pandas" in sys.modules:  # a confined worker may not be able to read our own files
        importlib.import_module("firstfit.sandbox.tables")
    if pools := sys.modules.get("threadpoolctl"):
        # scikit-learn has it read /proc/self/maps, which no rule made before a fork can allow.
        with contextlib.suppress(OSError), open("/proc/self/maps", "rb") as file:
            maps = file.read()
            vars(pools)["open"] = lambda _, mode="r", **__: (
                io.BytesIO(maps) if "b" in mode else io.StringIO(maps.decode(errors="replace"))
            )
