import numpy as np

from firstfit.checks import expect

EXAMPLES = [
    ([1.0, 6.0], [4.0, 2.0], 5.0),
    ([20.0, 10.0], [50.0, 50.0], 50.0),
    ([1.0, 5.0, 2.0], [3.0, 2.0, 8.0], 7.0),
    ([2.0], [7.0], 5.0),
    ([3.0, 3.0], [3.0, 3.0], 0.0),
    ([-2.0, 5.0], [3.0, -7.0], 13.0),
    ([0.5, 1.0], [2.0, 3.0], 2.5),
    ([1.0, 1.0], [2.0, 2.0], 1.4142135624),
    ([4.0, 0.0, -1.0, 2.0], [1.0, 3.0, 2.0, -1.0], 6.0),
]


def test_examples(distance):
    for a, b, answer in EXAMPLES:
        expect(distance, np.array(a), np.array(b)).close_to(answer)
