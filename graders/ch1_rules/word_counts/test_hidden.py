from firstfit.checks import expect, points, sizes

from ..subjects import some_words, subject_from


def expect_the_verdict(looks_like_spam, reference, *arguments):
    expect(looks_like_spam, *arguments).equal_to(reference.looks_like_spam(*arguments))


@points(2)
def test_counting(word_counts, reference, rng):
    """Every whole word is counted each time it appears, ignoring capitals."""
    for size in sizes(1, 10, 12):
        words = some_words(rng, 2 + size)
        subjects = [subject_from(rng, words, length) for length in rng.integers(1, 5, size)]
        expect(word_counts, subjects).counts(reference(subjects))
    for subjects in [
        [],
        [""],
        [" now  and then "],
        ["A b"],
        ["now", "snow now Now", "snow now Now"],
    ]:
        expect(word_counts, subjects).counts(reference(subjects))


@points(1)
def test_judging(looks_like_spam, reference, rng):
    """The greater total wins, and a tie is not spam."""
    a, b = some_words(rng, 2)
    for spam_counts, wanted_counts in [
        ({a: 2, b: 1}, {a: 1, b: 1}),
        ({a: 1, b: 1}, {a: 1, b: 2}),
        ({a: 2, b: 1}, {a: 1, b: 2}),
        ({a: 3, b: 3}, {a: 4, b: 1}),
        ({a: 1, b: 9}, {a: 4, b: 4}),
        ({a: 4, b: 4}, {a: 1, b: 9}),
    ]:
        for subject in [f"{a} {b}", f"{b} {a}"]:
            expect_the_verdict(looks_like_spam, reference, subject, spam_counts, wanted_counts)
    for length in sizes(1, 8, 12):
        words = some_words(rng, 4)
        piles = [dict(zip(words, row)) for row in rng.integers(1, 9, (2, 4)).tolist()]
        subject = subject_from(rng, words, length).lower()
        expect_the_verdict(looks_like_spam, reference, subject, *piles)


@points(1)
def test_awkward_subjects(looks_like_spam, reference, rng):
    """Capitals, repeats and new words are handled, and the dicts are left as they were."""
    a, b = some_words(rng, 2)
    piles = {a: 2, "today": 1}, {b: 3, "today": 1}
    for subject in [
        *(a, b, a.upper(), a.title(), f"{a} {b}", f"{a} {b} {a}", f"{b} {a} {b} {a} {a}"),
        *("", "hello", f"hello {a}", f"{a} hello there you", f"{a}ish", f"{a}  today"),
        *(f"{a} {b}ish", f"{a} {b.upper()}", f"{b} today today today"),
    ]:
        answer = reference.looks_like_spam(subject, *piles)
        expect(looks_like_spam, subject, *piles).equal_to(answer).leaving_inputs_unchanged()
    expect_the_verdict(looks_like_spam, reference, "a", {"a": 1}, {})
    expect_the_verdict(looks_like_spam, reference, a, {}, {})
    for length in sizes(1, 8, 10):
        words = some_words(rng, 5)
        piles = [reference([subject_from(rng, words, 5)]) for _ in range(2)]
        expect_the_verdict(looks_like_spam, reference, subject_from(rng, words, length), *piles)
