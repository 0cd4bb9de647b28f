import numpy as np

from firstfit.checks import expect, mixed_numbers, points, sizes, small_numbers


@points(1)
def test_two_features(distance, reference, rng):
    """On a map, the distance is the length of the straight line."""
    for _ in range(15):
        a, b = small_numbers(rng, (2, 2))
        expect(distance, a, b).close_to(reference(a, b))
    expect(distance, a, a).close_to(0)


@points(2)
def test_any_number_of_features(distance, reference, rng):
    """Every feature counts, whether there is one or there are thirty."""
    for size in sizes(1, 30):
        a, b = small_numbers(rng, (2, size))
        expect(distance, a, b).close_to(reference(a, b))
    expect(distance, a, np.zeros(size)).close_to(reference(a, np.zeros(size)))


@points(1)
def test_fractions_and_scales(distance, reference, rng):
    """Fractions, tiny numbers and huge ones are measured without rounding."""
    for size in sizes(2, 12, 15):
        a, b = mixed_numbers(rng, (2, size))
        expect(distance, a, b).close_to(reference(a, b))
    for unit in (10**6, 10**-6):
        a, b = small_numbers(rng, 3, 1, 9) / unit, small_numbers(rng, 3, -9, 0) / unit
        expect(distance, a, b).close_to(reference(a, b))
