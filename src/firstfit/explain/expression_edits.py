"""The general edits within a line: operators, constants, names, indices and calls."""

import ast
import builtins
import re
from difflib import get_close_matches
from itertools import combinations, pairwise
from typing import Any

from firstfit.explain.edits import (
    ATOM,
    NOT,
    POWER,
    PRODUCT,
    SIGN,
    SUM,
    Edit,
    Edits,
    Function,
    tightness,
    tokens,
)
from firstfit.explain.value_edits import is_called, is_value, role, value_edits

# Each operator's likelier replacements come first.
_COMPARISONS = {
    ast.Lt: "<= > >= == !=",
    ast.LtE: "< >= > == !=",
    ast.Gt: ">= < <= == !=",
    ast.GtE: "> <= < == !=",
    ast.Eq: "!= >= <= > < in",
    ast.NotEq: "== > < not_in",
    ast.In: "not_in ==",
    ast.NotIn: "in !=",
    ast.Is: "== is_not",
    ast.IsNot: "!= is",
}
OPERATORS = {
    ast.Add: "+ - *",
    ast.Sub: "- +",
    ast.Mult: "* / @ + **",
    ast.Div: "/ * //",
    ast.FloorDiv: "// / %",
    ast.Mod: "% //",
    ast.Pow: "** *",
    ast.MatMult: "@ *",
    ast.BitXor: "^ **",
    ast.BitAnd: "& |",
    ast.BitOr: "| &",
}
_HOLDERS = (ast.Call, ast.Assign, ast.Return, ast.Tuple, ast.List, ast.keyword)
_ROUNDING = ("round", "around", "int", "floor", "ceil")
_CONFUSED = """min/max argmin/argmax argmin/min argmax/max argsort/sort sum/mean mean/median std/var
any/all append/extend remove/pop sorted/reversed list/tuple len/sum index/count lower/upper
keys/values/items int/round/float floor/ceil zeros/ones dot/outer range/enumerate log/log2/log10"""


def expression_edits(f: Function, nodes: list[Any]) -> Edits:
    """An edit to an expression that is written several times is also tried on them all."""
    twins: dict[str, list[Any]] = {}
    for node in nodes:
        if isinstance(node, ast.expr):
            twins.setdefault(f.of(node), []).append(node)
    for text, same in twins.items():
        for node in same:
            for edit in _edits(f, node):
                yield edit
                if node is same[0] is not same[-1] and len(tokens(text)) > 1:
                    start, end = f.start(node), f.end(node)
                    new = f.text[start : edit.start] + edit.text + f.text[edit.end : end]
                    yield f.put_all(edit.cost + 0.5, edit.kind, same, new)


def _edits(f: Function, node: Any) -> Edits:
    match node:
        case ast.Compare():
            yield from _comparison(f, node)
        case ast.BinOp():
            yield from _arithmetic(f, node)
        case ast.BoolOp(values=[first, second, *_]):
            sign = "or" if isinstance(node.op, ast.And) else "and"
            yield f.between(3, "condition", first, second, sign)
            for gone in node.values:
                rest = [f.of(value, NOT) for value in node.values if value is not gone]
                yield f.put(3, "condition", node, (" and ", " or ")[sign == "and"].join(rest))
        case ast.UnaryOp():
            kind = "condition" if isinstance(node.op, ast.Not) else "sign"
            yield f.put(3, kind, node, f.of(node.operand), tightness(node.operand))
        case ast.IfExp():
            for kept in node.body, node.orelse:
                yield f.put(3, "extra part", node, f.of(kept), tightness(kept))
        case ast.Constant():
            yield from _constant(f, node)
        case ast.Name():
            yield from _name(f, node)
        case ast.Attribute():
            for other in _confused_with(node.attr):
                yield f.put(3, "call", node, f"{f.of(node.value, ATOM)}.{other}")
            for other in dict.fromkeys(re.findall(r"\bself\.\w+", f.text)):
                yield f.put(4 if f.of(node.value) == "self" else 7, "name", node, other)
            if not is_called(f, node):
                yield f.put(2, "missing call", node, f"{f.of(node)}()")
                yield f.put(4.5, "extra part", node, f.of(node.value, ATOM))
        case ast.Call():
            yield from _call(f, node)
        case ast.Subscript():
            yield from _subscript(f, node)
        case ast.List() | ast.Tuple():
            inside = ", ".join(map(f.of, node.elts))
            other = (
                f"[{inside}]" if isinstance(node, ast.Tuple) else f"({inside}{',' * bool(inside)})"
            )
            yield f.put(3.5, "container", node, other)
            if len(node.elts) == 1:
                yield f.put(4, "container", node, inside, tightness(node.elts[0]))
                yield f.put(3.5, "constant", node, "[]")
            yield from _swaps(f, node.elts)
    if is_value(f, node):
        yield from value_edits(f, node)


