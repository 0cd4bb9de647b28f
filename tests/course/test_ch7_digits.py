"""The figures that chapter 7 quotes, and its references against outside ones."""

import re

import numpy as np
import pytest
from scipy import special
from scipy.optimize import approx_fprime
from sklearn.datasets import load_digits
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.neural_network import MLPClassifier

from tests.solutions import ROOT, solution

TABLE = np.loadtxt(ROOT / "data/digits.csv", delimiter=",", skiprows=1)
ROWS, LABELS = TABLE[:, :-1] / 16, TABLE[:, -1].astype(int)
surprise, fit_logistic = solution("surprise").surprise, solution("fit_logistic").fit_logistic
softmax, cross_entropy = solution("softmax").softmax, solution("cross_entropy").cross_entropy
relu_layers = solution("relu_layers").relu_layers
batch_slopes = solution("batch_slopes").batch_slopes
weight_penalty = solution("when_to_stop").weight_penalty


def quoted(exercise, start):
    """The numbers on the line of a lesson's table that starts with these words."""
    line = re.search(rf"^    {start}  (.*)", solution(exercise).__doc__, re.M)[1]
    return [float(number) for number in re.findall(r"-?\d+\.?\d*", line)]


def untrained():
    rng = np.random.default_rng(0)
    return [rng.normal(0, 0.1, (32, 64)), np.zeros(32), rng.normal(0, 0.1, (10, 32)), np.zeros(10)]


def cost(network, chosen):
    return cross_entropy(softmax(relu_layers(ROWS[chosen], *network)[1]), LABELS[chosen])


def stepped(network, rows, labels, rate, strength=0.0):
    hidden, scores = relu_layers(rows, *network)
    slopes = list(batch_slopes(rows, labels, hidden, softmax(scores), network[2]))
    for weights in 0, 2:
        slopes[weights] += weight_penalty(network[weights], strength)[1]
    return [dials - rate * slope for dials, slope in zip(network, slopes, strict=True)]


def test_the_digits_are_scikit_learns_and_the_story_shows_one():
    assert np.array_equal(TABLE, np.column_stack(load_digits(return_X_y=True)))
    assert len(TABLE) == 1797 and LABELS[13] == 3
    story = (ROOT / "solutions/ch7_digits/README.md").read_text("utf-8")
    shown = np.array(story.split("```")[1].split()[1:]).reshape(8, 16)
    assert np.array_equal(shown[:, 8:].astype(int).ravel(), TABLE[13, :-1])
    assert np.array_equal(shown[:, :8].ravel() == "#", TABLE[13, :-1] >= 8)


def test_surprise_agrees_with_scikit_learn_and_the_lesson():
    for chance, label in (0.1, 1), (0.1, 0), (0.999, 0):
        assert surprise(chance, label) == pytest.approx(log_loss([label], [chance], labels=[0, 1]))
    chances = quoted("surprise", "chance given to what happened")
    assert [round(surprise(chance, 1), 2) for chance in chances] == quoted("surprise", "surprise")
    assert [round((1 - chance) ** 2, 3) for chance in (0.1, 0.001)] == [0.81, 0.998]


def test_the_true_chance_is_the_least_surprised():
    means = {c: 0.7 * surprise(c / 100, 1) + 0.3 * surprise(c / 100, 0) for c in range(1, 100)}
    assert min(means, key=means.get) == 70
    assert (round(means[70], 2), round(means[99], 2)) == (0.61, 1.39)


@pytest.mark.parametrize(
    ("label", "total", "chance", "slope"),
    [(1, 0, 0.5, -0.5), (1, 2, 0.881, -0.119), (0, 2, 0.881, 0.881), (1, -6, 0.002, -0.998)],
)
def test_nudging_gives_the_lessons_blames(label, total, chance, slope):
    [nudged] = approx_fprime([total], lambda totals: surprise(special.expit(totals[0]), label))
    assert (round(special.expit(total), 3), round(nudged, 3)) == (chance, slope)


def test_fit_logistic_settles_where_scikit_learn_does():
    rng = np.random.default_rng(0)
    rows = rng.normal(size=(60, 3))
    labels = (rows @ [1, -1, 0] + rng.normal(0.5, 1.5, 60) > 0).astype(int)
    theirs = LogisticRegression(alpha=0, tol=1e-10).fit(rows, labels)
    weights, bias = fit_logistic(rows, labels, 1.0, 500)
    assert [*weights, bias] == pytest.approx([*theirs.coef_[0], *theirs.intercept_], abs=1e-5)


def test_fit_logistic_gets_about_97_percent_of_the_tumours():
    table = np.loadtxt(ROOT / "data/tumours.csv", delimiter=",", skiprows=1)
    rng, scores = np.random.default_rng(0), []
    for _ in range(30):
        exam, known = np.split(rng.permutation(table), [142])
        means, deviations = known[:, :-1].mean(axis=0), known[:, :-1].std(axis=0)
        weights, bias = fit_logistic((known[:, :-1] - means) / deviations, known[:, -1], 0.5, 100)
        totals = (exam[:, :-1] - means) / deviations @ weights + bias
        scores.append(np.mean((totals > 0) == exam[:, -1]))
    assert round(100 * np.mean(scores)) == 97


