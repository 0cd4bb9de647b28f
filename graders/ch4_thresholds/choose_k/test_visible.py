import numpy as np

from firstfit.checks import expect

SEVEN = [[1], [2], [4], [7], [11], [16], [22]]

# Rows, labels, candidates, folds, every best k, and each candidate's mistakes.
EXAMPLES = [
    ([[1], [8], [2], [9]], [0, 1, 0, 1], [1], 2, [1], [4]),
    ([[1], [2], [8], [9]], [0, 0, 1, 1], [1], 2, [1], [0]),
    ([[3], [5]], [0, 1], [1], 2, [1], [2]),
    (SEVEN, [0, 0, 0, 1, 1, 0, 1], [1, 3], 3, [1], [3, 4]),
    (SEVEN, [0, 0, 1, 0, 0, 1, 0], [1, 3], 2, [3], [4, 2]),
    (SEVEN, [0, 1, 0, 0, 1, 1, 1], [3, 1], 7, [3], [3, 4]),
    ([[0], [1], [2], [3], [8], [9]], [0, 0, 0, 0, 1, 1], [4, 1, 3], 3, [1], [2, 0, 2]),
    ([[0, 0], [1, 5], [1, 1], [-2, 6], [2, 0], [0, 7]], [0, 1] * 3, [3, 1], 3, [3, 1], [0, 0]),
]


def test_examples(choose_k):
    for rows, labels, candidates, folds, best, mistakes in EXAMPLES:
        case = expect(choose_k, np.array(rows, float), np.array(labels), candidates, folds)
        case.one_of([(k, mistakes) for k in best])
