import numpy as np

from firstfit.checks import expect

MAP = [[1, 1], [2, 1], [4, 4], [8, 8], [9, 7]]

# The points, their labels, the queries, k, and the predictions.
EXAMPLES = [
    ([[1], [2], [4], [8], [9]], [0, 0, 1, 1, 1], [[10], [3.5]], 3, [1, 0]),
    (MAP, [0, 0, 1, 1, 1], [[4, 3], [7, 7], [0, 0]], 3, [0, 1, 0]),
    (MAP, [0, 0, 1, 1, 1], [[4, 3], [7, 7], [0, 0]], 1, [1, 1, 0]),
    ([[1], [3], [8]], [1, 0, 1], [[3], [8], [1]], 1, [0, 1, 1]),
    ([[5, 0], [3, 3], [-9, 9]], [0, 1, 0], [[0, 0]], 1, [1]),
    ([[7, 1, 1], [3, 3, 4], [1, 1, 20]], [1, 0, 1], [[1, 1, 1], [2, 2, 18]], 1, [0, 1]),
    ([[1], [2], [4], [7], [11]], [0, 0, 1, 1, 1], [[0], [12]], 5, [1, 1]),
    ([[0, 100], [1, 130], [0, 400]], [0, 1, 0], [[0, 125], [1, 105]], 1, [1, 0]),
    ([[1], [2], [4], [7], [11]], [0, 1, 1, 0, 0], [[0], [-3]], 3, [1, 1]),
]


def test_examples(knn_many):
    for known, labels, new, k, predictions in EXAMPLES:
        points, queries = np.array(known, dtype=float), np.array(new, dtype=float)
        expect(knn_many, points, np.array(labels), queries, k).equal_to(predictions)