def _confused_with(name: str) -> list[str]:
    groups = (group.split("/") for group in _CONFUSED.split() if name in group)
    return [other for group in groups if name in group for other in group if other != name]


def _swaps(f: Function, nodes: list[Any]) -> Edits:
    for a, b in combinations(nodes[:4], 2):
        text = f.of(b) + f.text[f.end(a) : f.start(b)] + f.of(a)
        yield Edit(3.4, "order", f.start(a), f.end(b), text, a.lineno)


def _comparison(f: Function, node: Any) -> Edits:
    sides: list[Any] = [node.left, *node.comparators]
    for operator, (left, right) in zip(node.ops, pairwise(sides), strict=True):
        for rank, sign in enumerate(_COMPARISONS[type(operator)].split()):
            cost = (1.5, 2, 3.5, 3.3, 4, 5)[rank]
            yield f.between(cost, "comparison", left, right, sign.replace("_", " "))
    left, right = sides[:2]
    if isinstance(right, ast.BinOp) and isinstance(right.op, ast.BitAnd | ast.BitOr):
        yield f.put(0.9, "brackets", node, _each_side_in_brackets(f, node, right))
    if len(sides) > 2:
        yield Edit(4, "comparison", f.start(left), f.start(right), "", node.lineno)
        yield Edit(4, "comparison", f.end(right), f.end(node), "", node.lineno)
    elif {f.type_of(left), f.type_of(right)} <= {"items", ""}:  # both sides, in the same way
        sign = f.text[f.end(left) : f.start(right)]
        if isinstance(right, ast.List | ast.Tuple) and not right.elts:
            yield f.put(2.5, "condition", node, "not " * ("==" in sign) + f.of(left), NOT)
            return
        a, b = (side.value if _has_fixed_index(side) else side for side in sides)
        for index in "[0]", "[1]", "":
            yield f.put(3, "index", node, f"{f.of(a, ATOM)}{index}{sign}{f.of(b, ATOM)}{index}")
        yield f.put(3.5, "index", node, f"{f.of(left, ATOM)}[1]{sign}{f.of(right, ATOM)}[1]")


def _has_fixed_index(node: Any) -> Any:
    return isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant)


def _arithmetic(f: Function, node: Any) -> Edits:
    left, right, holds = node.left, node.right, tightness(node)
    own, *others = OPERATORS.get(type(node.op), "?").split()
    for rank, sign in enumerate(others):
        yield f.between(2.5 + 0.6 * (own == "*") + rank * 0.7, "operator", left, right, sign)
    for kept in left, right:
        by_one = f.of(right) == "1" and kept is left and holds == SUM
        cost, kind = (2.5, "off by one") if by_one else (4, "extra part")
        yield f.put(cost, kind, node, f.of(kept), tightness(kept))
    if holds == POWER:
        yield f.put(4, "operator", node, f"abs({f.of(left)})")
    for name, held in f.types.items():
        if held == "function" and name in f.parameters:
            yield f.put(
                4, "missing step", node, f"{name}({f.of(left)}) {own} {name}({f.of(right)})", holds
            )
    if own != "*" and f.of(right) != "1":
        yield f.put(
            3.5, "order", node, f"{f.of(right, holds)} {own} {f.of(left, holds + 1)}", holds
        )
    for inner in left, right:
        if isinstance(inner, ast.BinOp):
            sign = OPERATORS.get(type(inner.op), "?").split()[0]
            a, b = f.of(inner.left, tightness(inner)), f.of(inner.right, tightness(inner) + 1)
            if inner is left:
                text = f"{a} {sign} ({b} {own} {f.of(right, holds + 1)})"
            else:
                text = f"({f.of(left, holds)} {own} {a}) {sign} {b}"
            yield f.put(3 + 0.6 * (inner is right), "brackets", node, text, tightness(inner))
    if isinstance(left, ast.Call) and len(left.args) == 1 and not left.keywords:
        inside = f"{f.of(left.args[0], holds)} {own} {f.of(right, holds + 1)}"
        yield f.put(4, "brackets", node, f"{f.of(left.func)}({inside})")
        if isinstance(right, ast.Call) and right.args and f.of(left.func) == f.of(right.func):
            inside = f"{f.of(left.args[0], holds)} {own} {f.of(right.args[0], holds + 1)}"
            yield f.put(3.7, "brackets", node, f"{f.of(left.func)}({inside})")
    if holds == SUM and tightness(left) == SUM and tightness(middle := left.right) == PRODUCT:
        yield f.put(2.4, "brackets", node, _each_side_in_brackets(f, node, middle), PRODUCT)


