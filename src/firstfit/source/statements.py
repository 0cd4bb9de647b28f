"""A cell as top-level statements, each compiled, with the names that it binds and reads."""

import __future__

import ast
import importlib
import opcode
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from types import CodeType

from firstfit.course.stubs import is_unwritten
from firstfit.source.parser import TOO_DEEP, parse
from firstfit.source.submission import Cell

ANY_NAME = "*"  # what `from helpers import *` binds
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_IMPORTS = (ast.Import, ast.ImportFrom)
_KNOWN_STARS = {"numpy", "numpy.fft", "numpy.linalg", "numpy.random", "math", "random"}
_ROLES = {
    opcode.opmap[name]: role
    for role, names in {
        "reads": "LOAD_NAME LOAD_GLOBAL LOAD_FROM_DICT_OR_GLOBALS",
        "binds": "STORE_NAME DELETE_NAME",
        "sets": "STORE_GLOBAL DELETE_GLOBAL",
    }.items()
    for name in names.split()
}
_SHIFTS = {opcode.opmap["LOAD_GLOBAL"]: 1}  # the lowest bit of its argument is a flag
_NONE: frozenset[str] = frozenset()


@dataclass(frozen=True, eq=False)
class Statement:
    """Its syntax tree is not kept, since that can take 500 times the memory of its text."""

    cell: Cell
    line: int
    text: str
    code: CodeType
    kind: type[ast.stmt]
    binds: frozenset[str]
    reads: frozenset[str]  # global names, now or when one of its functions is called
    reads_later: frozenset[str]  # those that its functions read
    state: frozenset[str]  # the names that it makes whose values other lines may alter
    defines: frozenset[str]  # the names that it gives to a `def`, a `class` or a `lambda`
    imports: frozenset[str]  # every word that may name a module, even inside a function
    inert: bool  # it binds its names, and does nothing else
    unwritten: bool  # an untouched stub

    @property
    def declares(self) -> bool:
        """A def, class or import, as opposed to a line that does something."""
        return self.kind in (*_FUNCTIONS, ast.ClassDef, *_IMPORTS)

    @property
    def is_import(self) -> bool:
        return self.kind in _IMPORTS

    @property
    def lines(self) -> range:
        return range(self.line, self.line + self.text.count("\n") + 1)

    @cached_property
    def node(self) -> ast.stmt | None:
        try:
            return ast.increment_lineno(parse(self.text).body[0], self.line - 1)
        except SyntaxError:
            return None

    @property
    def words(self) -> set[str]:
        """Every name and attribute in it."""
        return {name for code in _within(self.code) for name in code.co_names}

    def line_reading(self, name: str) -> int:
        nodes = ast.walk(self.node) if self.node else ()
        found = (n.lineno for n in nodes if isinstance(n, ast.Name) and n.id == name)
        return min(found, default=self.line)


def statements_in(cell: Cell, filename: str, ipython: bool) -> Iterator[Statement]:
    """Raises SyntaxError, with the line counted as the student would, if this is not Python."""
    lines, above = cell.text.encode().split(b"\n"), cell.first_line - 1
    # Annotations are left unevaluated, so one that names something unknown costs no mark.
    flags = __future__.annotations.compiler_flag | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT * ipython
    try:
        module = parse(cell.text, filename)
    except SyntaxError as error:
        error.lineno = (error.lineno or 1) + above
        raise
    try:
        for node in module.body:
            if isinstance(node, ast.Pass) or isinstance(
                isinstance(node, ast.Expr) and node.value, ast.Constant
            ):
                continue
            first = [*getattr(node, "decorator_list", ()), node][0].lineno
            own = lines[first - 1 : node.end_lineno]
            own[-1] = own[-1][: node.end_col_offset]
            own[0] = own[0][node.col_offset :]
            if above:
                ast.increment_lineno(node, above)
            code = compile(ast.Module([node], []), filename, "exec", flags, dont_inherit=True)
            yield _describe(cell, first + above, b"\n".join(own).decode(), node, code)
    except (ValueError, RecursionError, MemoryError):
        raise SyntaxError(TOO_DEEP) from None


def _describe(cell: Cell, line: int, text: str, node: ast.stmt, code: CodeType) -> Statement:
    now, *inner = map(_names, _within(code))
    later = _NONE.union(*(names["reads"] for names in inner))
    sets = _NONE.union(*(names["sets"] for names in inner))
    binds, reads, defines = now["binds"] | now["sets"], later | now["reads"], set()
    state, inert = sets, False
    if isinstance(node, _FUNCTIONS):
        defines = {node.name}
        defaults = [*node.args.defaults, *filter(None, node.args.kw_defaults)]
        inert = not node.decorator_list and all(map(_is_plain, defaults))
    elif isinstance(node, _IMPORTS):
        binds |= _starred(node)
        inert = ANY_NAME not in binds
    else:
        for part in ast.walk(node):
            match part:
                case (
                    ast.FunctionDef(name)
                    | ast.ClassDef(name)
                    | ast.Assign([ast.Name(name)], ast.Lambda())
                ):
                    defines.add(name)
                case ast.ImportFrom():
                    binds |= _starred(part)
                case ast.AnnAssign(annotation=annotation):  # dataclasses look these up
                    reads |= {n.id for n in ast.walk(annotation) if isinstance(n, ast.Name)}
        inert = isinstance(node, ast.Assign) and not reads and _is_plain(node.value)
        state = sets if inert else sets | binds
    return Statement(
        cell,
        line,
        text,
        code,
        type(node),
        frozenset(binds),
        reads or _NONE,
        later or _NONE,
        state or _NONE,
        frozenset(defines & binds) or _NONE,
        _imported(node) if "import" in text else _NONE,
        inert,
        is_unwritten(node),
    )


def _is_plain(value: ast.expr) -> bool:
    return isinstance(value.operand if isinstance(value, ast.UnaryOp) else value, ast.Constant)


def _within(code: CodeType) -> Iterator[CodeType]:
    waiting = [code]
    while waiting:
        yield (code := waiting.pop())
        waiting += [constant for constant in code.co_consts if isinstance(constant, CodeType)]


def _names(code: CodeType) -> dict[str, set[str]]:
    """The compiler has told globals from locals, attributes and text. `dis` is far slower."""
    found: dict[str, set[str]] = {"reads": set(), "binds": set(), "sets": set()}
    raw, high = code.co_code, 0
    for operation, low in zip(raw[::2], raw[1::2], strict=True):
        if operation in _ROLES:
            found[_ROLES[operation]].add(code.co_names[(high | low) >> _SHIFTS.get(operation, 0)])
        high = (high | low) << 8 if operation == opcode.EXTENDED_ARG else 0
    return found


def _imported(node: ast.stmt) -> frozenset[str]:
    found = [part for part in ast.walk(node) if isinstance(part, _IMPORTS)]
    names = [alias.name for part in found for alias in part.names]
    names += [getattr(part, "module", None) or "" for part in found]
    return frozenset(word for name in names for word in name.split("."))


def _starred(node: ast.Import | ast.ImportFrom) -> frozenset[str]:
    if isinstance(node, ast.Import) or node.names[0].name != "*":
        return _NONE
    return _public_names(node.module) if node.module in _KNOWN_STARS else frozenset([ANY_NAME])


@cache
def _public_names(module: str) -> frozenset[str]:
    names = vars(importlib.import_module(module))
    return frozenset(names.get("__all__") or (name for name in names if name[0] != "_"))
