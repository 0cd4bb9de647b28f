import numpy as np

from firstfit.checks import expect, points, sizes, small_numbers

from ..samples import noisy_labels, some_tumours


def expect_choice(choose_k, reference, rows, labels, candidates, folds):
    _, mistakes = reference(rows, labels, candidates, folds)
    best = [(k, mistakes) for k, made in zip(candidates, mistakes) if made == min(mistakes)]
    expect(choose_k, rows, labels, candidates, folds).one_of(best)


def drawn(rng, count, folds, choices):
    """A table, its labels, and up to `choices` values of k that every mock exam has room for."""
    rows = small_numbers(rng, (count, rng.integers(1, 4)))
    known = count * (folds - 1) // folds
    candidates = (rng.permutation(min(known, 7))[:choices] + 1).tolist()
    return rows, noisy_labels(rng, rows[:, 0]), candidates, folds


@points(1)
def test_one_candidate(choose_k, reference, rng):
    """Each fold is answered from the other folds, and the mistakes are added up."""
    for turn, each in enumerate(sizes(2, 4, 12)):
        folds = 2 + turn % 3
        expect_choice(choose_k, reference, *drawn(rng, each * folds, folds, 1))


@points(2)
def test_several_candidates(choose_k, reference, rng):
    """Every candidate gets its own total, and the lowest total wins."""
    # Two tidy groups: k = 1 is perfect, and a k that takes in everybody is not.
    rows = np.append(small_numbers(rng, 6, 0, 4), small_numbers(rng, 3, 20, 24))[:, None]
    for candidates in ([1, 5], [5, 1], [6, 1, 5]):
        expect_choice(choose_k, reference, rows, np.repeat([0, 1], [6, 3]), candidates, 3)
    # Alternating labels: the nearest row is always wrong, so here the larger k wins.
    rows = np.arange(6.0)[:, None] + rng.integers(-9, 9)
    expect_choice(choose_k, reference, rows, np.array([0, 1, 0, 1, 0, 0]), [1, 5], 6)
    for turn, each in enumerate(sizes(2, 4, 10)):
        folds = 2 + turn % 3
        expect_choice(choose_k, reference, *drawn(rng, each * folds, folds, 3))


@points(1)
def test_uneven_folds_and_real_tumours(choose_k, reference, rng):
    """Folds of unequal size, folds of one row and real tumours all work."""
    for count, folds in ((2, 2), (3, 2), (4, 4), (5, 3), (7, 2), (7, 7), (8, 5), (11, 4), (13, 7)):
        expect_choice(choose_k, reference, *drawn(rng, count, folds, 2))
    # The one row that is always answered wrongly is left over after the last full round.
    rows, labels = small_numbers(rng, (7, 2)), np.repeat([0, 1], [6, 1])
    expect_choice(choose_k, reference, rows, labels, [3], 3)
    expect_choice(choose_k, reference, *some_tumours(rng, 23, 4), [1, 5, 15], 5)
