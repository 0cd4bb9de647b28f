"""Edits that borrow a small piece of the reference or of a right answer, in the learner's names."""

import ast
import builtins
import keyword
import re
from collections.abc import Iterable, Iterator
from itertools import islice, permutations
from typing import Any, NamedTuple

from firstfit.explain.edits import (
    ATOM,
    COMPARISON,
    LOGIC,
    NOT,
    Edit,
    Edits,
    Function,
    tightness,
    tokens,
)
from firstfit.explain.statement_edits import added_after, margin_of, owns_its_lines
from firstfit.explain.value_edits import is_value, role

_MOST_TOKENS, _MOST_VARIABLES, _MOST_NAMINGS = 12, 3, 24
_HOLE = "\0"
_GLOBAL = re.compile(r"(?<![.\w])([A-Za-z]\w+)[.(]")
_COLLECTION = re.compile(r"(\w+)[.[]|(?:\bin |len\()(\w+)")  # a name that cannot be a number


class Piece(NamedTuple):
    form: str  # a format: {0} is the first parameter, {a} another variable, {_} the learner's value
    use: str  # the role of the value that it replaces, or "step", "keyword", "line" and so on
    variables: str  # the letters in `form`
    holds: int
    size: int


def pieces_of(answers: Iterable[str]) -> list[Piece]:
    """The small parts of right functions. The whole of a one-line answer is not one of them."""
    return list(dict.fromkeys(p for text in answers for p in _pieces(Function(text, {}))))


def usable(pieces: list[Piece], text: str) -> list[Piece]:
    """Those that need no function or module but the ones which the learner's `text` has."""
    known = {*tokens(text), *dir(builtins), *keyword.kwlist}
    return [piece for piece in pieces if known.issuperset(_GLOBAL.findall(piece.form))]


def _pieces(f: Function) -> Iterator[Piece]:
    statements = [node for node in f.nodes if isinstance(node, ast.stmt)]
    for name, default in f.defaults().items():
        yield Piece(f"{name}={ast.unparse(default)}", "default", "", ATOM, 1)
    for node in f.nodes:
        found: list[tuple[str, Any]] = []
        if isinstance(node, ast.Attribute):
            yield Piece(node.attr, "method", "", ATOM, 1)
        if isinstance(node, ast.keyword):
            found = [("keyword", None)]
        elif isinstance(node, ast.Assign | ast.AugAssign | ast.Expr):
            found = [("line", None)]
        elif isinstance(node, ast.If) and len(node.body) == 1 and not node.orelse:
            found = [("branch", None)]
        elif is_value(f, node) and not isinstance(node, ast.Name):
            if len(statements) > 1 or f.parent[node] is not statements[0]:
                found = [(role(f, node), None)]
            inner = [n for n in ast.iter_child_nodes(node) if n in f.parent and is_value(f, n)]
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
                inner += [node.func.value] * is_value(f, node.func.value)
            found += [("step", part) for part in inner if not isinstance(part, ast.Constant)]
        for use, hole in found:
            if piece := _piece(f, node, use, hole):
                yield piece


def _piece(f: Function, node: Any, use: str, hole: Any) -> Piece | None:
    text = f.of(node)
    if hole:
        text = f.text[f.start(node) : f.start(hole)] + _HOLE + f.text[f.end(hole) : f.end(node)]
    words = tokens(text)
    if use == "branch":
        text = f"if {f.of(node.test)}:\n{f.of(node.body[0])}"
    if len(words) > _MOST_TOKENS + 3 * (use == "branch") or text.count("\n") > (use == "branch"):
        return None
    own = {n.arg for n in ast.walk(node) if isinstance(n, ast.arg)}  # a lambda's
    letters: dict[str, str] = {}
    form, rest = "", text
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        gap, _, rest = rest.partition(word)
        named = (
            after == "=" and (use == "keyword" or before in "(,") and use not in ("line", "branch")
        )
        if word == _HOLE:
            word = "{_}"
        elif word not in f.bound or word in own or before == "." or named:
            word = word.replace("{", "{{").replace("}", "}}")
        elif word in f.parameters:
            word = f"{{{f.parameters.index(word)}}}"
        else:
            word = f"{{{letters.setdefault(word, chr(ord('a') + len(letters)))}}}"
        form += gap + word
    if len(letters) > _MOST_VARIABLES:
        return None
    return Piece(form, use, "".join(letters.values()), tightness(node), len(words))


