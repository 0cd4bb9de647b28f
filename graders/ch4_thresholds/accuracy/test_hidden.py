import numpy as np

from firstfit.checks import expect, points, sizes

from ..samples import some_labels


@points(1)
def test_all_or_nothing(accuracy, rng):
    """Perfect answers score 1, and answers that are all wrong score 0."""
    for size in sizes(1, 20, 8):
        actual = some_labels(rng, size)
        expect(accuracy, actual, actual).close_to(1)
        expect(accuracy, actual, 1 - actual).close_to(0)


@points(2)
def test_some_right(accuracy, reference, rng):
    """Right 0s and right 1s both count, and the fraction is not rounded."""
    for size in [*sizes(2, 30, 25), 569]:
        actual, predicted = some_labels(rng, size), some_labels(rng, size)
        expect(accuracy, actual, predicted).close_to(reference(actual, predicted))
    for label in (0, 1):
        mixed, alike = some_labels(rng, 7), np.full(7, label)
        expect(accuracy, mixed, alike).close_to(reference(mixed, alike))
        expect(accuracy, alike, mixed).close_to(reference(alike, mixed))
