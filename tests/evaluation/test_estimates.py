from dataclasses import astuple

import pandas as pd
import pytest
from statsmodels.stats.proportion import proportion_confint

from evaluation.estimates import Estimate, estimate_mean, estimate_rate, estimate_share

T_WITH_2_DEGREES = 4.302653


def test_a_mean_has_a_t_interval_and_skips_blanks():
    margin = T_WITH_2_DEGREES * 2 / 3**0.5
    assert astuple(estimate_mean(pd.Series([2, None, 4, 6]))) == pytest.approx((3, 4, 4 - margin, 4 + margin))


def test_saying_the_same_twice_does_not_narrow_the_interval():
    margin = T_WITH_2_DEGREES * 2 / 3**0.5
    estimate = estimate_mean(pd.Series([2, 2, 4, 4, 6, 6]), pd.Series(list("aabbcc")))
    assert astuple(estimate) == pytest.approx((6, 4, 4 - margin, 4 + margin))


@pytest.mark.parametrize(
    ("values", "users", "margin"),
    [
        ([1, 2, 1, 2], "aabb", 12.706205 * (1 / 12) ** 0.5),
        ([1, 2, 1, 2.1], "aabb", 12.706205 * (1.1075 / 12) ** 0.5),
        ([1, 2, 1, 2, 1, 2], "aabbcc", T_WITH_2_DEGREES * 0.05**0.5),
    ],
)
def test_people_who_agree_by_luck_give_no_certain_mean(values, users, margin):
    mean = sum(values) / len(values)
    estimate = estimate_mean(pd.Series(values), pd.Series(list(users)))
    assert astuple(estimate) == pytest.approx((len(values), mean, mean - margin, mean + margin))


@pytest.mark.parametrize(("values", "users"), [([], ""), ([4, 5], "ab"), ([3, 4, 5], "aaa")])
def test_too_little_gives_no_mean_rather_than_a_certain_one(values, users):
    estimate = estimate_mean(pd.Series(values, dtype=float), pd.Series(list(users), dtype=object))
    assert estimate == Estimate(len(values), None, None, None)


@pytest.mark.parametrize(("hits", "n"), [(0, 5), (5, 5), (3, 10)])
def test_a_share_has_wilsons_interval(hits, n):
    expected = (n, hits / n, *proportion_confint(hits, n, method="wilson"))
    assert astuple(estimate_share(hits, n)) == pytest.approx(expected)


def test_the_golden_wilson_interval(golden):
    case = golden("statistics")["wilson_95"]
    share = estimate_share(case["successes"], case["n"])
    assert [share.low, share.high] == pytest.approx(case["interval"], abs=1e-6)


def test_two_cases_give_no_share():
    assert estimate_share(2, 2) == Estimate(2, None, None, None)


def test_a_rate_is_wilsons_for_strangers_and_counts_like_rows_of_one_person_as_one():
    hits = pd.Series([1, 1, 1, 0, 0] * 4)
    assert estimate_rate(hits, pd.Series(range(20))) == estimate_share(12, 20)
    tripled = estimate_rate(pd.Series([*hits] * 3), pd.Series([*range(20)] * 3))
    assert astuple(tripled) == pytest.approx((60, *astuple(estimate_share(12, 20))[1:]))
