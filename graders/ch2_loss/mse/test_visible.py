import numpy as np

from firstfit.checks import expect

EXAMPLES = [  # actual, predicted, MSE, RMSE
    ([3.0, 9.0], [4.0, 2.0], 25.0, 5.0),
    ([2.0], [5.0], 9.0, 3.0),
    ([10.0, 10.0, 10.0, 10.0], [10.0, 10.0, 10.0, 18.0], 16.0, 4.0),
    ([3.0, 3.0], [3.0, 3.0], 0.0, 0.0),
    ([-1.0, 0.0, 2.0], [1.5, -0.5, 2.5], 2.25, 1.5),
]


def test_mse(mse):
    for actual, predicted, answer, _ in EXAMPLES:
        expect(mse, np.array(actual), np.array(predicted)).close_to(answer)


def test_rmse(rmse):
    for actual, predicted, _, answer in EXAMPLES:
        expect(rmse, np.array(actual), np.array(predicted)).close_to(answer)
