from itertools import permutations, product

from firstfit.checks import expect, mixed_numbers, points, sizes, small_numbers


def layer(rng, outputs, features, examples, draw=small_numbers):
    return draw(rng, (outputs, features)), draw(rng, (features, examples)), draw(rng, outputs)


@points(1)
def test_the_product(linear_layer, reference, rng):
    """With biases of 0, each row of the weights is paired with each column of the inputs."""
    for size in sizes(1, 5, 10):
        weights, inputs, biases = layer(rng, size, size, size)
        call = (weights, inputs, abs(biases) * 0)
        expect(linear_layer, *call).close_to(reference(*call))


@points(1)
def test_the_biases(linear_layer, reference, rng):
    """Each bias is added once to every number in its own row, without rounding."""
    for size in sizes(2, 5, 7):
        call = layer(rng, size, size, size)
        expect(linear_layer, *call).close_to(reference(*call))
    for size in sizes(2, 4, 6):
        call = layer(rng, size, size, size, mixed_numbers)
        noise = 1e-12 * abs(call[0]).max() * abs(call[1]).max()
        expect(linear_layer, *call).close_to(reference(*call), within=noise + 1e-9)
    weights, inputs, biases = layer(rng, 2, 2, 2)
    call = (weights, inputs, biases + 0.0625)  # no result is whole
    expect(linear_layer, *call).close_to(reference(*call))


@points(1)
def test_any_shape(linear_layer, reference, rng):
    """Any numbers of outputs, features and examples work, including just one."""
    for shape in [*product((1, 2), repeat=3), *permutations((2, 3, 4)), (1, 3, 5), (7, 9, 6)]:
        call = layer(rng, *shape)
        expect(linear_layer, *call).close_to(reference(*call))
