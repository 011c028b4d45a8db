import math

import pytest

from evaluation import score_replies
from tests.evaluation.metrics.rated import SUBJECTS, rated_replies


def test_a_systems_perplexity_weighs_every_token_alike():
    rows = [{"response": "x", "token_logprobs": [-1] * 3}, {"response": "y", "token_probabilities": [math.exp(-5)]}] * 3
    scores = score_replies([*rows, {"response": "z"}, {"response": "z", "token_probabilities": [0.5, 0]}], "perplexity")
    assert scores.systems[["n", "score"]].iloc[0].tolist() == pytest.approx([6, math.exp(2)])
    assert list(scores.missing["reason"]) == [
        "it has no token probabilities, and other rows do",
        "a token has a probability of 0, which makes it infinite",
    ]


def test_the_corpus_finds_its_own_way_of_talking_less_perplexing(scored):
    rows, answer = rated_replies(), SUBJECTS["soup"][1]
    rows[0]["response"], rows[1]["response"] = answer, " ".join(reversed(answer.split()))
    usual, backwards = score_replies(rows, "perplexity").rows["perplexity"][:2]
    assert 1 < 5 * usual < backwards
    assert scored("perplexity", answer) == "learning it takes at least 10 different contexts"


def test_distinct_n_counts_across_a_systems_replies_but_no_run_crosses_two():
    rows = [{"response": f"a table for {size}"} for size in ("two", "four", "six", "ten", "two")]
    scores = score_replies(rows, "distinct_1,distinct_2")
    assert list(scores.systems["score"]) == pytest.approx([7 / 20, 6 / 15])
    assert list(scores.systems["mean"]) == [1, 1]


@pytest.mark.parametrize(
    ("reply", "context", "share"),
    [
        ("We open at six. Shall I book?", ["When do you open?"], 0),
        ("I like jazz. I like jazz! Do you?", [], 1 / 3),
        ("i do n't know . what day ?", ["I don't know.", "Why not?"], 1 / 2),
        ("It is at 7.30. It is at 7.45.", [], 0),
    ],
)
def test_repetitiveness(scored, reply, context, share):
    assert scored("repetitiveness", reply, context=context) == pytest.approx(share)


def test_a_dialogue_counts_the_bots_turns_alone():
    row = {"dialogue": ["Hi", "Which day?", "Hi", "Which day?", "Hi", "Which day is it now?"]}
    scores = score_replies([row], "repetitiveness,length,bleu")
    assert scores.rows.iloc[0][:2].tolist() == pytest.approx([1 / 3, 3])
    assert list(scores.missing["reason"]) == ["it scores single replies, and the row is a whole dialogue"]


def test_topics_by_the_analysts_labels(scored):
    fields = {"context": list("abcdef"), "topics": [None, "food", None, "food", "wine", "food", "food"]}
    assert (scored("topic_breadth", "g", **fields), scored("topic_depth", "g", **fields)) == (2, 6 / 3)


def test_topics_found_by_the_encoder(encoder):
    football = ["Did you watch the football match last night?", "That football match had a great late goal."]
    baking = ["I baked sourdough bread with rye flour.", "Rye bread needs a hot oven to bake."]
    rows = [{"dialogue": [*football, "Oh yes", *football]}, {"dialogue": [*football, *baking, *football]}]
    assert score_replies(rows, "topic_breadth,topic_depth").rows.to_numpy().tolist() == [[1, 5], [2, 2]]
