from firstfit.checks import expect, formula

SIGNED = formula("lambda w: 30 - 10 * w")
SQUARE = formula("lambda w: w ** 2")
CUBE = formula("lambda w: w ** 3")

# The cost, w and perhaps a nudge; then the slope.
EXAMPLES = [
    (SIGNED, 1.0, -10.0),
    (SQUARE, 3.0, 0.1, 6.0),
    (SQUARE, -1.0, -2.0),
    (SQUARE, 0.0, 0.0),
    (SIGNED, 4.0, -10.0),
    (SIGNED, 3.0, 0.5, -10.0),
    (CUBE, 1.0, 0.5, 3.25),
    (CUBE, -2.0, 0.25, 12.0625),
    (CUBE, 1.0, 3.0001),
    (CUBE, 0.0, 0.0015, 0.00000225),
    (CUBE, 0.0, 0.0025, 0.00000625),
]


def test_examples(nudge_slope):
    for *arguments, answer in EXAMPLES:
        expect(nudge_slope, *arguments).close_to(answer)