def _each_side_in_brackets(f: Function, node: Any, middle: Any) -> str:
    cuts = f.start(node), f.end(middle.left), f.start(middle.right), f.end(node)
    return "({}){}({})".format(*(f.text[start:end] for start, end in pairwise(cuts)))


def _constant(f: Function, node: ast.Constant) -> Edits:
    value, others = node.value, list[object]()
    if isinstance(value, bool):
        others = [not value]
    elif isinstance(value, int | float):
        others = [value + 1, value - 1, 0, 1, -1]
        if role(f, node) == "assignment":
            others += ["[]", 'float("inf")', '-float("inf")']
            for name in (name for name in f.parameters if f.types.get(name) == "items"):
                yield f.put(4, "constant", node, f"{name}[0]")
        elif role(f, node) == "index" and value > 1:  # the size that the example had
            for name in (n for n in f.parameters if f.types.get(n) in ("items", "array")):
                yield f.put(2.5, "constant", node, f"len({name})")
    elif value is None:
        others = [0, False, "[]", True]
    elif isinstance(value, str):
        others = [f.of(node).lower(), False, 0, "[]"]
        if re.fullmatch(r"True|False|None|\d+", value) or value in f.bound:
            yield f.put(1, "constant", node, value)
    for rank, other in enumerate(dict.fromkeys(map(str, others))):
        yield f.put(3 + rank * 0.6, "constant", node, other, SIGN if other[0] == "-" else ATOM)


def _name(f: Function, node: ast.Name) -> Edits:
    held, stored = f.types.get(node.id, ""), isinstance(node.ctx, ast.Store)
    if is_called(f, node):
        for other in _confused_with(node.id):
            yield f.put(4, "call", node, other)
        if node.id == "set":  # which forgets the order
            yield f.put(3, "call", node, "dict.fromkeys")
    elif held == "function" and node.id not in f.bound:
        yield f.put(1, "missing call", node, f"{node.id}({', '.join(f.parameters)})")
    elif node.id[0].isupper() and node.id not in f.bound and isinstance(f.parent[node], _HOLDERS):
        yield f.put(1, "missing call", node, f"{node.id}()")
    names = f.names_at(node.lineno)
    uses = [n for n in f.nodes if isinstance(n, ast.Name) and n.id == node.id]
    if held == "unknown":
        known = {*f.bound, *f.types, *dir(builtins)} - {node.id}
        alike = get_close_matches(node.id, sorted(known), 2)
        costs = dict.fromkeys(names, 2.5) | dict.fromkeys(alike, 1.0)
        if f.parameters[:1] == ["self"]:
            costs[f"self.{node.id}"] = 0.5
        for name, seen in f.types.items():
            if seen == "class" and is_called(f, node):
                costs[name] = 1
            elif seen == "function" and name != f.node.name and "." not in name:
                costs[f"{name}({', '.join(f.parameters)})"] = 4
            elif seen == "items" and name in names:
                costs |= {f"{name}[0]": 4, f"{name}[1]": 4}
    elif node.id in f.bound or not (is_called(f, node) or node.id in ("np", "math")):
        uses = uses[uses.index(node) :]
        costs = {
            name: 4 + 1.4 * (f.types.get(name, held) != (held or "?")) + stored for name in names
        }
        if stored:
            costs |= {name: 2.5 for name, seen in f.types.items() if seen == "unknown"}
    else:
        return
    costs.pop(node.id, None)
    if not stored and held != "unknown":  # a variable that is never used was meant for somewhere
        costs |= {
            name: cost - (2.4 if name in f.parameters else 1.2)
            for name, cost in costs.items()
            if name not in f.read and name != "_"
        }
    for other, cost in costs.items():
        yield f.put(cost, "name", node, other)
        if len(uses) > 1 and (held == "unknown" or (len(uses) < 4 and not stored)):
            yield f.put_all(cost + (-0.5 if held == "unknown" else 0.1), "name", uses, other)
    if not stored and f.types.get(node.id) == "number":
        for other in names:
            if f.types.get(other) in ("items", "array"):
                yield f.put(4.5 + (role(f, node) == "index"), "index", node, f"{other}[{node.id}]")


