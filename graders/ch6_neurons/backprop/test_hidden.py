import numpy as np

from firstfit.checks import expect, mixed_numbers, points, sizes, small_numbers


def check(backprop, reference, rng, X, W2, steps):
    """The neurons' values are drawn in `steps`: tenths can be worked by hand."""
    values = rng.integers(1, steps, len(W2) + 1) / steps
    for target in 0, 1:
        arguments = X, target, values[1:], float(values[0]), W2
        expect(backprop, *arguments).close_to(reference(*arguments))


@points(1)
def test_one_chain(backprop, reference, rng):
    """The slopes are right for one signal and one hidden neuron."""
    for _ in range(7):
        check(backprop, reference, rng, *small_numbers(rng, (2, 1), -5, 5), 10)


@points(1)
def test_several_neurons(backprop, reference, rng):
    """Each hidden neuron gets its own blame, and its own row of slopes."""
    for size in sizes(2, 4, 7):
        check(backprop, reference, rng, *small_numbers(rng, (2, size), -5, 5), 10)


@points(2)
def test_any_shape(backprop, reference, rng):
    """Networks of any shape get their slopes, however small or large."""
    for size in sizes(1, 8, 6):
        other = int(rng.integers(1, size + 1))
        for signals, neurons in (size + 1, other), (other, size + 1):
            W2 = small_numbers(rng, neurons, -300, 300) / 100
            check(backprop, reference, rng, mixed_numbers(rng, signals), W2, 1000)
    sure_and_wrong = np.array([1.0, -2.0]), 1, np.array([0.9999, 0.5]), 0.0001, np.array([3.0, 0.0])
    expect(backprop, *sure_and_wrong).close_to(reference(*sure_and_wrong))
