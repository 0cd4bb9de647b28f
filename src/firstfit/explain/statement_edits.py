"""The general edits to whole lines: what they do, where they stand, and which are missing."""

import ast
import sys
from collections.abc import Iterator
from itertools import product
from typing import Any

from firstfit.explain.edits import ATOM, SUM, Edit, Edits, Function, tokens
from firstfit.explain.expression_edits import OPERATORS

_LOOPS = (ast.For, ast.While)
_IN_PLACE = ("append", "extend", "insert", "remove", "reverse", "sort")
_BLOCKS = (*_LOOPS, ast.If)


def statement_edits(f: Function, node: Any) -> Edits:
    yield from _reworded(f, node)
    if owns_its_lines(f, node):
        yield from _moved(f, node)
        yield from _followed(f, node)
        yield from _done_first(f, node)


def opening_edits(f: Function, missing: str) -> Edits:
    """A line at the top. `missing` is a name that was not found, if any."""
    first = next((node for node in f.nodes if isinstance(node, ast.stmt)), None)
    if first is None or not owns_its_lines(f, first):
        return
    margin, at, line = margin_of(f, first), f.starts[first.lineno], first.lineno
    if missing in sys.stdlib_module_names:
        yield Edit(0, "import", at, at, f"{margin}import {missing}\n", line)
    if missing:
        for value in "[]", "0", *f.parameters, *_lengths(f):
            yield Edit(1.7, "first value", at, at, f"{margin}{missing} = {value}\n", line)
    for name in f.parameters:
        if f.types.get(name) in ("items", "array"):
            copy = f"{name}.copy()" if f.types[name] == "array" else f"list({name})"
            yield Edit(5, "copy", at, at, f"{margin}{name} = {copy}\n", line)
            yield Edit(4.5, "first step", at, at, f"{margin}{name} = {name}[::-1]\n", line)
        if held := f.types.get(f"not {name}"):
            tests = {"number": f"{name} == 0", "array": f"len({name}) == 0"}
            test = tests.get(held, f"not {name}")
            for value in "0", "[]", "False", "True":
                text = f"{margin}if {test}:\n{margin}{margin}return {value}\n"
                yield Edit(2.6, "empty input", at, at, text, line)


def owns_its_lines(f: Function, node: Any) -> bool:
    """Not so in `if done: return`, or beside a semicolon."""
    after = f.text[f.end(node) : f.starts[node.end_lineno + 1]].strip()
    return margin_of(f, node).isspace() and after[:1] in "#"


def added_after(f: Function, cost: float, kind: str, node: Any, text: str) -> Edit:
    at = f.starts[node.end_lineno + 1] - 1
    return Edit(cost, kind, at, at, f"\n{margin_of(f, node)}{text}", node.end_lineno)


def margin_of(f: Function, node: Any) -> str:
    return f.text[f.starts[node.lineno] : f.start(node)]


def _block(f: Function, node: Any) -> list[Any]:
    """The statements that this one is among."""
    parent = f.parent[node]
    blocks = (getattr(parent, name, []) for name in ("body", "orelse", "finalbody"))
    return next(block for block in blocks if node in block)


def _around(f: Function, node: Any) -> Iterator[Any]:
    """The loops and branches that hold a statement, innermost first."""
    while isinstance(node := f.parent[node], _BLOCKS):
        if not f.of(node).startswith("elif"):
            yield node


def _lines(f: Function, first: Any, last: Any, margin: str) -> str:
    """These statements' lines, set at another margin."""
    old = margin_of(f, first)
    lines = f.lines[first.lineno - 1 : last.end_lineno]
    return "".join(f"{margin}{s[len(old) :]}\n" if s.startswith(old) else f"{s}\n" for s in lines)


