import numpy as np

from firstfit.checks import expect, mixed_numbers, points, sizes, small_numbers


def check(update, reference, *arguments):
    expect(update, *arguments).close_to(reference(*arguments)).leaving_inputs_unchanged()


def check_whole_numbers(update, reference, rng, label, leads):
    """`leads` are how far the total is above the threshold."""
    for size in sizes(1, 10, 14):
        signals, volumes = small_numbers(rng, (2, size), -5, 5)
        threshold = float(signals @ volumes - rng.choice(leads))
        rate = float(rng.choice([0.1, 0.25, 0.5, 1, 2]))
        check(update, reference, signals, label, volumes, threshold, rate)


@points(1)
def test_misses(perceptron_update, reference, rng):
    """A neuron that should have fired is corrected, once."""
    check_whole_numbers(perceptron_update, reference, rng, 1, [-40, -3, -1, -0.5])
    check(perceptron_update, reference, np.zeros(2), 1, np.ones(2), 2.0, 0.5)


@points(1)
def test_false_alarms(perceptron_update, reference, rng):
    """A neuron that should have stayed quiet is corrected, once."""
    check_whole_numbers(perceptron_update, reference, rng, 0, [0.5, 1, 3, 40])
    check(perceptron_update, reference, np.zeros(2), 0, np.ones(2), -2.0, 0.5)


@points(1)
def test_only_mistakes_are_corrected(perceptron_update, reference, rng):
    """Only a wrong answer changes the dials, and a total on the threshold answers 0."""
    for size in sizes(1, 6, 4):
        signals, volumes = small_numbers(rng, (2, size))
        for label, lead in (0, 0), (1, 0), (0, -0.5), (1, 0.5):
            threshold = float(signals @ volumes - lead)
            check(perceptron_update, reference, signals, label, volumes, threshold, 0.5)
    for size in sizes(1, 30, 4):
        signals, volumes = mixed_numbers(rng, (2, size))
        gap = np.abs(signals) @ np.abs(volumes) / 1000 or 1
        for label, side in (0, -1), (0, 1), (1, -1), (1, 1):
            threshold = float(f"{signals @ volumes + side * gap:.6g}")
            check(perceptron_update, reference, signals, label, volumes, threshold, 0.037)
