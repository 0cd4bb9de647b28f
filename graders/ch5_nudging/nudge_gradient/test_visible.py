import numpy as np

from firstfit.checks import expect, formula

LINKED = formula("lambda dials: dials[0] ** 2 + dials[0] * dials[1]")
SQUARES = formula("lambda dials: np.sum(dials ** 2)")
CUBES = formula("lambda dials: np.sum(dials ** 3)")

# The cost, the dials and perhaps a nudge; then the gradient.
EXAMPLES = [
    (LINKED, [1.0, 3.0], 0.1, [5.0, 1.0]),
    (LINKED, [-2.0, 1.0, 7.0], [-3.0, -2.0, 0.0]),
    (SQUARES, [3.0], [6.0]),
    (SQUARES, [0.0, 0.0], [0.0, 0.0]),
    (SQUARES, [1.0, -2.0, 0.5, 1.0], [2.0, -4.0, 1.0, 2.0]),
    (CUBES, [1.0, -2.0], 0.5, [3.25, 12.25]),
    (CUBES, [0.0, 1.0], 0.25, [0.0625, 3.0625]),
    (CUBES, [0.0], 0.0015, [0.00000225]),
    (SQUARES, [0.0000012], [0.0000024]),
]


def test_examples(nudge_gradient):
    for cost, dials, *nudge, answer in EXAMPLES:
        expect(nudge_gradient, cost, np.array(dials), *nudge).close_to(answer)


def test_dials_are_left_alone(nudge_gradient):
    for dials, answer in [([2.0, 2.0], [6.0, 2.0]), ([-1.0, 4.0], [2.0, -1.0])]:
        case = expect(nudge_gradient, LINKED, np.array(dials), 0.5)
        case.close_to(answer).leaving_inputs_unchanged()