def test_softmax_agrees_with_scipy_and_the_lesson():
    scores = np.random.default_rng(0).normal(size=(3, 10)) * [[1], [30], [3000]]
    assert softmax(scores) == pytest.approx(special.softmax(scores, axis=1))
    for sizes, total in ([7.389, 2.718, 0.368], 10.475), ([1, 0.368, 0.050], 1.418):
        exact = np.exp(np.array([2, 1, -1]) - (2 if sizes[0] == 1 else 0))
        assert (exact.round(3).tolist(), exact.sum().round(3)) == (sizes, total)


def test_cross_entropy_agrees_with_scikit_learn_and_the_lesson():
    chances = np.random.default_rng(0).dirichlet(np.ones(10), 50)
    assert cross_entropy(chances, LABELS[:50]) == pytest.approx(log_loss(LABELS[:50], chances))
    assert [round(surprise(chance, 1), 3) for chance in (0.7, 0.5, 0.1)] == [0.357, 0.693, 2.303]
    assert cost(untrained(), slice(None)) == pytest.approx(2.303, abs=0.05)


def test_the_layers_and_one_step_agree_with_scikit_learn():
    rows, labels = ROWS[:40], LABELS[:40]
    theirs = MLPClassifier(
        (32,), solver="sgd", alpha=0, momentum=0, learning_rate_init=0.3, random_state=0
    )

    def dials():
        (W1, W2), (B1, B2) = theirs.coefs_, theirs.intercepts_
        return [part.copy() for part in (W1.T, B1, W2.T, B2)]

    theirs.partial_fit(rows, labels, classes=range(10))
    assert softmax(relu_layers(rows, *dials())[1]) == pytest.approx(theirs.predict_proba(rows))
    ours = stepped(dials(), rows, labels, 0.3)
    theirs.partial_fit(rows, labels)
    assert all(map(np.allclose, ours, dials()))


def test_batch_slopes_and_the_penalty_agree_with_nudging():
    rng = np.random.default_rng(0)
    rows, labels, dials = rng.normal(size=(5, 2)), np.array([0, 2, 1, 2, 2]), rng.normal(size=27)

    def run(d):
        hidden, scores = relu_layers(rows, d[:8].reshape(4, 2), d[8:12], W2_in(d), d[24:])
        return hidden, softmax(scores)

    def W2_in(d):
        return d[12:24].reshape(3, 4)

    slopes = batch_slopes(rows, labels, *run(dials), W2_in(dials))
    nudged = approx_fprime(dials, lambda d: cross_entropy(run(d)[1], labels))
    assert np.concatenate([part.ravel() for part in slopes]) == pytest.approx(nudged, abs=1e-6)
    nudged = approx_fprime(dials, lambda d: weight_penalty(d.reshape(3, 9), 0.1)[0])
    assert weight_penalty(dials.reshape(3, 9), 0.1)[1].ravel() == pytest.approx(nudged, abs=1e-6)


def test_the_network_has_2410_dials():
    assert sum(part.size for part in untrained()) == 2410


def test_100_pictures_are_learned_by_heart_as_the_lesson_says():
    known, others = np.split(np.random.default_rng(1).permutation(1797), [100])
    rows, labels, shown = ROWS[known], LABELS[known], quoted("when_to_stop", "passes made")
    plain, penalised, curve = untrained(), untrained(), []
    for made in range(1001):
        if made in shown:
            curve.append([cost(plain, known), cost(plain, others), cost(penalised, others)])
        plain = stepped(plain, rows, labels, 0.5)
        penalised = stepped(penalised, rows, labels, 0.5, strength=0.001)
    training, validation, with_penalty = np.transpose(curve)
    assert training == pytest.approx(quoted("when_to_stop", "training cost"), abs=0.001)
    assert validation == pytest.approx(quoted("when_to_stop", "validation cost"), abs=0.001)
    assert with_penalty[-1] == pytest.approx(0.304, abs=0.001)


def splits():
    """Ten times: a generator, 1,344 training rows, and the rest."""
    for seed in range(10):
        rng = np.random.default_rng(seed)
        yield rng, *np.split(rng.permutation(1797), [1344])


@pytest.mark.parametrize(("size", "steps", "percent"), [(32, 42, 77), (1344, 1, 17)])
def test_one_pass_in_small_batches_beats_one_big_step(size, steps, percent):
    scores = []
    for rng, known, exam in splits():
        network, pairs = (
            untrained(),
            solution("batches").batches(ROWS[known], LABELS[known], size, rng),
        )
        assert len(pairs) == steps
        for rows, labels in pairs:
            network = stepped(network, rows, labels, 0.3)
        scores.append(np.mean(relu_layers(ROWS[exam], *network)[1].argmax(axis=1) == LABELS[exam]))
    assert round(100 * np.mean(scores)) == percent


def test_the_reader_is_the_earlier_exercises_put_together():
    reader, rng = solution("digit_reader").DigitReader(), np.random.default_rng(0)
    rng.normal(size=32 * 64 + 10 * 32)  # the draws that made the starting dials
    network = untrained()
    for _ in range(30):
        for rows, labels in solution("batches").batches(ROWS[:70], LABELS[:70], 32, rng):
            network = stepped(network, rows, labels, 0.3)
    reader.fit(ROWS[:70], LABELS[:70])
    assert np.allclose(reader.chances(ROWS), softmax(relu_layers(ROWS, *network)[1]))


def test_the_reader_reads_about_97_percent():
    scores = []
    for _, known, exam in splits():
        reader = solution("digit_reader").DigitReader()
        reader.fit(ROWS[known], LABELS[known])
        scores.append(np.mean(reader.predict(ROWS[exam]) == LABELS[exam]))
    assert round(100 * np.mean(scores)) == 97 and min(scores) > 0.95
