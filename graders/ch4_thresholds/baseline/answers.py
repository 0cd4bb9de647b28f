from collections import Counter

import numpy as np

from firstfit.checks import mistake, right_answer


def commonest(labels):
    return int(np.mean(labels) > 0.5)


@right_answer
def with_loops(train_labels, test_labels):
    ones = 0
    for label in train_labels:
        ones += label
    answer = 0
    if ones > len(train_labels) - ones:
        answer = 1
    right = 0
    for label in test_labels:
        if label == answer:
            right += 1
    return right / len(test_labels)


@right_answer
def with_bincount(train_labels, test_labels):
    return list(test_labels).count(np.bincount(train_labels).argmax()) / test_labels.size


@mistake(
    "You choose the answer by looking at the test labels, which is peeking at the exam. "
    "Choose it from the training labels, even if it then scores badly."
)
def peeks_at_the_test(train_labels, test_labels):
    return np.mean(test_labels == commonest(test_labels))


@peeks_at_the_test.also
def chooses_from_both(train_labels, test_labels):
    return np.mean(test_labels == commonest(np.append(train_labels, test_labels)))


@mistake("That is the score on the training labels. Score the same answer on the test labels.")
def scores_the_training_labels(train_labels, test_labels):
    return np.mean(train_labels == commonest(train_labels))


@mistake("That is the commonest label. Go one step further, and return its test accuracy.")
def returns_the_label(train_labels, test_labels):
    return commonest(train_labels)


@mistake(
    "When the training labels hold as many 0s as 1s, the task says to answer 0. "
    "Answer 1 only if there are more 1s than 0s."
)
def tie_goes_to_one(train_labels, test_labels):
    return np.mean(test_labels == (np.mean(train_labels) >= 0.5))


@tie_goes_to_one.also
def tie_goes_to_the_first(train_labels, test_labels):
    return np.mean(test_labels == Counter(train_labels).most_common(1)[0][0])


@tie_goes_to_one.also
def tie_goes_to_the_last(train_labels, test_labels):
    return np.mean(test_labels == Counter(train_labels[::-1]).most_common(1)[0][0])


@mistake(
    "You always answer 0, but 1 may be the commonest label. Count the training labels to find out."
)
def always_zero(train_labels, test_labels):
    return np.mean(test_labels == 0)


@mistake(
    "You answer 1 even when 0 is commoner in training. "
    "Count the 0s and the 1s, and answer with whichever there are more of."
)
def always_one(train_labels, test_labels):
    return np.mean(test_labels)


@always_one.also
def largest_label(train_labels, test_labels):
    return np.mean(test_labels == max(train_labels))


@mistake("That is how many test labels it gets right. Divide by the number of test labels.")
def count_not_fraction(train_labels, test_labels):
    return np.sum(test_labels == commonest(train_labels))


@mistake("You divide by the number of training labels. Divide by the number of test labels.")
def divides_by_the_wrong_length(train_labels, test_labels):
    return np.sum(test_labels == commonest(train_labels)) / len(train_labels)


@mistake("That is a percentage. Return the fraction, from 0 to 1, without multiplying by 100.")
def percentage(train_labels, test_labels):
    return 100 * np.mean(test_labels == commonest(train_labels))


@mistake(
    "To choose your answer, you compare the 1s in training with half the length of the test. "
    "Compare them with half the number of training labels."
)
def half_of_the_wrong_length(train_labels, test_labels):
    return np.mean(test_labels == (np.sum(train_labels) > len(test_labels) / 2))
