import numpy as np
import pytest
from scipy import stats

from evaluation import InputError, score_replies


def rows_of(**systems):
    return [
        {"response": "x", "system": name, "context_id": context, "own": value}
        for name, values in systems.items()
        for context, value in enumerate(values)
    ]


def test_the_interval_is_close_to_a_t_interval():
    values = np.random.default_rng(0).normal(size=40)
    found = score_replies(rows_of(a=values), "own").systems.iloc[0]
    assert found["score"] == pytest.approx(values.mean())
    assert [found["low"], found["high"]] == pytest.approx(stats.ttest_1samp(values, 0).confidence_interval(), abs=0.03)


def test_repeating_each_context_does_not_narrow_it():
    rows = rows_of(a=np.random.default_rng(0).normal(size=20))
    once, often = (score_replies(rows * times, "own").systems[["low", "high"]].iloc[0] for times in (1, 9))
    assert list(once) == pytest.approx(list(often))


def test_many_contexts_drawn_in_lots_give_the_same_width():
    values = np.random.default_rng(0).normal(size=6000)
    found = score_replies(rows_of(a=values), "own").systems.iloc[0]
    assert found["high"] - found["low"] == pytest.approx(2 * 1.96 * stats.sem(values), rel=0.1)


def test_pairing_finds_a_small_steady_lead_and_holm_corrects_for_three_pairs():
    random = np.random.default_rng(0)
    ease = random.normal(0, 5, 30)
    found = score_replies(rows_of(a=ease + 0.3 + random.normal(0, 0.1, 30), b=ease, c=ease[:20]), "own").differences
    lead = found.iloc[0]
    assert (lead["first"], lead["second"], lead["paired"], lead["n"]) == ("a", "b", True, 30)
    assert 0.2 < lead["low"] < 0.3 < lead["high"] < 0.4
    assert (lead["p_uncorrected"], lead["p"]) == pytest.approx((1 / 1001, 3 / 1001))
    assert found.iloc[2][["n", "difference", "p"]].tolist() == [20, 0, 1]


@pytest.mark.parametrize("paired", [True, False])
def test_p_agrees_with_the_t_test(paired):
    a, b = np.random.default_rng(3).normal([[0.35], [0]], 1, (2, 60))
    rows = rows_of(a=a, b=b) if paired else [{**row, "context_id": n} for n, row in enumerate(rows_of(a=a, b=b[:25]))]
    found = score_replies(rows, "own").differences.iloc[0]
    expected = stats.ttest_rel(a, b) if paired else stats.ttest_ind(a, b[:25], equal_var=False)
    assert (found["paired"], found["p"]) == (paired, pytest.approx(expected.pvalue, abs=0.04))


def test_too_few_contexts_get_a_sentence_and_the_rows_alone():
    scores = score_replies(rows_of(a=[1, 2, 3, 4], b=[5, 6, 7, 8]), "own")
    assert scores.systems["score"].isna().all() and scores.differences.empty
    assert "takes scored replies from 5 different contexts" in " ".join(repr(scores).split())
    assert list(scores.rows["own"]) == list(range(1, 9))


def test_a_function_is_a_metric():
    def shouts(response, references, context, fact):
        return response.isupper() if context else None

    scores = score_replies([{"response": "NO", "context": "Well?"}, {"response": "no"}], [shouts, "length"])
    assert scores.rows["shouts"][0] == 1 and list(scores.missing["row"]) == [1]
    with pytest.raises(InputError, match="with def, not lambda"):
        score_replies([{"response": "x"}], [lambda *_: 1])


def test_a_small_system_that_varies_more_is_not_found_to_differ_for_that():
    alarms = 0
    for random in map(np.random.default_rng, range(40)):
        rows = rows_of(a=random.normal(0, 4, 12), b=random.normal(0, 1, 100))
        alarms += score_replies([row | {"context_id": None} for row in rows], "own").differences["p"][0] < 0.05
    assert alarms <= 5


def test_the_summary_says_when_metrics_disagree_or_cover_the_systems_unevenly():
    rows = [
        {"system": system, "context_id": n, "reference": "a b a b", "response": reply}
        for n in range(12)
        for system, reply in (("same", "a b a b"), ("varied", f"c{n} d{n}" if n % 4 else ""))
    ]
    said = " ".join(repr(score_replies(rows, "rouge_l,distinct_1")).split())
    assert "same is clearly ahead by rouge_l. varied is clearly ahead by distinct_1. The metrics disagree" in said
    assert "distinct_1 could score fewer of the replies of varied" in said


def test_a_column_named_like_a_metric_is_not_passed_over_in_silence():
    assert "To use the column, rename it" in " ".join(
        repr(score_replies([{"response": "x", "length": 9}], "length")).split()
    )
