import random

import pytest

from evaluation import InputError, score_replies, validate_metrics
from evaluation.metrics.judge.light import _weights
from evaluation.scoring.evidence import evidence_for
from tests.evaluation.metrics.rated import SUBJECTS, rated_replies
from tests.shared import shared

CONTEXT = ["I went hiking in Norway last summer.", "That sounds lovely. Which trail did you walk?"]
FACT = "The Besseggen ridge runs between a green lake and a blue one."
GOOD = "We walked the Besseggen ridge, high above a green lake. Have you been hiking there?"


def judged(metric, *replies, context=CONTEXT, fact=FACT):
    return list(
        score_replies([{"response": r, "context": context, "fact": fact} for r in replies], metric).rows[metric]
    )


@pytest.mark.parametrize(
    ("metric", "worse"),
    [
        ("judge", ["I don't know.", CONTEXT[1], "My tax return is due in April.", "I like trails. I like trails."]),
        ("judge_natural", ["The ridge is a ridge and the ridge is a ridge.", "I like hiking. I like hiking."]),
        ("judge", ["asdf qwer zxcv poiu lkjh mnbv xkcd zzyx"]),
        ("judge_coherent", ["My accountant files the quarterly tax return online, usually in April."]),
        ("judge_engaging", ["Yes.", "That's interesting."]),
        ("judge_grounded", ["We walked a long trail by the coast. Have you been hiking there?"]),
    ],
)
def test_a_good_reply_beats_each_kind_of_bad_one(encoder, metric, worse):
    good, *others = judged(metric, GOOD, *worse)
    assert 1 > good > max(others) + 0.1


def test_replies_lose_on_average_by_having_their_words_shuffled(encoder):
    luck = random.Random(0)
    pairs = [
        (question, answer, " ".join(luck.sample(answer.split(), answer.count(" ") + 1)))
        for question, answer in SUBJECTS.values()
    ]
    rows = [{"context": question, "response": reply} for question, *replies in pairs for reply in replies]
    sound, shuffled = score_replies(rows, "judge_natural").rows.to_numpy().reshape(-1, 2).T
    assert sound.mean() > shuffled.mean() + 0.05


def test_padding_does_not_pay(encoder):
    good, padded = judged("judge", GOOD, f"{GOOD} {GOOD} {GOOD}")
    assert good > padded + 0.1


def test_a_score_depends_on_neither_the_other_rows_nor_how_the_text_was_tokenised(encoder):
    typed, tokenised = "I don't recall, but it's near a lake.", "i do n't recall , but it 's near a lake ."
    assert judged("judge", typed) == judged("judge", GOOD, tokenised)[1:]


def test_an_aspect_that_lacks_its_field_is_missing_and_an_empty_reply_is_the_worst(encoder, scored):
    assert scored("judge_coherent", GOOD) == "the row has no context"
    assert scored("judge_grounded", GOOD, context=CONTEXT) == "the row has no fact"
    assert scored("judge", " ", context=CONTEXT) == 0 < scored("judge", GOOD)


def test_a_dialogue_gets_the_mean_of_its_replies(encoder):
    turns = [*CONTEXT, GOOD, "No, never.", "I don't know."]
    each = score_replies([{"response": turns[n], "context": turns[:n]} for n in (0, 2, 4)], "judge").rows["judge"]
    whole = score_replies([{"dialogue": turns}], "judge")
    assert whole.rows["judge"][0] == pytest.approx(each.mean())
    assert whole._document.figures["evidence"] == {"judge": None}


def test_without_the_encoder_it_goes_by_words_and_says_so(no_encoder):
    scores = score_replies(rated_replies(), "judge")
    apt, astray, stock = scores.systems["score"]
    assert min(apt, astray) > stock
    assert "It went by words alone" in repr(scores) and scores.signatures["judge"].endswith("model:none")
    assert scores._document.figures["evidence"] == {"judge": None}


def test_a_question_of_ones_own_needs_a_language_model():
    with pytest.raises(InputError, match="Name a language model with --judge"):
        score_replies([{"response": "x"}], aspects={"polite": "Is it polite?"})


def test_the_weights_come_from_the_written_examples_alone():
    from benchmarks.judge.fit import SETS, fitted, with_spoilt, written
    from evaluation.metrics.run import Run
    from evaluation.metrics.shape import Missing

    run = Run()
    run.encoder = Missing("the fit without it is quicker")
    refitted = fitted([row for name in SETS for row in with_spoilt(written(name), garbled=False)], run)
    for aspect, weights in _weights()[0]["words"]["weights"].items():
        assert refitted["weights"][aspect] == pytest.approx(weights, abs=0.02)


@pytest.mark.many_studies
@pytest.mark.slow
def test_on_topical_chat_it_beats_usr_and_length_as_its_evidence_says(encoder):
    file = shared("data/judged/topical-chat-usr/responses.jsonl")
    validation = validate_metrics(file, "judge,chrf", ratings="naturalness,coherence,engagingness,groundedness")
    means = validation.turns.query("rating == 'mean'").set_index("metric")
    assert means.loc["judge", "low"] > 0.403 and means.loc["judge", "verdict"] == "beats length"
    assert means["n"].to_dict() == {"judge": 360, "chrf": 300, "length": 360}
    for name, scores in validation._measured.scores.items():
        assert evidence_for(name, scores).spearman.value == pytest.approx(means.loc[name, "spearman"], abs=0.01)
