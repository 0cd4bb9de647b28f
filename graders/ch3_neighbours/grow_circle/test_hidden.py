import numpy as np

from firstfit.checks import expect, points, sizes, small_numbers


def some_k(rng, size):
    return int(rng.integers(1, size + 1))


@points(2)
def test_growing_until_there_are_enough(grow_circle, reference, rng):
    """The circle stops at the first radius with at least k films inside."""
    for size in sizes(1, 20):
        # Odd distances and even steps, so that no film is on an edge.
        distances = small_numbers(rng, size, 0, 14) * 2 + 1
        k, step = some_k(rng, size), float(rng.integers(1, 4) * 2)
        expect(grow_circle, distances, k, step).close_to(reference(distances, k, step))
    for k in (1, 2, 3, 4):
        distances = rng.permutation([3.0, 3.0, 9.0, 21.0]) + 2 * rng.integers(9)
        expect(grow_circle, distances, k, 2.0).close_to(reference(distances, k, 2.0))


@points(1)
def test_edges_and_zeros(grow_circle, reference, rng):
    """A film exactly on the edge is inside, even at a radius of 0."""
    for size in sizes(1, 12, 12):
        k, step = some_k(rng, size), float(rng.integers(1, 6))
        distances = small_numbers(rng, size, 0, 9) * step
        expect(grow_circle, distances, k, step).close_to(reference(distances, k, step))
    for k, radius in [(1, 0), (2, 0), (3, step)]:
        expect(grow_circle, rng.permutation([0, 0, step, 4 * step]), k, step).close_to(radius)


@points(1)
def test_fractions_and_scales(grow_circle, rng):
    """The step may be a fraction, tiny or huge, and there may be many of them."""
    for size, step in zip(sizes(2, 15, 12), [0.5, 0.25, 0.1, 0.0003, 2.5, 40000.0] * 2):
        # Every film is well between two radii, where rounding errors cannot move it.
        rings, k = small_numbers(rng, size, 1, 20), some_k(rng, size)
        distances = np.round((rings - small_numbers(rng, size, 1, 9) / 10) * step, 6)
        expect(grow_circle, distances, k, step).close_to(np.sort(rings)[k - 1] * step)
    far = float(rng.integers(110, 150))
    expect(grow_circle, np.array([far - 0.5, 3.0]), 2, 1.0).close_to(far)
