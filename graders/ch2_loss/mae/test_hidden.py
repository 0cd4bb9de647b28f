from firstfit.checks import expect, mixed_numbers, points, sizes, small_numbers


@points(1)
def test_guesses_that_are_too_low(mae, reference, rng):
    """Misses are averaged over all the guesses."""
    for size in sizes(1, 30):
        actual = small_numbers(rng, size, 10, 30)
        predicted = actual - small_numbers(rng, size, 0, 9)
        expect(mae, actual, predicted).close_to(reference(actual, predicted))


@points(1)
def test_misses_in_both_directions(mae, reference, rng):
    """Guesses that are too high and too low both count."""
    for size in sizes(1, 30):
        actual, predicted = small_numbers(rng, size), small_numbers(rng, size)
        expect(mae, actual, predicted).close_to(reference(actual, predicted))
    expect(mae, actual, actual).close_to(0)


@points(1)
def test_fractions_and_scales(mae, reference, rng):
    """Fractions, tiny numbers and huge ones are all scored without rounding."""
    actual, predicted = small_numbers(rng, (2, 7)) / 1024
    expect(mae, actual, predicted).close_to(reference(actual, predicted))
    for size in [*sizes(1, 30), 200]:
        actual, predicted = mixed_numbers(rng, (2, size))
        expect(mae, actual, predicted).close_to(reference(actual, predicted))
