import numpy as np

from firstfit.checks import expect

# The weights, the inputs and the biases; then Y.
EXAMPLES = [
    ([[1, 2], [3, 4]], [[5, 6], [7, 8]], [10, 20], [[29, 32], [63, 70]]),
    ([[1, 2], [3, 4]], [[5, 6, 0], [7, 8, 1]], [10, 20], [[29, 32, 12], [63, 70, 24]]),
    ([[1]], [[1, 3, 10]], [1], [[2, 4, 11]]),
    ([[2]], [[3]], [-1], [[5]]),
    ([[0, 0], [0, 0]], [[1, 2], [3, 4]], [1, -2], [[1, 1], [-2, -2]]),
    ([[1, 0, -1]], [[4], [5], [6]], [0.5], [[-1.5]]),
    ([[1, -1], [0, 2], [3, 1]], [[2], [1]], [0, 1, 2], [[1], [3], [9]]),
    ([[0.5, 1], [-1, 0]], [[1, 0], [-2, 3]], [0, 0], [[-1.5, 3], [-1, 0]]),
]


def test_examples(linear_layer):
    for *arguments, answer in EXAMPLES:
        expect(linear_layer, *(np.array(part, float) for part in arguments)).close_to(answer)
