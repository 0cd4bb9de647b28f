import numpy as np

from firstfit.checks import as_list, expect, points, require, sizes, small_numbers

from ..neighbourhoods import distances_from, moved, scattered, some_unit, tied


def are_the_nearest(got, distances, k):
    indices = as_list(got)
    require(len(indices) == k, f"With k = {k}, your answer should have length {k}.")
    require(
        all(index in range(len(distances)) for index in indices),
        f"Each item should be a row number, from 0 to {len(distances) - 1}.",
    )
    require(len(set(indices)) == k, "A row appears twice. Each may be a neighbour only once.")
    for place, (index, wanted) in enumerate(zip(indices, sorted(distances))):
        found = distances[int(index)]
        require(
            tied(found, wanted),
            f"Place {place + 1} should go to a row at distance {wanted:.6g}, "
            f"but row {index} is at distance {found:.6g}.",
        )


def ask(nearest, rows, query, k):
    distances = distances_from(rows, query)
    wanted = f"{np.argsort(distances, kind='stable')[:k].tolist()}"
    if len(set(distances.tolist())) < len(rows):
        wanted += " or another as good"
    expect(nearest, rows, query, k).satisfies(wanted, are_the_nearest, distances.tolist(), k)


def some_k(rng, rows):
    return int(rng.integers(1, len(rows) + 1))


@points(2)
def test_nearest_first(nearest, rng):
    """The k nearest rows come back, nearest first, on any number of features."""
    for layout in [
        [[0], [1], [-2], [4]],  # the query itself
        [[3, 3], [5, 0], [-5, 5], [0, 7]],  # other ways to measure give other orders
        [[2, 2, 1], [0, 0, 7], [8, 0, 0], [1, 9, 1]],
    ]:
        rows, query = moved(rng, rng.permutation(layout), np.zeros(len(layout[0])))
        ask(nearest, rows, query, 3)
        ask(nearest, rows, query, 4)
    for size in sizes(1, 20, 16):
        rows, query = scattered(rng, size, rng.integers(1, 6))
        ask(nearest, rows, query, some_k(rng, rows))


@points(1)
def test_ties_and_repeats(nearest, rng):
    """Rows that are equally far away are each listed once."""
    for layout in [[[1], [-1], [5]], [[2, 1], [2, 1], [4, 4]], [[3, 4], [5, 0], [0, 5], [1, 1]]]:
        rows, query = moved(rng, rng.permutation(layout), np.zeros(len(layout[0])))
        for k in (1, 2, 3):
            ask(nearest, rows, query, k)
    for size in sizes(4, 14, 6):
        rows, query = small_numbers(rng, (size, 2), -2, 2), small_numbers(rng, 2, -1, 1)
        ask(nearest, rows, query, some_k(rng, rows))


@points(1)
def test_fractions_and_scales(nearest, rng):
    """Fractions, tiny numbers and huge ones are compared as they are, without rounding."""
    for unit in (10.0**6, 10.0**-7):
        rows = np.array([[9.0], [2.0], [14.0], [5.0]]) + small_numbers(rng, (4, 1), 0, 2)
        ask(nearest, rows / unit, np.array([1 / unit]), 3)
    for size in [*sizes(3, 20, 9), 60]:
        rows, query = scattered(rng, size, rng.integers(2, 9), reach=999)
        unit = some_unit(rng)
        ask(nearest, rows / unit, query / unit, some_k(rng, rows))
