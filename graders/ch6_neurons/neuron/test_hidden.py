import numpy as np

from firstfit.checks import expect, mixed_numbers, points, sizes, small_numbers


@points(2)
def test_weighted_total(neuron, rng):
    """Every signal counts at its own volume, whatever the signs."""
    for size in sizes(1, 12, 12):
        signals, volumes = small_numbers(rng, (2, size))
        expect(neuron, signals, volumes, float(signals @ volumes - 0.5)).equal_to(1)
        expect(neuron, signals, volumes, float(signals @ volumes + 0.5)).equal_to(0)


@points(1)
def test_on_the_threshold(neuron, rng):
    """A total equal to the threshold does not fire, and one just above it does."""
    expect(neuron, np.zeros(3), np.ones(3), 0.0).equal_to(0)
    expect(neuron, np.ones(3), np.zeros(3), -1.0).equal_to(1)
    for size in sizes(1, 8, 8):
        signals, volumes = small_numbers(rng, (2, size)) / 2  # halves add up exactly
        expect(neuron, signals, volumes, float(signals @ volumes)).equal_to(0)
        expect(neuron, signals, volumes, float(signals @ volumes - 0.125)).equal_to(1)


@points(1)
def test_fractions_and_scales(neuron, rng):
    """Tiny totals and huge ones are compared without rounding."""
    drawn = [mixed_numbers(rng, (2, size)) for size in sizes(1, 30, 10)]
    for signals, volumes in [np.array([[0.00002], [0.00003]]), *drawn]:
        gap = np.abs(signals) @ np.abs(volumes) / 10_000 or 1
        for side, answer in (-1, 1), (1, 0):
            threshold = float(f"{signals @ volumes + side * gap:.6g}")
            expect(neuron, signals, volumes, threshold).equal_to(answer)
