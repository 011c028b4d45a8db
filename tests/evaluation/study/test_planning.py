"""The checked values for planning a study. No function gives them, so they are held against what a study does."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from statsmodels.stats.power import TTestIndPower

from benchmarks.winners import BETWEEN
from evaluation.differences import compare
from evaluation.paradise.regression import ALPHA
from evaluation.study.file import USUAL_SAMPLE
from evaluation.study.verdict import judge


def test_the_usual_sample_is_the_least_with_80_percent_power(golden):
    case, usual = golden("statistics")["power"], USUAL_SAMPLE["between"]
    assert (usual, ALPHA) == (case["t_test_d_0_5_per_arm"], case["alpha"])
    assert TTestIndPower().power(0.5, usual - 1, ALPHA) < case["power"] <= TTestIndPower().power(0.5, usual, ALPHA)


@pytest.mark.many_studies
def test_906_an_arm_give_the_test_of_shares_80_percent_power(golden):
    case = golden("statistics")["power"]
    size = case["proportions_80_vs_85_per_arm_pooled_normal"]
    arms, people = pd.Series(np.repeat(["a", "b"], size)), pd.Series(range(2 * size))

    def differ(*hits):
        return (
            compare(pd.Series(np.concatenate([np.arange(size) < count for count in hits])), arms, people)[0].p <= ALPHA
        )

    worse, better = stats.binom(size, 0.80), stats.binom(size, 0.85)
    counts = np.arange(worse.ppf(0.0005), worse.ppf(0.9995) + 1, 5)
    power, needed = 0, counts[0]
    for count in counts:
        while not differ(count, needed):
            needed += 1
        power += 5 * worse.pmf(count) * better.sf(needed - 1)
    assert power == pytest.approx(case["power"], abs=0.005)


def false_alarms(looks, points=301):
    """The chance that a test at ALPHA passes at any of so many even looks, by Armitage's integration."""
    sums, chances = np.zeros(1), np.ones(1)
    for look in range(1, looks + 1):
        step = 2 * stats.norm.isf(ALPHA / 2) * look**0.5 / points
        within = (np.arange(points) - points // 2) * step
        sums, chances = within, stats.norm.pdf(within[:, None] - sums) @ chances * step
    return 1 - chances.sum()


def test_peeking_would_give_the_checked_false_alarms_so_a_study_is_judged_once(golden):
    rates = golden("statistics")["peeking_false_positive_rate"]
    tolerance = rates.pop("tolerance")
    assert {looks: false_alarms(int(looks)) for looks in rates} == pytest.approx(rates, abs=tolerance)

    # One arm leads at first, the other makes it up by the planned 40, and then the first leads again.
    people = np.arange(80)
    lead = np.select([people < 20, people < 40], [20, -20], 20)
    outcome = 60 + lead * (people % 2) + people % 5
    chats = pd.DataFrame({"participant": people, "arm": np.tile(["a", "b"], 40), "outcome": outcome})
    chats = chats.assign(position=0, started=True, finished_at=people)
    looks = [chats[:size] for size in range(8, 81, 8)]
    assert sum(compare(seen["outcome"], seen["arm"], seen["participant"])[0].p <= ALPHA for seen in looks) > 2
    assert [judge(BETWEEN, seen, {}).winner for seen in looks] == [None] * 10
