import numpy as np

from firstfit.checks import expect, mixed_numbers, points, sizes, small_numbers


@points(1)
def test_squared_misses(mse, reference, rng):
    """Each miss is squared, and the squares are averaged."""
    for size in sizes(1, 30):
        actual, predicted = small_numbers(rng, (2, size))
        expect(mse, actual, predicted).close_to(reference(actual, predicted))
    expect(mse, actual, actual).close_to(0)


@points(1)
def test_fractions_and_scales(mse, reference, rng):
    """Fractions, tiny numbers and huge ones are all scored without rounding."""
    actual, predicted = small_numbers(rng, (2, 7)) / 64
    expect(mse, actual, predicted).close_to(reference(actual, predicted))
    for size in [*sizes(1, 30, 12), 200]:
        actual, predicted = mixed_numbers(rng, (2, size))
        expect(mse, actual, predicted).close_to(reference(actual, predicted))


@points(1)
def test_the_root(rmse, reference, rng):
    """The RMSE is the square root of the MSE."""
    for size in sizes(1, 30, 12):
        actual, predicted = small_numbers(rng, (2, size))
        expect(rmse, actual, predicted).close_to(reference.rmse(actual, predicted))
    expect(rmse, actual, actual).close_to(0)
    for actual in [np.array([1.0, 2.0]), np.array([0.001, 0.0, 0.002])]:
        expect(rmse, actual, 0 * actual).close_to(reference.rmse(actual, 0 * actual))
    for size in sizes(1, 30, 10):
        actual, predicted = mixed_numbers(rng, (2, size))
        expect(rmse, actual, predicted).close_to(reference.rmse(actual, predicted))
