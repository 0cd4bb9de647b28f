import numpy as np

from firstfit.checks import expect

# signals, label, volumes, threshold, rate, answer
EXAMPLES = [
    ([2.0, 0.0, 1.0], 1, [1.0, 1.0, -1.0], 3.0, 0.5, ([2.0, 1.0, -0.5], 2.5)),
    ([2.0, 3.0], 0, [1.0, 1.0], 1.0, 0.5, ([0.0, -0.5], 1.5)),
    ([2.0, 0.0, 1.0], 0, [1.0, 1.0, -1.0], 3.0, 0.5, ([1.0, 1.0, -1.0], 3.0)),
    ([2.0, 3.0], 1, [1.0, 1.0], 1.0, 0.5, ([1.0, 1.0], 1.0)),
    ([1.0, 2.0], 1, [0.0, 0.0], 0.0, 1.0, ([1.0, 2.0], -1.0)),
    ([2.0], 0, [2.0], 4.0, 0.5, ([2.0], 4.0)),
    ([0.0, 0.0], 1, [3.0, -1.0], 2.0, 0.25, ([3.0, -1.0], 1.75)),
    ([-2.0, 1.0], 0, [-1.0, 2.0], -1.0, 0.1, ([-0.8, 1.9], -0.9)),
    ([1.0, -4.0, 2.0, 3.0], 1, [2.0, 1.0, 0.0, -1.0], 9.0, 2.0, ([4.0, -7.0, 4.0, 5.0], 7.0)),
]


def test_examples(perceptron_update):
    for signals, label, volumes, threshold, rate, answer in EXAMPLES:
        call = expect(
            perceptron_update, np.array(signals), label, np.array(volumes), threshold, rate
        )
        call.close_to(answer).leaving_inputs_unchanged()