def borrowed_edits(f: Function, nodes: list[Any], pieces: list[Piece]) -> Edits:
    values = [(n, role(f, n), set(tokens(f.of(n)))) for n in nodes if is_value(f, n)]
    for piece in (piece for piece in pieces if piece.use != "default"):
        cost = 3.5 + 0.7 * len(piece.variables) + piece.size / 8
        if piece.use == "method" and f".{piece.form}" not in f.text:
            for node in (node for node in nodes if isinstance(node, ast.Attribute)):
                edit = f.put(4.5, "call", node, f"{f.of(node.value, ATOM)}.{piece.form}")
                yield edit._replace(borrowed=True)
        for text, line in _namings(f, piece) if piece.use != "method" else ():
            if piece.use in ("keyword", "branch", "line"):
                edits = _as_statement(f, [n for n in nodes if n.lineno >= line], piece, text, cost)
            else:
                edits = _as_value(f, [v for v in values if v[0].lineno >= line], piece, text, cost)
            yield from (Edit(*edit[:6], True) for edit in edits)


def default_edits(f: Function, pieces: list[Piece]) -> Edits:
    """Put back a default value that the exercise gave."""
    given = dict(piece.form.split("=", 1) for piece in pieces[::-1] if piece.use == "default")
    for name, default in f.defaults().items():
        if given.get(name, own := ast.unparse(default)) != own:
            yield f.put(0, "constant", default, given[name])


def _as_statement(f: Function, nodes: list[Any], piece: Piece, text: str, cost: float) -> Edits:
    for node in nodes:
        if piece.use == "keyword" and isinstance(node, ast.Call):
            given = [k for k in node.keywords if not text.startswith(f"{k.arg}=")]
            inside = ", ".join([*map(f.of, [*node.args, *given]), text])
            yield f.put(cost, "arguments", node, f"{f.of(node.func)}({inside})")
        elif piece.use == "branch" and isinstance(node, ast.If) and owns_its_lines(f, node.body[0]):
            branch = text[2:].replace("\n", "\n" + margin_of(f, node.body[0]))
            start = f.text.index("if", f.start(node)) + 2
            for last in node.body[-1], node:
                yield Edit(cost - 1, "branch", start, f.end(last), branch, node.lineno)
        elif piece.use == "line" and isinstance(node, ast.stmt) and owns_its_lines(f, node):
            yield added_after(f, cost + 1.5, "missing line", node, text)
            if not hasattr(node, "body"):
                yield f.put(cost + 1.5, "expression", node, text)


def _as_value(f: Function, values: list[Any], piece: Piece, text: str, cost: float) -> Edits:
    words, is_test = set(tokens(text)), piece.holds in (COMPARISON, NOT, LOGIC)
    for node, use, theirs in values:
        if piece.use != "step":
            if (use == "condition") == (piece.use == "condition"):
                unlike = 1 - len(words & theirs) / len(words | theirs)
                extra = (
                    2.5 * unlike + 2 * (use != piece.use) + 0.7 * (use in ("expression", "index"))
                )
                yield f.put(cost + extra - 1, use, node, text, piece.holds)
        elif not isinstance(node, ast.Constant):
            whole = use in ("returned value", "assignment", "condition")
            odd = is_test != (use == "condition" and not isinstance(node, ast.Compare))
            inner = f.of(node, 0 if f"({_HOLE})" in text else min(piece.holds + 1, ATOM))
            kind = "condition" if use == "condition" else "missing step"
            extra = 2 * (not whole) + 2 * odd
            yield f.put(cost + extra, kind, node, text.replace(_HOLE, inner), piece.holds)


def _namings(f: Function, piece: Piece) -> Iterator[tuple[str, int]]:
    """The piece in the learner's names, and the line from which they all have values."""
    bound = {name: line for name, line in f.bound.items() if name not in f.parameters}
    if piece.use == "line":  # the learner may work on an argument, where the answer has a copy
        bound |= {name: 0 for name in f.parameters if f.types.get(name) == "items"}
    if len(piece.variables) == 1 and piece.use == "condition":  # `seq[i]` may do for `item`
        items = (node for node in f.nodes if isinstance(node, ast.Subscript))
        bound |= {f.of(node): node.lineno for node in items if len(tokens(f.of(node))) == 4}
    for names in islice(permutations(bound, len(piece.variables)), _MOST_NAMINGS):
        chosen = dict(zip(piece.variables, names, strict=True))
        try:
            text = piece.form.format(*f.parameters, _=_HOLE, **chosen)
        except IndexError:  # the learner's function has fewer parameters
            return
        if not any(f.types.get(a or b) == "number" for a, b in _COLLECTION.findall(text)):
            yield text, max((bound[name] for name in names), default=0)
