from firstfit.checks import expect, points, sizes, small_numbers

from ..costs import BOWL, SIGNED, SUNKEN_BOWL, VEE, WAVY_VALLEY, hundredths


@points(2)
def test_goes_down_a_bowl(descend, reference, rng):
    """The history has the first guess and every step, each from a fresh slope."""
    for steps in sizes(1, 10, 8):
        for cost, rate in [(SUNKEN_BOWL, hundredths(rng, 0.05, 0.4)), (BOWL, 0.02)]:
            w = float(small_numbers(rng, 1)[0])
            expect(descend, cost, w, rate, steps).close_to(reference(cost, w, rate, steps))
    w = hundredths(rng, 10, 900)
    expect(descend, SUNKEN_BOWL, w, 0.1, 120).close_to(reference(SUNKEN_BOWL, w, 0.1, 120))


@points(1)
def test_takes_exactly_the_steps_asked_for(descend, reference, rng):
    """Every step is taken, even one that stands still, flies off or goes below zero."""
    for steps in (0, 1, 3, 6):
        w = hundredths(rng, -2, 2)
        for call in [(BOWL, w, 0.2), (SIGNED, w, 0.25), (BOWL, w, 0.0), (VEE, 1.0, 0.1)]:
            expect(descend, *call, steps).close_to(reference(*call, steps))


@points(1)
def test_the_nudge(descend, reference, rng):
    """Each slope comes from a full nudge each way, of the size that was asked for."""
    for steps in (1, 2, 5):
        for nudge in (0.5, 2.0, 0.1):
            call = (WAVY_VALLEY, hundredths(rng, -4, 4), hundredths(rng, 0.1, 0.9), steps, nudge)
            expect(descend, *call).close_to(reference(*call))
    expect(descend, VEE, 1.004, 0.005, 3).close_to(reference(VEE, 1.004, 0.005, 3))
