from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from statsmodels.stats.power import FTestPower

from evaluation import InputError, fit_paradise
from evaluation.paradise import bootstrap, regression
from evaluation.paradise.fit import _least_squares
from evaluation.questionnaires.instruments import CUQ, RATING, SUS
from evaluation.rehearsal import power
from evaluation.rehearsal.raters import Raters
from evaluation.rehearsal.rehearsing import rehearse
from evaluation.rehearsal.studies import verdicts
from evaluation.rehearsal.summary import summary

WEIGHTS = np.array([0.5, -0.35, 0])
SIGNS = {"success": (0, 1.0), "length": (1, -1.0)}


def factors(guests, each=1):
    """Success that fails one time in five, a length that goes with failure, and something unrelated."""
    random, size = np.random.default_rng(3), guests * each
    success = random.random(size) > 0.2
    x = np.column_stack([success, random.poisson(8 - 2 * success), random.normal(size=size)])
    return regression.standardise(x).reshape(guests, each, -1)


@pytest.mark.parametrize(("instrument", "step"), [(SUS, 2.5), (CUQ, 100 / 64), (RATING, 1)])
def test_ratings_are_possible_scores_whose_weights_are_the_planted_ones(instrument, step):
    z, guests = factors(200), np.tile(np.arange(200), 1000)
    raters = Raters.planted(z, 2 * WEIGHTS, 0.6, instrument)
    ratings = raters.rate(guests, np.random.default_rng(0)).ravel()
    low, high = instrument.score_range
    assert set(ratings) <= set(np.arange(low, high + step / 2, step))
    planted, r2 = raters.truth(z)
    x, y = regression.standardise(z[guests, 0]), regression.standardise(ratings)
    found = regression.least_squares(x, y)
    assert planted == pytest.approx(found, abs=0.006)
    assert r2 == pytest.approx(regression.r_squared(y, x @ found), abs=0.006)


def test_a_guest_is_as_lenient_in_each_dialogue():
    z = factors(5000, 2)
    ratings = Raters.planted(z, 0 * WEIGHTS, 1, CUQ).rate(np.arange(5000), np.random.default_rng(0))
    assert np.corrcoef(ratings.T)[0, 1] == pytest.approx(0.3, abs=0.04)


@pytest.mark.parametrize("each", [1, 3])
@pytest.mark.slow
def test_the_reports_own_fit_has_80_percent_power_at_the_sizes_given(each, monkeypatch):
    monkeypatch.setattr(bootstrap, "RESAMPLES", 100)
    z, random = factors(150, each), np.random.default_rng(1)
    raters = Raters.planted(z, WEIGHTS, 0.8, SUS)
    needs = power.needs(z, raters, SIGNS, random)

    def studies(name, count):
        for guests in random.integers(len(z), size=(count, needs[name].participants)):
            x, y = z[guests].reshape(-1, 3), raters.rate(guests, random).ravel()
            if len(regression.usable_columns(x)) == 3:
                yield regression.standardise(x), regression.standardise(y), np.arange(len(guests)).repeat(each)

    def predicts(x, y, groups):
        predicted = regression.held_out_predictions(x, y, groups, regression.least_squares)
        return bootstrap.held_out_interval(y, predicted, groups, 3)[0] > 0

    assert np.mean([_least_squares(*s)["p"][1] <= 0.05 for s in studies("length", 300)]) == pytest.approx(0.8, abs=0.07)
    assert np.mean([predicts(*s) for s in studies("predicts", 100)]) == pytest.approx(0.8, abs=0.12)


@pytest.mark.parametrize("each", [1, 3])
def test_quick_verdicts_on_weights_are_those_of_the_full_fit(each, monkeypatch):
    monkeypatch.setattr(bootstrap, "RESAMPLES", 10)
    z, random = factors(100, each), np.random.default_rng(2)
    guests = random.integers(100, size=(6, 45 // each))
    x, y = z[guests], Raters.planted(z, WEIGHTS, 0.8, SUS).rate(guests, random)
    for study, signs in enumerate(verdicts(x, y)[0]):
        table = pd.DataFrame(x[study].reshape(-1, 3), columns=list("abc"))
        table = table.assign(satisfaction=y[study].ravel(), user_id=table.index // each)
        weights = fit_paradise(table, factors=list("abc"), select=False).weights
        assert list(signs) == list(np.sign(weights["weight"]) * (weights["p"] <= 0.05))


def test_one_normal_factor_needs_what_the_textbook_says():
    z = regression.standardise(np.random.default_rng(0).normal(size=(2000, 1))).reshape(-1, 1, 1)
    raters = Raters.planted(z, np.array([0.4]), 0.9, CUQ)
    r2 = raters.truth(z)[1]
    need = power.needs(z, raters, {"x": (0, 1.0)}, np.random.default_rng(0))["x"]
    textbook = FTestPower().power(np.sqrt(r2 / (1 - r2)), need.participants - 2, 1, 0.05)
    assert textbook == pytest.approx(0.81, abs=0.04)
    assert need.low <= need.participants <= need.high


def test_a_factor_that_is_constant_in_a_study_is_not_found():
    x = factors(30, 2)[None] * [0, 1, 1]
    assert verdicts(x, np.random.default_rng(0).normal(size=(1, 30, 2)))[0][0, 0] == 0


def test_success_is_the_goals_and_the_planted_weights_are_recovered(rehearsal):
    success, length, *usual = rehearsal.weights
    assert (success.factor, success.alike, length.factor) == ("kappa", 45, "user_turns")
    assert all(weight.is_covered and weight.is_significant for weight in (success, length))
    assert [weight.planted for weight in usual if weight.recovered] == pytest.approx([0, 0, 0], abs=0.02)
    assert rehearsal.participants >= max(success.need.participants, length.need.participants, rehearsal.floor)


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(power, "MOST_RATINGS", 60)
    monkeypatch.setattr(bootstrap, "RESAMPLES", 50)


@pytest.mark.parametrize(
    ("changes", "failures", "sentence"),
    [
        ({}, 0, "could not see the weight of task success: it was the same in all 60 dialogues"),
        ({}, 0.03, "reliably: it was the same in 58 of the 60 dialogues"),
        ({"weights": {"helps": 1}}, 0.25, "can't say how many participants"),
        ({"weights": {"kappa": 0}}, 0.25, "No weight was planted"),
        ({"weights": {"kappa": 0.02}}, 0.25, "would need more than 60 participants"),
        ({"weights": {"user_turns": 1, "system_turns": 1}}, 0.25, "other factors fix it exactly"),
        ({"noise": 0, "instrument": RATING}, 0.25, "found 2 of the 2"),
        ({"guests": 5, "dialogues": 3}, 0.25, "in 3 dialogues each"),
    ],
)
def test_the_opening_says_what_the_study_could_see(chats, plan, quick, changes, failures, sentence):
    plan = replace(plan, **changes)
    assert sentence in " ".join(summary(rehearse(*chats(plan, failures=failures), plan)))


def test_peoples_dialogues_get_no_synthetic_ratings(chats, plan):
    with pytest.raises(InputError, match="only to simulated dialogues"):
        rehearse(*chats(plan, origin="human"), plan)