def _reworded(f: Function, node: Any) -> Edits:
    in_loop = any(isinstance(outer, _LOOPS) for outer in _around(f, node))
    match node:
        case ast.Expr(value=ast.Call(func=ast.Name(id="print"), args=[*_, value])):
            yield f.put(1.2, "missing return", node, f"return {f.of(value)}")
        case ast.Expr(value=ast.Compare(left=left, comparators=[right])):
            yield f.between(0.5, "assignment", left, right, "=")
        case ast.Expr(value=value):
            ends = isinstance(f.parent[node], ast.FunctionDef) and node is f.parent[node].body[-1]
            returns = isinstance(_block(f, node)[-1], ast.Return)  # so none is missing
            yield f.put(
                1.6 if ends else 4 + 2 * returns, "missing return", node, f"return {f.of(value)}"
            )
            for name in dict.fromkeys(n.id for n in ast.walk(value) if isinstance(n, ast.Name)):
                if name in f.bound:
                    cost = 3 if f.of(value).startswith(f"{name}.") else 4.2
                    cost -= 1.5 * (f.types.get(name) in ("table", "text"))
                    cost -= 2.5 * (  # all that this line can do is give a value
                        isinstance(value, ast.BinOp) or f.of(value).startswith(f"sorted({name}")
                    )
                    yield f.put(cost, "assignment", node, f"{name} = {f.of(value)}")
            for part in ast.walk(value):  # a column or an item, whose new value is dropped
                if isinstance(part, ast.Subscript) and f.of(value).startswith(f"{f.of(part)}."):
                    yield f.put(2, "assignment", node, f"{f.of(part)} = {f.of(value)}")
        case ast.Assign(targets=[target], value=value):
            again = f.bound.get(f.of(target), node.lineno) < node.lineno  # it has a value already
            lost = again and f.of(target) not in tokens(f.of(value))
            yield f.between(3 if lost else 4, "assignment", target, value, "+=")
            if lost and f.type_of(target) != "items":
                yield f.between(3.5, "assignment", target, value, "-=")
            if isinstance(value, ast.Call) and isinstance(value.func, ast.Attribute):
                yield f.put(2.5, "assignment", node, f.of(value))
            if isinstance(value, ast.Name):
                yield f.put(4, "order", node, f"{value.id} = {f.of(target)}")
        case ast.AugAssign(target=target, value=value) if type(node.op) in OPERATORS:
            own, other, *_ = OPERATORS[type(node.op)].split()
            yield f.between(3.5, "operator", target, value, f"{other}=")
            yield f.between(4.1, "assignment", target, value, "=")
            if f.type_of(target) != "number":  # += changes a list or an array where it lies
                name, amount = f.of(target), f.of(value, SUM + 1 if own in "+-" else ATOM)
                yield f.put(3.5, "assignment", node, f"{name} = {name} {own} {amount}")
        case ast.Return(value=None) | ast.Pass() | ast.Break() | ast.Continue():
            for result in _results(f, node):
                yield f.put(4.5, "missing return", node, f"return {result}")
        case ast.If() | ast.While():
            word = tokens(f.lines[node.lineno - 1])[0]
            for other in {"if": ["while", "elif"], "elif": ["if"], "while": ["if"]}.get(word, []):
                start = f.start(node)
                yield Edit(4.5, "keyword", start, start + len(word), other, node.lineno)
            if word == "elif" and not node.orelse:
                yield Edit(3.5, "condition", f.start(node), f.end(node.test), "else", node.lineno)
    if in_loop and isinstance(node, ast.Return | ast.Break | ast.Continue | ast.Pass):
        for other in "break", "continue":
            yield f.put(5, "keyword", node, other)


def _done_first(f: Function, node: Any) -> Edits:
    """A method that changes a list gives None, so it needs a line of its own."""
    if not isinstance(node, ast.Return | ast.Assign | ast.AugAssign):
        return
    for call in (part for part in ast.walk(node) if isinstance(part, ast.Call)):
        method = call.func
        if isinstance(method, ast.Attribute) and method.attr in _IN_PLACE and call in f.parent:
            start, before = f.start(node), f.text[f.start(node) : f.start(call)]
            text = f"{f.of(call)}\n{margin_of(f, node)}{before}{f.of(method.value, ATOM)}"
            yield Edit(2.6, "no value", start, f.end(call), text, node.lineno)


def _results(f: Function, node: Any) -> list[str]:
    return [*_lengths(f), *reversed(f.names_at(node.end_lineno)), "False", "True", "0", "[]"]


def _lengths(f: Function) -> list[str]:
    return [f"len({name})" for name in f.parameters if f.types.get(name) == "items"]


