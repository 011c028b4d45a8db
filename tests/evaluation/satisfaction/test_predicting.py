import subprocess
import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from evaluation import InputError, NotEnoughData
from evaluation.paradise.factors import factor_table
from evaluation.paradise.sources import logged_factors
from evaluation.satisfaction import predicting, traffic
from evaluation.satisfaction.predicting import predict_satisfaction
from tests.evaluation.satisfaction.logs import log_of, planted
from tests.shared import ROOT

WARM, COLD = ["the soup was warm", "Noted."], ["the soup was cold", "Noted."]


def width(estimate):
    return estimate.high - estimate.low


def test_the_winner_predicts_every_dialogue_and_narrows_the_interval(by_words):
    truth = planted("words", 90).answers.set_index("dialogue_id")["score"]
    assert list(by_words.comparison["predictor"]) == ["mean", "paradise", "hmm", "ngrams", "text"]
    assert (by_words.best, by_words.basis, by_words.reason) == ("text", "prediction-powered", None)
    assert (by_words.predictions["predicted"] - truth).abs().max() < 1
    assert (by_words.plain.n, by_words.estimate.n) == (60, 90)
    assert width(by_words.estimate) < 0.9 * width(by_words.plain)
    assert "does not cure self-selection" in repr(by_words)


def test_the_estimate_follows_unrated_dialogues_that_went_worse():
    found = predict_satisfaction(log_of([WARM, COLD] * 30 + [COLD] * 60, [5, 1] * 30))
    assert (found.plain.value, found.estimate.value) == (3, pytest.approx(2, abs=0.05))


def test_where_none_wins_the_estimate_is_the_plain_mean_and_nothing_can_be_saved(tmp_path):
    found = predict_satisfaction(planted("nothing", 80, rated=60))
    assert (found.best, found.basis, found.estimate) == (None, "ratings", found.plain)
    assert found.predictions["predicted"].isna().all()
    assert "The estimate for all 80 dialogues is then the plain mean" in repr(found)
    with pytest.raises(NotEnoughData, match=r"no predictor to save.*No predictor is shown to beat"):
        found.save(tmp_path / "predictor.json")


def test_where_all_are_rated_the_estimate_is_the_plain_mean_even_of_sus_scores():
    found = predict_satisfaction(log_of([WARM, COLD] * 30, np.tile([80, 20], 30) + np.arange(60) / 4, instrument="sus"))
    assert (found.best, found.basis, found.estimate) == ("text", "ratings", found.plain)
    assert "Every dialogue is rated" in repr(found)


@pytest.mark.parametrize(
    ("corpus", "reason"),
    [
        (planted("words", rated=49), "at least 50 ratings from 10 people. So far there are 49, from 49."),
        (planted("words", users=np.arange(60) % 9), "So far there are 60, from 9."),
        (planted("words", rated=0), "So far there are 0, from 0."),
        (log_of([]), "So far there are 0, from 0."),
        (log_of([WARM, COLD] * 30, [4] * 60), "All 60 ratings are the same"),
    ],
)
def test_too_little_gets_a_sentence(corpus, reason):
    found = predict_satisfaction(corpus)
    assert (found.best, len(found.comparison)) == (None, 0)
    assert reason in found.reason
    assert reason in repr(found)


