"""The general edits to any value, chosen by what it is used as and the type that it had."""

import ast
import re
from itertools import combinations, permutations
from typing import Any

from firstfit.explain.edits import ATOM, NOT, POWER, PRODUCT, SUM, Edits, Function, tokens

# What may be done to a value of each type, and the cost.
_STEPS = {
    "number": {"abs({})": 5, "range({})": 6.5, "[{}]": 5.5},
    "items": {"{}[0]": 4.6, "{}[1]": 4.6, "{}[-1]": 6, "len({})": 5, "list({})": 5.5, "[{}]": 5.5}
    | {"{}[::-1]": 6, "{}[1:]": 6, "{}[:-1]": 6.5, "sum({})": 6.5, "tuple({})": 7}
    | {"np.array({})": 7},
    "table": {"{}.copy()": 4.5, "len({})": 5.5, "{}.mean()": 5.5, "{}.sum()": 5.5},
    "array": {"abs({})": 5, "sum({})": 4.5, "{}.T": 5, "{}.copy()": 4.5, "list({})": 5.5}
    | {"len({})": 5.5, "{}[0]": 6, "{}[:, None]": 5.5},
    "text": {"{}.lower()": 5, "{}.split()": 5.5, "int({})": 6, "[{}]": 5.5},
}
_STEPS[""] = {
    step: cost + 1.5 for held in _STEPS if held != "table" for step, cost in _STEPS[held].items()
}
_CONTAINERS = ("[{}]", "list({})", "tuple({})", "np.array({})")


def is_value(f: Function, node: Any) -> bool:
    """Whether another value could stand in a node's place."""
    return (
        isinstance(node, ast.expr)
        and not isinstance(node, ast.Slice | ast.Starred | ast.Lambda)
        and isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        and not isinstance(f.parent[node], ast.Expr)
        and not is_called(f, node)
        and not (isinstance(node, ast.Name) and node.id not in f.bound)
    )


def role(f: Function, node: Any) -> str:
    """What a value is used as."""
    parent = f.parent[node]
    match parent:
        case ast.If() | ast.While() | ast.IfExp() if node is parent.test:
            return "condition"
        case ast.For() | ast.comprehension():
            return "loop" if node is parent.iter else "condition"
        case ast.BoolOp() | ast.UnaryOp(op=ast.Not()):
            return "condition"
        case ast.Return():
            return "returned value"
        case ast.Assign() | ast.AugAssign():
            return "assignment"
        case ast.Slice() | ast.Call(func=ast.Name(id="range")):
            return "index"
        case ast.Subscript() if node is parent.slice:
            return "index"
    return "expression"


def is_called(f: Function, node: Any) -> bool:
    return getattr(f.parent[node], "func", None) is node


