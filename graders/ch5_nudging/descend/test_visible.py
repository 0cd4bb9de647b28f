from firstfit.checks import expect, formula

BOWL = formula("lambda w: 7.5 * (w - 3) ** 2")
SQUARE = formula("lambda w: w ** 2")
SIGNED = formula("lambda w: 30 - 10 * w")
CUBE = formula("lambda w: w ** 3")

# The cost, w, the rate, the steps and perhaps a nudge; then the history.
EXAMPLES = [
    (BOWL, 1.0, 0.02, 3, [1.0, 1.6, 2.02, 2.314]),
    (SQUARE, 1.0, 0.25, 4, [1.0, 0.5, 0.25, 0.125, 0.0625]),
    (BOWL, 4.0, 0.0125, 1, [4.0, 3.8125]),
    (BOWL, 1.0, 0.02, 0, [1.0]),
    (BOWL, 1.0, 0.2, 3, [1.0, 7.0, -5.0, 19.0]),
    (SIGNED, 1.0, 0.1, 4, [1.0, 2.0, 3.0, 4.0, 5.0]),
    (SQUARE, 0.0, 0.1, 2, [0.0, 0.0, 0.0]),
    (SQUARE, -2.0, 0.5, 3, 0.5, [-2.0, 0.0, 0.0, 0.0]),
    (CUBE, 1.0, 0.1, 1, 0.5, [1.0, 0.675]),
    (CUBE, 0.0, 0.5, 2, 1.0, [0.0, -0.5, -1.375]),
]


def test_examples(descend):
    for *arguments, answer in EXAMPLES:
        expect(descend, *arguments).close_to(answer)
