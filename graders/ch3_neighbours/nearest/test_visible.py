import numpy as np

from firstfit.checks import expect

FILMS = [[20, 10], [56, 58], [47, 46], [62, 55], [86, 77], [35, 30]]

# The points, the query, k, and every answer that is right.
EXAMPLES = [
    ([[9], [4], [12], [1]], [0], 2, [[3, 1]]),
    (FILMS, [50, 50], 3, [[2, 1, 3]]),
    (FILMS, [20, 10], 1, [[0]]),
    ([[5, 0], [3, 3], [-4, 4]], [0, 0], 2, [[1, 0]]),
    ([[2, 3, 5], [4, 5, 2], [2, 9, 1]], [2, 3, 1], 1, [[1]]),
    ([[7, 1], [-2, 1], [3, 1]], [2, 1], 3, [[2, 1, 0]]),
    ([[8], [3], [-1]], [1], 2, [[1, 2], [2, 1]]),
    ([[2, 2], [9, 9], [2, 2]], [1, 1], 2, [[0, 2], [2, 0]]),
    ([[0.9], [0.2], [0.6], [0.3]], [0.1], 3, [[1, 3, 2]]),
]


def test_examples(nearest):
    for rows, query, k, answers in EXAMPLES:
        points = np.array(rows, dtype=float)
        expect(nearest, points, np.array(query, dtype=float), k).one_of(answers)
