import numpy as np
import pandas as pd
import pytest
from scipy import stats
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import confint_proportions_2indep

from evaluation.differences import compare, holm

A, B = [3.0, 5, 4, 8, 6], [1.0, 2, 4, 2, 3]


def between(first, second, people=None, **options):
    values = pd.Series([*first, *second])
    groups = pd.Series(["a"] * len(first) + ["b"] * len(second))
    return compare(values, groups, pd.Series(people or range(len(values))), **options)


@pytest.mark.parametrize(
    ("people", "pooled", "test", "reference"),
    [
        (None, False, "Welch's t", stats.ttest_ind(A, B, equal_var=False)),
        (None, True, "Student's t", stats.ttest_ind(A, B)),
        ([0, 1, 2, 3, 4] * 2, False, "paired t", stats.ttest_rel(A, B)),
    ],
)
def test_the_tests_agree_with_scipy(people, pooled, test, reference):
    [found] = between(A, B, people, pooled=pooled)
    assert (found.test, found.difference.value) == (test, pytest.approx(2.8))
    assert (found.t, found.p) == pytest.approx((reference.statistic, reference.pvalue))


def test_effect_sizes_worked_by_hand():
    # The variances are 3.7 and 1.3, and that of the differences 2, 3, 0, 6, 3 is 4.7.
    assert between(A, B)[0].effect.value == pytest.approx(2.8 / 2.5**0.5 * (1 - 3 / 31))
    assert between(A, B, [0, 1, 2, 3, 4] * 2)[0].effect.value == pytest.approx(2.8 / 4.7**0.5)


def test_shares_are_tested_even_where_a_group_never_fails():
    [found] = between([1] * 8, [0] * 8)
    expected = confint_proportions_2indep(8, 8, 0, 8, method="agresti-caffo")
    assert (found.difference.low, found.difference.high) == pytest.approx((expected[0], 1))
    assert found.p < 0.001


@pytest.mark.parametrize(("first", "second"), [([1, 2], [3, 4, 5]), ([2, 2, 2], [2, 2, 2]), ([1, 1, 1], [1, 1, 1])])
def test_groups_too_small_or_too_alike_are_not_tested(first, second):
    assert between(first, second) == []


def test_holm_agrees_with_statsmodels():
    p = [0.04, 0.001, 0.3, 0.04, 0.02, 0.9]
    assert holm(p) == pytest.approx(multipletests(p, method="holm")[1])


def test_groups_in_turn_follow_their_categories():
    groups = pd.Series(pd.Categorical(list("cccbbbaaa"), list("abc")))
    found = compare(pd.Series(range(9)), groups, pd.Series(range(9)), in_turn=True)
    assert [(d.first, d.second) for d in found] == [("a", "b"), ("b", "c")]


@pytest.mark.parametrize("in_both", [0, 10, 30], ids=["apart", "a few in both", "paired"])
@pytest.mark.many_studies
@pytest.mark.slow
def test_intervals_cover_the_true_difference(in_both):
    random, covered = np.random.default_rng(in_both), []
    people = [*range(30), *range(30 - in_both, 60 - in_both)]
    for _ in range(800):
        values = random.normal(size=60)[people] + random.normal(size=60) * np.repeat([0.5, 1], 30)
        [found] = between(values[:30] + 1, values[30:], people)
        covered.append(found.difference.low < 1 < found.difference.high)
    assert 0.925 < np.mean(covered) < 0.975
