from firstfit.checks import expect, mixed_numbers, points, sizes, small_numbers


@points(1)
def test_misses_in_both_directions(total_error, reference, rng):
    """Prices that are guessed too high and too low both add to the error."""
    for size in sizes(1, 20):
        w, areas = float(rng.integers(2, 5)), small_numbers(rng, size, 5, 12)
        flats = areas.tolist(), (w * areas + small_numbers(rng, size)).tolist()
        expect(total_error, w, *flats).close_to(reference(w, *flats))
    expect(total_error, w, areas.tolist(), (w * areas).tolist()).close_to(0)


@points(1)
def test_any_setting_of_the_dial(total_error, reference, rng):
    """Any w is scored, on flats of any size, without rounding."""
    for w in [0.0, -1.0, -0.5, 0.0625, 0.03125, 1000.0]:
        flats = [3.0, 3.0, 3.0, 5.0], [2.0, 2.0, 7.0, float(rng.integers(1, 9))]
        expect(total_error, w, *flats).close_to(reference(w, *flats))
    for size in [*sizes(1, 20), 120]:
        w, flats = int(rng.integers(-100, 300)) / 100, abs(mixed_numbers(rng, (2, size))).tolist()
        expect(total_error, w, *flats).close_to(reference(w, *flats))
