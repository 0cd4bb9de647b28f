"""Made-up email subjects, with many words that hide inside others."""

WORDS = (
    *("win", "winter", "twins", "free", "freezer", "cash", "cashew", "sale", "wholesale"),
    *("now", "snow", "gift", "prize", "lunch", "tea", "team", "a", "for"),
)


def some_words(rng, count):
    """Different words, in lower case."""
    return [WORDS[i] for i in rng.permutation(len(WORDS))[:count]]


def subject_from(rng, words, length):
    """These words, with repeats, some of them in capitals."""
    spellings = [style(word) for word in words for style in (str.lower, str.title, str.upper)]
    return " ".join(spellings[i] for i in rng.integers(len(spellings), size=length))
