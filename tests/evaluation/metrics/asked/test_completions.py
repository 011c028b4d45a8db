import math

import pytest

from evaluation.metrics.judge.answers import BOUND, CHANCES, WORD, share_of_yes
from evaluation.metrics.judge.completions import NEITHER_LISTED, NEITHER_SAID, THINKS, read_completion
from evaluation.metrics.shape import Missing
from tests.evaluation.metrics.asked.server import completion


def test_the_score_is_the_share_of_yes_however_large_the_logits():
    for shift in (0, 2000, -2000):
        assert share_of_yes([math.log(0.6) + shift], [math.log(0.2) + shift]) == pytest.approx(0.75)


@pytest.mark.parametrize(
    ("sent", "score", "basis"),
    [
        (completion({"Yes": 0.6, "No": 0.2, "Maybe": 0.1}), 0.75, CHANCES),
        (completion({"Yes": 0.3, " yes": 0.2, "▁YES": 0.1, "Ġno": 0.1, "No.": 0.1, "Not": 0.1}), 0.75, CHANCES),
        (completion({"\n": 0.9, "No": 0.1}, {"**": 1}, {"Yes": 0.6, "No": 0.2}), 0.75, CHANCES),
        (completion({"The": 0.6, "Yes": 0.3, "No": 0.1}), 0.75, CHANCES),
        (completion({"Yes": 0.76, "Sure": 0.04}), 0.95, BOUND),
        (completion({"No": 0.9}), 0.1, BOUND),
        (completion({"Yes": 1}), 1, BOUND),
        (completion(text="**Yes**, it is."), 1, WORD),
        (completion(text=" no"), 0, WORD),
    ],
)
def test_a_verdict_is_read(sent, score, basis):
    answer = read_completion(sent)
    assert (answer.score, answer.basis) == (pytest.approx(score), basis)


@pytest.mark.parametrize(
    ("sent", "reason"),
    [
        (completion({"The": 0.6, "Yesterday": 0.2}, {"Yes": 0.9}), NEITHER_LISTED),
        (completion({"The": 0.99, "Yes": 0.001, "No": 0.0001}), NEITHER_LISTED),
        (completion(text="Nobody can say yes."), NEITHER_SAID),
        ({"choices": [{"message": {"content": None}, "logprobs": {"content": [1, {"token": 2}]}}]}, NEITHER_SAID),
        (completion(text="<think>"), THINKS),
    ],
)
def test_no_verdict_is_missing(sent, reason):
    assert read_completion(sent) == reason


def test_a_word_at_the_foot_of_the_list_says_nothing_of_the_other():
    assert isinstance(read_completion(completion({"The": 0.5, "Yes": 0.1})), Missing)


@pytest.mark.parametrize("junk", [math.nan, math.inf, 3.0, "high", None])
def test_a_log_probability_that_is_none_is_not_used(junk):
    sent = completion({"Yes": 0.6})
    token = sent["choices"][0]["logprobs"]["content"][0]
    token["logprob"] = token["top_logprobs"][0]["logprob"] = junk
    assert read_completion(sent).basis == WORD
