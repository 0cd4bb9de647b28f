"""Costs of one dial. Each text costs the worker a compile, so the checks share these few."""

from firstfit.checks import formula

SIGNED = formula("lambda w: 30 - 10 * w")
BOWL = formula("lambda w: 7.5 * (w - 3) ** 2")
SUNKEN_BOWL = formula("lambda w: w ** 2 + 4 * w - 5")

# A straight line or a bowl has the same measured slope whatever the nudge. These two do not.
CUBIC = formula("lambda w: w ** 3 - 2 * w")
VEE = formula("lambda w: abs(w - 1)")

# It bends so gently that a long walk cannot magnify differences in rounding.
WAVY_VALLEY = formula("lambda w: w ** 2 / 4 + math.sin(w)")


def hundredths(rng, low, high):
    """A short decimal between the two, which reads well in a message."""
    return int(rng.integers(round(low * 100), round(high * 100) + 1)) / 100
