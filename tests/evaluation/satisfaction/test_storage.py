import json
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest

from evaluation import InputError
from evaluation.paradise.fit import Settings
from evaluation.satisfaction.methods import METHODS, fit
from evaluation.satisfaction.predicting import predict_satisfaction
from evaluation.satisfaction.result import PredictedSatisfaction
from tests.evaluation.satisfaction.logs import log_of, planted, rated_of

HERE = Path(__file__).parent
SIGNS = {"paradise": "length", "hmm": "ending", "ngrams": "order", "text": "words"}
LATER = log_of(
    [
        ["the soup was warm", "Sorry", "table 1", "Which", "table 2", "Noted"],
        ["the soup was cold", "Noted 1", "table 1", "Which", "table 2", "Sorry 1", "table 3", "Sorry 2"],
    ],
    name="later",
)
# What each file predicted when it was written.
PREDICTED = {
    "paradise": [3.40354, 2.7094],
    "hmm": [3.60731, 1.83233],
    "ngrams": [3.65494, 2.25851],
    "text": [4.47064, 1.62936],
}


def stored(method):
    return HERE / "format_1" / f"{method}.json"


def predictions(predictor):
    return list(predict_satisfaction(LATER, predictor=predictor).predictions["predicted"])


@pytest.mark.parametrize("method", METHODS)
def test_a_saved_predictor_predicts_as_it_did(by_words, method, tmp_path):
    fitted = fit(method, rated_of(planted(SIGNS[method])), Settings())
    found = replace(by_words, _predictor=replace(by_words._predictor, method=method, fitted=fitted))
    found.save(tmp_path / "predictor.json")
    loaded = PredictedSatisfaction.load(tmp_path / "predictor.json")
    assert (loaded.best, predictions(loaded)) == (method, predictions(found))
    pd.testing.assert_frame_equal(loaded.comparison, found.comparison)


@pytest.mark.parametrize("method", METHODS)
def test_a_file_of_format_1_opens_and_predicts_the_same(method):
    assert predictions(stored(method)) == pytest.approx(PREDICTED[method], abs=1e-5)
    assert repr(PredictedSatisfaction.load(stored(method))).startswith("The best predictor is")


def test_a_file_of_format_1_knows_its_own_dialogues():
    assert "learned from some" in predict_satisfaction(planted("words"), predictor=stored("text")).reason


def test_the_file_holds_no_word_and_no_id(tmp_path):
    predict_satisfaction(planted("words", name="guest-")).save(tmp_path / "predictor.json")
    text = (tmp_path / "predictor.json").read_text().lower()
    assert [word for word in ("soup", "warm", "cold", "noted", "guest-") if word in text] == []


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (stored("text").read_text()[:-30], "not a saved predictor"),
        ("[]", "not a saved predictor"),
        ((HERE.parent / "paradise/model_format_1.json").read_text(), "not a saved predictor. Give the predictor.json"),
        (stored("text").read_text().replace('"version": 1', '"version": 2'), "later format than 1. Upgrade"),
    ],
    ids=["cut short", "other JSON", "a model", "later"],
)
def test_another_file_is_refused(write, content, message):
    with pytest.raises(InputError, match=f"given.json: this .*{message}"):
        PredictedSatisfaction.load(write(content, "given.json"))


@pytest.mark.parametrize("method", METHODS)
def test_any_field_missing_or_changed_is_damage(write, method):
    sound = json.loads(stored(method).read_text())
    damaged = [{**sound, name: None} for name in sound.keys() - {"format", "version"}]
    damaged += [{**sound, "method": other} for other in {*METHODS, "magic"} - {method}]
    for name, value in sound["model"].items():
        wrong = [None, "x", [*value, value[0]], [1e300] * len(value)] if isinstance(value, list) else [None, 1e300]
        damaged += [{**sound, "model": {**sound["model"], name: changed}} for changed in wrong]
    for content in damaged:
        with pytest.raises(InputError, match="the predictor is damaged"):
            PredictedSatisfaction.load(write(json.dumps(content), "given.json"))


def test_a_factor_that_the_log_lacks_is_named(write):
    path = write(stored("paradise").read_text().replace("user_turns", "fallbacks"), "given.json")
    with pytest.raises(InputError, match=r'needs the factor "fallbacks".*Pass the --rules'):
        predictions(path)


def test_acts_from_the_text_are_doubted_on_a_log_with_intents():
    named = replace(LATER, turns=LATER.turns.assign(intent="inform"))
    assert "knows few of these dialogue acts" in predict_satisfaction(named, predictor=stored("hmm")).notes[0]


def test_a_place_that_cant_be_written_is_named(by_words, tmp_path):
    with pytest.raises(InputError, match="the predictor can't be written"):
        by_words.save(tmp_path / "nowhere" / "predictor.json")
