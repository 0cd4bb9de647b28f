import numpy as np

from firstfit.checks import mixed_numbers, points, sizes, small_numbers

from ..samples import labels_with, some_labels, some_tumours
from .test_visible import expect_a_split, require_seeded


def distinct_rows(rng, count, columns):
    rows = small_numbers(rng, (count, columns))
    rows[:, 0] = rng.permutation(count)
    return rows


def any_seed(rng):
    return int(rng.integers(1, 10_000))


@points(2)
def test_every_row_once_with_its_label(split, rng):
    """Every row lands in one part, with its own label, and the parts have the right sizes."""
    for count in sizes(2, 20):
        rows = distinct_rows(rng, count, int(rng.integers(1, 5)))
        test_count = int(rng.integers(1, count))
        expect_a_split(split, rows, some_labels(rng, count), test_count, any_seed(rng))
    for test_count in (1, 2, 7, 11):
        rows = mixed_numbers(rng, (12, 3))
        expect_a_split(split, rows, some_labels(rng, 12), test_count, any_seed(rng))
    twins = distinct_rows(rng, 4, 2).repeat(2, axis=0)
    expect_a_split(split, twins, some_labels(rng, 8), 3, any_seed(rng))


@points(1)
def test_shuffled(split, rng):
    """The test rows are drawn from all over the table."""
    for count, test_count in ((40, 15), (45, 28), (49, 16)):
        labels = np.sort(labels_with(rng, 20, count - 20))
        expect_a_split(split, distinct_rows(rng, count, 2), labels, test_count, any_seed(rng))
    expect_a_split(split, *some_tumours(rng, 100, 4), 29, any_seed(rng))


@points(1)
def test_seeds(split, rng):
    """The same seed gives the same split, and another seed gives another."""
    rows, labels = distinct_rows(rng, 40, 1), labels_with(rng, 20, 20)
    require_seeded(split, rows, labels, any_seed(rng))
