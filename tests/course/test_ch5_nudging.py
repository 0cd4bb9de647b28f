"""Chapter 5's figures come out of its solutions, which agree with independent libraries."""

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import rosen, rosen_der
from sklearn.linear_model import LinearRegression, SGDRegressor

from tests.solutions import solution

INPUTS, TARGETS = [1.0, 2.0, 3.0, 4.0], [3.0, 6.0, 9.0, 12.0]
TWO_RECEIPTS = np.array([1.0, 3.0]), np.array([2.0, 4.0])
FOUR_RECEIPTS = np.array([1.0, 3.0, 5.0, 7.0]), np.array([2.0, 4.0, 7.0, 7.0])


def run(name, *arguments):
    return getattr(solution(name), name)(*arguments)


def signed(w):
    return run("signed_cost", w, INPUTS, TARGETS)


def bowl(w):
    return run("mse", np.array(TARGETS), w * np.array(INPUTS))


def test_the_lessons_formulas_are_chapter_twos_costs():
    for w in (-2.0, 1.0, 3.0, 4.5):
        assert signed(w) == approx(30 - 10 * w)
        assert bowl(w) == approx(7.5 * (w - 3) ** 2)


def test_nudging_the_signed_cost():
    assert [signed(w) for w in (1.01, 0.99, 4.01, 3.99)] == approx([19.9, 20.1, -10.1, -9.9])
    assert run("nudge_slope", signed, 1.0) == approx(-10)


def test_the_walk_finds_three_from_either_side():
    assert run("nudge_walk", signed, 1.0, 10) == [1, 2, 3]
    assert run("nudge_walk", signed, 4.0, 10) == [4, 3]


@pytest.mark.parametrize(
    "row", [(1, 30, -30, 1.6), (2, 7.5, -15, 2.3), (3, 0, 0, 3), (4, 7.5, 15, 3.7)]
)
def test_steeper_means_a_longer_step(row):
    w = row[0]
    assert (w, bowl(w), run("nudge_slope", bowl, w), run("nudge_step", bowl, w, 0.02)) == approx(
        row
    )


def test_descent_learns_three_from_squared_misses():
    history = run("descend", bowl, 1.0, 0.02, 50)
    assert history[:4] == approx([1, 1.6, 2.02, 2.314])
    assert history[-1] == approx(3)


def test_descent_fails_without_a_bottom_or_with_too_large_a_rate():
    assert run("descend", signed, 1.0, 0.1, 4) == approx([1, 2, 3, 4, 5])
    assert run("descend", bowl, 1.0, 0.2, 3) == approx([1, 7, -5, 19])
    assert bowl(7.0) == approx(120)


def test_the_gradient_agrees_with_scipy():
    dials = np.random.default_rng(0).normal(size=6)
    assert run("nudge_gradient", rosen, dials, 1e-5) == approx(rosen_der(dials))


def test_the_first_step_towards_the_line():
    xs, ys = TWO_RECEIPTS

    def cost(line):
        return run("mse", ys, line[0] * xs + line[1])

    line = run("fit_line", xs, ys, np.square, (0.1, 0.5), 0.1, 1)
    assert run("nudge_gradient", cost, np.array([0.1, 0.5])) == approx([-11, -4.6])
    assert line == approx((1.2, 0.96))
    assert (cost((0.1, 0.5)), round(cost(line), 2)) == approx((6.1, 0.17))


def test_mse_learns_chapter_ones_line():
    learned = run("fit_line", *TWO_RECEIPTS, np.square, (0.1, 0.5), 0.1, 500)
    assert learned == approx((1, 1))
    assert learned == approx(run("line_through", 1.0, 2.0, 3.0, 4.0))


def test_mae_hops_near_the_line():
    lines = [run("fit_line", *TWO_RECEIPTS, abs, (0.1, 0.5), 0.1, n) for n in (200, 201, 202)]
    assert np.array(lines) == approx(np.array([[0.9, 0.9], [1.1, 1.0], [0.9, 0.9]]))


def test_descent_agrees_with_the_formula():
    assert run("best_line", *FOUR_RECEIPTS) == approx((0.9, 1.4))
    assert run("fit_line", *FOUR_RECEIPTS, np.square, (0.0, 0.0), 0.04, 1000) == approx((0.9, 1.4))


def test_the_best_line_agrees_with_scikit_learn():
    xs, ys = np.random.default_rng(1).normal(3, 2, (2, 40))
    model = LinearRegression().fit(xs[:, None], ys)
    assert run("best_line", xs, ys) == approx((model.coef_[0], model.intercept_))


def test_momentum_reaches_the_same_answer_in_fewer_steps():
    def steps_to_settle(history):
        return 1 + max(step for step, w in enumerate(history) if abs(w - 3) >= 0.01)

    plain, rolled = run("descend", bowl, 1.0, 0.01, 120), run("momentum", bowl, 1.0, 0.01, 0.5, 120)
    assert (steps_to_settle(plain), steps_to_settle(rolled)) == (33, 16)
    assert (plain[-1], rolled[-1]) == approx((3, 3))
    assert max(rolled) > 3.01


def test_momentum_on_a_ramp_makes_steps_ten_times_as_long():
    history = run("momentum", signed, 0.0, 0.1, 0.9, 200)
    assert history[-1] - history[-2] == approx(10 * (history[1] - history[0]))


def test_a_layer_predicts_as_scikit_learn_does():
    rng = np.random.default_rng(2)
    inputs, targets = rng.normal(size=(3, 9)), rng.normal(size=(2, 9))
    model = LinearRegression().fit(inputs.T, targets.T)
    assert run("linear_layer", model.coef_, inputs, model.intercept_) == approx(
        model.predict(inputs.T).T
    )


def test_the_pattern_for_a_layers_slopes_is_what_nudging_finds():
    drink, wanted = np.array([[1.0], [2.0]]), np.array([[3.0], [1.0]])

    def cost(dials):
        predicted = run("linear_layer", dials[:4].reshape(2, 2), drink, dials[4:])
        return np.sum((wanted - predicted) ** 2)

    slopes = run("nudge_gradient", cost, np.zeros(6))
    weights, biases = run("fit_matrix", drink, wanted, np.zeros((2, 2)), np.zeros(2), 1.0, 1)
    assert slopes == approx([-6, -12, -2, -4, -6, -2])
    assert [*weights.flat, *biases] == approx(-slopes)


def test_learning_a_layer_agrees_with_scikit_learn():
    rng = np.random.default_rng(3)
    inputs, targets = rng.normal(size=(3, 9)), rng.normal(size=(2, 9))
    weights, biases = run("fit_matrix", inputs, targets, np.zeros((2, 3)), np.zeros(2), 0.02, 5)
    for row, bias, wanted in zip(weights, biases, targets, strict=True):
        # scikit-learn halves the squared miss, so its rate is twice ours.
        model = SGDRegressor(
            penalty=None, learning_rate="constant", eta0=0.04, max_iter=5, tol=None, shuffle=False
        ).fit(inputs.T, wanted)
        assert [*row, bias] == approx([*model.coef_, *model.intercept_])
