import numpy as np

from firstfit.checks import expect

COUNTS = [
    ([1, 1, 1, 0, 0, 0], [1, 0, 0, 0, 0, 0], {"tp": 1, "fp": 0, "fn": 2, "tn": 3}),
    ([0], [1], {"tp": 0, "fp": 1, "fn": 0, "tn": 0}),
    ([1, 1], [1, 1], {"tp": 2, "fp": 0, "fn": 0, "tn": 0}),
    ([0, 0, 1], [0, 0, 0], {"tp": 0, "fp": 0, "fn": 1, "tn": 2}),
    ([0, 1, 0, 0, 1, 0], [1, 1, 0, 1, 1, 1], {"tp": 2, "fp": 3, "fn": 0, "tn": 1}),
]
RATIOS = [
    (1, 1, 3, (0.5, 0.25)),
    (2, 1, 0, (2 / 3, 1.0)),
    (3, 9, 4, (0.25, 3 / 7)),
    (0, 0, 4, (0.0, 0.0)),
    (0, 2, 0, (0.0, 0.0)),
    (0, 0, 0, (0.0, 0.0)),
    (3, 0, 1, (1.0, 0.75)),
    (5, 0, 0, (1.0, 1.0)),
    (0, 5, 0, (0.0, 0.0)),
]


def test_counts(confusion):
    for actual, predicted, counts in COUNTS:
        expect(confusion, np.array(actual), np.array(predicted)).counts(counts)


def test_ratios(precision_recall):
    for tp, fp, fn, ratios in RATIOS:
        expect(precision_recall, tp, fp, fn).close_to(ratios)
