"""Chapter 4's figures come out of its solutions, and the solutions agree with scikit-learn."""

import numpy as np
import pytest
from sklearn import metrics
from sklearn.datasets import load_breast_cancer
from sklearn.dummy import DummyClassifier
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier

from tests.solutions import ROOT, solution

TABLE = np.loadtxt(ROOT / "data/tumours.csv", delimiter=",", skiprows=1)
ROWS, LABELS = TABLE[:, :-1], TABLE[:, -1].astype(int)
RADIUS = ROWS[:, 0]


def run(exercise, *args):
    return getattr(solution(exercise), exercise)(*args)


def counts_at(threshold, values=RADIUS, labels=LABELS):
    return run("confusion", labels, run("threshold_rule", values, threshold))


def right_at(threshold, values=RADIUS):
    return round(569 * run("accuracy", LABELS, run("threshold_rule", values, threshold)))


def test_the_data_is_scikit_learns_with_1_for_malignant():
    original = load_breast_cancer()
    assert np.array_equal(ROWS, original.data)
    assert np.array_equal(LABELS, 1 - original.target)
    assert (ROWS.shape, np.bincount(LABELS).tolist()) == ((569, 30), [357, 212])
    assert original.feature_names[[0, 20]].tolist() == ["mean radius", "worst radius"]
    assert [round(RADIUS[label == LABELS].mean()) for label in (0, 1)] == [12, 17]


def test_the_baseline_and_the_thresholds_at_either_end():
    assert round(run("baseline", LABELS, LABELS), 3) == 0.627
    assert [round(right_at(end) / 569, 3) for end in (np.inf, -np.inf)] == [0.627, 0.373]


def test_the_rule_at_15():
    assert (right_at(15), round(right_at(15) / 569, 3)) == (506, 0.889)
    assert counts_at(15) == {"tp": 161, "fp": 12, "fn": 51, "tn": 345}
    ratios = solution("confusion").precision_recall
    assert np.round(ratios(161, 12, 51), 2).tolist() == [0.93, 0.76]
    assert np.round(ratios(212, 357, 0), 2).tolist() == [0.37, 1]


def test_mean_radius_gets_507_and_worst_radius_525():
    assert right_at(run("best_threshold", RADIUS, LABELS)) == 507
    column, threshold = run("best_feature", ROWS, LABELS)
    assert (column, right_at(threshold, ROWS[:, column])) == (20, 525)


@pytest.mark.parametrize(("miss_cost", "figures"), [(1, (15, 51, 11)), (5, (13, 13, 105))])
def test_a_dearer_miss_lowers_the_threshold(miss_cost, figures):
    threshold = run("costly_mistakes", RADIUS, LABELS, miss_cost)
    counts = counts_at(threshold)
    assert (round(threshold), counts["fn"], counts["fp"]) == figures


def test_the_lessons_tables():
    values = np.array([11.0, 12, 14, 17, 19])

    def mistakes(labels, thresholds):
        found = [counts_at(threshold, values, np.array(labels)) for threshold in thresholds]
        return [(counts["fp"], counts["fn"]) for counts in found]

    assert list(map(sum, mistakes([0, 1, 0, 1, 1], [-np.inf, *values]))) == [2, 1, 2, 1, 2, 3]
    assert mistakes([0, 1, 0, 0, 1], [11, 17]) == [(2, 0), (0, 1)]
    columns = np.array([[12.0, 15, 14, 18], [30, 10, 20, 40], [5, 6, 9, 8]])
    labels = np.array([0, 0, 1, 1])
    assert [run("best_threshold", column, labels) for column in columns] == [12, 30, 6]


def test_one_neighbour_is_perfect_only_on_its_own_rows():
    say = solution("choose_k").neighbours_say
    assert [say(ROWS, LABELS, row, 1) for row in ROWS] == LABELS.tolist()
    assert run("choose_k", ROWS, LABELS, [1, 9, 401], 5) == (9, [39, 34, 212])


def test_one_threshold_barely_overfits():
    learn = solution("best_threshold").best_threshold
    splits = [run("split", RADIUS, LABELS, 142, seed) for seed in range(200)]
    reports = [run("honest_exam", *parts, learn) for parts in splits]
    train, test = np.array([[report["train"], report["test"]] for report in reports]).T
    assert (round(train.mean(), 3), round(test.mean(), 3)) == (0.891, 0.887)
    assert np.sum(test > train) == 95


def test_changing_the_test_labels_leaves_the_model_alone():
    learn = solution("best_threshold").best_threshold
    *known, test_labels = run("split", RADIUS, LABELS, 142, 0)
    honest, flipped = (run("honest_exam", *known, t, learn) for t in (test_labels, 1 - test_labels))
    assert (honest["threshold"], honest["train"]) == (flipped["threshold"], flipped["train"])
    assert honest["test"] + flipped["test"] == pytest.approx(1)


@pytest.mark.parametrize("threshold", [0, 11, 15, 20, 99])
def test_the_scores_agree_with_scikit_learn(threshold):
    predicted = run("threshold_rule", RADIUS, threshold)
    tn, fp, fn, tp = metrics.confusion_matrix(LABELS, predicted).ravel().tolist()
    assert counts_at(threshold) == {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
    assert run("accuracy", LABELS, predicted) == metrics.accuracy_score(LABELS, predicted)
    theirs = metrics.precision_recall_fscore_support(
        LABELS, predicted, average="binary", zero_division=0
    )
    assert solution("confusion").precision_recall(tp, fp, fn) == pytest.approx(theirs[:2])


@pytest.mark.parametrize("train", [[0, 0, 1], [1, 0, 1], [1, 0]])
def test_the_baseline_agrees_with_scikit_learn(train):
    lazy = DummyClassifier(strategy="most_frequent").fit(ROWS[: len(train)], train)
    assert run("baseline", np.array(train), LABELS) == lazy.score(ROWS, LABELS)


@pytest.mark.parametrize("column", range(0, 30, 3))
def test_no_point_on_the_roc_curve_beats_the_searches(column):
    values = ROWS[:, column]
    alarm_rate, recall, _ = metrics.roc_curve(LABELS, values)
    for miss_cost, threshold in (
        (1, run("best_threshold", values, LABELS)),
        (2.5, run("costly_mistakes", values, LABELS, 2.5)),
    ):
        counts = counts_at(threshold, values)
        lowest = np.min(357 * alarm_rate + miss_cost * 212 * (1 - recall))
        assert counts["fp"] + miss_cost * counts["fn"] == pytest.approx(lowest)


def test_cross_validation_agrees_with_scikit_learn():
    candidates, folds = [1, 5, 15], PredefinedSplit(np.arange(569) % 4)
    models = [KNeighborsClassifier(k, metric="manhattan") for k in candidates]
    theirs = [np.sum(cross_val_predict(m, ROWS, LABELS, cv=folds) != LABELS) for m in models]
    assert run("choose_k", ROWS, LABELS, candidates, 4)[1] == theirs
