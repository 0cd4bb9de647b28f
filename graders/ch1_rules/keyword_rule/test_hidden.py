from firstfit.checks import expect, points, sizes

from ..subjects import some_words, subject_from


@points(1)
def test_finding_the_keyword(keyword_rule, reference, rng):
    """The keyword is found wherever it is in the subject, and only if it is there."""
    for _ in range(3):
        word, other = some_words(rng, 2)
        for subject in [
            word,
            f"{word} inside",
            f"big {word} inside",
            f"big {word}",
            f"{word} {word}",
            f"un{word}ed!",
            other,
            word[:-1],
            word[::-1],
            " ".join(word),
        ]:
            expect(keyword_rule, subject, word).equal_to(reference(subject, word))
    for subject, keyword in [
        ("", "win"),
        ("act now or never", "act now"),
        ("a free gift", "free gift"),
        ("now is the time to act", "act now"),
        ("save $5 today", "$5"),
        ("a cat", "c.t"),
        ("the twins", " win"),
    ]:
        expect(keyword_rule, subject, keyword).equal_to(reference(subject, keyword))


@points(1)
def test_capitals(keyword_rule, reference, rng):
    """Capitals make no difference, in the subject or in the keyword."""
    word = some_words(rng, 1)[0] + "s"
    for keyword in [word, word.upper(), word.title()]:
        for subject in [word, word.upper(), word.title(), word.title().swapcase(), "Hello"]:
            expect(keyword_rule, subject, keyword).equal_to(reference(subject, keyword))
    for length in sizes(1, 12):
        words = some_words(rng, 6)
        subject, keyword = subject_from(rng, words, length), subject_from(rng, words, 1)
        expect(keyword_rule, subject, keyword).equal_to(reference(subject, keyword))
