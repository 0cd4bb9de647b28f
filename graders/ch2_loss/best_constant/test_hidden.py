from itertools import permutations

import numpy as np

from firstfit.checks import expect, formula, points, sizes, small_numbers

from ..ties import as_good_as_the_best

ABSOLUTE = formula("lambda miss: abs(miss)")
SQUARED = formula("lambda miss: miss ** 2")
LOW_COSTS_MORE = formula("lambda miss: abs(miss) + 0.75 * miss")
HIGH_COSTS_MORE = formula("lambda miss: abs(miss) - 0.75 * miss")
CAPPED = formula("lambda miss: np.minimum(abs(miss), 2)")


def expect_the_best(best_constant, values, candidates, loss):
    costs = loss(values - candidates[:, None]).mean(axis=1).tolist()
    expect(best_constant, values, candidates, loss).one_of(as_good_as_the_best(candidates, costs))


@points(1)
def test_the_search(best_constant, rng):
    """The best candidate is found wherever it is, and however large or small the costs are."""
    middle = int(rng.integers(10, 20))
    values = middle + np.array([-1.0, 0.0, 2.0])
    for order in permutations([0.5, 3.0, -4.0]):
        expect_the_best(best_constant, values, middle + np.array(order), ABSOLUTE)
    expect_the_best(best_constant, values[:1], values[2:], ABSOLUTE)
    expect_the_best(best_constant, values - middle, np.array([3.0, 0.0, -4.0]), ABSOLUTE)
    for steps, loss in [([0.0, 1.0], ABSOLUTE), ([-2.0, 0.0, 3.0], SQUARED)]:
        expect_the_best(best_constant, values[[1, 1]], middle + np.array(steps), loss)
    for scale in [-1, 1 / 1024, 1e3, 1e6, 1e9]:
        candidates = middle + np.array([5.0, -2.0, 0.5, 3.0])
        expect_the_best(best_constant, values * scale, candidates * scale, SQUARED)


@points(1)
def test_outliers(best_constant, rng):
    """An outlier moves the best guess under squared misses more than under absolute ones."""
    for size in sizes(3, 15, 12):
        values = small_numbers(rng, size, 1, 5)
        values[rng.integers(size)] += 6 * size
        candidates = rng.permutation([1.0, 2.0, 3.0, 4.0, 5.0, 9.0, 14.0])
        for loss in [ABSOLUTE, SQUARED]:
            expect_the_best(best_constant, values, candidates, loss)


@points(1)
def test_any_loss(best_constant, rng):
    """Any loss can be used, even one that minds the direction of a miss."""
    spread = int(rng.integers(1, 9)) + np.array([0.0, 4.0, 8.0])
    for loss in [LOW_COSTS_MORE, HIGH_COSTS_MORE]:
        expect_the_best(best_constant, spread, spread, loss)
    for size in sizes(2, 20, 7):
        values, candidates = small_numbers(rng, size), rng.permutation(19)[:7] - 9.0
        for loss in [LOW_COSTS_MORE, HIGH_COSTS_MORE, CAPPED]:
            expect_the_best(best_constant, values, candidates, loss)
