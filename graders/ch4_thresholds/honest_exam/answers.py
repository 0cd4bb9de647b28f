import numpy as np

from firstfit.checks import mistake, right_answer


def share_right(threshold, values, labels, above=np.greater):
    return np.mean(above(values, threshold) == labels)


def share_of_commonest(chosen_from, scored_on):
    return np.mean(scored_on == (np.mean(chosen_from) > 0.5))


def report(train_values, train_labels, test_values, test_labels, learn, above=np.greater):
    threshold = learn(train_values, train_labels)
    return {
        "threshold": threshold,
        "train": share_right(threshold, train_values, train_labels, above),
        "test": share_right(threshold, test_values, test_labels, above),
        "baseline": share_of_commonest(train_labels, test_labels),
    }


@right_answer
def with_plain_loops(train_values, train_labels, test_values, test_labels, learn):
    def mark(threshold, values, labels):
        right = 0
        for i in range(len(values)):
            if (values[i] > threshold) == (labels[i] == 1):
                right += 1
        return right / len(values)

    result = {}
    result["threshold"] = learn(train_values, train_labels)
    result["train"] = mark(result["threshold"], train_values, train_labels)
    result["test"] = mark(result["threshold"], test_values, test_labels)
    if list(train_labels).count(1) > list(train_labels).count(0):
        result["baseline"] = list(test_labels).count(1) / len(test_labels)
    else:
        result["baseline"] = list(test_labels).count(0) / len(test_labels)
    return result


@right_answer
def baseline_as_a_threshold(train_values, train_labels, test_values, test_labels, learn):
    lazy = [np.inf, -np.inf][np.bincount(train_labels).argmax()]
    learned = learn(train_values, train_labels)
    return dict(
        baseline=share_right(lazy, test_values, test_labels),
        test=share_right(learned, test_values, test_labels),
        train=share_right(learned, train_values, train_labels),
        threshold=learned,
    )


@mistake(
    "Your threshold is learned with the help of the test tumours, so the exam is no surprise. "
    "Give `learn` only the training values and labels."
)
def learns_from_the_test(train_values, train_labels, test_values, test_labels, learn):
    threshold = learn(test_values, test_labels)
    return report(train_values, train_labels, test_values, test_labels, lambda *_: threshold)


@learns_from_the_test.also
def learns_from_both(train_values, train_labels, test_values, test_labels, learn):
    threshold = learn(np.append(train_values, test_values), np.append(train_labels, test_labels))
    return report(train_values, train_labels, test_values, test_labels, lambda *_: threshold)


@mistake(
    "Your test score comes from a second threshold, learned on the test itself. "
    "Call `learn` once, on the training part, and score that one threshold on both parts."
)
def learns_again(train_values, train_labels, test_values, test_labels, learn):
    result = report(train_values, train_labels, test_values, test_labels, learn)
    return result | {"test": share_right(learn(test_values, test_labels), test_values, test_labels)}


@mistake(
    "Your baseline picks its answer by looking at the test labels. "
    "Pick the commonest training label, and only then score it on the test."
)
def baseline_peeks(train_values, train_labels, test_values, test_labels, learn):
    result = report(train_values, train_labels, test_values, test_labels, learn)
    return result | {"baseline": share_of_commonest(test_labels, test_labels)}


@mistake(
    "Your baseline is scored on the training labels. "
    "Score it on the test labels, so that it sits the same exam as the model."
)
def baseline_on_training(train_values, train_labels, test_values, test_labels, learn):
    result = report(train_values, train_labels, test_values, test_labels, learn)
    return result | {"baseline": share_of_commonest(train_labels, train_labels)}


@mistake(
    '"baseline" holds the commonest label itself. '
    "Put in the fraction of the test labels that this answer gets right."
)
def baseline_is_the_label(train_values, train_labels, test_values, test_labels, learn):
    result = report(train_values, train_labels, test_values, test_labels, learn)
    return result | {"baseline": int(np.mean(train_labels) > 0.5)}


@mistake(
    "When the training labels hold as many 0s as 1s, the baseline should answer 0. "
    "Answer 1 only if there are more 1s than 0s."
)
def tie_goes_to_one(train_values, train_labels, test_values, test_labels, learn):
    result = report(train_values, train_labels, test_values, test_labels, learn)
    return result | {"baseline": np.mean(test_labels == (np.mean(train_labels) >= 0.5))}


@mistake(
    "A value equal to the threshold should get 0, and yours gets 1. "
    "Compare with `>`, on both the training part and the test."
)
def at_least(train_values, train_labels, test_values, test_labels, learn):
    return report(train_values, train_labels, test_values, test_labels, learn, np.greater_equal)


@at_least.also
def at_least_on_the_test(train_values, train_labels, test_values, test_labels, learn):
    arguments = train_values, train_labels, test_values, test_labels, learn
    return report(*arguments) | {"test": report(*arguments, np.greater_equal)["test"]}


@mistake(
    'Your "train" and "test" are the fractions that are wrong. '
    "Count the answers that equal their labels."
)
def fractions_wrong(train_values, train_labels, test_values, test_labels, learn):
    return report(train_values, train_labels, test_values, test_labels, learn, np.less_equal)
