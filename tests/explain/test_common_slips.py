"""Slips that beginners make in the course's exercises, each mended back to what was meant."""

import contextlib

import pytest

from firstfit.judge.judge import Judge
from firstfit.sandbox.workers import own_workers
from firstfit.source.submission import Cell, Source, Submission
from tests.courses import COURSE

MEANT = {
    "mae": """
def mae(actual, predicted):
    pairs = zip(actual, predicted)
    return sum(abs(guess - truth) for truth, guess in pairs) / len(actual)
""",
    "nudge_step": """
def slope_at(cost, w, nudge=0.01):
    return (cost(w + nudge) - cost(w - nudge)) / (2 * nudge)
def nudge_step(cost, w, rate, nudge=0.01):
    w -= rate * slope_at(cost, w, nudge=nudge)
    return w
""",
    "distance": """
def distance(a, b):
    total = 0
    for j in range(len(a)):
        total += (a[j] - b[j]) ** 2
    return total ** 0.5
""",
    "best_threshold": """
import numpy as np
def best_threshold(values, labels):
    cuts = np.append(-np.inf, values)
    scores = [np.sum((values > cut) == labels) for cut in cuts]
    return cuts[np.argmax(scores)]
""",
}
ROUNDED = {"return sum": "return round(sum", "(actual)\n": "(actual), 1)\n"}


@pytest.fixture(scope="module")
def judge():
    with contextlib.closing(own_workers(COURSE)) as workers:
        yield Judge(COURSE, workers, seed=123)


@pytest.mark.parametrize(
    ("exercise", "slips"),
    [
        ("mae", ROUNDED),
        ("mae", ROUNDED | {"guess - truth": "guess + truth"}),
        ("nudge_step", {"rate, nudge=0.01": "rate, nudge=0.1"}),
        ("nudge_step", {", nudge=nudge": ""}),
        ("nudge_step", {"w -=": "w ="}),
        ("nudge_step", {"return w\n": "return w if w > 0 else 0\n"}),
        ("distance", {"len(a)": "2"}),
        ("best_threshold", {"cuts[np.argmax(scores)]": "np.argmax(scores)"}),
        ("best_threshold", {"cuts[np.argmax(scores)]": "np.max(scores)"}),
    ],
)
def test_it_is_mended(judge, exercise, slips):
    text = MEANT[exercise]
    for meant, typed in slips.items():
        text = text.replace(meant, typed)
    work = Submission({exercise: Source(f"{exercise}.py", (Cell(text),))})
    repair = judge.repair(*judge.examine(work, COURSE.exercises[exercise]))
    assert repair.text == MEANT[exercise]
