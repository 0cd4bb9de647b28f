from collections import Counter

import numpy as np

from firstfit.checks import as_array, as_parts, expect, require

# How many rows, how many of them to hide, and the seed.
EXAMPLES = [(6, 2, 7), (4, 1, 0), (2, 1, 1), (5, 4, 2), (8, 3, 3), (10, 5, 42), (40, 15, 5)]
# From this many rows in each part, chance puts the test rows side by side once in a billion.
ENOUGH_TO_SEE_A_SHUFFLE = 15


def pairs(rows, labels):
    """Each row, as a tuple, with its label."""
    rows, labels = as_array(rows, (None, None)), as_array(labels, (None,))
    require(len(rows) == len(labels), f"One part has {len(rows)} rows but {len(labels)} labels.")
    return list(zip(map(tuple, rows.tolist()), labels.tolist()))


def is_a_split(got, rows, labels, test_count):
    parts = as_parts(got, 4)
    rows_first = [np.ndim(part) for part in parts] == [2, 2, 1, 1]
    require(not rows_first, "The parts are in another order.", "parts_out_of_order")
    given, train, test = pairs(rows, labels), pairs(*parts[:2]), pairs(*parts[2:])
    wanted, found = Counter(row for row, _ in given), Counter(row for row, _ in train + test)
    require(found.keys() <= wanted.keys(), "A row has been altered. Keep each row whole.")
    require(not found - wanted, "A row is repeated.", "repeats_rows")
    require(not wanted - found, "A row is missing.", "loses_rows")
    require(
        len(test) == test_count,
        f"You hide {len(test)} of the rows. Hide exactly `test_count`, which is {test_count}.",
        "parts_swapped"
        if len(train) == test_count and len(test) - test_count not in (-1, 1)
        else None,
    )
    require(Counter(train + test) == Counter(given), "A label has moved.", "shuffles_separately")
    if min(len(train), len(test)) >= ENOUGH_TO_SEE_A_SHUFFLE:
        places = [given.index(pair) for pair in test]
        require(max(places) - min(places) >= test_count, "No shuffle.", "cuts_without_shuffling")


def expect_a_split(split, rows, labels, test_count, seed):
    wanted = f"a random split with {len(rows) - test_count} for training and {test_count} to test"
    case = expect(split, rows, labels, test_count, seed)
    case.satisfies(wanted, is_a_split, rows, labels, test_count).leaving_inputs_unchanged()


def test_examples(split):
    for count, test_count, seed in EXAMPLES:
        columns = 2 if count <= 10 else 1  # so that a failure stays short enough to read
        rows = np.array([[1.0 + i, 51.0 + i] for i in range(count)])[:, :columns]
        labels = np.array([0] * (count // 2) + [1] * (count - count // 2))
        expect_a_split(split, rows, labels, test_count, seed)


def require_seeded(split, rows, labels, seed):
    def split_with(seed):
        got = split(rows, labels, 15, seed)
        is_a_split(got, rows, labels, 15)
        return pairs(*got[:2]), pairs(*got[2:])

    first = split_with(seed)
    require(split_with(seed) == first, "The result changed.", "not_repeatable")
    zero = split_with(0)
    require(set(zero[1]) != set(first[1]), "The test rows are the same.", "ignores_the_seed")
    require(split_with(0) == zero, "The result changed.", "zero_is_no_seed")
    require(
        set(split_with(seed + 1)[1]) != set(first[1]),
        f"Seed {seed} hides the very same rows. Hand `seed` to the shuffle just as it is.",
    )


def test_seeds(split):
    require_seeded(split, np.arange(40.0).reshape(40, 1), np.arange(40) % 2, 7)
