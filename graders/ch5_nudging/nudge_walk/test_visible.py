from firstfit.checks import expect, formula

SIGNED = formula("lambda w: 30 - 10 * w")
CURVED = formula("lambda w: w ** 2 - 9")
NEVER_ZERO = formula("lambda w: w ** 2 + 1")

# The cost, w, the most steps and perhaps a nudge; then the guesses.
EXAMPLES = [
    (SIGNED, 1.0, 10, [1.0, 2.0, 3.0]),
    (SIGNED, 4.0, 10, [4.0, 3.0]),
    (SIGNED, 3.0, 10, [3.0]),
    (SIGNED, 1.5, 4, [1.5, 2.5, 3.5, 2.5, 3.5]),
    (SIGNED, 9.0, 2, [9.0, 8.0, 7.0]),
    (SIGNED, 1.0, 0, [1.0]),
    (CURVED, -1.0, 5, [-1.0, -2.0, -3.0]),
    (CURVED, 5.0, 4, [5.0, 4.0, 3.0]),
    (NEVER_ZERO, 2.0, 4, [2.0, 1.0, 0.0]),
    (NEVER_ZERO, 0.0, 2, [0.0]),
    (CURVED, 2.5, 1, 2.0, [2.5, 1.5]),
    (CURVED, -2.0, 1, 3.0, [-2.0, -1.0]),
]


def test_examples(nudge_walk):
    for *arguments, answer in EXAMPLES:
        expect(nudge_walk, *arguments).close_to(answer)
