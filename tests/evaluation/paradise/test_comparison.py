import numpy as np
import pandas as pd
import pytest
from scipy import stats

from evaluation import InputError, evaluate, fit_paradise
from evaluation.differences import compare
from evaluation.paradise.comparison import as_groups, compare_groups
from tests.evaluation.pizzeria import MONDAY, RULES, WEEK, Chat, trade


def compared(table, by="agent"):
    performance = fit_paradise(table, factors=["kappa", "repairs"]).performance(table)
    measures = table[["repairs", "utterances"]].assign(rating=table["satisfaction"], performance=performance)
    return compare_groups(measures, as_groups(table[by], by), table["user"], by)


def ratings_by_agent(table):
    return [group.to_numpy() for _, group in table.groupby("agent")["satisfaction"]]


def test_golden_comparison(golden, walker):
    expected = golden("paradise_expected")["performance"]
    comparison = compared(walker)
    assert {agent: mean.value for agent, mean in comparison.means["performance"].items()} == pytest.approx(
        expected["mean"]
    )
    performance = fit_paradise(walker, factors=["kappa", "repairs"]).performance(walker)
    tests = {
        "student": comparison.differences["performance"],
        "welch": compare(performance, walker["agent"], walker["user"]),
        "student_on_raw_satisfaction": compare(walker["satisfaction"], walker["agent"], walker["user"], pooled=True),
    }
    for name, [found] in tests.items():
        assert {key: getattr(found, key) for key in expected[name]} == pytest.approx(expected[name], abs=1e-6)


def test_the_papers_agents_do_not_differ_significantly(walker):
    comparison = compared(walker)
    [difference] = comparison.differences["performance"]
    assert [mean.value for mean in comparison.means["rating"].values()] == [2, 3.5]
    assert (difference.first, difference.second, difference.paired) == ("A", "B", False)
    assert (difference.t, difference.p) == pytest.approx((-2.00, 0.065), abs=0.002)


def test_people_who_met_both_agents_are_paired(walker):
    [difference] = compared(walker.assign(user=np.arange(16) % 8)).differences["rating"]
    assert difference.p == pytest.approx(stats.ttest_rel(*ratings_by_agent(walker)).pvalue)


def test_each_person_counts_once(walker):
    means = [ratings.reshape(4, 2).mean(axis=1) for ratings in ratings_by_agent(walker)]
    [difference] = compared(walker.assign(user=np.arange(16) // 2)).differences["rating"]
    assert difference.p == pytest.approx(stats.ttest_ind(*means, equal_var=False).pvalue)


def test_the_costs_share_one_correction_and_an_outcome_has_its_own(walker):
    found = {measure: difference for measure, [difference] in compared(walker).differences.items()}
    least = min(found["repairs"], found["utterances"], key=lambda difference: difference.p_uncorrected)
    assert (least.p, found["rating"].p) == (2 * least.p_uncorrected, found["rating"].p_uncorrected)


def test_rows_with_no_group_are_shown_but_not_tested(walker):
    comparison = compared(walker.assign(agent=walker["agent"].mask(walker["user"] % 4 == 0)))
    assert comparison.sizes == {"A": 6, "B": 6, "(blank)": 4}
    assert [(d.first, d.second) for d in comparison.differences["rating"]] == [("A", "B")]


def test_too_many_groups_are_refused():
    with pytest.raises(InputError, match='up to 20 groups, and "id" has 21'):
        as_groups(pd.Series(range(21)), "id")


def test_a_release_that_helped_shows_without_any_rating(pizzeria):
    report = evaluate(pizzeria(trade(80, rated=0), RULES), by="model")
    [success], [turns] = (report.figures["comparison"]["differences"][name] for name in ("success", "user_turns"))
    assert (success["first"], success["second"], success["p"] < 0.01, turns["p"] > 0.05) == ("v1", "v2", True, True)
    assert "v2 against v1: clearly higher on task success" in repr(report)


@pytest.mark.parametrize(
    ("by", "sizes"),
    [
        ("channel", {"sms": 6, "web": 6}),
        ("Week", {"2026-W10": 5, "2026-W11": 4, "2026-W12": 3}),
        ("month", {"2026-03": 12}),
        ("size", {"large": 8, "small": 4}),
    ],
)
def test_what_dialogues_can_be_grouped_by(pizzeria, by, sizes):
    assert evaluate(pizzeria(trade(12)), by=by).figures["comparison"]["sizes"] == sizes


def test_many_releases_are_each_set_against_the_one_before(pizzeria):
    chats = [
        Chat(f"{model}-{n}", model=model, at=MONDAY + place * WEEK).order(fallbacks=n)
        for place, model in enumerate("dbca")
        for n in range(3)
    ]
    found = evaluate(pizzeria(chats), by="model").figures["comparison"]["differences"]["fallbacks"]
    assert [difference["first"] + difference["second"] for difference in found] == ["db", "bc", "ca"]


def test_pooled_versions_get_a_warning_and_one_version_none(pizzeria):
    corpus = pizzeria(trade(8))
    assert evaluate(corpus).figures["notes"] == [
        "These figures pool 2 versions of the bot's model. Compare them with --by model."
    ]
    early = evaluate(corpus.where(until="2026-03-08"), by="model")
    assert (early.figures["notes"], "nothing to compare" in repr(early)) == ([], True)


def test_an_unknown_grouping_gets_the_choices(pizzeria):
    with pytest.raises(InputError, match=r'no "arm"\. Choose from: .*channel, model, day, week, month, .*size'):
        evaluate(pizzeria(trade(2)), by="arm")
