from firstfit.checks import expect, points, small_numbers

from ..costs import BOWL, CUBIC, SIGNED, SUNKEN_BOWL, VEE, hundredths


@points(1)
def test_steps_against_the_slope(nudge_step, reference, rng):
    """The step goes downhill from either side, and is longer where the cost is steeper."""
    for w in small_numbers(rng, 6).tolist():
        rate = hundredths(rng, 0.01, 0.06)
        for cost in (BOWL, SUNKEN_BOWL):
            expect(nudge_step, cost, w, rate).close_to(reference(cost, w, rate))
    for cost, w in [(BOWL, 3.0), (BOWL, 0.0), (BOWL, 5.0), (SUNKEN_BOWL, -1.0), (SIGNED, 3.0)]:
        expect(nudge_step, cost, w, 0.05).close_to(reference(cost, w, 0.05))


@points(1)
def test_the_nudge(nudge_step, reference, rng):
    """The slope comes from a full nudge each way, of the size that was asked for."""
    for nudge in (0.5, 0.1, 2.0, 0.25, 0.001):
        near_the_corner = round(1 + nudge * hundredths(rng, 0.1, 0.4), 6)
        rate = hundredths(rng, 0.1, 0.9)
        for cost, w in [(CUBIC, hundredths(rng, -3, 3)), (VEE, near_the_corner)]:
            expect(nudge_step, cost, w, rate, nudge).close_to(reference(cost, w, rate, nudge))
    for cost, w in [(VEE, 1.0), (VEE, 0.996), (CUBIC, 0.0), (CUBIC, hundredths(rng, -1, 1))]:
        expect(nudge_step, cost, w, 0.5).close_to(reference(cost, w, 0.5))


@points(1)
def test_any_rate_and_scale(nudge_step, reference, rng):
    """The rule is followed without rounding, however short or long the step."""
    for rate in (0.0, 1.0, 3.0, 0.001, 0.000001):
        for cost in (BOWL, SIGNED):
            w = hundredths(rng, -0.99, 0.99)
            expect(nudge_step, cost, w, rate).close_to(reference(cost, w, rate))
    for scale in (0.001, 10, 1000, 100_000):
        w = round(hundredths(rng, 1, 9) * scale, 5)
        for guess in (w, -w):
            expect(nudge_step, BOWL, guess, 0.02).close_to(reference(BOWL, guess, 0.02))
    expect(nudge_step, BOWL, 3.0001, 0.1).close_to(reference(BOWL, 3.0001, 0.1))
    for w in (0.0, -0.001):  # near 0, where even the seventh decimal place matters
        expect(nudge_step, BOWL, w, 0.00000123).close_to(reference(BOWL, w, 0.00000123))
