from firstfit.checks import expect

EXAMPLES = [
    ("win a holiday", "win", True),
    ("Lunch on Friday", "win", False),
    ("WIN a big prize", "win", True),
    ("Claim your free phone", "FREE", True),
    ("Winter sale on coats", "win", True),
    ("Claim your free phone", "win", False),
    ("Photos of the twins", "win", True),
    ("You could win", "Win", True),
    ("win", "winter", False),
    ("Cash", "cash", True),
    ("Act now to win", "act now", True),
]


def test_examples(keyword_rule):
    for subject, keyword, answer in EXAMPLES:
        expect(keyword_rule, subject, keyword).equal_to(answer)
