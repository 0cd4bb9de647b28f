from firstfit.checks import expect, points, sizes, small_numbers


def check(forward, reference, rng, signals, neurons, divisor):
    shapes = signals, (neurons, signals), neurons, neurons, ()
    *arrays, B2 = (
        small_numbers(rng, shape, -2 * divisor, 2 * divisor) / divisor for shape in shapes
    )
    expect(forward, *arrays, float(B2)).close_to(reference.forward(*arrays, float(B2)))


@points(1)
def test_sigmoid(sigmoid, reference, rng):
    """The sigmoid squashes small totals and large ones, of either sign."""
    for total in [0, 1, -1, *small_numbers(rng, 12, -900, 900) / 100, 0.001, 12, -12, 100, -100]:
        expect(sigmoid, float(total)).close_to(reference.sigmoid(float(total)))


@points(1)
def test_square_networks(forward, reference, rng):
    """Each row of W1 is one hidden neuron, and both layers add a bias and squash."""
    for size in sizes(1, 4, 15):
        check(forward, reference, rng, size, size, 1)


@points(1)
def test_any_shape(forward, reference, rng):
    """There can be any number of signals and of hidden neurons."""
    for size in sizes(1, 9, 10):
        other = int(rng.integers(1, size + 1))
        check(forward, reference, rng, size + 1, other, 10)
        check(forward, reference, rng, other, size + 1, 10)
