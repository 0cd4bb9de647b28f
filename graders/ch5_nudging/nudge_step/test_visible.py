from firstfit.checks import expect, formula

BOWL = formula("lambda w: 7.5 * (w - 3) ** 2")
SQUARE = formula("lambda w: w ** 2")
SIGNED = formula("lambda w: 30 - 10 * w")
CUBE = formula("lambda w: w ** 3")

# The cost, w, the rate and perhaps a nudge; then the new guess.
EXAMPLES = [
    (BOWL, 1.0, 0.02, 1.6),
    (BOWL, 4.0, 0.02, 3.7),
    (BOWL, 3.0, 0.02, 3.0),
    (SQUARE, 3.0, 0.25, 0.1, 1.5),
    (SQUARE, -2.0, 1.5, 4.0),
    (BOWL, 1.0, 0.2, 7.0),
    (SIGNED, 4.0, 0.1, 5.0),
    (SIGNED, 5.0, 0.00125, 5.0125),
    (CUBE, 1.0, 0.1, 0.5, 0.675),
    (CUBE, -2.0, 0.125, 0.25, -3.5078125),
    (CUBE, 0.0, 0.125, -0.0000125),
    (CUBE, 0.0, 0.025, -0.0000025),
]


def test_examples(nudge_step):
    for *arguments, answer in EXAMPLES:
        expect(nudge_step, *arguments).close_to(answer)
