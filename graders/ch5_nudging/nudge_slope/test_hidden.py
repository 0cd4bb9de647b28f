from firstfit.checks import expect, formula, points, small_numbers

from ..costs import BOWL, CUBIC, SIGNED, SUNKEN_BOWL, VEE, hundredths

NEARLY_FLAT = formula("lambda w: w ** 2 / 70000")


@points(1)
def test_lines_and_bowls(nudge_slope, reference, rng):
    """The slope has the right size and sign, on lines and on both sides of a bowl."""
    for w in [*small_numbers(rng, 5).tolist(), 3.0, -2.0]:
        for cost in (SIGNED, BOWL, SUNKEN_BOWL):
            expect(nudge_slope, cost, w).close_to(reference(cost, w))


@points(1)
def test_the_nudge(nudge_slope, reference, rng):
    """The cost is measured a full nudge each way, with the nudge that was asked for."""
    for nudge in (0.5, 0.1, 2.0, 0.25, 1.0, 0.001):
        near_the_corner = round(1 + nudge * hundredths(rng, 0.1, 0.4), 6)
        for cost, w in [(CUBIC, hundredths(rng, -3, 3)), (VEE, near_the_corner)]:
            expect(nudge_slope, cost, w, nudge).close_to(reference(cost, w, nudge))
    for cost, w in [(VEE, 1.0), (VEE, 0.996), (CUBIC, 0.0)]:
        expect(nudge_slope, cost, w).close_to(reference(cost, w))


@points(1)
def test_fractions_and_scales(nudge_slope, reference, rng):
    """Very gentle slopes and very steep ones are measured without rounding."""
    for scale in (0.01, 1, 100, 10_000):
        w = round(hundredths(rng, 1, 9) * scale, 4)
        for cost, guess in [(NEARLY_FLAT, w), (NEARLY_FLAT, -w), (CUBIC, w)]:
            expect(nudge_slope, cost, guess).close_to(reference(cost, guess))
