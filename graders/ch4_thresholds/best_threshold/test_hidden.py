import numpy as np

from firstfit.checks import mixed_numbers, points, sizes, small_numbers

from ..samples import noisy_labels, shuffled, some_tumours, spaced
from .test_visible import expect_as_good_as


def expect_best(best_threshold, reference, values, labels):
    expect_as_good_as(reference(values, labels), best_threshold, values, labels)


@points(1)
def test_a_clean_gap(best_threshold, reference, rng):
    """Where one threshold separates the labels, it is found."""
    for size in sizes(2, 10, 8):
        values = spaced(rng, size)
        labels = (np.arange(size) >= rng.integers(1, size)).astype(int)
        expect_best(best_threshold, reference, *shuffled(rng, values, labels))


@points(2)
def test_overlaps_and_equal_values(best_threshold, reference, rng):
    """Overlapping labels and equal values still get the fewest mistakes."""
    # The last three have two dips, unequal classes, and a best that is barely better than half.
    for labels in ("001101", "0100111", "0100011", "0011011111", "110001"):
        case = shuffled(rng, spaced(rng, len(labels)), [int(digit) for digit in labels])
        expect_best(best_threshold, reference, *case)
    for labels in ([0, 0, 1, 1, 1], [0, 1, 1, 0, 1], [0, 0, 0, 1, 1], [0, 1, 0, 0, 1]):
        expect_best(best_threshold, reference, spaced(rng, 3).repeat([1, 3, 1]), np.array(labels))
    for size in sizes(3, 16, 12):
        values = small_numbers(rng, size, -4, 4)
        expect_best(best_threshold, reference, values, noisy_labels(rng, values))


@points(1)
def test_one_answer_for_everything(best_threshold, reference, rng):
    """Answering all 1, or all 0, is chosen when nothing does better."""
    for labels in ([1], [0], [1, 1], [0, 0], [1, 1, 0, 1], [0, 1, 0, 0], [1, 1, 0], [1, 0, 0]):
        expect_best(best_threshold, reference, *shuffled(rng, spaced(rng, len(labels)), labels))
    for labels in ([1, 0, 1], [0, 1, 0]):
        expect_best(best_threshold, reference, spaced(rng, 1).repeat(3), np.array(labels))
    for shift, label in ((-1e10, 1), (1e10, 0)):
        expect_best(best_threshold, reference, spaced(rng, 2) + shift, np.array([label, label]))


@points(2)
def test_any_scale_and_real_tumours(best_threshold, reference, rng):
    """Narrow gaps, tiny and huge numbers, and real tumours all get a best threshold."""
    for far in (1.0, 900.0):
        near = (int(rng.integers(1000, 9000)) * 1000 + 371) / 1e7
        values = [-far, near, round(near + 2e-7, 7), far]
        expect_best(best_threshold, reference, *shuffled(rng, values, [0, 0, 1, 1]))
    for size in sizes(2, 12, 8):
        values = mixed_numbers(rng, size)
        expect_best(best_threshold, reference, values, noisy_labels(rng, values))
    for size in (8, 15, 30, 70):
        expect_best(best_threshold, reference, *some_tumours(rng, size))
