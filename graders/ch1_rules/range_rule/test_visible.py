from firstfit.checks import expect

EXAMPLES = [
    (20, 10, "not liked"),
    (65, 80, "liked"),
    (50, 50, "no answer"),
    (80, 10, "no answer"),
    (20, 80, "no answer"),
    (60, 95, "liked"),
    (40, 5, "not liked"),
    (60, 70, "liked"),
    (100, 100, "no answer"),
    (0, 0, "no answer"),
]


def test_examples(range_rule):
    for comedy, drama, answer in EXAMPLES:
        expect(range_rule, comedy, drama).equal_to(answer)
