from firstfit.checks import expect, points, sizes, small_numbers


def varied_xs(rng, size):
    xs = small_numbers(rng, size)
    xs[:2] = rng.choice(19, 2, replace=False) - 9
    return xs


@points(1)
def test_points_on_a_line(best_line, rng):
    """A line that fits every point is found, whether it rises, falls or is flat."""
    for size, slope in zip(sizes(2, 10, 12), [*small_numbers(rng, 9) / 2, 0.0, -3.0, 2.5]):
        xs, intercept = varied_xs(rng, size), float(rng.integers(-9, 10))
        expect(best_line, xs, slope * xs + intercept).close_to((slope, intercept))


@points(2)
def test_scattered_points(best_line, reference, rng):
    """When no line fits, every point has its say, in any order and with repeats."""
    for size in sizes(3, 30, 18):
        xs, ys = varied_xs(rng, size), small_numbers(rng, size)
        expect(best_line, xs, ys).close_to(reference(xs, ys))


@points(1)
def test_fractions_and_scales(best_line, reference, rng):
    """Fractions, tiny numbers and huge ones are fitted without rounding."""
    for x_scale in (0.1, 0.0001, 1000):
        for y_scale in (0.1, 0.001, 10_000):
            size = int(rng.integers(3, 12))
            xs = (varied_xs(rng, size) * x_scale).round(4)
            ys = (small_numbers(rng, size, -99, 99) * y_scale).round(3)
            # A slope of 0 comes out as rounding noise, on the scale of the numbers.
            noise = 1e-9 * y_scale / min(x_scale, 1)
            expect(best_line, xs, ys).close_to(reference(xs, ys), within=noise)
