"""How a wrong value differs from the expected one, and which parts of it are right."""

import contextlib
import numbers
from collections import Counter
from typing import Any

import numpy as np

from firstfit.checks.comparisons import ABSOLUTE, kind_of, listed, same
from firstfit.checks.display import show
from firstfit.course.phrases import in_words
from firstfit.sandbox.values import is_table

_MOST_NAMED = 4
_ROOM = 80


def difference(got: Any, want: Any, within: float = ABSOLUTE, subject: str = "Your answer") -> str:
    """A sentence on how two unequal values differ, or "" if the values say it all."""
    if is_table(want):
        from firstfit.checks.table_differences import table_difference

        return table_difference(got, want, within, subject)
    got = got.to_numpy() if is_table(got) else got
    if isinstance(got, np.ndarray) and got.size == 1 and isinstance(want, numbers.Number):
        got = got.item()
    if kind_of(got) != kind_of(want):
        ours, theirs = ("True or False" if isinstance(v, bool) else kind_of(v) for v in (got, want))
        quoted = isinstance(got, str) and got == show(want)
        return f"{subject} is {ours}, but it should be {theirs}." + quoted * (
            " Quotes, or `str()`, make text of a value."
        )
    if isinstance(want, dict):
        return _of_dicts(got, want, within, subject)
    if isinstance(want, tuple):
        return _of_parts(listed(got), want, within, subject)
    if isinstance(want, list):
        return _of_lists(got, want, within, subject)
    if isinstance(got, float) and isinstance(want, float):
        for places in range(2, 7):
            if got == round(want, places):
                return f"{subject} is right to {places} places. If you use round(), take it out."
        if same(got, -want):
            return f"{subject} has the right size here, but the opposite sign."
        if same(got, 100 * want):
            return f"{subject} is 100 times the expected value here, as a percentage would be."
    return ""


def listing(items: list[str]) -> str:
    if len(items) > _MOST_NAMED:
        items = [*items[: _MOST_NAMED - 1], f"{len(items) - _MOST_NAMED + 1} more"]
    return in_words(items)


def _of_dicts(got: dict[Any, Any], want: dict[Any, Any], within: float, subject: str) -> str:
    if odd := [key for key in want if key not in got]:
        return f"{subject} has no key {show(odd[0])}."
    if odd := [key for key in got if key not in want]:
        return f"{subject} has a key {show(odd[0])} that should not be there."
    right = [show(key, _ROOM) for key in want if same(got[key], want[key], within)]
    key = next(key for key in want if not same(got[key], want[key], within))
    wrong = f"Under {show(key)} you have {show(got[key])}, expected {show(want[key])}."
    return f"{subject} is right under {listing(right)}. {wrong}" if right else wrong


def _of_parts(got: Any, want: tuple[Any, ...], within: float, subject: str) -> str:
    if len(got) != len(want):
        return f"{subject} should have {len(want)} parts, but it has {len(got)}."
    wrong = [i for i, wanted in enumerate(want) if not same(got[i], wanted, within)]
    right = [i for i in range(len(want)) if i not in wrong]

    def parts(indexes: list[int]) -> str:
        names = listing([str(index + 1) for index in indexes])
        return f"Part {names} is" if len(indexes) == 1 else f"Parts {names} are"

    verdict = f"{parts(right)} right. " * bool(right) + f"{parts(wrong)} not." if right else ""
    first = wrong[0]
    name = f"Part {first + 1}" + " of your answer" * (not right)
    return f"{verdict} {difference(got[first], want[first], within, name)}".strip()


def _of_lists(got: Any, want: list[Any], within: float, subject: str) -> str:
    shape, wanted_shape, got = _shape(got), _shape(want), listed(got)
    records = bool(want) and isinstance(want[0], tuple)  # a list of pairs is not a table
    flat = max(len(shape), len(wanted_shape)) == 1 or (records and (not got or shape[1:]))
    if records and got and len(shape) == 1:
        return (
            f"Each item should be a tuple, such as {show(want[0], _ROOM)}, but your first is not."
        )
    if shape != wanted_shape and not (flat and len(got) != len(want)):
        return f"{subject} has shape {shape}, but it should have shape {wanted_shape}."
    ours, theirs = (Counter(show(item, _ROOM, digits=6) for item in side) for side in (got, want))
    if len(got) != len(want):
        lengths = f"{subject} has length {len(got)}, but it should have length {len(want)}."
        if got and ours < theirs:
            return f"{lengths} It lacks {listing([*(theirs - ours).elements()])}."
        if want and theirs < ours:
            return f"{lengths} Left over: {listing([*(ours - theirs).elements()])}."
        return lengths
    if same(sorted(got, key=str), sorted(want, key=str), within):
        return f"{subject} has the right items here, but in another order."
    with contextlib.suppress(TypeError, ValueError):
        if same(np.negative(got), want, within):
            return f"{subject} has the right sizes here, but the opposite signs."
    wrong = [i for i, wanted in enumerate(want) if not same(got[i], wanted, within)]
    if len(want) == 1:
        return ""
    noun, first = "row" if len(shape) > 1 and not records else "item", wrong[0]
    right = len(want) - len(wrong)
    count = f"has {right} of its {len(want)} {noun}s right" if right else f"has no {noun} right"
    mine, wanted = show(got[first], _ROOM), show(want[first], _ROOM)
    return f"{subject} {count}. At index {first} you have {mine}, expected {wanted}."


def _shape(value: Any) -> tuple[int, ...]:
    if isinstance(value, np.ndarray):
        return tuple(value.shape)
    if isinstance(value, list | tuple):
        return (len(value), *(_shape(value[0]) if value else ()))
    return ()
