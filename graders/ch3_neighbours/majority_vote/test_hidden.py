from statistics import multimode

from firstfit.checks import expect, points, sizes

from ..neighbourhoods import drawn_labels, some_words


def ask(majority_vote, labels):
    expect(majority_vote, labels).one_of(multimode(labels))


def ask_in_both_alphabetical_orders(majority_vote, rng, patterns):
    for letters in patterns:
        words = sorted(some_words(rng, 4))
        for order in (words, words[::-1]):
            ask(majority_vote, [order["abcd".index(letter)] for letter in letters])


@points(1)
def test_two_labels(majority_vote, rng):
    """The commoner of two labels wins, wherever it comes in the list."""
    ask_in_both_alphabetical_orders(majority_vote, rng, ["a", "abb", "aab", "abbba", "abbaa"])
    for size in sizes(1, 15, 10):
        ask(majority_vote, drawn_labels(rng, 2 * size + 1, 2))


@points(1)
def test_many_labels(majority_vote, rng):
    """With more labels, the winner may have fewer than half of the votes."""
    ask_in_both_alphabetical_orders(
        majority_vote, rng, ["abbc", "bacad", "abacabbbdd", "bacadabba"]
    )
    # Labels that differ only in case or spacing, or contain one another, are different labels.
    for near in (str.upper, "not {}".format, "{} ".format):
        word, other = some_words(rng, 2)
        ask(majority_vote, [word, other, near(word), other, word, other, near(word)])
    ask(majority_vote, [other, word.title(), word.title()])
    for size in sizes(4, 40, 12):
        labels = drawn_labels(rng, size, rng.integers(3, 7))
        labels.insert(rng.integers(size), multimode(labels)[-1])  # a clear winner
        ask(majority_vote, labels)


@points(1)
def test_ties(majority_vote, rng):
    """A tie goes to one of the labels that share first place."""
    ask_in_both_alphabetical_orders(majority_vote, rng, ["ab", "abc", "abbcc", "abcbcd", "baabc"])
    for votes in (2, 3, 4, 5):
        first, second, loser = some_words(rng, 3)
        labels = [first, second] * votes + [loser] * (votes - 1)
        ask(majority_vote, rng.permutation(labels).tolist())
