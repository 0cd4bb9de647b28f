"""A test that failed, as a call, what came back and what was expected."""

import contextlib
import re
import traceback
from typing import Any

import numpy as np

from firstfit.checks.assertions import Comparison, comparison_in
from firstfit.checks.cases import Case
from firstfit.checks.comparisons import Complaint, listed, same
from firstfit.checks.differences import difference
from firstfit.checks.display import show
from firstfit.checks.endings import Ending, Made
from firstfit.checks.handles import is_handle
from firstfit.sandbox.values import plain
from firstfit.sandbox.wire import Outcome

_NOT_RAISED = re.compile(r"DID NOT RAISE (?:<class ')?([\w.]+)|^(\w+) not raised")
_ROOM = 400


class FailedTest(Complaint):
    """What an ordinary test found wrong, in our words and not an author's."""


class NoCall(Case):
    """Stands in for the call, where a test failed without making one."""

    def __str__(self) -> str:
        return ""


def evidence_in(
    ending: Ending, title: str, function: str, solved: Ending | None
) -> tuple[Case, Outcome, Complaint]:
    """`solved` is given for a hidden test: how it ended on the solution.

    An answer can pass hidden inputs on in what it returns. So what a hidden test worked out is
    shown only if every call but the one that is shown gave what the solution gives.
    """
    error = ending.error
    assert error
    case, outcome = ending.last or (NoCall(ending.script, function, b""), Outcome())
    if isinstance(error, Complaint):
        return case, outcome, error.with_traceback(None)
    if hasattr(error, "raised"):
        return case, outcome, FailedTest()
    comparison, said = comparison_in(error), f"This check did not hold: {title}"
    if ending.skipped:
        return case, outcome, FailedTest(f"This check was skipped, so it earns nothing: {title}")
    found = comparison and _compared_call(comparison, ending)
    case, outcome = found[0] if found else (case, outcome)
    # With no call of its own, it looked at a variable, and what it expects is the answer.
    if solved and not (ending.made and _only_differs_at(case, ending, solved)):
        return case, outcome, FailedTest(said)
    if match := _NOT_RAISED.search(str(error)):
        kind = (match[1] or match[2]).rpartition(".")[2]
        case.wanted = lambda: f"it to raise {kind}"
        return case, outcome, FailedTest(f"Check for this case, and `raise {kind}(...)`.")
    words = str(error).strip()[:_ROOM]
    own = words if comparison and "comparison" in vars(error) else ""  # `assert ..., "why"`
    if comparison and found:
        _expect(case, outcome, found[1], comparison.relation)
        return case, outcome, FailedTest(own)
    if comparison and not any(map(is_handle, (comparison.left, comparison.right))):
        got, wanted = _shown(comparison.left), comparison.relation + _shown(comparison.right)
        return case, outcome, FailedTest(f"{own or said}\nIt found {got}, and expected {wanted}.")
    if not isinstance(error, AssertionError) and isinstance(error, Exception):
        if ending.made and outcome.value is None and "NoneType" in words:
            return case, outcome, FailedTest()
        words = f"It could not use what came back ({type(error).__name__}: {words})."
    plain_assert = type(error) is AssertionError and not _is_from_a_library(error)
    return (
        case,
        outcome,
        FailedTest(words if words and plain_assert else f"{said}\n{words}".strip()),
    )


def _is_from_a_library(error: BaseException) -> bool:
    modules = [frame.f_globals["__name__"] for frame, _ in traceback.walk_tb(error.__traceback__)]
    return not modules or not modules[-1].startswith(("_course", "firstfit"))


def _compared_call(comparison: Comparison, ending: Ending) -> tuple[Made, Any] | None:
    """The call whose very result was compared, and the other side."""
    for got, wanted in comparison.sides():
        # Python shares small numbers and texts, so one from an earlier call may be chance.
        shared = got is None or isinstance(got, int | str | bytes) or is_handle(got)
        for value, made in () if is_handle(wanted) else reversed(ending.returned):
            is_last = ending.last and made[0] is ending.last[0]
            if (value is got and not shared) or (is_last and _is_made_from(got, value)):
                return made, wanted
    return None


def _is_made_from(got: Any, value: Any) -> bool:
    """NumPy's assertions turn what they are given into arrays."""
    if isinstance(got, np.ndarray) and not is_handle(value):
        return bool(show(got.tolist()) == show(listed(value)))
    return got is value


def _expect(case: Case, outcome: Outcome, wanted: Any, relation: str) -> None:
    text = relation + _shown(wanted)
    case.wanted = lambda: text
    with contextlib.suppress(TypeError):  # it is not plain data
        want = listed(plain(getattr(wanted, "expected", wanted)))
        if relation:
            return
        case.expected = want
        if not same(outcome.value, want):
            case.explain = lambda got: difference(got, want)
        elif type(outcome.value) is not type(wanted) and not hasattr(wanted, "expected"):
            case.explain = lambda got: f"The check asks for the type `{type(wanted).__name__}`."


def _shown(value: Any) -> str:
    if type(value).__module__.startswith("_pytest"):  # approx
        return repr(value)[:_ROOM]
    try:
        return show(plain(value))
    except TypeError:
        return show(value)


def _only_differs_at(case: Case, ending: Ending, solved: Ending) -> bool:
    if len(ending.made) > len(solved.made) + 1:
        return False
    known = [outcome for _, outcome in solved.made]
    return all(
        other is case
        or effect_of(outcome) == effect_of(right)
        or (outcome.raised and right.raised and getattr(other, "uses", ()) == [":"])  # a patch
        for (other, outcome), right in zip(ending.made, known, strict=False)
    )


def effect_of(outcome: Outcome) -> object:
    """Equal for two answers that gave the same, wherever in their code that happened."""
    raised = outcome.raised
    return (raised.kind, raised.text) if raised else show(outcome.value, 10_000)
