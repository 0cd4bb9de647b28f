import numpy as np

from firstfit.checks import expect

EXAMPLES = [
    ([3.0, 5.0, 1.0], [2.0, 0.0, -4.0], 1.5, 1),
    ([3.0, 90.0, 2.0], [2.0, 0.0, -4.0], 1.5, 0),
    ([3.0, 5.0, 1.0], [2.0, 0.0, -4.0], 2.0, 0),
    ([1.0, 1.0], [1.0, 1.0], 1.5, 1),
    ([1.0, 0.0], [1.0, 1.0], 1.5, 0),
    ([2.0], [3.0], 6.0, 0),
    ([4.0], [0.5], 3.0, 0),
    ([1.0, 2.0], [1.0, -1.0], 3.0, 0),
    ([2.0, 1.0], [1.0, -1.0], -3.0, 1),
    ([-2.0, 1.0], [-3.0, 2.0], 7.0, 1),
    ([0.0, 0.0], [5.0, 5.0], -1.0, 1),
    ([1.0, 2.0, 3.0, 4.0], [1.0, -1.0, 1.0, -1.0], -1.5, 0),
]


def test_examples(neuron):
    for signals, volumes, threshold, answer in EXAMPLES:
        expect(neuron, np.array(signals), np.array(volumes), threshold).equal_to(answer)
