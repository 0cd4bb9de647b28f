import numpy as np

from firstfit.checks import expect

SWITCHES = [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]]

# rows, labels, rate, passes, answer
EXAMPLES = [
    ([[1.0, 2.0], [3.0, 0.0]], [1, 0], 0.5, 1, ([-1.0, 1.0], 0.0)),
    ([[1.0, 2.0]], [1], 0.5, 1, ([0.5, 1.0], -0.5)),
    ([[1.0], [2.0]], [1, 0], 1.0, 2, ([-2.0], 0.0)),
    ([[3.0], [1.0]], [1, 0], 1.0, 2, ([1.0], 1.0)),
    (SWITCHES, [0, 0, 0, 1], 1.0, 2, ([2.0, 1.0], 0.0)),
    (SWITCHES, [0, 0, 0, 1], 1.0, 10, ([2.0, 1.0], 2.0)),
    (SWITCHES, [0, 1, 1, 1], 0.5, 10, ([0.5, 0.5], 0.0)),
    (SWITCHES, [0, 1, 1, 0], 1.0, 3, ([-1.0, 0.0], -1.0)),
    (
        [[1.0, -2.0, 3.0], [0.0, 1.0, 1.0], [2.0, 2.0, -1.0]],
        [1, 0, 1],
        0.25,
        2,
        ([0.75, -0.5, 0.0], 0.0),
    ),
    ([[4.0, 5.0, 6.0]], [1], 1.0, 0, ([0.0, 0.0, 0.0], 0.0)),
]


def test_examples(train_perceptron):
    for rows, labels, rate, passes, answer in EXAMPLES:
        expect(train_perceptron, np.array(rows), np.array(labels), rate, passes).close_to(answer)
