import numpy as np

from firstfit.checks import expect, points, sizes, small_numbers

from ...tumours import load_tumours
from ..neighbourhoods import moved, some_unit, tied


def ask(knn_many, reference, rows, labels, queries, k):
    """Queries for which two rows compete for the last place are left out."""
    if k < len(rows):
        ranked = np.sort(np.linalg.norm(queries[:, None] - rows, axis=2), axis=1)
        queries = queries[~tied(ranked[:, k - 1], ranked[:, k])]
    if len(queries):
        expect(knn_many, rows, labels, queries, k).equal_to(reference(rows, labels, queries, k))


def ask_both_ways_round(knn_many, reference, rng, layout, labels, queries, k):
    for flipped in (np.array(labels), 1 - np.array(labels)):
        rows, asked = moved(rng, layout, queries)
        order = rng.permutation(len(rows))
        ask(knn_many, reference, rows[order], flipped[order], asked, k)


@points(1)
def test_the_nearest_row(knn_many, reference, rng):
    """With k = 1, each query gets the label of its own nearest row."""
    for layout, queries in [
        ([[0], [3], [-7]], [[0], [3], [0]]),  # the rows themselves, and a repeat
        ([[3, 3], [5, 0], [0, -6]], [[0, 0]]),  # adding up the gaps picks another
        ([[5, 0], [4, 4], [-4, 5]], [[0, 0], [4, 5]]),  # so does the largest gap
        ([[0], [20], [30]], [[8], [11], [-1]]),  # an earlier query is no neighbour
    ]:
        ask_both_ways_round(knn_many, reference, rng, layout, [1, 0, 0], queries, 1)
    for size in sizes(1, 12, 8):
        width = rng.integers(1, 5)
        rows, queries = (
            small_numbers(rng, (n, width), -30, 30) for n in (size, rng.integers(1, 7))
        )
        ask(knn_many, reference, rows, rng.permutation(size) % 2, queries, 1)


@points(2)
def test_the_vote(knn_many, reference, rng):
    """Each query's k nearest rows vote, at any scale."""
    line = [[1], [2], [4], [7], [11], [16], [22]]
    for layout, labels, k in [
        (line[:3], [1, 0, 0], 3),
        (line, [1, 0, 0, 1, 1, 1, 0], 3),
        (line, [1, 1, 0, 0, 0, 1, 1], 5),
        ([[1], [2], [2], [5], [7]], [1, 0, 0, 1, 1], 3),  # a repeated row votes twice
    ]:
        ask_both_ways_round(knn_many, reference, rng, layout, labels, [[0], [30]], k)
    for size, unit in zip(sizes(5, 30, 10), [1, 1, 1, 1, 1e6, 1e-5, 1e6, *[some_unit(rng)] * 3]):
        width, k = rng.integers(2, 6), int(rng.integers(1, size // 2)) * 2 + 1
        rows, queries = (small_numbers(rng, (n, width), -99, 99) / unit for n in (size, 8))
        ask(knn_many, reference, rows, rng.permutation(size) % 2, queries, k)


@points(1)
def test_tumours(knn_many, reference, rng):
    """It works on real tumours, with all 30 features, raw and scaled."""
    rows, labels = load_tumours()
    for spread, k in [(1, 5), (rows.std(axis=0), 5), (rows.std(axis=0), 3)]:
        # Equal numbers of both kinds, with the columns disguised, so no row can be looked up.
        kinds = [rng.choice(np.flatnonzero(labels == kind), 30, replace=False) for kind in (0, 1)]
        chosen = rng.permutation(np.concatenate(kinds))
        table = rows[chosen] / spread * rng.uniform(0.5, 2, 30) * rng.normal(1, 0.01, (60, 30))
        table = np.round(rng.permutation(table, axis=1), 4)
        ask(knn_many, reference, table[:40], labels[chosen[:40]], table[40:], k)
