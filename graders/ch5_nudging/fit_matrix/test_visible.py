import numpy as np

from firstfit.checks import expect

ZEROS = [[0, 0], [0, 0]]

# The inputs, targets, weights and biases; the rate and the passes; then the new dials.
EXAMPLES = [
    (([[1], [2]], [[3], [1]], ZEROS, [0, 0]), 0.05, 1, ([[0.3, 0.6], [0.1, 0.2]], [0.3, 0.1])),
    (([[2]], [[5]], [[1]], [1]), 0.05, 1, ([[1.4]], [1.2])),
    (([[2]], [[5]], [[1]], [1]), 0.05, 2, ([[1.6]], [1.3])),
    (([[2]], [[5]], [[1]], [3]), 0.05, 0, ([[1]], [3])),
    (([[1, 3]], [[2, 4]], [[0]], [0]), 0.05, 1, ([[1.16]], [0.52])),
    (([[1, 0], [0, 1]], [[4, -4]], [[0, 2]], [0]), 0.25, 2, ([[4, -3]], [-1])),
    (([[2]], [[1], [0]], [[1], [-1]], [0, 1]), 0.1, 1, ([[0.6], [-0.6]], [-0.2, 1.2])),
    (([[1], [2]], [[5], [3]], [[1, 2], [0, 1]], [0, 1]), 0.1, 3, ([[1, 2], [0, 1]], [0, 1])),
]


def test_examples(fit_matrix):
    for parts, rate, passes, answer in EXAMPLES:
        arrays = [np.array(part, float) for part in parts]
        expect(fit_matrix, *arrays, rate, passes).close_to(answer).leaving_inputs_unchanged()
