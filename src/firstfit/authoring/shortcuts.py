"""Answers that do no work, which must earn nothing: a constant, and a table of the examples."""

import math
from collections.abc import Iterator
from typing import Any

from firstfit.course import Exercise
from firstfit.judge.graders import Reference
from firstfit.judge.judging import Judge
from firstfit.judge.session import InProcess
from firstfit.judge.showing import show
from firstfit.worker.values import encode, pack

_USUAL_CONSTANTS: tuple[Any, ...] = (0, 1, None, math.inf, -math.inf, [], "")
Table = dict[bytes, Any]


def shortcut_problems(judge: Judge, exercise: Exercise) -> Iterator[str]:
    reference, triers = Reference(exercise), judge.triers(exercise)

    def key(args: Any, kwargs: Any) -> bytes:
        return encode(pack([args, kwargs], judge.settings.value_bytes))

    def recording(name: str, table: Table) -> Any:
        def function(*args: Any, **kwargs: Any) -> Any:
            table[key(args, kwargs)] = value = getattr(reference, name)(*args, **kwargs)
            return value

        return function

    def looking_up(table: Table, otherwise: Any) -> Any:
        if not table:
            return lambda *args, **kwargs: otherwise
        return lambda *args, **kwargs: table.get(key(args, kwargs), otherwise)

    examples: dict[str, Table] = {name: {} for name in exercise.functions}
    for trier in triers:
        seen = {name: {} for name in examples} if trier.check.hidden else examples
        trier(InProcess(judge.settings, {name: recording(name, seen[name]) for name in seen}))
        if not trier.check.hidden:
            continue
        # A constant that passes a check must be right for its first case, and for its last.
        answers = {name: list(table.values()) or [None] for name, table in seen.items()}
        constants = [{name: found[end] for name, found in answers.items()} for end in (0, -1)]
        constants += [dict.fromkeys(seen, constant) for constant in _USUAL_CONSTANTS]
        attempts = [(False, c) for c in constants] + [(True, c) for c in constants[:2]]
        for with_table, constant in attempts:
            functions = {
                n: looking_up(examples[n] if with_table else {}, constant[n]) for n in seen
            }
            if trier(InProcess(judge.settings, functions)).failure is None:
                kind = "a table of the examples, and otherwise " if with_table else "the constant "
                shown = ", ".join(show(value, 40) for value in constant.values())
                yield f"{trier.check.name} is passed by {kind}{shown}"
                break
