import numpy as np
import pytest
from statsmodels.regression.linear_model import OLS

from evaluation.paradise import bootstrap, regression


def refitted_predictions(x, y, groups, *, select):
    """Leave each group out with statsmodels, dropping the largest p above .05 inside the fold."""
    design, predictions = np.column_stack([np.ones(len(y)), x]), np.empty(len(y))
    for group in set(groups):
        out, kept = groups == group, list(range(design.shape[1]))
        fit = OLS(y[~out], design[~out]).fit()
        while select and fit.pvalues[1:].max(initial=0) > 0.05:
            del kept[1 + fit.pvalues[1:].argmax()]
            fit = OLS(y[~out], design[~out][:, kept]).fit()
        predictions[out] = design[out][:, kept] @ fit.params
    return predictions


@pytest.mark.parametrize("select", [False, True], ids=["fixed", "selected"])
@pytest.mark.parametrize("groups", [np.arange(16), np.arange(16) // 2], ids=["rows", "users"])
def test_held_out_predictions_agree_with_refitting_each_fold(walker, groups, select):
    x, y = walker[["kappa", "utterances", "repairs"]].to_numpy(float), walker["satisfaction"].to_numpy(float)
    expected = refitted_predictions(x, y, groups, select=select)
    method = regression.selected if select else regression.least_squares
    assert regression.held_out_predictions(x, y, groups, method) == pytest.approx(expected)


def test_a_factor_that_is_constant_within_a_fold_is_dropped_there():
    x, y = np.array([[0.0], [0], [0], [0], [1]]), np.array([1.0, 2, 3, 4, 9])
    assert regression.held_out_predictions(x, y, np.arange(5), regression.least_squares)[-1] == pytest.approx(2.5)


def test_a_fold_with_too_few_rows_gives_no_predictions():
    x, y = np.array([[1.0], [2], [4], [8]]), np.array([1.0, 2, 3, 4])
    assert regression.held_out_predictions(x, y, np.array([0, 0, 1, 1]), regression.least_squares) is None


def test_among_very_many_users_nobody_is_predicted_from_their_own_ratings():
    random, users = np.random.default_rng(0), np.arange(1200) // 2
    x, y = random.normal(size=(1200, 1)), random.normal(size=1200)
    before, after = (
        regression.held_out_predictions(x, ratings, users, regression.least_squares)
        for ratings in (y, y + 50 * (users == 0))
    )
    assert after[:2] == pytest.approx(before[:2])
    assert after != pytest.approx(before)


@pytest.mark.parametrize(("predicted", "expected"), [([1, 2, 3], 1), ([2, 2, 2], 0), ([1, 2, 4], 0.5), ([3, 2, 1], -3)])
def test_r_squared_may_be_negative(predicted, expected):
    assert regression.r_squared(np.array([1, 2, 3]), np.array(predicted)) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("values", "expected"),
    [([1, 2], True), ([1e-20, 2e-20], True), ([0, 0], False), ([0.1 + 0.2, 0.3], False), ([], False)],
)
def test_rounding_error_is_not_variation(values, expected):
    assert regression.varies(np.array(values)) is expected


@pytest.mark.parametrize(
    "interval",
    [
        pytest.param(lambda x, y, users: bootstrap.held_out_interval(y, x, users, 1), id="held out"),
        pytest.param(lambda x, y, users: bootstrap.fitted_interval(x[:, None], y, users), id="fitted"),
    ],
)
def test_an_interval_resamples_people_so_that_repeats_do_not_narrow_it(interval):
    random = np.random.default_rng(0)
    x, users = random.normal(size=200), np.arange(200)
    y = x + random.normal(size=200)  # Half of its variance is x's.
    low, high = interval(x, y, users)
    assert 0.2 < low < 0.5 < high < 0.7
    assert interval(np.tile(x, 3), np.tile(y, 3), np.tile(users, 3)) == pytest.approx((low, high))
