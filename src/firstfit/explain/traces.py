"""One call as a table: each line that ran, and the variables that it changed."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from msgspec.structs import replace

from firstfit.explain.feedback import Step, Trace
from firstfit.sandbox import wire
from firstfit.source.outline import code_filename
from firstfit.source.places import Place, printable
from firstfit.source.program import Program

_SHORT, _LONGEST = 24, 48  # rows: a short table is not folded, and none is longer
_FIRST_TURNS = 2
_MOST_PARTS = 250  # of one line's syntax tree
NO_RETURN = "the function ends, so it returns None"


@dataclass
class Loop:
    """One run of a loop, from its first turn to its last."""

    node: ast.For | ast.While
    depth: int
    turns: int = 0


@dataclass
class Row:
    step: Step
    node: ast.stmt
    place: Place
    loops: list[tuple[Loop, int]]  # those under way, outermost first, each with its turn


class Statements:
    """The innermost statement at each line of a program and of the files that it imports."""

    def __init__(self, program: Program) -> None:
        self._at: dict[wire.Spot, ast.stmt] = {}
        for source, statements in ((program.source, program.runnable), *program.siblings.values()):
            for statement in statements:
                file = code_filename(program.submission.folder, source, statement.cell)
                for node in ast.walk(statement.node) if statement.node else ():  # outermost first
                    if isinstance(node, ast.stmt):
                        for line in range(node.lineno, (node.end_lineno or node.lineno) + 1):
                            # In `if x: return 1`, the line belongs to the `if`.
                            outer = self._at.get((file, line))
                            if outer is None or outer.lineno != line:
                                self._at[file, line] = node

    def at(self, spot: wire.Spot | None) -> ast.stmt | None:
        """None for a line so long that reading it again and again would hold up a class."""
        node = self._at.get(spot) if spot else None
        return None if node is None or any(islice(own_parts(node), _MOST_PARTS, None)) else node


def own_parts(statement: ast.stmt) -> Iterator[ast.AST]:
    """All that is on its line: for an `if` or a loop, not the lines below it."""
    for child in ast.iter_child_nodes(statement):
        if isinstance(child, ast.stmt) and child.lineno == statement.lineno:
            yield child
            yield from own_parts(child)
        elif not isinstance(child, ast.stmt | ast.ExceptHandler | ast.match_case):
            yield from ast.walk(child)


def rows_of(program: Program, statements: Statements, followed: wire.Followed) -> list[Row]:
    """None at all if one is not a line of the program, since a gap would mislead."""
    rows: list[Row] = []
    variables: dict[int, dict[str, str]] = {}  # by depth
    places: dict[ast.stmt, Place | None] = {}
    for index, line in enumerate(followed.lines):
        if (node := statements.at(line.spot)) is None:
            return []
        if node not in places:
            places[node] = program.place_of((line.spot[0], node.lineno))
        if (place := places[node]) is None:
            return []
        changed = {printable(name): printable(text) for name, text in line.changed.items()}
        known = variables.setdefault(line.depth, {})
        known.update(changed)
        after_cut = index == wire.MOST_LINES
        step = Step(node.lineno, place.code, line.depth, changed, dict(known), file=place.file)
        last = rows[-1] if rows else None
        if after_cut:
            rows.append(Row(Step(skipped="many more lines"), node, place, []))
        elif last and last.node is node and last.step.depth == line.depth and _is_one_step(last):
            step = replace(step, changed=rows.pop().step.changed | changed)
        if line.result is not None:
            step = replace(step, note=_returning(node, printable(line.result)))
            del variables[line.depth]
        rows.append(Row(_without_temporaries(step, node), node, place, []))
    _follow_branches(rows)
    return rows


def _is_one_step(row: Row) -> bool:
    """Python reports a statement again for each of its lines, and each turn of a comprehension."""
    looping = isinstance(row.node, ast.For | ast.While) and row.node.body[0].lineno == row.step.line
    return not (looping or row.step.note)


def _returning(node: ast.stmt, result: str) -> str:
    kinds = {type(part) for part in (node, *own_parts(node))}
    if ast.Yield in kinds or ast.YieldFrom in kinds:
        return ""
    return f"returns {result}" if ast.Return in kinds else NO_RETURN


def _without_temporaries(step: Step, node: ast.stmt) -> Step:
    """A comprehension's variables pass through the function's own."""
    loops = (part for part in own_parts(node) if isinstance(part, ast.comprehension))
    names = {n.id for loop in loops for n in ast.walk(loop.target) if isinstance(n, ast.Name)}
    if not names:
        return step
    changed, variables = (
        {name: text for name, text in values.items() if name not in names}
        for values in (step.changed, step.variables)
    )
    return replace(step, changed=changed, variables=variables)


def _follow_branches(rows: list[Row]) -> None:
    """Number the turns of loops, and say which way each test went."""
    loops: list[Loop] = []
    for index, row in enumerate(rows):
        node, step = row.node, row.step
        loops = [loop for loop in loops if not step.skipped and _is_within(row, loop)]
        later = (r for r in rows[index + 1 :] if r.step.depth <= step.depth)
        following = next(later, None) if isinstance(node, ast.If | ast.For | ast.While) else None
        known = following and not following.step.skipped and following.step.depth == step.depth
        body = getattr(node, "body", [node])
        entered = bool(known and following and following.node is body[0] and not step.note)
        clear = body[0].lineno > node.lineno and not step.skipped and (known or step.note)
        if isinstance(node, ast.For | ast.While) and not step.skipped:
            if not loops or loops[-1].node is not node or loops[-1].depth != step.depth:
                loops.append(Loop(node, step.depth))
            if entered or body[0].lineno == node.lineno:
                loops[-1].turns += 1
                row.step = replace(step, turn=loops[-1].turns)
            elif clear:
                row.step = _noted(step, "the loop ends" if loops[-1].turns else "no turns")
        elif isinstance(node, ast.If) and clear:
            row.step = _noted(step, str(entered))
        row.loops = [(loop, loop.turns) for loop in loops]


def _noted(step: Step, note: str) -> Step:
    return replace(step, note=f"{note}; {step.note}" if step.note else note)


def _is_within(row: Row, loop: Loop) -> bool:
    lines = range(loop.node.lineno, (loop.node.body[-1].end_lineno or 0) + 1)
    return row.step.depth > loop.depth or (row.step.depth == loop.depth and row.step.line in lines)


def folded(call: str, rows: list[Row], ending: str) -> Trace:
    """With one row for the middle turns of each long loop."""
    steps: list[Step] = []
    hidden: Loop | None = None
    for row in rows:
        middle = (
            loop
            for loop, turn in row.loops
            if _FIRST_TURNS < turn < loop.turns and loop.turns > _FIRST_TURNS + 2
        )
        loop = next(middle, None) if len(rows) > _SHORT else None
        if loop is None:
            steps.append(replace(row.step, variables={}))
        else:
            if loop is not hidden:
                turns = f"turns {_FIRST_TURNS + 1} to {loop.turns - 1} of line {loop.node.lineno}"
                steps.append(Step(depth=loop.depth, skipped=turns))
            if row.step.depth == loop.depth:
                steps[-1].changed.update(row.step.changed)
        hidden = loop
    if len(steps) > _LONGEST:
        steps[_LONGEST - 13 : -12] = [Step(skipped=f"{len(steps) - _LONGEST + 1} more rows")]
    return Trace(call, tuple(steps), ending)
