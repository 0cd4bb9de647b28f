from firstfit.checks import expect, mixed_numbers, points, small_numbers


@points(1)
def test_rising_lines(line_through, rng):
    """The slope and the intercept of a line that goes up."""
    for x1, run, slope, intercept in small_numbers(rng, (15, 4), 1, 6).tolist():
        x2 = x1 + run
        two_points = x1, slope * x1 + intercept, x2, slope * x2 + intercept
        expect(line_through, *two_points).close_to((slope, intercept))


@points(1)
def test_any_two_points(line_through, reference, rng):
    """Lines may fall or be flat, and the points may be fractions, in either order."""
    for x1, y1, y2 in small_numbers(rng, (8, 3)).tolist():
        x2 = x1 + int(rng.integers(1, 8))
        for two_points in [(x1, y1, x2, y2), (x2, y1 / 4, x1 - 0.5, y2 / 8)]:
            expect(line_through, *two_points).close_to(reference(*two_points))
    for two_points in [
        (x1, y1, x2, y1),
        (0.0, y1, 7.0, y1 - 2),
        (3.0, y1, 0.0, y1 - 1),
        (-2.0, y1, 2.0, y1 + 1),
        (0.001, y1, 0.002, y1 + 50),
        (1000.0, y1, 8000.0, y1 + 0.5),
    ]:
        expect(line_through, *two_points).close_to(reference(*two_points))


@points(1)
def test_predictions(height_of_line, reference, rng):
    """A line predicts a y for any x, without rounding."""
    lines = small_numbers(rng, (12, 3)).tolist()
    lines += [[0.0, 4.0, 7.0], [3.0, 0.0, -2.0], [5.0, -1.5, 0.0], [0.0625, 0.5, 0.125]]
    lines += [mixed_numbers(rng, 3).tolist() for _ in range(8)]
    for line in lines:
        expect(height_of_line, *line).close_to(reference.height_of_line(*line))
