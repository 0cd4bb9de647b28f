from firstfit.checks import expect

PILES = [
    (["win cash", "win now"], {"win": 2, "cash": 1, "now": 1}),
    (["WIN a prize", "Win win"], {"win": 3, "a": 1, "prize": 1}),
    (["win", "Winter", "twins twins"], {"win": 1, "winter": 1, "twins": 2}),
    (["tea  for team"], {"tea": 1, "for": 1, "team": 1}),
    (["", "hello"], {"hello": 1}),
    ([], {}),
]
SPAM_COUNTS = {"win": 3, "free": 1, "cash": 1}
WANTED_COUNTS = {"free": 1, "coats": 1, "lunch": 2}
SUBJECTS = [
    ("win lunch", True),
    ("cash for lunch", False),
    ("Free", False),
    ("coats to WIN", True),
    ("winter twins", False),
    ("Cash cash coats", True),
    ("win lunch lunch free free", False),
]


def test_counting(word_counts):
    for subjects, answer in PILES:
        expect(word_counts, subjects).counts(answer)


def test_judging(looks_like_spam):
    for subject, answer in SUBJECTS:
        case = expect(looks_like_spam, subject, SPAM_COUNTS, WANTED_COUNTS)
        case.equal_to(answer).leaving_inputs_unchanged()
