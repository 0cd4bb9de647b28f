import numpy as np

from firstfit.checks import expect

EXAMPLES = [
    ([12.5, 18.0, 15.0, 15.1], 15.0, [0, 1, 0, 1]),
    ([20.0], 15.0, [1]),
    ([4.0, 9.0], 6.0, [0, 1]),
    ([7.0, 7.0, 8.0], 7.0, [0, 0, 1]),
    ([-3.0, -1.0], -2.0, [0, 1]),
    ([0.3, 0.1, 0.2], 0.15, [1, 0, 1]),
    ([5.0, -5.0, 0.0], 0.0, [1, 0, 0]),
    ([11.0, 14.0, 12.0], 100.0, [0, 0, 0]),
    ([11.0, 14.0, 12.0], 10.0, [1, 1, 1]),
    ([1.0, 3.0], 2.0, [0, 1]),
    ([6.0, 1.0, 4.0], 5.0, [1, 0, 0]),
]


def test_examples(threshold_rule):
    for values, threshold, answers in EXAMPLES:
        case = expect(threshold_rule, np.array(values), threshold)
        case.equal_to(answers).leaving_inputs_unchanged()
