import numpy as np

from firstfit.checks import expect, points, sizes, small_numbers

from ..neighbourhoods import drawn_labels, moved, some_unit, some_words


def clear_stream(rng, size, width, reach):
    """Up to `size` rows, each of which has just one nearest among the rows before it."""
    rows = []
    for row in small_numbers(rng, (2 * size + 8, width), -reach, reach).tolist():
        squares = sorted(sum((a - b) ** 2 for a, b in zip(row, other)) for other in rows)
        if (
            len(rows) < size
            and (len(rows) < 2 or squares[1] > 1.001 * squares[0])
            and row not in rows
        ):
            rows.append(row)
    return np.array(rows)


def ask(learn_from_feedback, reference, rows, labels, known):
    """The first `known` rows are the memory, and the rest arrive one by one."""
    arguments = rows[:known], labels[:known], rows[known:], labels[known:]
    return expect(learn_from_feedback, *arguments).equal_to(reference(*arguments))


def in_disguise(rng, layout, letters):
    words = dict(zip("abc", some_words(rng, 3)))
    return *moved(rng, layout), [words[letter] for letter in letters]


@points(1)
def test_one_new_film(learn_from_feedback, reference, rng):
    """A guess is the label of the nearest film in memory, and a wrong one is counted."""
    for layout, letters in [
        ([[1], [8], [2]], "aba"),
        ([[1], [8], [8]], "aba"),  # seen before, and the outcome has changed
        ([[5, 0], [3, 3], [0, 0]], "abb"),  # adding up the gaps picks the other
        ([[4, 4], [5, 0], [0, 0]], "abc"),  # so does the largest gap
        ([[0, 0, 7], [2, 2, 1], [0, 0, 0]], "abb"),  # and so does leaving out a feature
        ([[2], [-2], [7], [0]], "aabb"),  # equally near, with one label
    ]:
        ask(learn_from_feedback, reference, *in_disguise(rng, layout, letters), len(layout) - 1)
    for size in sizes(2, 8, 8):
        rows = clear_stream(rng, size, rng.integers(1, 5), 20)
        ask(learn_from_feedback, reference, rows, drawn_labels(rng, len(rows), 3), len(rows) - 1)


@points(3)
def test_a_stream_of_films(learn_from_feedback, reference, rng):
    """Every outcome is remembered, after its guess, and can change a later answer."""
    for layout, letters in [
        ([[0], [20], [8], [7]], "abcc"),
        ([[0], [20], [8], [11]], "abab"),  # a right guess is worth remembering too
        ([[0], [20], [7], [30], [6], [1]], "abcbca"),  # nothing is forgotten
        ([[0], [20], [0], [1], [19]], "abacb"),  # the same film twice
    ]:
        ask(learn_from_feedback, reference, *in_disguise(rng, layout, letters), 2)
    for size in sizes(4, 14, 10):
        rows = clear_stream(rng, size, rng.integers(1, 4), 20)
        labels, known = drawn_labels(rng, len(rows), 3), rng.integers(1, 3)
        ask(learn_from_feedback, reference, rows, labels, known)
    for unit in (10.0**6, 10.0**-5, some_unit(rng), some_unit(rng)):
        rows = clear_stream(rng, 10, rng.integers(2, 7), 999) / unit
        ask(learn_from_feedback, reference, rows, some_words(rng, len(rows)), 3)


@points(1)
def test_the_arguments_are_left_alone(learn_from_feedback, reference, rng):
    """The caller's arrays and lists are the same afterwards."""
    for size in (3, 4, 5, 6):
        rows = clear_stream(rng, size, 2, 20)
        case = ask(learn_from_feedback, reference, rows, some_words(rng, len(rows)), 2)
        case.leaving_inputs_unchanged()
