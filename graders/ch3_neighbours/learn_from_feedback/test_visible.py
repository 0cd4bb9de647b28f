import numpy as np

from firstfit.checks import expect

# The points, their labels, the new points, their outcomes, the guesses, and how many are wrong.
EXAMPLES = [
    ([[0]], ["dull"], [[5], [6]], ["sad", "sad"], ["dull", "sad"], 1),
    (
        [[20, 10], [86, 77]],
        ["not liked", "liked"],
        [[50, 50], [54, 53], [80, 70]],
        ["not liked", "not liked", "liked"],
        ["liked", "not liked", "liked"],
        1,
    ),
    ([[1], [9]], ["dull", "sad"], [[8]], ["sad"], ["sad"], 0),
    ([[0], [10]], ["dull", "sad"], [[4], [6]], ["dull", "sad"], ["dull", "dull"], 1),
    ([[0], [20]], ["sad", "dull"], [[12], [9]], ["dull", "dull"], ["dull", "dull"], 0),
    ([[0]], ["sad"], [[9], [-9], [8]], ["dull", "funny", "dull"], ["sad", "sad", "dull"], 2),
    ([[5, 0], [3, 3]], ["dull", "sad"], [[0, 0]], ["funny"], ["sad"], 1),
    ([[1, 1, 8], [3, 3, 2]], ["dull", "sad"], [[1, 1, 1]], ["sad"], ["sad"], 0),
    ([[4, 4], [0, 7]], ["sad", "dull"], [[0, 0]], ["sad"], ["sad"], 0),
]


def test_examples(learn_from_feedback):
    for known, labels, new, outcomes, guesses, mistakes in EXAMPLES:
        points, new_points = np.array(known, dtype=float), np.array(new, dtype=float)
        case = expect(learn_from_feedback, points, labels, new_points, outcomes)
        case.equal_to((guesses, mistakes)).leaving_inputs_unchanged()
