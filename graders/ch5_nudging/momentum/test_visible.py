from firstfit.checks import expect, formula

BOWL = formula("lambda w: 7.5 * (w - 3) ** 2")
SQUARE = formula("lambda w: w ** 2")
SIGNED = formula("lambda w: 30 - 10 * w")
CUBE = formula("lambda w: w ** 3")

# The cost, w, the rate, the keep, the steps and perhaps a nudge; then the history.
EXAMPLES = [
    (BOWL, 1.0, 0.01, 0.5, 2, [1.0, 1.3, 1.705]),
    (SIGNED, 0.0, 0.1, 0.5, 3, [0.0, 1.0, 2.5, 4.25]),
    (BOWL, 1.0, 0.01, 0.0, 2, [1.0, 1.3, 1.555]),
    (BOWL, 4.0, 0.02, 0.9, 1, [4.0, 3.7]),
    (BOWL, 1.0, 0.01, 0.5, 0, [1.0]),
    (SQUARE, 8.0, 0.25, 0.75, 3, [8.0, 4.0, -1.0, -4.25]),
    (SQUARE, -4.0, 0.5, 0.25, 3, [-4.0, 0.0, 1.0, 0.25]),
    (SQUARE, 4.0, 0.5, 0.5, 3, 0.5, [4.0, 0.0, -2.0, -1.0]),
    (CUBE, 1.0, 0.1, 0.5, 1, 0.5, [1.0, 0.675]),
    (CUBE, 0.0, 0.5, 0.5, 2, 1.0, [0.0, -0.5, -1.625]),
]


def test_examples(momentum):
    for *arguments, answer in EXAMPLES:
        expect(momentum, *arguments).close_to(answer)
