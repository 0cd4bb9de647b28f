import numpy as np

from firstfit.checks import expect

EXAMPLES = [
    ([1, 0, 0, 0, 1], [1, 0, 1, 0, 1], 0.8),
    ([1, 1], [1, 1], 1.0),
    ([0, 1], [1, 0], 0.0),
    ([0], [0], 1.0),
    ([1, 0, 1], [0, 0, 0], 1 / 3),
    ([0, 0, 1, 1], [0, 1, 0, 1], 0.5),
    ([0, 0, 0, 1], [1, 0, 0, 1], 0.75),
    ([1, 1, 0, 1, 0, 0], [1, 0, 0, 1, 0, 1], 2 / 3),
]


def test_examples(accuracy):
    for actual, predicted, answer in EXAMPLES:
        expect(accuracy, np.array(actual), np.array(predicted)).close_to(answer)
