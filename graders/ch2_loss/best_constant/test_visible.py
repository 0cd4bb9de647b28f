import numpy as np

from firstfit.checks import expect, formula

ABSOLUTE = formula("lambda miss: abs(miss)")
SQUARED = formula("lambda miss: miss ** 2")
LOW_COSTS_MORE = formula("lambda miss: abs(miss) + 0.75 * miss")
EXAMPLES = [
    ([1.0, 2.0, 12.0], [9.0, 5.0, 2.0, 7.0], SQUARED, [5.0]),
    ([1.0, 2.0, 12.0], [9.0, 2.0, 5.0, 7.0], ABSOLUTE, [2.0]),
    ([10.0, 11.0, 12.0, 13.0, 54.0], [10.0, 12.0, 20.0], ABSOLUTE, [12.0]),
    ([10.0, 11.0, 12.0, 13.0, 54.0], [10.0, 12.0, 20.0], SQUARED, [20.0]),
    ([4.0, 6.0, 8.0], [4.0, 8.0, 6.0], LOW_COSTS_MORE, [8.0]),
    ([9.0, 1.0, 2.0], [10.0, 3.0, 0.0], LOW_COSTS_MORE, [10.0]),
    ([2.0, 6.0], [9.0, 3.0, 5.0], ABSOLUTE, [3.0, 5.0]),
    ([-4.0, -1.0], [0.0, -2.0, -5.0], SQUARED, [-2.0]),
    ([5.0], [8.0], ABSOLUTE, [8.0]),
]


def test_examples(best_constant):
    for values, candidates, loss, answers in EXAMPLES:
        expect(best_constant, np.array(values), np.array(candidates), loss).one_of(answers)