def _moved(f: Function, node: Any) -> Edits:
    block, margin, line = _block(f, node), margin_of(f, node), node.lineno
    start, end = f.starts[line], f.starts[node.end_lineno + 1]
    parent, index = f.parent[node], block.index(node)
    in_else = block is getattr(parent, "orelse", None) and not f.of(node).startswith("elif")
    hole, left = start, "" if len(block) > 1 or f.of(node).startswith("elif") else f"{margin}pass\n"
    if left and in_else:  # its `else:` goes with it
        hole, left = f.text.rfind("\n", 0, f.text.rfind("else", 0, start)) + 1, ""
    if f.of(node).startswith("elif"):
        rest = f.starts[node.body[-1].end_lineno + 1]
        yield Edit(4, "extra line", start, rest, "", line)
        return
    yield Edit(4 + isinstance(node, _BLOCKS), "extra line", hole, end, left, line)
    if isinstance(node, _BLOCKS) and owns_its_lines(f, node.body[0]):
        for kept in filter(None, (node.body, node.orelse)):
            text = _lines(f, kept[0], kept[-1], margin)
            text = text.replace("elif", "if", 1) if text.lstrip().startswith("elif") else text
            yield Edit(5, "extra line", start, end, text, line)
        if node.orelse and isinstance(node, ast.If):
            rest = f.starts[(node.body[-1].end_lineno or 0) + 1]
            yield Edit(4, "extra line", rest, end, "", node.orelse[0].lineno)
    for depth, outer in enumerate(_around(f, node)):
        after, before = f.starts[outer.end_lineno + 1], f.starts[outer.lineno]
        cost = depth * 0.3 + 1.5 * bool(left) + (2 if isinstance(outer, _LOOPS) else 3.5)
        last = f.starts[block[-1].end_lineno + 1]
        if index or len(block) == 1:  # with all that follows it
            text = left + f.text[last:after] + _lines(f, node, block[-1], margin_of(f, outer))
            kind = "indentation" if last == after and hole == start else "position"
            yield Edit(cost + (last != after), kind, hole, after, text, line)
        own = _lines(f, node, node, margin_of(f, outer))
        if node is not block[-1]:
            yield Edit(cost + 2.5, "position", hole, after, left + f.text[end:after] + own, line)
        if isinstance(node, ast.Assign | ast.If):
            yield Edit(cost + 1.5, "position", before, end, own + f.text[before:hole] + left, line)
    if index and owns_its_lines(f, above := block[index - 1]):
        top = f.starts[above.lineno]
        yield Edit(5, "position", top, end, f.text[start:end] + f.text[top:start], line)
        while isinstance(above, _BLOCKS) and owns_its_lines(
            f, above := (above.orelse or above.body)[-1]
        ):
            for final in block[index : index + 4]:
                text = _lines(f, node, final, margin_of(f, above))
                yield Edit(4.4, "indentation", start, f.starts[final.end_lineno + 1], text, line)
    if isinstance(node, ast.For) and parent is f.node:
        spans = [(node, node)]  # or with the line that prepares for it, and those that follow
        if index and owns_its_lines(f, block[index - 1]) and index < len(block) - 2:
            spans += [(block[index - 1], block[-2])]
        counts = [name for name in f.parameters if f.types.get(name) == "number"]
        for (first, final), times in product(spans, _lengths(f) + counts):
            text = f"{margin}for _ in range({times}):\n{_lines(f, first, final, margin * 2)}"
            top, bottom = f.starts[first.lineno], f.starts[final.end_lineno + 1]
            yield Edit(4.3, "repeat", top, bottom, text, line)
    for loop in block[index + 1 :]:
        if isinstance(loop, _LOOPS) and isinstance(node, ast.Assign):
            top = f.starts[loop.body[0].lineno]
            text = f.text[end:top] + _lines(f, node, node, margin_of(f, loop.body[0]))
            yield Edit(4, "position", start, top, text, line)
            if isinstance(loop, ast.While):
                yield added_after(f, 3.5, "missing line", loop.body[-1], f.of(node))


def _followed(f: Function, node: Any) -> Edits:
    """A line that is missing after this one."""
    if isinstance(node, ast.Return | ast.Break | ast.Continue):
        return
    names = f.names_at(node.end_lineno)
    if isinstance(node, ast.Assign) and isinstance(new := node.targets[0], ast.Name):
        for old in names:  # a new value that is never stored back
            if old != new.id and old in tokens(f.of(node.value)):
                yield added_after(f, 4.5, "missing line", node, f"{old} = {new.id}")
    if node is not _block(f, node)[-1]:
        return
    if f.parent[node] is f.node:
        for rank, value in enumerate(_results(f, node)):
            yield added_after(f, 1.5 + rank * 0.1, "missing return", node, f"return {value}")
    elif loops := [outer for outer in _around(f, node) if isinstance(outer, _LOOPS)]:
        for items, item in product(names, names):  # it is never kept, or never taken out
            if (
                f.types.get(items) == "items"
                and f.types.get(item) == f.types.get(f"{items}[]", f.types.get(item))
                and item not in (items, *f.parameters)
            ):
                method = "remove" if items in f.parameters else "append"
                if f"{items}.{method}(" not in f.text:
                    yield added_after(f, 4.5, "missing line", node, f"{items}.{method}({item})")
        if isinstance(f.parent[node], ast.If):
            yield added_after(f, 3.5, "missing line", node, "break")
        if isinstance(node, ast.If) and not node.orelse:
            text = f"else:\n{margin_of(f, node.body[0])}break"
            yield added_after(f, 4.5, "missing line", node, text)
        if isinstance(loops[0], ast.While):
            for name in f.names_at(node.lineno):
                if f.types.get(name) == "number":
                    yield added_after(f, 4.5, "missing line", node, f"{name} += 1")
                    yield added_after(f, 5, "missing line", node, f"{name} -= 1")
