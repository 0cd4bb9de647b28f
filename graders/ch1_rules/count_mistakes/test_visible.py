from firstfit.checks import expect

EXAMPLES = [
    ([False, True, True], [True, False, False], (1, 2)),
    ([False], [True], (1, 0)),
    ([True], [False], (0, 1)),
    ([True, False], [True, False], (0, 0)),
    ([True, False], [False, True], (1, 1)),
    ([True, False, False], [True, True, True], (2, 0)),
    ([False, True, True, True], [False, False, False, False], (0, 3)),
    ([True, True, True, False, False, False], [False, True, False, False, False, True], (1, 2)),
    ([], [], (0, 0)),
]


def test_examples(count_mistakes):
    for is_spam, flagged, answer in EXAMPLES:
        expect(count_mistakes, is_spam, flagged).equal_to(answer)
