import numpy as np

from firstfit.checks import expect

FILMS = [[20, 10], [56, 58], [47, 46], [62, 55], [86, 77], [35, 30]]
VERDICTS = ["not liked", "liked", "not liked", "liked", "liked", "not liked"]

# The points, their labels, the query, k, and every answer that is right.
EXAMPLES = [
    ([[9], [1], [4], [12], [3]], ["sad", "sad", "funny", "sad", "funny"], [0], 3, ["funny"]),
    (FILMS, VERDICTS, [50, 50], 3, ["liked"]),
    (FILMS, VERDICTS, [50, 50], 1, ["not liked"]),
    ([[5, 0], [3, 3], [-4, 4]], ["sad", "funny", "sad"], [0, 0], 1, ["funny"]),
    ([[2, 3, 5], [4, 5, 2], [2, 9, 1]], ["sad", "scary", "sad"], [2, 3, 1], 1, ["scary"]),
    ([[1, 1, 3], [1, 1, 1], [3, 1, 1]], ["dull", "sad", "dull"], [1, 1, 1], 1, ["sad"]),
    ([[-7, 2], [0, 4], [20, 2]], ["scary", "dull", "scary"], [2, 2], 3, ["scary"]),
    ([[3, -3], [1, 1], [0, 4]], ["dull", "scary", "scary"], [0, 0], 1, ["scary"]),
    (
        [[5], [1], [7], [2], [3], [6], [4]],
        ["dull", "sad", "sad", "funny", "funny", "sad", "scary"],
        [0],
        5,
        ["funny"],
    ),
    ([[3], [-1], [2], [-3], [3]], ["sad", "dull", "dull", "sad", "sad"], [0], 3, ["dull"]),
    (
        [[1], [2], [-2], [4], [5], [7]],
        ["sad", "dull", "sad", "dull", "sad", "sad"],
        [0],
        5,
        ["sad"],
    ),
    ([[1], [2], [-2], [4], [-4]], ["sad", "dull", "sad", "dull", "dull"], [0], 3, ["sad"]),
    ([[1], [2], [4], [4], [4]], ["funny", "funny", "sad", "sad", "sad"], [0], 3, ["funny"]),
    ([[1, 2], [3, 1]], ["sad", "funny"], [1, 1], 2, ["funny", "sad"]),
]


def test_examples(knn_predict):
    for rows, labels, query, k, answers in EXAMPLES:
        points = np.array(rows, dtype=float)
        expect(knn_predict, points, labels, np.array(query, dtype=float), k).one_of(answers)