def test_a_report_on_few_ratings_doesnt_wait_for_scikit_learn():
    code = (
        "import sys; from evaluation import evaluate; from tests.evaluation.satisfaction.logs import planted;"
        "evaluate(planted('words', rated=9)); sys.exit('sklearn' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0


def test_what_came_with_the_ratings_predicts_nothing():
    ratings = planted("nothing").answers["score"].to_numpy()
    corpus = planted("nothing", success=ratings > 3, ease=ratings, repairs=5 - ratings)
    corpus = replace(corpus, dialogues=corpus.dialogues.astype({"success": float}))
    found = predict_satisfaction(corpus, factors=["success", "ease", "repairs", "user_turns"])
    assert found.best is None
    assert "PARADISE goes without success, ease, repairs here" in found.notes[0]


def test_a_success_is_logged_only_if_no_person_supplied_it():
    corpus = log_of([WARM, COLD], user_turns=[1, 1])
    for source, logged in (("book", True), ("rule", True), ("coder", False), ("self-report", False)):
        given = replace(corpus, tasks=pd.DataFrame({"dialogue_id": ["d0", "d1"], "success": [1, 0], "source": source}))
        factors = logged_factors(given, factor_table(given))
        assert ("success" in factors, "user_turns" in factors) == (logged, True)


def test_a_dialogue_with_no_task_still_gets_a_prediction():
    corpus = log_of([WARM] * 62, [1, 5] * 30)
    tasks = pd.DataFrame({"dialogue_id": corpus.dialogues["dialogue_id"][:61], "source": "book"})
    found = predict_satisfaction(replace(corpus, tasks=tasks.assign(success=tasks.index % 2)))
    assert found.best == "paradise"
    assert list(found.predictions["predicted"][-2:]) == pytest.approx([1, 3], abs=0.3)


def test_a_form_counts_once_however_many_dialogues_it_covers():
    users = np.repeat(np.arange(70), [3, 1] * 35)
    chats, ratings = [(WARM, COLD)[user % 2] for user in users], [(5, 1)[user % 2] for user in users[users < 60]]
    found = predict_satisfaction(log_of(chats, ratings, users=users, forms=users))
    assert (found.comparison["n"][0], found.plain.n, found.estimate.n) == (60, 60, 70)
    assert (found.plain.value, found.estimate.value) == (3, pytest.approx(3, abs=0.05))


def test_a_large_log_is_learned_from_a_sample_and_predicted_whole(monkeypatch):
    monkeypatch.setattr(traffic, "MOST_DIALOGUES", 50)
    monkeypatch.setattr(predicting, "AT_ONCE", 7)
    found = predict_satisfaction(planted("words", 150, rated=120))
    assert (found.comparison["n"][0], found.plain.n, found.predictions["predicted"].count()) == (50, 120, 150)
    assert (found.predictions["predicted"] - found.predictions["rating"]).abs().max() < 1
    assert "a seeded sample of 50 of the 120 ratings" in found.notes[0]


def test_with_no_ratings_a_saved_predictor_gives_a_guess_and_calls_it_one(by_words):
    found = predict_satisfaction(log_of([WARM, COLD, COLD, COLD] * 5, name="later"), predictor=by_words)
    assert (found.saved, found.basis, found.estimate.value) == (True, "predictions", pytest.approx(2.25, abs=0.2))
    assert "unchecked on this log" in repr(found)
    assert "don't report their average as measured satisfaction" in repr(found)


def test_a_few_ratings_correct_a_saved_predictor_for_harsher_users(by_words):
    later = log_of([WARM, COLD] * 50, [3, 1, 4, 1] * 3, name="later")
    found = predict_satisfaction(later, predictor=by_words)
    assert (found.basis, found.estimate.value) == ("prediction-powered", pytest.approx(2.25))
    assert list(found.comparison["predictor"]) == ["mean", "text"]
    assert width(found.estimate) < 0.6 * width(found.plain)


@pytest.mark.parametrize(
    ("later", "basis", "reason"),
    [
        (log_of([WARM, COLD] * 20, [1, 5] * 6, name="later"), "ratings", "doesn't follow this log's ratings"),
        (planted("words", 90, rated=70), "ratings", "learned from some of these ratings"),
        (log_of([WARM, COLD] * 20, [5, 1] * 4, name="later"), "predictions", "this log has them from 8"),
        (log_of([WARM, COLD] * 20, [90, 10] * 9, instrument="sus"), "predictions", 'no scores named "satisfaction"'),
        (log_of([]), "ratings", "no dialogue to predict"),
    ],
)
def test_ratings_that_cant_correct_a_saved_predictor_dont(by_words, later, basis, reason):
    found = predict_satisfaction(later, predictor=by_words)
    assert found.basis == basis
    assert reason in repr(found)


def test_a_saved_predictor_doubts_another_kind_of_dialogue(by_words):
    assert predict_satisfaction(planted("words", name="later"), predictor=by_words).notes == ()
    origin, unlike = predict_satisfaction(log_of([WARM * 4] * 9, origin="human"), predictor=by_words).notes
    assert origin == "The predictor is of scripted origin, and the dialogues of human origin."
    assert unlike.endswith("user_turns averages 4 against 1.")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"factors": ["wit"]}, 'There is no figure "wit"'),
        ({"satisfaction": "sus"}, 'No dialogue has a score for "sus"'),
        ({"predictor": 3}, "is no predictor"),
        ({"predictor": "p.json", "factors": ["user_turns"]}, "fits nothing"),
    ],
)
def test_a_slip_gets_the_mend(options, message):
    with pytest.raises(InputError, match=message):
        predict_satisfaction(planted("words"), **options)
