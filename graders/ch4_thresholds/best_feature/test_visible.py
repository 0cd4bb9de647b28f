import numpy as np

from firstfit.checks import as_number, as_parts, expect, require

# Columns (for ease of reading), labels, one best answer, and the mistakes that a wrong answer
# points to, by its column and the range of its threshold. The first failure alone is reported.
EXAMPLES = [
    (
        [[12, 15, 14, 18], [35, 30, 42, 47], [8, 5, 6, 9]],
        [0, 0, 1, 1],
        (1, 38.0),
        {
            (1, 42, 42): "at_least",
            (1, 5, 9): "another_columns_threshold",
            (2, 35, 41.9): "wrong_column",
        },
    ),
    ([[1, 2], [9, 8]], [0, 1], (0, 1.5), {}),
    ([[20, 10], [3, 7]], [0, 1], (1, 5.0), {}),
    ([[4, 9, 6]], [0, 1, 0], (0, 7.0), {}),
    ([[3, 2, 1], [15, 16, 17], [-1, -6, -4], [40, 50, 60]], [1, 0, 0], (2, -2.5), {}),
    ([[5, 4, 3, 2, 1], [11, 12, 13, 14, 15]], [0, 1, 0, 1, 1], (1, 11.5), {}),
    ([[2, 2, 2, 5], [0.25, 0.5, 0.75, 0.75]], [0, 1, 1, 1], (1, 0.3), {}),
    (
        [[5, 6], [8, 7]],
        [1, 1],
        (0, 4.0),
        {(0, 5, 6): "never_all_ones", (1, 7, 8): "never_all_ones"},
    ),
    ([[-5, -6], [-8, -7]], [1, 1], (0, -7.0), {}),
    ([[5, 6], [8, 7]], [0, 0], (0, 7.0), {}),
    ([[2, 1], [14, 13], [26, 25], [30, 40]], [0, 1], (3, 35.0), {}),
]


def mistakes_of(column, threshold, rows, labels):
    return np.count_nonzero((rows[:, int(column)] > threshold) != labels)


def has_fewest_mistakes(got, rows, labels, fewest, clues):
    column, threshold = map(as_number, as_parts(got, 2))
    columns = range(rows.shape[1])
    swapped = threshold in columns and mistakes_of(threshold, column, rows, labels) == fewest
    require(
        column in columns,
        f"The first thing that you return should be a column number, from 0 to {columns[-1]}.",
        "threshold_first" if swapped and clues else None,
    )
    made = mistakes_of(column, threshold, rows, labels)
    pointed = [
        name for (c, low, high), name in clues.items() if c == column and low <= threshold <= high
    ]
    require(
        made == fewest,
        f"Your column and threshold get {made} of the {len(rows)} wrong, and the best get "
        f"{fewest} wrong. Print each column's best threshold, with its mistakes.",
        next(iter(pointed), None),
    )


def expect_as_good_as(good, best_feature, rows, labels, clues=None):
    fewest = mistakes_of(*good, rows, labels)
    expect(best_feature, rows, labels).satisfies(
        f"a pair as good as {good}", has_fewest_mistakes, rows, labels, fewest, clues or {}
    )


def test_examples(best_feature):
    for columns, labels, good, clues in EXAMPLES:
        expect_as_good_as(good, best_feature, np.array(columns, float).T, np.array(labels), clues)
