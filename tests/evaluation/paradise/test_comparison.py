import numpy as np
import pytest
from scipy import stats

from evaluation import InputError, fit_paradise
from evaluation.paradise.comparison import compare_groups


def compare(table, by="agent", factors=("kappa", "repairs")):
    return compare_groups(fit_paradise(table, factors=factors), table, by)


def ratings_by_agent(table):
    return [group.to_numpy() for _, group in table.groupby("agent")["satisfaction"]]


def test_golden_comparison(golden, walker):
    expected = golden("paradise_expected")["performance"]
    comparison = compare(walker)
    [difference] = comparison.differences
    assert {agent: mean.value for agent, mean in comparison.performance.items()} == pytest.approx(expected["mean"])
    assert (difference.t, difference.p, difference.p_ratings) == pytest.approx(
        (expected["student"]["t"], expected["student"]["p"], expected["student_on_raw_satisfaction"]["p"]), abs=1e-6
    )


def test_the_papers_agents_do_not_differ_significantly(walker):
    comparison = compare(walker)
    [difference] = comparison.differences
    assert [mean.value for mean in comparison.performance.values()] == pytest.approx([-0.44, 0.44], abs=0.005)
    assert [mean.value for mean in comparison.ratings.values()] == [2, 3.5]
    assert (difference.first, difference.second, difference.paired) == ("A", "B", False)
    assert (difference.t, difference.p) == pytest.approx((-2.00, 0.065), abs=0.002)


def test_people_who_met_both_agents_are_paired(walker):
    [difference] = compare(walker.assign(user=np.arange(16) % 8)).differences
    assert difference.paired
    assert difference.p_ratings == pytest.approx(stats.ttest_rel(*ratings_by_agent(walker)).pvalue)


def test_each_person_counts_once(walker):
    means = [ratings.reshape(4, 2).mean(axis=1) for ratings in ratings_by_agent(walker)]
    [difference] = compare(walker.assign(user=np.arange(16) // 2)).differences
    assert difference.p_ratings == pytest.approx(stats.ttest_ind(*means).pvalue)


def test_three_agents_get_holms_correction(walker):
    table = walker.assign(agent=list("AAAAAAAABBBBCCCC"))
    a, b, c = ratings_by_agent(table)
    ab, ac, bc = (stats.ttest_ind(*pair).pvalue for pair in [(a, b), (a, c), (b, c)])
    assert bc < ab < ac
    assert [d.p_ratings for d in compare(table).differences] == pytest.approx([2 * ab, ac, 3 * bc])


def test_a_group_of_two_is_not_tested(walker):
    assert compare(walker.assign(agent=["A"] * 14 + ["B"] * 2)).differences == []


def test_groups_whose_performance_varies_only_by_rounding_are_not_tested(walker):
    assert compare(walker, by="kappa", factors=["kappa"]).differences == []


def test_one_group_is_refused(walker):
    with pytest.raises(InputError, match='needs 2 to 20 groups, and column "origin" has 1'):
        compare(walker, by="origin")
