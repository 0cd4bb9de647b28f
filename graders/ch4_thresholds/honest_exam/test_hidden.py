import numpy as np

from firstfit.checks import expect, formula, mixed_numbers, points, sizes, small_numbers

from ..samples import labels_with, noisy_labels, some_labels, some_tumours

WAYS_TO_LEARN = [
    formula("lambda values, labels: max(values[labels == 0], default=-np.inf)"),
    formula("lambda values, labels: min(values[labels == 1], default=np.inf)"),
    formula("lambda values, labels: (min(values) + max(values)) / 2"),
]


def expect_report(honest_exam, reference, turn, *arrays):
    learn = WAYS_TO_LEARN[turn % len(WAYS_TO_LEARN)]
    expect(honest_exam, *arrays, learn).close_to(reference(*arrays, learn))


@points(2)
def test_the_report(honest_exam, reference, rng):
    """One threshold is learned, and scored on both parts, beside the baseline."""
    for turn, size in enumerate(sizes(1, 8, 12)):
        # One label is the commoner in both parts, so that this check is not about peeking.
        train, test = labels_with(rng, size + 1, size), labels_with(rng, size + 2, 1)
        train, test = (train, test) if turn % 2 else (1 - train, 1 - test)
        train_values, test_values = (small_numbers(rng, len(part)) for part in (train, test))
        expect_report(honest_exam, reference, turn, train_values, train, test_values, test)


@points(2)
def test_no_peeking(honest_exam, reference, rng):
    """Changing the test labels changes neither the model nor the baseline's answer."""
    for turn, size in enumerate(sizes(3, 15, 9)):
        values = small_numbers(rng, size, -5, 5)
        train = values, noisy_labels(rng, values)
        test_values, test_labels = small_numbers(rng, size + 2, -7, 7), some_labels(rng, size + 2)
        for labels in (test_labels, 1 - test_labels):
            expect_report(honest_exam, reference, turn, *train, test_values, labels)


@points(1)
def test_edges_and_real_tumours(honest_exam, reference, rng):
    """Ties, values on the threshold, tiny parts and real tumours are all reported rightly."""
    for turn, labels in enumerate(([0], [1], [1, 0], [0, 1], [1, 0, 0, 1], [0, 1, 1, 0])):
        values = mixed_numbers(rng, len(labels))
        test = np.resize(values, 5), labels_with(rng, 2, 3)
        expect_report(honest_exam, reference, turn, values, np.array(labels), *test)
    values, _ = some_tumours(rng, 50)
    for ones in (20, 21):
        train, test = labels_with(rng, 41 - ones, ones), labels_with(rng, 2, 7)
        expect_report(honest_exam, reference, ones, values[:41], train, values[41:], test)
    for turn, hidden in enumerate((1, 15, 30)):
        values, labels = some_tumours(rng, 80)
        parts = values[hidden:], labels[hidden:], values[:hidden], labels[:hidden]
        expect_report(honest_exam, reference, turn, *parts)
