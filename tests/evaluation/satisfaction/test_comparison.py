from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from benchmarks.satisfaction import World, results
from evaluation import read_logs
from evaluation.paradise.fit import Settings
from evaluation.satisfaction.comparison import FOLDS, compare, cross_fit, winner
from evaluation.satisfaction.predicting import predict_satisfaction
from evaluation.satisfaction.rated import deal
from tests.evaluation.satisfaction.logs import planted, rated_of
from tests.shared import shared


def guesses(count=80):
    random = np.random.default_rng(3)
    ratings = random.normal(size=count)
    noisy = {
        name: ratings / 2 + random.normal(0, sd, count) for name, sd in zip("abcd", (0.1, 0.3, 0.9, 2), strict=True)
    }
    return ratings, pd.DataFrame({"mean": np.zeros(count), **noisy})


def test_the_test_is_a_paired_t_of_squared_errors_times_the_four_tried():
    ratings, predicted = guesses()
    table = compare(ratings, predicted, np.arange(80)).set_index("predictor")
    for name in "abcd":
        p = stats.ttest_rel(ratings**2, (ratings - predicted[name]) ** 2).pvalue
        assert table.at[name, "p"] == pytest.approx(min(4 * p, 1))
    assert list(table["wins"]) == list((table["p"] < 0.05) & (table["gain"] > 0)) == [False, True, True, False, False]
    assert (winner(table.reset_index()), table.at["d", "high"] < 0) == ("a", True)


def test_one_person_saying_the_same_five_times_is_no_more_evidence():
    ratings, predicted = guesses()
    rows = np.repeat(np.arange(80), 5)
    once, often = compare(ratings, predicted, np.arange(80)), compare(ratings[rows], predicted.iloc[rows], rows)
    pd.testing.assert_frame_equal(once.drop(columns="n"), often.drop(columns="n"))


def test_rounding_error_is_no_gain():
    ratings = np.full(60, 2.0) + np.arange(60) % 2
    assert winner(compare(ratings, pd.DataFrame({"mean": [0.0] * 60, "a": 1e-14}), np.arange(60))) is None


def test_no_prediction_has_seen_a_rating_of_its_own_user():
    rated = rated_of(planted("ending", users=np.arange(60) // 4))
    folds, own = deal(rated.users, FOLDS), rated.users == 0
    changed = replace(rated, ratings=np.where(own, 6 - rated.ratings, rated.ratings))
    before, after = (cross_fit(given, folds, Settings())[0] for given in (rated, changed))
    pd.testing.assert_frame_equal(before[own], after[own])
    assert (before[~own] != after[~own]).any().all()


@pytest.mark.many_studies
def test_ratings_that_only_tell_who_gave_them_name_no_winner():
    """`benchmarks.satisfaction` measures the rate. Folds that parted a user's dialogues would name one most times."""
    assert sum(found.best is not None for found in results(World(150, 15, signal=0), 4)) <= 1


@pytest.mark.parametrize(("name", "best", "n", "users"), [("ab-redial", "text", 200, 200), ("duo-wow", None, 157, 34)])
def test_the_public_corpora(name, best, n, users):
    found = predict_satisfaction(read_logs(shared(f"data/rated/{name}")))
    table = found.comparison.set_index("predictor")
    assert (found.best, table.at["text", "n"], table.at["text", "users"]) == (best, n, users)
    # With the raters' own success, PARADISE would explain two thirds of AB-ReDial.
    assert table.at["paradise", "r2"] < 0.05
