from itertools import product

import numpy as np

from firstfit.checks import expect, points, sizes

from ..samples import some_labels


@points(3)
def test_the_four_counts(confusion, reference, rng):
    """Every answer is counted once, under the right key."""
    for actual, predicted in product([np.array([0, 0]), np.array([1, 1])], repeat=2):
        expect(confusion, actual, predicted).counts(reference(actual, predicted))
    for size in [*sizes(1, 30), 569]:
        actual, predicted = some_labels(rng, size), some_labels(rng, size)
        expect(confusion, actual, predicted).counts(reference(actual, predicted))


@points(2)
def test_precision_and_recall(precision_recall, reference, rng):
    """Precision and recall come in that order, and are not rounded."""
    for most in sizes(3, 300):
        counts = rng.integers(1, most + 1, 3).tolist()
        expect(precision_recall, *counts).close_to(reference.precision_recall(*counts))


@points(1)
def test_counts_of_zero(precision_recall, reference, rng):
    """Counts of zero are handled, and nothing is divided by zero."""
    for present in product([0, 1], repeat=3):
        for counts in (present, (present * rng.integers(2, 30, 3)).tolist()):
            expect(precision_recall, *counts).close_to(reference.precision_recall(*counts))
