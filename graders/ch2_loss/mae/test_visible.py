import numpy as np

from firstfit.checks import expect

EXAMPLES = [
    ([1.0, 4.0], [3.0, 2.0], 2.0),
    ([10.0], [9.5], 0.5),
    ([2.0], [5.0], 3.0),
    ([1.0, 4.0, 5.0, 7.0], [3.0, 2.0, 5.0, 3.0], 2.0),
    ([3.0, 3.0, 3.0], [3.0, 3.0, 3.0], 0.0),
    ([0.0, 0.0, 0.0], [2.0, -5.0, 11.0], 6.0),
    ([-1.0, -6.0], [1.0, -3.0], 2.5),
    ([5.0, 1.0, 2.0], [5.0, 1.0, 3.0], 1 / 3),
    ([8.0, 2.0, 9.0], [7.0, 3.0, 1.0], 10 / 3),
]


def test_examples(mae):
    for actual, predicted, answer in EXAMPLES:
        expect(mae, np.array(actual), np.array(predicted)).close_to(answer)
