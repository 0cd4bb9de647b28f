"""What this chapter's hidden graders share: fresh labels and points, and what a tie allows."""

from collections import Counter

import numpy as np

WORDS = ["dull", "funny", "gentle", "liked", "loud", "not liked", "sad", "scary", "slow", "tense"]
_TIED = 1e-5  # distances closer than this share of their size may be ranked either way


def some_words(rng, count):
    """Different labels, in no particular alphabetical order."""
    return [WORDS[i] for i in rng.permutation(len(WORDS))[:count]]


def drawn_labels(rng, size, kinds):
    words = some_words(rng, kinds)
    return [words[i] for i in rng.integers(kinds, size=size)]


def moved(rng, *tables):
    """The same points, all mirrored and shifted alike, so that no distance changes."""
    width = np.shape(tables[0])[-1]
    mirror, shift = rng.integers(2, size=width) * 2.0 - 1, rng.integers(-9, 10, width)
    return [np.array(table) * mirror + shift + 0.0 for table in tables]  # + 0.0 turns -0.0 into 0.0


def scattered(rng, size, width, reach=20):
    """Up to `size` rows of whole numbers, and a query.

    No two rows are equally far from the query, even by the usual wrong distances. A mistake then
    gives the same results, and so gets its name, however the learner's code breaks ties.
    """
    gaps = rng.integers(-reach, reach + 1, (3 * size, width))
    squares = (gaps**2).cumsum(axis=1)
    measures = np.column_stack([squares, abs(gaps).sum(axis=1), abs(gaps.sum(axis=1))])
    kept, seen = [], set()
    for i, row in enumerate(measures.tolist()):
        if len(kept) < size and seen.isdisjoint(enumerate(row)):
            seen.update(enumerate(row))
            kept.append(i)
    query = rng.integers(-reach // 2, reach // 2 + 1, width).astype(float)
    return query + gaps[kept], query


def some_unit(rng):
    """A divisor that turns whole numbers into anything from millionths to millions."""
    return 10.0 ** int(rng.integers(-3, 7))


def distances_from(points, query):
    return np.sqrt(((points - query) ** 2).sum(axis=1))


def tied(a, b):
    return abs(a - b) <= _TIED * b


def possible_winners(points, labels, query, k):
    """Every label that has, or shares, the most votes under some choice of the k nearest rows."""
    distances = distances_from(points, query).tolist()
    radius = sorted(distances)[k - 1]
    inside, edge = Counter(), Counter()
    for distance, label in zip(distances, labels):
        if tied(distance, radius):
            edge[label] += 1
        elif distance < radius:
            inside[label] += 1
    places, candidates = k - inside.total(), sorted({*inside, *edge})

    def can_win(label):
        # Its own rows take the free places first. The rest must fit without overtaking it.
        best = inside[label] + min(edge[label], places)
        room = [min(edge[other], best - inside[other]) for other in candidates]
        return min(room) >= 0 and sum(room) >= places

    return [label for label in candidates if can_win(label)]
