from firstfit.checks import expect

# The labels, and every answer that is right.
EXAMPLES = [
    (["sad", "funny", "funny", "dull"], ["funny"]),
    (["not liked", "liked", "liked"], ["liked"]),
    (["liked", "liked", "not liked"], ["liked"]),
    (["dull", "sad", "sad"], ["sad"]),
    (["sad", "funny", "scary", "funny", "dull"], ["funny"]),
    (["scary"], ["scary"]),
    (["sad", "dull", "dull", "sad", "funny", "sad"], ["sad"]),
    (["liked", "not liked"], ["liked", "not liked"]),
    (["dull", "sad", "funny", "funny", "sad"], ["funny", "sad"]),
    (["not liked", "dull", "not liked", "liked"], ["not liked"]),
    (["fun", "funny", "funny"], ["funny"]),
    (["dull", "Sad", "Sad"], ["Sad"]),
    (["sad", "SAD", "Sad", "dull", "dull"], ["dull"]),
]


def test_examples(majority_vote):
    for labels, winners in EXAMPLES:
        expect(majority_vote, labels).one_of(winners)
