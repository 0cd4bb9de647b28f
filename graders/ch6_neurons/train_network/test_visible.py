import numpy as np

from firstfit.checks import expect, formula

# Made-up slopes, simple enough to follow by hand.
SLOPES_OF = formula(
    "lambda X, target, W1, B1, W2, B2: "
    "(np.subtract(W1, X), np.add(B1, B2), np.subtract(W2, target), B2 - np.sum(W1))"
)
NARROW = ([[4.0]], [2.0], [3.0], 1.0)
WIDE = ([[1.0, 0.0], [2.0, -1.0]], [0.0, 1.0], [-1.0, 2.0], 0.5)

# rows, labels, network, rate, passes, answer
EXAMPLES = [
    ([[2.0]], [1], NARROW, 0.5, 1, ([[3.0]], [0.5], [2.0], 2.5)),
    ([[2.0], [0.0]], [1, 0], NARROW, 0.5, 1, ([[1.5]], [-1.0], [1.0], 2.75)),
    ([[2.0]], [0], NARROW, 0.5, 2, ([[2.5]], [-1.0], [0.75], 2.75)),
    ([[2.0], [0.0]], [1, 0], NARROW, 0.5, 2, ([[0.875]], [-2.0], [0.5], 1.9375)),
    ([[1.0], [3.0], [-1.0]], [0, 1, 1], NARROW, 1.0, 1, ([[-1.0]], [-1.0], [1.0], 3.0)),
    ([[2.0]], [1], NARROW, 0.5, 0, ([[4.0]], [2.0], [3.0], 1.0)),
    (
        [[1.0, 2.0]],
        [1],
        WIDE,
        0.25,
        1,
        ([[1.0, 0.5], [1.75, -0.25]], [-0.125, 0.625], [-0.5, 1.75], 0.875),
    ),
    (
        [[0.0, 1.0], [1.0, 0.0]],
        [1, 0],
        WIDE,
        0.5,
        2,
        ([[0.6875, 0.3125], [0.75, 0.25]], [-1.5, -1.4375], [0.25, 0.4375], 1.90625),
    ),
]


def test_examples(train_network):
    for rows, labels, (W1, B1, W2, B2), rate, passes, answer in EXAMPLES:
        network = np.array(W1), np.array(B1), np.array(W2), B2
        call = expect(
            train_network, SLOPES_OF, np.array(rows), np.array(labels), network, rate, passes
        )
        call.close_to(answer).leaving_inputs_unchanged()
