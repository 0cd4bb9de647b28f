import numpy as np

from firstfit.checks import expect, formula, points, sizes, small_numbers

# Each part's slope leans on another part, so moving them one at a time shows.
MADE_UP_SLOPES = formula(
    "lambda X, target, W1, B1, W2, B2: "
    "(np.subtract(W1, X), np.add(B1, W2), np.subtract(W2, B2), target + np.sum(W1))"
)


def backprop_slopes(X, target, W1, B1, W2, B2):
    """A callback, since a formula would show the answers to two other exercises."""
    hidden = 1 / (1 + np.exp(-np.dot(W1, X) - B1))
    output = 1 / (1 + np.exp(-np.dot(W2, hidden) - B2))
    blame = 2 * (output - target) * output * (1 - output)
    blames = blame * hidden * (1 - hidden) * W2
    return np.outer(blames, X), blames, blame * hidden, blame


def check(train_network, reference, rng, slopes_of, size, passes):
    signals, neurons = rng.integers(1, size + 2, 2)
    shapes = (neurons, signals), neurons, neurons, ()
    *arrays, B2 = (small_numbers(rng, shape, -4, 4) / 2 for shape in shapes)
    rows, labels = small_numbers(rng, (size, signals), -2, 2), rng.integers(0, 2, size)
    rate = float(rng.choice([0.01, 0.1, 0.25, 0.5]))
    arguments = slopes_of, rows, labels, (*arrays, float(B2)), rate, passes
    expect(train_network, *arguments).close_to(reference(*arguments)).leaving_inputs_unchanged()


@points(1)
def test_one_pass(train_network, reference, rng):
    """Every dial takes one step downhill after each row."""
    for size in sizes(1, 5, 14):
        check(train_network, reference, rng, MADE_UP_SLOPES, size, 1)


@points(1)
def test_many_passes(train_network, reference, rng):
    """Each pass carries on from the last, and no passes means no change."""
    for size in 1, 2, 3:
        for passes in 0, 2, 3, 5:
            check(train_network, reference, rng, MADE_UP_SLOPES, size, passes)
    check(train_network, reference, rng, MADE_UP_SLOPES, 1, 120)


@points(1)
def test_real_networks(train_network, reference, rng):
    """Real networks are trained, with slopes from backpropagation."""
    for size, passes in (1, 1), (2, 1), (2, 2), (3, 2), (4, 3):
        check(train_network, reference, rng, backprop_slopes, size, passes)
