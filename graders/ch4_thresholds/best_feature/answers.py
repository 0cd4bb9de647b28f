import numpy as np

from firstfit.checks import mistake, right_answer


def winners(rows, labels, above=np.greater, ends=(-np.inf,)):
    """For each column: its fewest mistakes, its number and its threshold."""
    found = []
    for column, values in enumerate(rows.T):
        candidates = np.append(ends, values)
        mistakes = (above(values, candidates[:, None]) != labels).sum(axis=1)
        found.append((mistakes.min(), column, candidates[mistakes.argmin()]))
    return found


@right_answer
def with_plain_loops(rows, labels):
    fewest = len(rows) + 1
    for column in range(len(rows[0])):
        values = []
        for row in rows:
            values.append(row[column])
        for threshold in values + [min(values) - 1]:
            mistakes = 0
            for value, label in zip(values, labels):
                if (value > threshold) != (label == 1):
                    mistakes += 1
            if mistakes < fewest:
                fewest = mistakes
                best_column = column
                best_threshold = threshold
    return best_column, best_threshold


@right_answer
def last_of_the_midpoints(rows, labels):
    scored = []
    for column, values in enumerate(rows.T):
        edges = np.concatenate([[-np.inf], np.unique(values), [np.inf]])
        for threshold in (edges[1:] + edges[:-1]) / 2:
            scored.append((np.sum((values > threshold) == labels), column, threshold))
    return np.array(max(scored)[1:])


@mistake(
    "Your threshold is one value too high. A value equal to the threshold gets 0, so as you "
    "count, use `>` to find the answers of 1 and `<=` for the answers of 0."
)
def at_least(rows, labels):
    return min(winners(rows, labels, np.greater_equal))[1:]


@mistake(
    "The column is right, but that threshold comes from a different column. "
    "When a column wins, remember its threshold at the same moment."
)
def another_columns_threshold(rows, labels):
    found = winners(rows, labels)
    return min(found)[1], found[-1][2]


@mistake(
    "The threshold is right, but it belongs to a different column. Remember the column at the "
    "same moment as its threshold, and number the columns from 0."
)
def wrong_column(rows, labels):
    _, column, threshold = min(winners(rows, labels))
    return column + 1, threshold


@wrong_column.also
def the_loops_last_column(rows, labels):
    return rows.shape[1] - 1, min(winners(rows, labels))[2]


@mistake("You have the right pair, in the opposite order. Return `column, threshold`.")
def threshold_first(rows, labels):
    return min(winners(rows, labels))[:0:-1]


@mistake(
    "You always answer with column 0. If your `return` is inside the loop over the columns, "
    "move it left so that every column is tried first."
)
def first_column_only(rows, labels):
    return winners(rows, labels)[0][1:]


@first_column_only.also
def first_column_sorted(rows, labels):
    order = np.argsort(rows[:, 0])
    return winners(rows[order], labels[order])[0][1:]


@mistake(
    "You always answer with the last column. Set the fewest mistakes so far just once, before "
    "the loop over the columns, and update it whenever you find a better rule."
)
def last_column_only(rows, labels):
    return winners(rows, labels)[-1][1:]


@last_column_only.also
def last_column_sorted(rows, labels):
    order = np.argsort(rows[:, -1])
    return winners(rows[order], labels[order])[-1][1:]


@mistake(
    "Here the best rule answers 1 for everything, which takes a threshold below a column's "
    "smallest value. Make sure that your search tries `-np.inf` too."
)
def never_all_ones(rows, labels):
    return min(winners(rows, labels, ends=()))[1:]


@mistake("You return the column and its mistakes. Return the column and its threshold.")
def returns_the_score(rows, labels):
    mistakes, column, _ = min(winners(rows, labels))
    return column, mistakes


@mistake(
    "You count the rows to find out how many columns there are, and the two can differ. "
    "The number of columns is `rows.shape[1]`, so loop up to that."
)
def counts_rows_for_columns(rows, labels):
    columns = [rows[:, column] for column in range(len(rows))]
    return min(winners(np.column_stack(columns), labels))[1:]


@mistake(
    "You take a row where you need a column. `rows[column]` is one tumour's measurements. "
    "Write `rows[:, column]` to get one measurement of every tumour."
)
def takes_a_row(rows, labels):
    found = []
    for column in range(rows.shape[1]):
        values = rows[column]
        found += [(np.sum((values > t) != labels), column, t) for t in [-np.inf, *values]]
    return min(found, key=lambda rule: rule[0])[1:]


EQUIVALENT = {
    "if mistakes <= fewest:": "Takes the last of tied rules, and any of them passes.",
}
