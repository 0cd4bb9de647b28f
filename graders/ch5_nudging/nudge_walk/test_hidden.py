from firstfit.checks import expect, formula, points, sizes, small_numbers

from ..costs import SIGNED

RISING = formula("lambda w: (w + 4) / 8000")
CURVED = formula("lambda w: w ** 2 - 25")
NEVER_ZERO = formula("lambda w: w ** 2 + 2")
LEDGE = formula("lambda w: min(w + 1, -2.0)")
BUMPY = formula("lambda w: math.sin(4 * w) + 0.3")


@points(1)
def test_walks_to_zero(nudge_walk, reference, rng):
    """The walk heads for a cost of zero from either side, and stops there."""
    for w in [*small_numbers(rng, 4).tolist(), 5.0, -7.0, 25.0]:
        for cost in (SIGNED, RISING, CURVED):
            expect(nudge_walk, cost, w, 30).close_to(reference(cost, w, 30))


@points(1)
def test_other_endings(nudge_walk, reference, rng):
    """The walk also ends when its steps run out, or when neither side is better."""
    for steps in sizes(0, 12, 8):
        w = int(rng.integers(-9, 9)) + 0.25
        for cost in (SIGNED, RISING):
            expect(nudge_walk, cost, w, steps).close_to(reference(cost, w, steps))
    for w in small_numbers(rng, 3, 1, 6).tolist():
        for cost, start in [(NEVER_ZERO, w), (NEVER_ZERO, -w), (LEDGE, -3.5 - w)]:
            expect(nudge_walk, cost, start, 9).close_to(reference(cost, start, 9))
    # The nudged costs are 24 and -24: different, but as far from zero as each other.
    for w in (3.0, -3.0):
        expect(nudge_walk, CURVED, w, 2, 4.0).close_to([w])


@points(1)
def test_the_nudge_decides(nudge_walk, reference, rng):
    """On bumpy ground, each step follows the two nudged costs."""
    for nudge in (0.01, 0.5, 1.25, 2.0):
        for w in (small_numbers(rng, 3, -20, 20) / 4).tolist():
            expect(nudge_walk, BUMPY, w, 4, nudge).close_to(reference(BUMPY, w, 4, nudge))
    for w in (4.5, -4.75):
        expect(nudge_walk, CURVED, w, 2, 3.0).close_to(reference(CURVED, w, 2, 3.0))
    for w in (3.0625, 2.9375, 3.001953125):
        expect(nudge_walk, SIGNED, w, 3).close_to(reference(SIGNED, w, 3))
