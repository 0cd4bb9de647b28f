import numpy as np

from firstfit.checks import expect

EXAMPLES = [
    ([1, 0, 1, 1, 0], [0, 1, 0, 0], 0.25),
    ([0, 0, 1], [1, 1, 1, 0, 1], 0.2),
    ([1, 0, 0], [0, 0, 1], 2 / 3),
    ([0, 1, 1], [1, 1, 1, 0], 0.75),
    ([1], [1, 1], 1.0),
    ([0, 0], [1], 0.0),
    ([1, 0], [0, 0, 1, 0, 0], 0.8),
    ([1, 0, 0, 1], [1, 1, 0], 1 / 3),
]


def test_examples(baseline):
    for train_labels, test_labels, answer in EXAMPLES:
        expect(baseline, np.array(train_labels), np.array(test_labels)).close_to(answer)
