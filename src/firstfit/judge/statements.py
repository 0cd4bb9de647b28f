"""A source file as top-level statements, and which of them a function needs.

Nothing here runs the learner's code: it is parsed and compiled, and the worker does the rest.
"""

import __future__

import ast
import re
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType

from firstfit.parsing import TOO_DEEP, parse
from firstfit.stubs import is_unwritten
from firstfit.submission import Cell, Source

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_IMPORTS = (ast.Import, ast.ImportFrom)
_LOOKS_BOUND = re.compile(r"^(?:[ \t]*(?:def|class)[ \t]+(\w+)|(\w+)[ \t]*=)", re.MULTILINE)
_BARE_NAME = re.compile(r"(?<![.\w])[^\W\d]\w*")
EVERYTHING = "*"  # what `from numpy import *` binds


@dataclass(frozen=True, eq=False)
class Statement:
    cell: Cell
    binds: frozenset[str]
    reads: frozenset[str] = frozenset()
    node: ast.stmt | None = None
    code: CodeType | None = None
    state: frozenset[str] = frozenset()  # the names that it makes which other lines may alter
    error: SyntaxError | None = None  # in place of node and code, for a cell that is not Python

    @property
    def declares(self) -> bool:
        """A def, class or import, as opposed to a line that does something."""
        return isinstance(self.node, _DEFINITIONS + _IMPORTS)

    @property
    def unwritten(self) -> bool:
        return self.node is not None and is_unwritten(self.node)


def code_filename(folder: str, source: Source, cell: Cell) -> str:
    path = f"{folder}/{source.path}" if folder else source.path
    return path if cell.number is None else f"{path}, cell {cell.number}"


@lru_cache(maxsize=64)
def statements_of(source: Source, folder: str) -> tuple[Statement, ...]:
    """A stub that is still untouched never displaces an answer, wherever it stands."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        found = [s for c in source.cells for s in _parse(c, code_filename(folder, source, c))]
    written = {name for s in found if not s.unwritten for name in s.binds if _defines(s, name)}
    return tuple(s for s in found if not (s.unwritten and s.binds <= written))


def _defines(statement: Statement, name: str) -> bool:
    # `mae = mae(a, b)` uses a function; it does not supply one.
    return statement.declares or statement.error is not None or name not in statement.reads


def _parse(cell: Cell, filename: str) -> list[Statement]:
    lines, above = cell.text.split("\n"), cell.first_line - 1
    try:
        try:
            module = parse(cell.text, filename)
        except SyntaxError as error:
            error.lineno = (error.lineno or 1) + above
            raise
        return [
            _statement(cell, node, filename, lines)
            for node in (ast.increment_lineno(module, above) if above else module).body
            if not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        ]
    except SyntaxError as error:
        problem = error.with_traceback(None)
    except (ValueError, RecursionError, MemoryError):
        problem = SyntaxError(TOO_DEEP)
    names = frozenset(a or b for a, b in _LOOKS_BOUND.findall(cell.text))
    return [Statement(cell, names, error=problem)]


def _statement(cell: Cell, node: ast.stmt, filename: str, lines: list[str]) -> Statement:
    # Annotations are left unevaluated, so one that names something unknown costs no mark.
    flags = __future__.annotations.compiler_flag
    code = compile(ast.Module([node], []), filename, "exec", flags, dont_inherit=True)
    if isinstance(node, _IMPORTS):
        return Statement(cell, frozenset(_bound(node)), frozenset(), node, code)
    if isinstance(node, _DEFINITIONS):
        # The compiler's list of names mixes in attributes, which the text tells apart.
        first, last = [*node.decorator_list, node][0].lineno, node.end_lineno or node.lineno
        text = "\n".join(lines[first - cell.first_line : last - cell.first_line + 1])
        reads = frozenset(_names(code)).intersection(_BARE_NAME.findall(text))
        state = [node.name] if isinstance(node, ast.ClassDef) else []
        if "global " in text:
            state += [name for n in ast.walk(node) if isinstance(n, ast.Global) for name in n.names]
        return Statement(cell, frozenset([node.name]), reads, node, code, frozenset(state))
    inner = list(ast.walk(node))
    binds = frozenset(name for part in inner for name in _bound(part))
    reads = frozenset(
        n.id for n in inner if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)
    )
    return Statement(cell, binds, reads, node, code, binds)


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)


def _bound(node: ast.AST) -> list[str]:
    if isinstance(node, _IMPORTS):
        return [alias.asname or alias.name.partition(".")[0] for alias in node.names]
    if isinstance(node, _DEFINITIONS):
        return [node.name]
    match node:
        case ast.Name(name, ast.Store()) | ast.Attribute(ast.Name(name), ctx=ast.Store()):
            return [name]
    return []


def needed_for(statements: tuple[Statement, ...], functions: Iterable[str]) -> list[Statement]:
    """The statements that make what these functions use, or that may change it.

    The rest are try-it-out lines and other exercises, on which a mark must not depend.
    """
    roots = set(functions)
    variables = {name for s in statements for name in s.state} - roots
    binders: dict[str, list[Statement]] = defaultdict(list)
    readers: dict[str, list[Statement]] = defaultdict(list)
    for statement in statements:
        for index, names in ((binders, statement.binds), (readers, statement.reads)):
            for name in names:
                index[name].append(statement)
    # Each name is followed once, so that no file can make this slow.
    wanted = [*roots, EVERYTHING]
    shared = ["sys"]  # names through which a line may alter what is wanted: sys.setrecursionlimit
    chosen: set[Statement] = set()
    while wanted or shared:
        if wanted:
            name = wanted.pop()
            more = binders.pop(name, [])
            shared += [name] * (name in variables)
        else:
            users = readers.pop(shared.pop(), [])
            shared += [name for s in users if s.declares for name in s.binds - roots]
            more = [s for s in users if not s.declares and not s.reads & roots]
        wanted += [name for s in more if s not in chosen for name in s.reads]
        chosen.update(more)
    return [s for s in statements if s in chosen]


def imported_names(statements: Iterable[Statement]) -> set[str]:
    """Every word that may name a module which these statements import, even inside a function."""
    found: set[str] = set()
    for statement in statements:
        if isinstance(statement.node, _IMPORTS):
            found.update(_words(statement.node))
        elif statement.code:
            found.update(word for name in _names(statement.code) for word in name.split("."))
    return found


def _words(node: ast.Import | ast.ImportFrom) -> list[str]:
    dotted = [getattr(node, "module", None) or "", *(alias.name for alias in node.names)]
    return ".".join(dotted).split(".")
