"""An edit: one small change to the text of a function, which leaves the rest as it was typed."""

import ast
import re
from collections.abc import Iterator, Mapping
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

# All that a learner is told of an edit, so no sentence may hold any of its text.
WORDS = {
    "comparison": "look at the comparison",
    "condition": "look at the condition",
    "branch": "look at the condition, and at what is done when it holds",
    "operator": "look at the operator",
    "sign": "look at the sign",
    "brackets": "look at the brackets",
    "order": "look at the order of its parts",
    "constant": "look at the fixed value that you wrote",
    "name": "look at which name you use",
    "off by one": "something is off by one",
    "index": "look at which item or items you take",
    "call": "look at which function you call",
    "arguments": "look at what you pass to the call",
    "missing call": "something is named, but never called",
    "no value": "look at what the method gives back",
    "missing step": "look at each value here, since one may need more done to it",
    "extra part": "a part of this line should go",
    "container": "look at whether you have one item, a list or a tuple",
    "assignment": "look at what is stored, and how",
    "expression": "look at what this line works out",
    "loop": "look at what the loop runs over",
    "keyword": "look at the keyword that it starts with",
    "indentation": "look at the indentation",
    "position": "look at where this line stands",
    "extra line": "think about whether this should be here",
    "missing line": "look just after this line, where a step may be missing",
    "missing return": "a `return` is missing here, or just after",
    "returned value": "look at what you return",
    "repeat": "going through this loop once is not enough",
    "first value": "before this line, a variable needs a first value",
    "import": "an import is missing before this line",
    "empty input": "before this line, deal with an argument that is empty, or zero",
    "first step": "look before this line, where a step may be missing",
    "copy": "before this line, make your own copy of an argument",
}
ATOM, POWER, SIGN, PRODUCT, SUM, COMPARISON, NOT, LOGIC, LOOSE = range(8, -1, -1)
_TOKEN = re.compile(  # the commonest first
    r""" ?(?:#.*|([^\W\d]\w*|[][(),:]"""
    r"""|"{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
    r"""|\d*\.\d+|\w+|(?:\*\*|//|[-+*/%@<>=!])=?|\S))"""
)


class Edit(NamedTuple):
    cost: float  # the rarer the slip, the higher: each 1 is about a third as likely
    kind: str
    start: int
    end: int
    text: str
    line: int  # the line to tell the learner of, counted from 1 in the function
    borrowed: bool = False
    parts: tuple["Edit", ...] = ()  # if it is one slip that was made in several places

    def apply(self, text: str) -> str:
        return text[: self.start] + self.text + text[self.end :]


Edits = Iterator[Edit]


def tokens(text: str) -> list[str]:
    """Without comments and layout."""
    return list(filter(None, _TOKEN.findall(text)))


def repeated(text: str, edits: list[Edit]) -> Iterator[Edit]:
    """One slip that was made in a few places, which is when edits share a kind and a cost."""
    alike: dict[tuple[str, float], list[Edit]] = {}
    for edit in (edit for edit in edits if not edit.parts):
        alike.setdefault((edit.kind, edit.cost), []).append(edit)
    for group in (sorted(group) for group in alike.values() if 2 <= len(group) <= 4):
        if all(a.end < b.start for a, b in pairwise(group)):
            yield together(text, group[0].cost + 0.4, group)


def together(text: str, cost: float, parts: list[Edit]) -> Edit:
    """These edits, which are in order and apart, as one."""
    first, rest = parts[0], "".join(text[a.end : b.start] + b.text for a, b in pairwise(parts))
    return first._replace(cost=cost, end=parts[-1].end, text=first.text + rest, parts=tuple(parts))


def tightness(node: ast.AST) -> int:
    """How firmly an expression holds together without brackets."""
    match node:
        case ast.BinOp(op=ast.Pow()):
            return POWER
        case ast.BinOp(op=ast.Add() | ast.Sub()):
            return SUM
        case ast.BinOp(op=ast.BitAnd() | ast.BitOr() | ast.BitXor()) | ast.Compare():
            return COMPARISON
        case ast.BinOp():
            return PRODUCT
        case ast.UnaryOp():
            return NOT if isinstance(node.op, ast.Not) else SIGN
        case ast.BoolOp():
            return LOGIC
    return LOOSE if isinstance(node, ast.IfExp | ast.Lambda | ast.Tuple) else ATOM


class Function:
    """A function's text and tree. `types` has the type that each variable was seen to hold."""

    def __init__(self, text: str, types: Mapping[str, str]) -> None:
        self.text, self.types, self.lines = text, types, text.split("\n")
        self.starts = [0, 0, *accumulate(len(line) + 1 for line in self.lines)]
        tree: Any = ast.parse(text)
        self.node = tree.body[0]
        self.parameters = [argument.arg for argument in self.node.args.args]
        self.parent: dict[ast.AST, Any] = {}
        placed: list[Any] = [node for node in self._within(self.node) if hasattr(node, "lineno")]
        said = [n for n in placed if isinstance(n, ast.Expr) and isinstance(n.value, ast.Constant)]
        self.nodes = [n for n in placed if n not in said and self.parent[n] not in said]
        spans = [*placed, *self.node.args.defaults]
        self.start = {n: self._offset(n.lineno, n.col_offset) for n in spans}.__getitem__
        self.end = {n: self._offset(n.end_lineno, n.end_col_offset) for n in spans}.__getitem__
        self.read = {
            n.id for n in placed if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)
        }
        self.bound = dict.fromkeys(self.parameters, 0)  # each variable's first line
        for node in placed:
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self.bound.setdefault(node.id, node.lineno)
            elif isinstance(node, ast.arg):
                self.bound.setdefault(node.arg, node.lineno)

    def _within(self, parent: Any) -> Iterator[ast.AST]:
        children = parent.body if parent is self.node else ast.iter_child_nodes(parent)
        for node in children:
            self.parent[node] = parent
            yield node
            if not isinstance(node, ast.JoinedStr):
                yield from self._within(node)

    def defaults(self) -> dict[str, ast.Constant]:
        pairs = zip(self.parameters[::-1], self.node.args.defaults[::-1], strict=False)
        return {name: value for name, value in pairs if isinstance(value, ast.Constant)}

    def nodes_on(self, lines: set[int]) -> list[Any]:
        """Those on these lines, and on the lines that continue them."""
        lines = set(lines)
        for node in self.nodes:
            if isinstance(node, ast.expr) and node.lineno in lines:
                lines.update(range(node.lineno, (node.end_lineno or 0) + 1))
        return [node for node in self.nodes if node.lineno in lines]

    def names_at(self, line: int) -> list[str]:
        names = [name for name, first in self.bound.items() if first <= line]
        return names if len(names) < 20 else names[:6] + names[-14:]  # edits try them in pairs

    def _offset(self, line: int, column: int) -> int:
        """Python counts columns in bytes."""
        return self.starts[line] + len(self.lines[line - 1].encode()[:column].decode())

    def of(self, node: Any, needs: int = LOOSE) -> str:
        """A node's text, in brackets if it is looser than its new place needs."""
        text = self.text[self.start(node) : self.end(node)]
        return (
            f"({text})" if needs and tightness(node) < needs and not _is_tuple(text, node) else text
        )

    def put(self, cost: float, kind: str, node: Any, text: str, holds: int = ATOM) -> Edit:
        """Write `text`, whose tightness is `holds`, in place of a node."""
        start, end = self.start(node), self.end(node)
        if holds < ATOM and self.text[start - 1] + self.text[end : end + 1] != "()":
            parent = self.parent[node]
            if isinstance(parent, ast.BinOp | ast.UnaryOp | ast.BoolOp | ast.Compare):
                loose = holds < tightness(parent) + (node is not getattr(parent, "left", None))
            else:
                loose = isinstance(parent, ast.Attribute | ast.Subscript) and node is parent.value
            text = f"({text})" if loose else text
        return Edit(cost, kind, start, end, text, node.lineno)

    def put_all(self, cost: float, kind: str, nodes: list[Any], text: str) -> Edit:
        """One slip that was made in several places."""
        return together(self.text, cost, sorted(self.put(cost, kind, n, text) for n in nodes))

    def between(self, cost: float, kind: str, left: Any, right: Any, sign: str) -> Edit:
        """Write `sign` in place of the operator between two nodes."""
        start, end = self.end(left), self.start(right)
        gap = re.sub(r"[^\s()\\]+( +(in|not)\b)?", sign, self.text[start:end], count=1)
        return Edit(cost, kind, start, end, gap, left.end_lineno)

    def type_of(self, node: Any) -> str:
        """ "number", "items", "text" or "array"; empty if that is not known."""
        match node:
            case ast.Name():
                return self.types.get(node.id, "")
            case ast.Constant(value=int() | float()) | ast.Call(func=ast.Name(id="len")):
                return "number"
            case ast.List() | ast.Tuple() | ast.ListComp() | ast.Call(func=ast.Name(id="range")):
                return "items"
            case ast.Subscript(slice=ast.Slice()):
                return self.type_of(node.value)
            case ast.Subscript(value=ast.Name(id=name)):
                return self.types.get(f"{name}[]", "")
            case ast.BinOp() if self.type_of(node.left) == self.type_of(node.right):
                return self.type_of(node.left)
        return ""


def _is_tuple(text: str, node: ast.AST) -> bool:
    return isinstance(node, ast.Tuple) and text[0] + text[-1] == "()"
