import numpy as np

from firstfit.checks import expect

EXAMPLES = [
    ([5.0, 2.0], [1.0, 3.0], [4.0, 1.0]),
    ([80.0, 80.0], [30.0, 75.0], [50.0, 5.0]),
    ([1.0, 4.0, 5.0], [3.0, 3.0, 5.0], [2.0, 1.0, 0.0]),
    ([2.0], [5.0], [3.0]),
    ([7.0, 7.0], [7.0, 7.0], [0.0, 0.0]),
    ([-1.0, -6.0], [1.0, -3.0], [2.0, 3.0]),
    ([0.5, 2.25], [2.0, -2.0], [1.5, 4.25]),
    ([0.0, 0.0, 0.0], [2.0, -5.0, 0.125], [2.0, 5.0, 0.125]),
]


def test_examples(array_misses):
    for actual, predicted, answer in EXAMPLES:
        expect(array_misses, np.array(actual), np.array(predicted)).close_to(np.array(answer))
