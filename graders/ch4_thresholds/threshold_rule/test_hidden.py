import numpy as np

from firstfit.checks import expect, mixed_numbers, points, sizes, small_numbers

from ..samples import some_tumours


def expect_answers(threshold_rule, reference, values, threshold):
    case = expect(threshold_rule, values, float(threshold))
    case.equal_to(reference(values, threshold)).leaving_inputs_unchanged()


@points(1)
def test_above_and_below(threshold_rule, reference, rng):
    """Values above the threshold get 1, and values below it get 0."""
    for size in sizes(1, 20, 15):
        values = small_numbers(rng, size, 1, 30)
        expect_answers(threshold_rule, reference, values, rng.integers(5, 25) + 0.5)


@points(1)
def test_on_the_threshold(threshold_rule, reference, rng):
    """A value equal to the threshold gets 0, and one a hair above it gets 1."""
    for size in sizes(1, 20, 15):
        values = small_numbers(rng, size, -4, 4)
        expect_answers(threshold_rule, reference, values, rng.choice(values))
    for threshold in (0.0, 1.0, -1.0, rng.integers(2, 99)):
        expect_answers(threshold_rule, reference, threshold + np.array([-1e-9, 0, 1e-9]), threshold)


@points(1)
def test_any_scale(threshold_rule, reference, rng):
    """Negative, tiny and huge numbers all work, and so do real tumours."""
    for size in sizes(1, 20, 15):
        numbers = mixed_numbers(rng, size + 1)
        expect_answers(threshold_rule, reference, numbers[1:], numbers[0])
    values, _ = some_tumours(rng, 120)
    for threshold in (values.min() - 1, round(np.median(values), 6), values.max() + 1):
        expect_answers(threshold_rule, reference, values, threshold)
