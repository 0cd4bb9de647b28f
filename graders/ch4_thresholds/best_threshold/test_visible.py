import numpy as np

from firstfit.checks import as_number, expect, require

ANY = (-np.inf, np.inf)

# Values, labels, one best threshold, and the mistake that a wrong answer in each range points to.
# Only the first failure is reported, so an example can rely on the ones above it having passed:
# the fourth is the third shuffled, and the fifth is the third with a narrower gap.
EXAMPLES = [
    (
        [10.0, 11.0, 13.0, 15.0, 16.0, 17.0, 20.0, 24.0],
        [0, 1, 1, 0, 0, 0, 1, 1],
        18.5,
        {(20, 20): "at_least", (13, 15): "wrong_way_round", (24, np.inf): "last_candidate"},
    ),
    ([1.0, 2.0], [0, 1], 1.5, {}),
    ([10.0, 12.0, 13.0, 15.0, 18.0, 20.0], [0, 0, 1, 1, 0, 1], 12.5, {(18, 19): "avoids_alarms"}),
    ([15.0, 13.0, 10.0, 20.0, 12.0, 18.0], [1, 1, 0, 1, 0, 0], 12.5, {ANY: "needs_sorted_values"}),
    ([10.0, 12.3451, 12.3453, 15.0, 18.0, 20.0], [0, 0, 1, 1, 0, 1], 12.3452, {ANY: "fixed_steps"}),
    ([5.0, 6.0, 7.0, 8.0], [1, 1, 0, 1], 4.0, {ANY: "never_all_ones"}),
    ([5.0, 6.0, 7.0, 8.0], [0, 1, 0, 0], 9.0, {(5, 7.9): "never_all_zeros"}),
    ([-3.0, -1.0], [1, 1], -4.0, {ANY: "never_all_ones"}),
    ([2.0, 4.0, 4.0, 4.0, 6.0], [0, 0, 1, 1, 1], 3.0, {(4, 5): "parts_equal_values"}),
    ([-0.5, -7.5, 0.0, -2.5, -4.0], [1, 0, 1, 1, 0], -3.0, {}),
]


def mistakes_of(threshold, values, labels):
    return np.count_nonzero((values > threshold) != labels)


def has_fewest_mistakes(got, values, labels, fewest, clues):
    threshold = as_number(got)
    made = mistakes_of(threshold, values, labels)
    require(
        made == fewest,
        f"With your threshold, `value > threshold` gets {made} of the {len(values)} wrong, and "
        f"the best gets {fewest} wrong. Print each threshold that you try, with its mistakes.",
        next((name for (low, high), name in clues.items() if low <= threshold <= high), None),
    )


def expect_as_good_as(good, best_threshold, values, labels, clues=None):
    fewest = mistakes_of(good, values, labels)
    expect(best_threshold, values, labels).satisfies(
        f"a threshold as good as {good}", has_fewest_mistakes, values, labels, fewest, clues or {}
    )


def test_examples(best_threshold):
    for values, labels, good, clues in EXAMPLES:
        expect_as_good_as(good, best_threshold, np.array(values), np.array(labels), clues)
