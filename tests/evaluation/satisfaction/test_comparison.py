from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from benchmarks.satisfaction import with_copies_together
from evaluation import read_logs
from evaluation.paradise.fit import Settings
from evaluation.satisfaction.comparison import FOLDS, compare, compare_methods, cross_fit, winner
from evaluation.satisfaction.predicting import predict_satisfaction
from evaluation.satisfaction.rated import deal
from tests.evaluation.satisfaction.logs import log_of, planted, rated_of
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
    table = compare(ratings, [predicted], np.arange(80), fitted=False).set_index("predictor")
    for name in "abcd":
        p = stats.ttest_rel(ratings**2, (ratings - predicted[name]) ** 2).pvalue
        assert table.at[name, "p"] == pytest.approx(min(4 * p, 1))
    assert list(table["wins"]) == list((table["p"] < 0.05) & (table["gain"] > 0)) == [False, True, True, False, False]
    assert (winner(table.reset_index()), table.at["d", "high"] < 0) == ("a", True)


def test_at_either_end_of_the_interval_the_test_just_passes():
    ratings, predicted = guesses()
    row = compare(ratings, [predicted], np.arange(80), fitted=False).iloc[1]
    for end in ("low", "high"):
        p = stats.ttest_rel((1 - row[end]) * ratings**2, (ratings - predicted["a"]) ** 2).pvalue
        assert 4 * p == pytest.approx(0.05)


def test_one_person_saying_the_same_five_times_is_no_more_evidence():
    ratings, predicted = guesses()
    rows = np.repeat(np.arange(80), 5)
    once, often = compare(ratings, [predicted], np.arange(80)), compare(ratings[rows], [predicted.iloc[rows]], rows)
    pd.testing.assert_frame_equal(once.drop(columns="n"), often.drop(columns="n"))


def test_a_slight_lean_wins_only_for_a_predictor_that_was_fitted_elsewhere():
    ratings, _ = guesses(200)
    deals, users = [pd.DataFrame({"mean": 0.0, "a": ratings / 100})], np.arange(200)
    assert [winner(compare(ratings, deals, users, fitted=fitted)) for fitted in (True, False)] == [None, "a"]


@pytest.mark.parametrize(("share", "best"), [(0.15, None), (0.9, "text")])
def test_a_narrow_win_must_hold_in_other_deals_and_a_clear_one_need_not(share, best):
    rated = rated_of(planted("nothing"))
    lucky = pd.DataFrame({"mean": rated.mean, "text": rated.mean + share * (rated.ratings - rated.mean) / 2})
    assert winner(compare(rated.ratings, [lucky], rated.users)) == "text"
    assert winner(compare_methods(rated, lucky, Settings())) == best


def test_no_prediction_has_seen_a_rating_of_its_own_user():
    rated = rated_of(planted("ending", users=np.arange(60) // 4))
    folds, own = deal(rated.users, FOLDS), rated.users == 0
    changed = replace(rated, ratings=np.where(own, 6 - rated.ratings, rated.ratings))
    before, after = (cross_fit(given, folds, Settings())[0] for given in (rated, changed))
    pd.testing.assert_frame_equal(before[own], after[own])
    assert (before[~own] != after[~own]).any().all()


def test_knowing_who_wrote_a_dialogue_wins_only_if_the_log_hides_its_users():
    users = np.repeat(range(15), 6)
    chats, ratings = [[f"hello {'abcdefghijklmno'[user] * 3}"] for user in users], 1 + users % 5
    assert [predict_satisfaction(log_of(chats, ratings, users=given)).best for given in (users, None)] == [None, "text"]


@pytest.mark.many_studies
@pytest.mark.slow
def test_of_four_predictors_that_are_just_as_good_as_the_mean_one_wins_at_most_one_time_in_twenty():
    """`benchmarks.satisfaction` measures the rate with the real predictors, which takes minutes."""
    random, users, named = np.random.default_rng(0), np.repeat(range(40), 4), 0
    for _ in range(300):
        parts = random.normal(size=(4, 40))[:, users]
        # Each sees a quarter of the ratings' variance, and takes it twice over.
        predicted = pd.DataFrame({"mean": 0.0, **dict(zip("abcd", 2 * parts, strict=True))})
        named += winner(compare(parts.sum(axis=0), [predicted], users)) is not None
    assert named <= 15


@pytest.mark.parametrize(("name", "n", "users"), [("ab-redial", 200, 187), ("duo-wow", 157, 34)])
def test_none_wins_on_the_public_corpora_once_copies_of_a_chat_are_kept_together(name, n, users):
    corpus = read_logs(shared(f"data/rated/{name}"))
    found = predict_satisfaction(with_copies_together(corpus) if name == "ab-redial" else corpus)
    table = found.comparison.set_index("predictor")
    assert (found.best, table.at["text", "n"], table.at["text", "users"]) == (None, n, users)
    # With the raters' own success, PARADISE would explain two thirds of AB-ReDial.
    assert table.at["paradise", "r2"] < 0.05


def test_a_narrow_win_is_called_one(by_words):
    narrow = replace(by_words._predictor, comparison=by_words.comparison.assign(p=0.04))
    assert ["a narrow win" in repr(found) for found in (by_words, replace(by_words, _predictor=narrow))] == [
        False,
        True,
    ]
