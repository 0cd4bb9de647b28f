import numpy as np

from firstfit.checks import expect, points, sizes, small_numbers

# Ties decide this rule, so every number is one that floats add up exactly.
RATES = [0.125, 0.25, 0.5, 1.0, 2.0]


def check(train_perceptron, reference, rng, rows, labels, passes):
    arguments = rows, labels, float(rng.choice(RATES)), passes
    expect(train_perceptron, *arguments).close_to(reference(*arguments))


@points(1)
def test_one_pass(train_perceptron, reference, rng):
    """The dials start at zero, and are corrected after each row in turn."""
    for size in sizes(1, 12, 16):
        rows = small_numbers(rng, (size, rng.integers(1, 5)), -3, 3)
        check(train_perceptron, reference, rng, rows, rng.integers(0, 2, size), 1)


@points(1)
def test_switches(train_perceptron, reference, rng):
    """AND, OR, XOR and their opposites are trained on, with the rows in any order."""
    switches = np.array([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]])
    for passes in 2, 9:
        for lamp in np.array([[0, 0, 0, 1], [0, 1, 1, 1], [0, 1, 1, 0]]):
            for labels in lamp, 1 - lamp:
                order = rng.permutation(4)
                check(train_perceptron, reference, rng, switches[order], labels[order], passes)


@points(1)
def test_many_passes(train_perceptron, reference, rng):
    """Any number of passes works, on tables of any shape."""
    for passes, size in enumerate(sizes(2, 10, 12)):
        rows = small_numbers(rng, (size, rng.integers(1, 7))) / 4
        check(train_perceptron, reference, rng, rows, rng.integers(0, 2, size), passes)
    # These two are so close that the dials are still moving after 120 passes.
    check(train_perceptron, reference, rng, np.array([[20.0], [21.0]]), np.array([0, 1]), 120)
