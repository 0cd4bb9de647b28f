import numpy as np

from firstfit.checks import expect, points, sizes, small_numbers

from ..neighbourhoods import (
    distances_from,
    moved,
    possible_winners,
    scattered,
    some_unit,
    some_words,
)


def ask(knn_predict, rows, labels, query, k):
    expect(knn_predict, rows, labels, query, k).one_of(possible_winners(rows, labels, query, k))


def ask_in_disguise(knn_predict, rng, rows, letters, k):
    """Rows laid out round the origin, each with a letter, get a new place, order and labels."""
    rows, query = moved(rng, rows, np.zeros(len(rows[0])))
    words = dict(zip("abcd", sorted(some_words(rng, 4), reverse=rng.random() < 0.5)))
    order = rng.permutation(len(rows))
    ask(knn_predict, rows[order], [words[letters[i]] for i in order], query, k)


def odd_up_to(rng, size):
    """An odd k, which never leaves just one row out: that row would tie the whole table's vote."""
    k = int(rng.integers((size + 1) // 2)) * 2 + 1
    return k - 2 if 1 < k == size - 1 else k


def close_vote(rng, rows, query, k):
    """Labels with which one wrong voter can turn the result: all distant rows back the loser."""
    winner, loser = some_words(rng, 2)
    backers = set(rng.permutation(np.argsort(distances_from(rows, query))[:k])[: k // 2 + 1])
    return [winner if i in backers else loser for i in range(len(rows))]


@points(1)
def test_the_nearest_row(knn_predict, rng):
    """With k = 1, the nearest row by Euclidean distance decides, on any number of features."""
    for rows in [
        [[0], [1], [-2]],  # the query itself
        [[3, 3], [5, 0], [0, -5]],  # adding up the gaps picks another
        [[7, 0], [5, 5], [-5, 6]],  # so does the largest gap
        [[1, 1], [3, -3], [0, 4]],  # and so do gaps that cancel
        [[2, 2, 1], [0, 0, 7], [7, 0, 0]],  # and leaving out a feature
        [[2, 2, 2, 1], [0, 0, 0, 4], [1, 4, 0, 0]],
    ]:
        ask_in_disguise(knn_predict, rng, rows, "abb", 1)
    for size in (1, 3, 3, 3, 4, 4, 5, 6, 8, 10):
        rows, query = scattered(rng, size, rng.integers(1, 6))
        ask(knn_predict, rows, close_vote(rng, rows, query, 1), query, 1)


@points(2)
def test_the_vote(knn_predict, rng):
    """Exactly k rows get one vote each, and the label with the most votes wins."""
    for letters, k in [
        ("abb", 3),
        ("abb", 1),
        ("abbaa", 3),
        ("babaa", 3),
        ("abccaa", 4),
        ("baacd", 5),
        ("aabbbaa", 5),
        ("abbcdaa", 5),
        ("aaabbbbaa", 7),
    ]:
        rows = [[(-1) ** rank * (1 + 3 * rank)] for rank in range(len(letters))]
        ask_in_disguise(knn_predict, rng, rows, letters, k)
    ask_in_disguise(knn_predict, rng, [[0], [2], [-3]], "abb", 3)  # the query itself is outvoted
    for size in sizes(4, 20, 12):
        rows, query = scattered(rng, size, rng.integers(1, 5))
        k = odd_up_to(rng, len(rows))
        ask(knn_predict, rows, close_vote(rng, rows, query, k), query, k)


@points(1)
def test_ties_and_repeats(knn_predict, rng):
    """Equal distances, repeated rows and tied votes still give a fair winner."""
    for rows, letters, k in [
        ([[1], [2]], "ab", 2),
        ([[1], [2], [3], [4], [5]], "abbcc", 5),  # the nearest label is not among the tied
        ([[1], [2], [2], [5], [7]], "abbaa", 3),  # a repeated row votes twice
        ([[1], [-2], [2], [5], [6]], "abbaa", 3),
        ([[3, 4], [3, 4], [1, 1]], "aab", 3),
        ([[1, 1], [3, 4], [4, 3]], "aab", 2),  # either row of the edge may vote
        ([[1], [-1], [3], [3], [-3]], "aabbb", 3),  # only one of the edge's rows fits
        ([[0, 0], [1, 1], [3, 4], [5, 0], [0, 5], [4, 3]], "aabbbb", 3),
    ]:
        ask_in_disguise(knn_predict, rng, rows, letters, k)
    for letters in ("ababaa", "aabbaa"):  # two equally distant rows disagree, either way round
        words = dict(zip("ab", some_words(rng, 2)))
        rows, query = moved(rng, [[1], [2], [-2], [4], [5], [7]], [0])
        ask(knn_predict, rows, [words[letter] for letter in letters], query, 5)
    for size in (3, 5, 5, 7, 11, 15):
        rows, query = scattered(rng, size, rng.integers(1, 4))
        labels, again = close_vote(rng, rows, query, 3), rng.integers(len(rows), size=size)
        ask(knn_predict, rows[again], [labels[i] for i in again], query, odd_up_to(rng, size))


@points(1)
def test_fractions_and_scales(knn_predict, rng):
    """Fractions, tiny numbers and huge ones are compared as they are, without rounding."""
    # Rounding would tie every row, and no way of settling that suits both of these labellings.
    first, second = some_words(rng, 2)
    rows = np.array([[9], [15], [3], [12], [6]]) + small_numbers(rng, (5, 1), 0, 1)
    for unit in (10.0**7, 10.0**-7):
        for a, b in [(first, second), (second, first)]:
            ask(knn_predict, rows / unit, [a, b, b, b, a], np.array([1 / unit]), 3)
    for size in [*sizes(3, 20, 9), 60]:
        rows, query = scattered(rng, size, rng.integers(2, 9), reach=999)
        k, unit = odd_up_to(rng, len(rows)), some_unit(rng)
        ask(knn_predict, rows / unit, close_vote(rng, rows, query, k), query / unit, k)
