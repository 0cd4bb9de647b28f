"""The figures that chapter 2 quotes, and its references against outside libraries."""

import numpy as np
import pytest
from sklearn import metrics
from sklearn.dummy import DummyRegressor

from tests.solutions import solution

AREAS, PRICES = [30.0, 45.0, 60.0, 80.0], [3.1, 4.4, 6.2, 7.9]
USUAL, BREAKDOWN = np.array([[10.0, 11, 12, 13, 14], [10, 11, 12, 13, 54]])

signed_cost = solution("signed_cost").signed_cost
total_error = solution("total_error").total_error
array_misses = solution("array_misses").array_misses
mae = solution("mae").mae
mse, rmse = solution("mse").mse, solution("mse").rmse
best_constant = solution("best_constant").best_constant


def test_signed_costs_of_the_table():
    costs = [signed_cost(guess, [1, 2, 3, 4], [3, 6, 9, 12]) for guess in [1, 2, 3, 4, 100]]
    assert costs == [20, 10, 0, -10, -970]


def test_a_bad_guess_can_cost_nothing():
    assert signed_cost(100, [2], [6]) == -194
    assert signed_cost(100, [2, -2], [6, -6]) == 0


def test_total_errors_of_the_flats():
    errors = [total_error(w, AREAS, PRICES) for w in [0.05, 0.1, 0.15]]
    assert errors == pytest.approx([10.85, 0.5, 10.65])


def test_the_best_parameter_prices_an_unseen_flat():
    w = solution("best_parameter").best_parameter([0.05, 0.1, 0.15], AREAS, PRICES)
    assert (w, w * 50) == (0.1, 5)


def test_two_guesses_at_eighty():
    assert array_misses(np.array([80.0, 80.0]), np.array([30.0, 75.0])).tolist() == [50, 5]


@pytest.mark.parametrize(
    ("misses", "its_mae", "its_mse"),
    [
        ([2, 2, 2, 2], 2, 4),
        ([0, 0, 0, 8], 2, 16),
        ([1] * 10, 1, 1),
        ([0] * 9 + [10], 1, 10),
        ([3, 3], 3, 9),
        ([0, 5], 2.5, 12.5),
        (BREAKDOWN - 12, 9.2, 354),
        (BREAKDOWN - 20, 13.6, 290),
    ],
)
def test_the_scores_in_the_lessons(misses, its_mae, its_mse):
    pair = np.array(misses, dtype=float), np.zeros(len(misses))
    assert (mae(*pair), mse(*pair)) == pytest.approx((its_mae, its_mse))


def test_an_outlier_moves_only_the_squared_answer():
    guesses = np.arange(0, 60, 0.5)
    assert [best_constant(days, guesses, abs) for days in (USUAL, BREAKDOWN)] == [12, 12]
    assert [best_constant(days, guesses, np.square) for days in (USUAL, BREAKDOWN)] == [12, 20]


def test_the_scores_agree_with_scikit_learn():
    actual, predicted = np.random.default_rng(0).normal(size=(2, 50))
    their_mae = metrics.mean_absolute_error(actual, predicted)
    their_mse = metrics.mean_squared_error(actual, predicted)
    assert mae(actual, predicted) == pytest.approx(their_mae)
    assert total_error(0.5, list(2 * predicted), list(actual)) == pytest.approx(50 * their_mae)
    assert (mse(actual, predicted), rmse(actual, predicted)) == pytest.approx(
        (their_mse, their_mse**0.5)
    )


@pytest.mark.parametrize(("strategy", "loss"), [("median", abs), ("mean", np.square)])
def test_best_constant_agrees_with_scikit_learn(strategy, loss):
    values = np.random.default_rng(0).exponential(size=21)
    theirs = DummyRegressor(strategy=strategy).fit(values[:, None], values).constant_.item()
    assert best_constant(values, np.arange(0, 5, 0.01), loss) == pytest.approx(theirs, abs=0.01)
