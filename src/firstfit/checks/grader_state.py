"""Noticing that a grader's functions remember something, which must not reach the next student."""

import io
import pickle
from types import FunctionType, ModuleType
from typing import Any, ParamSpec, TypeVar, TypeVarTuple

from firstfit.checks.cases import Script
from firstfit.checks.grader_imports import PACKAGE_PREFIX

_STATELESS = Script, staticmethod, classmethod, property, TypeVar, TypeVarTuple, ParamSpec


def state_of(roots: object) -> object:
    """A value that stays equal for as long as nothing that `roots` can reach has changed."""
    file = io.BytesIO()
    try:
        _Pickler(file, pickle.HIGHEST_PROTOCOL).dump(roots)
    except Exception:  # such as a generator, whose state cannot be seen
        return object()
    return file.getvalue()


class _Pickler(pickle.Pickler):
    """Looks inside the course's functions, classes and modules. What it writes is never loaded."""

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, FunctionType):
            cells = [cell.cell_contents for cell in value.__closure__ or ()]
            inside = [cells, value.__defaults__, value.__kwdefaults__, vars(value)]
            ours = value.__globals__.get("__name__", "").startswith(PACKAGE_PREFIX)
            return list, (), [inside, ours and _variables(value.__globals__)]
        if isinstance(value, ModuleType):
            return list, (), value.__name__.startswith(PACKAGE_PREFIX) and _variables(vars(value))
        if isinstance(value, type) and value.__module__.startswith(PACKAGE_PREFIX):
            return list, (), _variables(vars(value))
        if isinstance(value, _STATELESS):
            return list, ()
        return NotImplemented


def _variables(namespace: Any) -> list[Any]:
    return [value for name, value in namespace.items() if not name.startswith(("__", "@"))]
