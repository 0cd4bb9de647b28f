from firstfit.checks import expect

SIX = [
    *("WIN a big prize", "Claim your free phone", "Win cash now"),
    *("Winter sale on coats", "Lunch on Friday", "Are you free tonight"),
]
EXAMPLES = [
    (["tea", "cash", "gift"], ["easy cash", "tea at four"], [True, False], ["cash"]),
    (["gift", "win"], ["WIN big", "Win now", "gift"], [True, True, True], ["win"]),
    (["a", "cash", "gift"], ["a cat", "a dog", "cash"], [False, False, True], ["cash"]),
    (["gift", "cash", "now"], ["gift", "cash", "cash"], [True, True, True], ["cash"]),
    (["free", "win", "sale"], SIX, [True, True, True, False, False, False], ["win"]),
    (["win", "cash"], ["winner", "winning", "cash"], [True, True, True], ["win"]),
    (["now", "sale", "win"], ["win now", "tea"], [True, False], ["now", "win"]),
    (["win", "gift", "tea"], ["twins", "winter", "win gift"], [False, False, True], ["gift"]),
    (["tea"], ["tea at four"], [False], ["tea"]),
]


def test_examples(learn_keyword):
    for candidates, subjects, is_spam, answers in EXAMPLES:
        expect(learn_keyword, candidates, subjects, is_spam).one_of(answers)
