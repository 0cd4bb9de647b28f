"""A closer look at a Source, taken only when files compete: is there an answer, and which?"""

import ast
from collections.abc import Iterable

import msgspec

from firstfit.intake.scripts import defined_in, parse
from firstfit.stubs import is_unwritten
from firstfit.submission import Cell, Source

_MOST_PARSED = 500_000  # characters: several differing copies of a whole course


class Statement(msgspec.Struct, frozen=True):
    shape: str  # the same for two statements that differ only in comments and spacing
    uses: frozenset[str] = frozenset()


Outline = dict[str, set[Statement]]


class Outliner:
    """Outlines one student's files. Past its allowance, a cell is compared as plain text."""

    def __init__(self) -> None:
        self._known: dict[tuple[Cell, ...], Outline] = {}
        self._allowance = _MOST_PARSED

    def outline(self, source: Source) -> Outline:
        """The top-level statements behind each name. An untouched stub is behind nothing."""
        if source.cells not in self._known:
            found = self._known[source.cells] = {}
            for cell in source.cells:
                if not self._parse_into(found, cell.text):
                    whole = Statement(cell.text.strip())
                    found.update((name, {whole}) for name in defined_in(cell.text))
        return self._known[source.cells]

    def _parse_into(self, found: Outline, text: str) -> bool:
        self._allowance -= len(text)
        if self._allowance < 0 or (tree := parse(text)) is None:
            return False
        try:
            for node in tree.body:
                _add(found, node)
        except (RecursionError, ValueError):  # too deep, or a number too long, to write out
            return False
        return True


def _add(found: Outline, node: ast.stmt) -> None:
    if is_unwritten(node):
        return
    inner = list(ast.walk(node))
    uses = frozenset(part.id for part in inner if isinstance(part, ast.Name))
    statement = Statement(ast.dump(node), uses)
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        found[node.name] = {statement}
        return
    for part in inner:
        match part:
            case ast.alias():
                found.setdefault(part.asname or part.name.split(".")[0], set()).add(statement)
            case (
                ast.FunctionDef(name=name)
                | ast.Name(id=name, ctx=ast.Store())
                | ast.Subscript(value=ast.Name(id=name), ctx=ast.Store())
            ):
                found.setdefault(name, set()).add(statement)


def essence(found: Outline, functions: Iterable[str]) -> set[Statement]:
    """These functions and all that they use: equal for a notebook and its download as `.py`."""
    statements: set[Statement] = set()
    waiting, seen = set(functions), set()
    while waiting:
        seen.add(name := waiting.pop())
        for statement in found.get(name, set()) - statements:
            statements.add(statement)
            waiting |= statement.uses - seen
    return statements
