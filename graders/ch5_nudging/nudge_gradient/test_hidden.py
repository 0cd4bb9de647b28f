import numpy as np

from firstfit.checks import expect, formula, points, sizes, small_numbers

SEPARATE = formula("lambda dials: dials.dot(dials) - 3 * dials[0]")
LINKED = formula("lambda dials: dials.sum() ** 2 + dials[0] * dials[-1]")
CUBIC = formula("lambda dials: dials[0] * dials.dot(dials) + dials[-1] ** 3")


@points(1)
def test_one_slope_for_each_dial(nudge_gradient, reference, rng):
    """There is a slope for every dial, in order, however many there are."""
    for size in sizes(1, 12, 11):
        dials = small_numbers(rng, size)
        expect(nudge_gradient, SEPARATE, dials).close_to(reference(SEPARATE, dials))
    expect(nudge_gradient, SEPARATE, np.full(3, 4.0)).close_to([5.0, 8.0, 8.0])


@points(1)
def test_the_others_are_held_still(nudge_gradient, reference, rng):
    """Only one dial is nudged at a time, and the caller's dials are left as they were."""
    # With these nudges, putting a dial back by arithmetic is exact, so that passes too.
    for size, nudge in zip(sizes(2, 6, 12), (0.5, 0.25, 2.0) * 4):
        dials = small_numbers(rng, size)
        case = expect(nudge_gradient, LINKED, dials, nudge)
        case.close_to(reference(LINKED, dials, nudge)).leaving_inputs_unchanged()


@points(1)
def test_the_nudge(nudge_gradient, reference, rng):
    """Each slope is measured with a full nudge each way, and is not rounded."""
    for size, nudge in zip(sizes(1, 5, 9), (0.5, 0.1, 2.0) * 3):
        dials = small_numbers(rng, size, -300, 300) / 100
        expect(nudge_gradient, CUBIC, dials, nudge).close_to(reference(CUBIC, dials, nudge))
    expect(nudge_gradient, CUBIC, np.zeros(2), 0.0015).close_to([0.0015**2] * 2)
    for scale in (0.00001, 0.001, 1, 100):
        dials = (small_numbers(rng, 3, 11, 99) * scale).round(5)
        expect(nudge_gradient, CUBIC, dials).close_to(reference(CUBIC, dials))