def _call(f: Function, node: ast.Call) -> Edits:
    function, arguments = f.of(node.func), [*map(f.of, node.args), *map(f.of, node.keywords)]
    name = function.rpartition(".")[2]

    def passing(cost: float, given: list[str]) -> Edit:
        return f.put(cost, "arguments", node, f"{function}({', '.join(given)})")

    if name == "print":
        return
    yield from _swaps(f, node.args)
    if name in ("pop", "remove") and len(arguments) == 1 and isinstance(node.func, ast.Attribute):
        owner = f.of(node.func.value, ATOM)  # a position and an item are taken for each other
        yield passing(
            4, [f"{owner}.index({arguments[0]})" if name == "pop" else f"{owner}[{arguments[0]}]"]
        )
    for index in range(len(arguments)):
        yield passing(5, arguments[:index] + arguments[index + 1 :])
    if name in ("sort", "sorted"):
        yield passing(2.5, [*arguments, "reverse=True"])
    if name in ("min", "max") and list(map(f.type_of, node.args)) == ["items"]:
        yield passing(4, [*arguments, f"key={f.of(node.args[0], ATOM)}.get"])
    if name.endswith(("min", "max")) and role(f, node) == "returned value" and "np" in f.read:
        for items in (n for n in f.names_at(node.lineno) if f.types.get(n) in ("items", "array")):
            best = f"{items}[np.arg{name[-3:]}({', '.join(arguments)})]"  # and not its score
            yield f.put(3, "returned value", node, best)
    if f.type_of(node.func) == "function" and name not in f.bound:  # a helper, with a default
        for unused in (n for n in f.parameters if n not in f.read):
            yield passing(2, [*arguments, f"{unused}={unused}"])
    if not arguments:
        yield passing(4, ["0"])
    if len(node.args) > 1:
        yield passing(5.5, [f"({', '.join(arguments)})"])
    if isinstance(node.func, ast.Attribute) and f.type_of(node.func.value):
        owner = f.of(node.func.value, ATOM)
        yield f.put(5, "extra part", node, owner)
        if name in ("sort", "reverse") and not isinstance(f.parent[node], ast.Expr):
            made = (
                f"sorted({', '.join([owner, *arguments])})" if name == "sort" else f"{owner}[::-1]"
            )
            yield f.put(1.5, "call", node, made)
        if f.type_of(node.func.value) != "text":
            cost = (
                1.2 if name in ("count", "index") and f.type_of(node.func.value) == "array" else 5
            )
            yield f.put(cost, "container", node.func.value, f"list({owner})")
    if node.args and not isinstance(inner := node.args[0], ast.Starred):
        cost = 1.5 if name in _ROUNDING else 4 + 2 * (len(arguments) > 1)
        yield f.put(cost, "extra part", node, f.of(inner), tightness(inner))
    if len(node.args) == 1:
        if f.type_of(node.func):
            yield f.put(1.5, "brackets", node, f"{function}[{arguments[0]}]")
        if isinstance(inner, ast.BinOp) and type(inner.op) in OPERATORS:
            sign, holds = OPERATORS[type(inner.op)].split()[0], tightness(inner)
            text = f"{function}({f.of(inner.left)}) {sign} {f.of(inner.right, holds + 1)}"
            yield f.put(4.5, "brackets", node, text, holds)
        if isinstance(inner, ast.Call) and len(inner.args) == 1:
            yield f.put(4, "order", node, f"{f.of(inner.func)}({function}({f.of(inner.args[0])}))")
            yield f.put(4, "extra part", node, f.of(inner.args[0], ATOM))


def _subscript(f: Function, node: ast.Subscript) -> Edits:
    owner, index = f.of(node.value, ATOM), f.of(node.slice)
    yield f.put(4.6, "index", node, owner)
    if isinstance(node.slice, ast.Slice):
        for name in f.parameters:
            if f.types.get(name) == "number":
                yield f.put(4.4, "index", node, f"{owner}[:{name}]")
                yield f.put(4.9, "index", node, f"{owner}[::-1][:{name}]")
        ends = [f.of(end) for end in (node.slice.lower, node.slice.upper) if end]
        for end in ends:
            for other in f"{end}:", f":{end}", end:
                yield f.put(4, "index", node, f"{owner}[{other}]")
        return
    if f.type_of(node.value) == "items" and f.type_of(node.slice) == "number":
        if role(f, node) == "returned value":
            yield f.put(3, "index", node, f"{owner}[:{index}]")
    elif not f.type_of(node.value):
        cost = 1.5 if isinstance(node.value, ast.Attribute) else 5.5
        yield f.put(cost, "brackets", node, f"{owner}({index})")
    if not isinstance(node.slice, ast.Constant):
        yield f.put(3.5, "index", node, index, tightness(node.slice))
    for other in f":{index}", f"{index}:", f":, {index}":
        if "," not in other or f.type_of(node.value) == "array":
            yield f.put(5.5, "index", node, f"{owner}[{other}]")
