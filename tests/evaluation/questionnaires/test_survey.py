import numpy as np
import pandas as pd
import pytest
from scipy import stats
from statsmodels.stats.multitest import multipletests

from evaluation.questionnaires.instruments import INSTRUMENTS
from evaluation.questionnaires.reliability import cronbach_alpha
from evaluation.questionnaires.survey import Survey
from evaluation.readers.survey.forms import scores
from tests.surveys import UEQ_NEGATIVE, answers, points, sus


def survey_of(forms, people=None, conditions=None, instrument="sus"):
    ticked = pd.DataFrame(forms, columns=INSTRUMENTS[instrument].numbers, dtype=float)
    who = pd.DataFrame({"row": ticked.index, "person": people or ticked.index, "condition": conditions})
    return Survey(instrument, "a.csv", who.join(scores(ticked, INSTRUMENTS[instrument])), ticked, who[[]])


def test_the_mean_has_a_t_interval_and_a_grade():
    row = survey_of(answers()).summary.iloc[0]
    assert (row["low"], row["high"]) == pytest.approx(stats.ttest_1samp(sus(answers()), 0).confidence_interval())
    assert survey_of([[4, 2] * 5] * 3).summary["grade"][0] == "B"
    assert survey_of([[4, 2] * 8] * 3, instrument="cuq").summary["grade"][0] is None


def test_two_forms_give_no_interval_grade_or_alpha():
    survey = survey_of(answers(n=2))
    assert survey.summary[["low", "high", "grade"]].isna().all(axis=None)
    assert survey.reliability["alpha"].isna().all()
    assert "SUS from a.csv (forms: 2, people: 2, origin: unstated)" in repr(survey)


def test_alpha_is_taken_after_turning_the_negative_items():
    covariance = np.cov(list(map(points, answers())), rowvar=False)
    assert survey_of(answers()).reliability["alpha"][0] == pytest.approx(
        10 / 9 * (1 - covariance.trace() / covariance.sum())
    )


@pytest.mark.parametrize(("people", "test"), [([*range(12)] * 2, stats.ttest_rel), (None, stats.ttest_ind)])
def test_conditions_are_paired_where_the_people_are_the_same(people, test):
    first, second = answers(), answers(liking=0.2, seed=1)
    row = survey_of(first + second, people, ["a"] * 12 + ["b"] * 12).comparisons.iloc[0]
    expected = test(sus(first), sus(second), **({} if people else {"equal_var": False}))
    assert (row["t"], row["p"]) == pytest.approx((expected.statistic, expected.pvalue))
    margin = stats.t.ppf(0.975, row["df"]) * row["difference"] / expected.statistic
    assert (row["low"], row["high"]) == pytest.approx((row["difference"] - margin, row["difference"] + margin))


def test_holms_correction_spans_the_scales():
    forms = [form for seed in (0, 1) for form in answers(26, top=7, negative=UEQ_NEGATIVE, liking=seed / 2, seed=seed)]
    tests = survey_of(forms, None, ["a"] * 12 + ["b"] * 12, "ueq").comparisons
    assert len(tests) == 6
    assert list(tests["p"]) == pytest.approx(multipletests(tests["p_uncorrected"], method="holm")[1])


def test_intervals_cover_the_mean_where_people_give_several_forms():
    truth, hits = np.mean(sus(answers(n=20_000))), []
    for seed in range(300):
        forms = answers(n=15, seed=seed + 1)
        row = survey_of(forms * 3, [*range(15)] * 3).summary.iloc[0]
        hits.append(row["low"] <= truth <= row["high"])
    assert 0.92 <= np.mean(hits) <= 0.98


def test_intervals_cover_alpha():
    random, hits = np.random.default_rng(0), []
    for _ in range(400):
        items = pd.DataFrame(random.normal(size=(20, 1)) + random.normal(size=(20, 4)))
        alpha = cronbach_alpha(items, items.index.to_series())
        hits.append(alpha.low <= 0.8 <= alpha.high)
    assert 0.92 <= np.mean(hits) <= 0.98
