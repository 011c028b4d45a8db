import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm

from evaluation.satisfaction.powered import estimate_all, powered_mean


def test_golden_prediction_powered_mean(golden):
    case = golden("statistics")["prediction_powered_mean"]
    predicted = pd.Series(case["predictions_rated"] + case["predictions_unrated"])
    ratings, users = pd.Series(case["ratings"]).reindex(predicted.index), pd.Series(predicted.index)
    found = powered_mean(ratings, predicted, users, weight=case["lam"])
    assert found == pytest.approx((case["estimate"], case["se"]), abs=1e-6)


def test_all_traffic_is_the_ratings_where_there_are_any_and_corrected_predictions_elsewhere():
    ratings, predicted = pd.Series([5, 3, 4, None, None]), pd.Series([4, 2.5, 4, 2, 1])
    found = estimate_all(ratings, predicted, pd.Series(range(5)))
    assert (found.n, found.value) == (5, pytest.approx(np.mean([5, 3, 4, 2 + 0.5, 1 + 0.5])))


def test_the_error_is_clustered_as_in_a_regression_on_being_rated():
    random = np.random.default_rng(0)
    users = pd.Series(np.repeat(range(40), 6))
    predicted = pd.Series(random.normal(size=40)[users] + random.normal(size=240))
    ratings = (predicted + random.normal(size=40)[users]).where(users.index % 3 == 0)
    parts = np.column_stack([ratings.notna(), ratings.isna()]).astype(float)
    fit = sm.OLS((ratings - 0.6 * predicted).fillna(0.6 * predicted).to_numpy(), parts).fit()
    variance = fit.get_robustcov_results("cluster", groups=users.to_numpy(), use_correction=False).cov_params().sum()
    expected = (fit.params.sum(), (variance * 40 / 39) ** 0.5)
    assert powered_mean(ratings, predicted, users, weight=0.6) == pytest.approx(expected)


def test_one_unrated_dialogue_barely_moves_the_estimate():
    ratings = pd.Series([1, 5] * 50 + [None])
    found = estimate_all(ratings, ratings.fillna(1), pd.Series(ratings.index))
    assert found.value == pytest.approx(301 / 101)
    assert found.high - found.low < 0.8


@pytest.mark.many_studies
@pytest.mark.slow
def test_the_interval_covers_95_percent_with_repeat_users_and_a_biased_predictor():
    people, each = 40, 8
    random, users, covered = np.random.default_rng(1), pd.Series(np.repeat(range(people), each)), 0
    for _ in range(400):
        seen, unseen = (random.normal(size=people)[users] + random.normal(size=len(users)) for _ in range(2))
        ratings = pd.Series(seen + unseen / 2).where(random.random(len(users)) < 0.3)
        found = estimate_all(ratings, pd.Series(0.8 * seen + 2), users)
        covered += found.low <= 0 <= found.high
    assert 368 <= covered <= 391  # 99% of such counts, if the rate is 95%