def value_edits(f: Function, node: Any) -> Edits:
    """Do one more thing to a value, or use a plainer one."""
    used_as, held, text = role(f, node), f.type_of(node), f.of(node)
    if used_as == "condition":
        if not isinstance(node, ast.Compare | ast.UnaryOp):
            yield f.put(4, "condition", node, f"not {f.of(node, NOT)}", NOT)
        for a, b in permutations(f.names_at(node.lineno), 2):
            counted = f.types.get(a) == "items" and f.types.get(b) == "number"
            if counted and b in f.parameters and isinstance(f.parent[node], ast.While):
                yield f.put(4.5, "condition", node, f"len({a}) < {b}")
            if f.types.get(b) == "items" and f.types.get(a) == f.types.get(
                f"{b}[]", f.types.get(a)
            ):
                yield f.put(5.5, "condition", node, f"{a} in {b}")
                yield f.put(5.5, "condition", node, f"{a} not in {b}")
            elif a < b and f.types.get(a) == f.types.get(b) and {a, b} <= set(tokens(text)):
                yield f.put(5, "condition", node, f"{a} == {b}")
        return
    names, parent = f.names_at(node.lineno), f.parent[node]
    whole = used_as in ("returned value", "assignment")
    if not isinstance(node, ast.Name):
        for name in names:
            fits = f.types.get(name, "") == ("number" if used_as == "index" else held)
            cost = 6.8 - whole - 1.5 * fits - (used_as == "returned value")
            cost -= 2.5 * (fits and name in f.parameters and text.isdigit() and int(text) > 1)
            yield f.put(cost, used_as, node, name)
    if used_as == "returned value":
        for value in "0", "[]", "False", "True":
            yield f.put(5, used_as, node, value)
        if text in ("True", "False"):
            lengths = [f"len({name})" for name in f.parameters if f.types.get(name) == "items"]
            for a, b in combinations([*reversed(names), "1", "0", *lengths], 2):
                if f.types.get(a) == f.types.get(b, "number"):
                    yield f.put(4.3, used_as, node, f"{a} == {b}")
                    yield f.put(4.6, used_as, node, f"{a} != {b}")
                elif f.types.get(b) == "items":
                    yield f.put(6, used_as, node, f"{a} in {b}")
        for name in names:
            if f.types.get(name) == "number" and held != "number":
                yield f.put(4, "index", node, f"{f.of(node, ATOM)}[:{name}]")
            if f.types.get(name) == "items":
                yield f.put(4, used_as, node, f"len({name})")
            if f.types.get(name) in ("items", "array") and re.search(r"index\(|arg(min|max)", text):
                yield f.put(2.5, used_as, node, f"{name}[{text}]")  # the item, not its position
    elif used_as == "index" and not isinstance(node, ast.Constant):
        yield f.put(5, used_as, node, "0")
    if isinstance(node, ast.Constant):
        return
    if held in ("number", "", "array"):
        cost = 3.8 if used_as == "index" else 4.8 if held == "number" else 6.5
        for sign in "+-":
            yield f.put(cost, "off by one", node, f"{f.of(node, SUM)} {sign} 1", SUM)
        yield f.put(6.5 - whole, "sign", node, f"-{f.of(node, PRODUCT)}", PRODUCT)
        yield f.put(7 - whole, "missing step", node, f"{f.of(node, POWER + 1)} ** 2", POWER)
    if held in ("number", "array") or isinstance(node, ast.BinOp):
        for name in (name for name in names if f.types.get(name) in ("number", "array")):
            for sign, holds in ("+", SUM), ("-", SUM), ("*", PRODUCT), ("/", PRODUCT):
                longer = f"{f.of(node, holds)} {sign} {name}"
                yield f.put(7.5 - 1.5 * (name not in f.read), "missing step", node, longer, holds)
    if used_as == "loop":
        forms = ("range(len({}))", "enumerate({})", "{}[:]", "{}[::-1]")
        for form in ("range({})",) if held == "number" else forms:
            yield f.put(3.5, "loop", node, form.format(f.of(node, ATOM)))
        for name in names:
            if f.types.get(name) == "number" and name in f.parameters:
                yield f.put(4, "loop", node, f"range({name})")
            if f.types.get(name) == "items" and not isinstance(node, ast.Name):
                yield f.put(4, "loop", node, name)
                yield f.put(4, "loop", node, f"range(len({name}))")
    joined = isinstance(getattr(parent, "op", None), ast.Add)
    for step, cost in _STEPS.get(held, {}).items():
        if step == "np.array({})":
            if "np" not in f.read:
                continue
            cost = 3 if held and isinstance(parent, ast.Compare | ast.BinOp) else cost
        returned = used_as == "returned value" and not isinstance(node, ast.Tuple)
        if (step == "[{}]" and joined) or (step == "{}[::-1]" and returned):
            cost = 2.5
        kind = "container" if step in _CONTAINERS else "index" if "}[" in step else "missing step"
        changed = step.format(f.of(node, ATOM) if step[0] == "{" else text)
        yield f.put(cost + 0.7 * (not whole), kind, node, changed)
