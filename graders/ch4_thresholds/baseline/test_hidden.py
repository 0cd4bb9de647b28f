from firstfit.checks import expect, points, sizes

from ..samples import labels_with


def mostly(rng, label, size):
    """`size` labels, of which more than half are this one."""
    fewer = int(rng.integers(0, (size + 1) // 2))
    labels = labels_with(rng, size - fewer, fewer)
    return 1 - labels if label else labels


@points(1)
def test_the_same_majority(baseline, reference, rng):
    """The commonest training label is scored on the test labels."""
    for turn, size in enumerate(sizes(1, 30, 16)):
        train, test = mostly(rng, turn % 2, size + turn % 3), mostly(rng, turn % 2, size + 1)
        expect(baseline, train, test).close_to(reference(train, test))
    for zeros, ones in ((100, 101), (101, 100)):
        train, test = labels_with(rng, zeros, ones), labels_with(rng, zeros - 97, ones - 97)
        expect(baseline, train, test).close_to(reference(train, test))


@points(1)
def test_another_majority(baseline, reference, rng):
    """The training labels choose the answer, even when the test labels disagree."""
    for turn, size in enumerate(sizes(1, 30, 16)):
        train, test = mostly(rng, turn % 2, size), mostly(rng, 1 - turn % 2, size + turn % 3)
        expect(baseline, train, test).close_to(reference(train, test))


@points(1)
def test_ties(baseline, reference, rng):
    """With as many 0s as 1s in training, the answer is 0."""
    for turn, half in enumerate(sizes(1, 8, 8)):
        train, test = labels_with(rng, half, half), mostly(rng, turn // 2 % 2, half + 3)
        for labels in (train, 1 - train):
            expect(baseline, labels, test).close_to(reference(labels, test))
