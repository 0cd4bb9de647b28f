import numpy as np

from firstfit.checks import mixed_numbers, points, sizes, small_numbers

from ..samples import labels_with, noisy_labels, some_tumours, spaced
from .test_visible import expect_as_good_as


def expect_best(best_feature, reference, rows, labels):
    expect_as_good_as(reference(rows, labels), best_feature, rows, labels)


def one_good_column(rng, good, columns, labels):
    """That column rises with the labels, and the others fall, each on a range of its own."""
    rank = np.argsort(np.argsort(labels + rng.random(len(labels)) / 2))
    shifts = 100 * rng.permutation(columns)
    table = [spaced(rng, len(labels))[rank if c == good else -1 - rank] for c in range(columns)]
    return np.column_stack(table) + shifts


@points(2)
def test_one_column_is_perfect(best_feature, reference, rng):
    """The column that separates the labels is found, wherever it is."""
    for columns in (1, 2, 3, 4):
        for good in range(columns):
            labels = labels_with(rng, *rng.integers(1, 4, 2))
            expect_best(
                best_feature, reference, one_good_column(rng, good, columns, labels), labels
            )
    labels = labels_with(rng, 2, 1)
    expect_best(best_feature, reference, one_good_column(rng, 31, 32, labels), labels)


@points(2)
def test_no_column_is_perfect(best_feature, reference, rng):
    """With overlaps, equal values and real tumours, the fewest mistakes win."""
    for size in sizes(4, 14, 16):
        rows = small_numbers(rng, (size, rng.integers(2, 5)), -3, 3)
        expect_best(best_feature, reference, rows, noisy_labels(rng, rng.choice(rows.T)))
    for size in sizes(4, 10, 6):
        rows = np.column_stack([mixed_numbers(rng, size) for _ in range(3)])
        expect_best(best_feature, reference, rows, noisy_labels(rng, rng.choice(rows.T)))
    near = (int(rng.integers(1000, 9000)) * 1000 + 371) / 1e7
    rows = np.array([[4, -9], [3, near], [2, round(near + 2e-7, 7)], [1, 9], [5, -9]])
    expect_best(best_feature, reference, rows, np.array([0, 0, 1, 1, 0]))
    for size, columns in ((12, 4), (30, 5)):
        expect_best(best_feature, reference, *some_tumours(rng, size, columns))


@points(1)
def test_one_answer_for_everything(best_feature, reference, rng):
    """Answering all 1, or all 0, is chosen when nothing does better."""
    for labels in ([1], [0], [1, 1], [0, 0], [1, 1, 0, 1], [0, 1, 0, 0]):
        for shift in (-50, 50):
            rows = np.column_stack([spaced(rng, len(labels)) + shift for _ in range(2)])
            expect_best(best_feature, reference, rows, np.array(labels))
