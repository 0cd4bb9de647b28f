from firstfit.checks import expect, mixed_numbers, points, sizes, small_numbers


@points(1)
def test_guesses_that_are_too_low(signed_cost, reference, rng):
    """Every input adds its miss to the cost."""
    for size in sizes(1, 12, 15):
        guess, shortfall = small_numbers(rng, 2, 1, 5).tolist()
        inputs = small_numbers(rng, size, 1, 9)
        table = inputs.tolist(), ((guess + shortfall) * inputs).tolist()
        expect(signed_cost, guess, *table).close_to(reference(guess, *table))


@points(1)
def test_signs_and_fractions(signed_cost, reference, rng):
    """Minus signs are kept, and fractions are not rounded."""
    for guess in [5.0, 0.0, -2.0, 0.0625]:
        table = [1.0, 2.0, 2.0, 2.0], [3.0, 6.0, 6.0, 7.0]
        expect(signed_cost, guess, *table).close_to(reference(guess, *table))
    for size in sizes(1, 20):
        guess, table = int(rng.integers(-12, 13)) / 2, small_numbers(rng, (2, size)).tolist()
        expect(signed_cost, guess, *table).close_to(reference(guess, *table))
    for size in [*sizes(1, 20, 8), 120]:
        guess, table = int(rng.integers(-40, 41)) / 8, mixed_numbers(rng, (2, size)).tolist()
        expect(signed_cost, guess, *table).close_to(reference(guess, *table))
