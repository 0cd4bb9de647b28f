"""Labelled values for this chapter's hidden graders."""

import numpy as np

from ..tumours import load_tumours


def noisy_labels(rng, values):
    """1 above a cut at one of the values, with about a fifth of the labels turned round."""
    cut = values[rng.integers(len(values))]
    return ((values > cut) ^ (rng.random(len(values)) < 0.2)).astype(int)


def shuffled(rng, values, labels):
    order = rng.permutation(len(labels))
    return np.asarray(values, float)[order], np.asarray(labels)[order]


def spaced(rng, count):
    """Whole numbers that rise in uneven steps."""
    return np.cumsum(rng.integers(1, 5, count)) + float(rng.integers(-20, 20))


def some_tumours(rng, count, columns=None):
    """Real rows: one measurement of each, or a table of `columns` measurements."""
    rows, labels = load_tumours()
    chosen = rng.choice(len(rows), count, replace=False)
    return rows[chosen][:, rng.choice(rows.shape[1], columns, replace=False)], labels[chosen]


def some_labels(rng, count):
    """0s and 1s, in a proportion that varies."""
    return (rng.random(count) < rng.uniform(0.25, 0.75)).astype(int)


def labels_with(rng, zeros, ones):
    return rng.permutation([0] * zeros + [1] * ones)
