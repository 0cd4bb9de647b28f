from firstfit.checks import expect

AREAS, PRICES = [30.0, 45.0, 60.0, 80.0], [3.1, 4.4, 6.2, 7.9]
EXAMPLES = [
    (2.0, [3.0, 5.0], [9.0, 8.0], 5.0),
    (3.0, [4.0], [10.0], 2.0),
    (0.5, [10.0, 20.0], [5.0, 10.0], 0.0),
    (0.05, AREAS, PRICES, 10.85),
    (0.1, AREAS, PRICES, 0.5),
    (0.15, AREAS, PRICES, 10.65),
    (0.0, [20.0, 30.0], [2.0, 4.0], 6.0),
    (-1.0, [2.0, 3.0], [4.0, 1.0], 10.0),
    (0.125, [1.0, 3.0, 1.0], [1.0, 0.25, 1.0], 1.875),
    (0.001, [5.0], [1.0], 0.995),
]


def test_examples(total_error):
    for w, areas, prices, answer in EXAMPLES:
        expect(total_error, w, areas, prices).close_to(answer)
