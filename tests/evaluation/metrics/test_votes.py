import pytest

from evaluation import score_replies


@pytest.mark.parametrize(
    ("candidates", "recalls"),
    [
        (["True.", "b", "c"], [1, 1]),
        (["b", "true", "c"], [0, 1]),
        (["b", "c", "true"], [0, 0]),
        (["b", "c"], [0, 0]),
        ({"true": 0.5, "b": 0.5, "c": 0.1}, [0, 1]),
        ([{"text": text, "score": 1} for text in ("true", "b", "c")], [0, 0]),
    ],
)
def test_recall_at_k_where_a_tie_loses(scored, candidates, recalls):
    assert [scored(f"recall_at_{k}", "", "True", candidates=candidates) for k in (1, 2)] == recalls


def test_recall_comes_with_what_chance_would_get_and_an_interval_even_if_perfect():
    scores = score_replies([{"response": "a", "reference": "a", "candidates": list("abcdefghij")}] * 10, "recall@2")
    assert "A random ranking would get 0.20." in repr(scores)
    assert scores.systems[["score", "low", "high"]].iloc[0].tolist() == pytest.approx([1, 0.7225, 1], abs=1e-4)


def test_votes_of_3_1_and_0_out_of_3():
    rows = [{"response": "x", "votes": votes} for votes in ([1, 1, 1], [False, "yes", 0], [0, 0, 0])] * 2
    assert list(score_replies(rows, "weak_agreement,voted_appropriateness").systems["score"]) == pytest.approx(
        [2 / 3, 4 / 9]
    )


def test_votes_may_be_each_judges_list_of_good_replies(scored):
    assert scored("voted_appropriateness", "Of course!", accepted=[["of course", "Yes"], ["Yes"], []]) == 1 / 3


@pytest.mark.parametrize(
    ("sensible", "specific", "ssa"),
    [(True, True, 1), (1, 0, 0.5), (0, 1, 0), (False, None, 0), ([1, 1, 0], [1, 0], 0.5), ([1, 0], [1, 1], 0)],
)
def test_ssa_by_the_majority_where_nonsense_is_never_specific(scored, sensible, specific, ssa):
    assert scored("ssa", "x", sensible=sensible, specific=specific) == ssa


def test_what_nobody_judged_is_missing(scored):
    assert scored("ssa", "x", sensible=True) == "nobody judged whether it is sensible and specific"
    assert (scored("weak_agreement", "x"), scored("recall_at_1", "x", "x")) == (
        "the row has no votes",
        "the row has no candidates",
    )
