"""A known answer written out as the file that a learner would hand in."""

import ast
import copy
import inspect
from functools import cache, lru_cache

from firstfit.checks.known_answers import Function, KnownAnswer
from firstfit.course.course import ANSWERS, Exercise
from firstfit.errors import FirstfitError
from firstfit.explain.mistakes import answers_of
from firstfit.source.outline import outline_of
from firstfit.source.submission import Cell, Source, Submission

_Definition = ast.FunctionDef | ast.ClassDef


def submission_of(exercise: Exercise, text: str) -> Submission:
    return Submission({exercise.id: Source(exercise.file, (Cell(text),))})


@lru_cache(maxsize=2)
def _nodes(source: str | bytes) -> list[ast.stmt]:
    return ast.parse(source).body


@cache
def answer_file(exercise: Exercise, answer: KnownAnswer, form: Function) -> str:
    """The solution, with one function or class replaced, and only what is then still needed."""
    kept = [node for node in _nodes(exercise.original_text) if _name(node) != answer.of]
    known = {f.__name__ for other in answers_of(exercise) for f in other.forms}
    path, replacement = exercise.graders / ANSWERS, None
    for node in _nodes(path.read_bytes()):
        if not (isinstance(node, _Definition) and node.decorator_list and node.name in known):
            kept.append(node)
        elif node.name == form.__name__ and (
            isinstance(form, type)
            or node.decorator_list[0].lineno == inspect.unwrap(form).__code__.co_firstlineno
        ):
            replacement = _renamed(node, str(answer.of))
    if replacement is None:
        raise FirstfitError(
            f"{path}: write `{form.__name__}` in this file, as a `def` or a `class` at the left "
            "margin with its decorator above it."
        )
    text = "\n".join(dict.fromkeys(map(ast.unparse, [*kept, replacement])))
    needed = outline_of(Source(exercise.file, (Cell(text),))).needed_for(exercise.functions)
    return "\n\n".join(ast.unparse(s.node) for s in needed if s.node) + "\n"


def _name(node: ast.stmt) -> str:
    return node.name if isinstance(node, _Definition) else ""


def _renamed(node: _Definition, name: str) -> ast.stmt:
    """Without the decorator that made it a known answer."""
    renamed = copy.deepcopy(node)
    renamed.name, renamed.decorator_list = name, renamed.decorator_list[1:]
    for part in (part for statement in renamed.body for part in ast.walk(statement)):
        if isinstance(part, ast.Name) and part.id == node.name:
            part.id = name
    return renamed
