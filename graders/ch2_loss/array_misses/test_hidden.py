from firstfit.checks import expect, mixed_numbers, points, sizes, small_numbers


@points(1)
def test_one_size_for_each_guess(array_misses, reference, rng):
    """Each guess has its own miss, in the same order, whether it is too high or too low."""
    for size in sizes(2, 20):
        actual, predicted = small_numbers(rng, (2, size), 1, 20)
        expect(array_misses, actual, predicted).close_to(reference(actual, predicted))
    expect(array_misses, actual, actual).close_to(0 * actual)


@points(1)
def test_negatives_and_fractions(array_misses, reference, rng):
    """Negative numbers, fractions, tiny numbers and huge ones all work, without rounding."""
    for size in sizes(1, 8, 10):
        actual, predicted = small_numbers(rng, (2, size)) / 16
        expect(array_misses, actual, predicted).close_to(reference(actual, predicted))
    for size in [*sizes(1, 20, 12), 120]:
        actual, predicted = mixed_numbers(rng, (2, size))
        expect(array_misses, actual, predicted).close_to(reference(actual, predicted))
