import numpy as np

from firstfit.checks import expect, formula

LARGEST_BENIGN = formula("lambda values, labels: max(values[labels == 0])")
AVERAGE = formula("lambda values, labels: np.mean(values)")

LESSON = [10.0, 12.0, 14.0, 18.0, 20.0], [0, 0, 1, 1, 1]
OVERLAP = [1.0, 2.0, 3.0, 6.0], [0, 1, 0, 0]
TIED = [-4.0, 1.0], [1, 0]

# The training part, the test part, the way of learning, and the report in the order of KEYS.
KEYS = "threshold", "train", "test", "baseline"
EXAMPLES = [
    (LESSON, ([11.0, 13.0, 15.0, 19.0], [0, 0, 1, 1]), LARGEST_BENIGN, (12.0, 1.0, 0.75, 0.5)),
    (LESSON, ([11.0, 13.0, 15.0, 19.0], [1, 0, 0, 0]), LARGEST_BENIGN, (12.0, 1.0, 0.0, 0.25)),
    (LESSON, ([13.0, 16.0, 21.0], [0, 1, 0]), AVERAGE, (14.8, 0.8, 2 / 3, 1 / 3)),
    (OVERLAP, ([3.0, 4.0, 5.0], [0, 1, 1]), AVERAGE, (3.0, 0.5, 1.0, 1 / 3)),
    (OVERLAP, ([7.0], [0]), LARGEST_BENIGN, (6.0, 0.75, 0.0, 1.0)),
    (([5.0], [0]), ([4.0, 6.0], [0, 1]), AVERAGE, (5.0, 1.0, 1.0, 0.5)),
    (TIED, ([-2.0, 0.0, 3.0, 4.0], [0, 1, 1, 1]), AVERAGE, (-1.5, 0.0, 1.0, 0.25)),
    (TIED, ([0.0, 2.0], [0, 0]), LARGEST_BENIGN, (1.0, 0.5, 0.5, 1.0)),
]


def test_examples(honest_exam):
    for train, test, learn, report in EXAMPLES:
        arrays = [np.array(numbers) for numbers in (*train, *test)]
        expect(honest_exam, *arrays, learn).close_to(dict(zip(KEYS, report)))
