import json
import warnings
from pathlib import Path

import pandas as pd
import pytest

from evaluation import InputError, ParadiseModel, evaluate, fit_paradise
from tests.evaluation.pizzeria import RULES, Chat, trade

FIRST_FORMAT = Path(__file__).with_name("model_format_1.json")


@pytest.mark.parametrize("options", [{}, {"ridge": True}, {"factors": ["mean_user_words"], "select": False}])
def test_a_saved_model_is_the_same_model_and_names_no_dialogue(pizzeria, tmp_path, options):
    corpus = pizzeria(trade(40), RULES)
    model = fit_paradise(corpus, **options)
    model.save(tmp_path / "a.json")
    loaded = ParadiseModel.load(tmp_path / "a.json")
    loaded.save(tmp_path / "b.json")
    assert (tmp_path / "a.json").read_text() == (tmp_path / "b.json").read_text()
    assert (repr(loaded), loaded.checks) == (repr(model), model.checks)
    assert list(loaded.performance(corpus.factors())) == list(model.performance(corpus.factors()))
    assert "s001x" not in (tmp_path / "a.json").read_text()


def test_a_model_of_the_first_format_opens_whole(walker, tmp_path):
    model = ParadiseModel.load(FIRST_FORMAT)
    assert model.equation == "Performance = 0.40 * N(kappa) - 0.78 * N(repairs)"
    assert model.score(walker)["predicted"].iloc[8] == pytest.approx(2.75 + 1.84390889 * 1.46092344)
    model.save(tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_text()) == json.loads(FIRST_FORMAT.read_text())


def test_unrated_dialogues_like_its_own_are_scored_without_a_warning(pizzeria):
    model, later = fit_paradise(pizzeria(trade(80), RULES)), list(trade(60, seed=5, rated=0))
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        scored = model.score(pizzeria(later, RULES))
    assert scored["predicted"].corr(pd.Series([chat.rating for chat in later], scored.index)) > 0.8


def test_dialogues_unlike_its_own_get_a_warning(pizzeria):
    model = fit_paradise(pizzeria(trade(80), RULES))
    strange = pizzeria([Chat(f"x{n}").order(fallbacks=9) for n in range(10)], RULES)
    with pytest.warns(UserWarning, match="unlike the model's own.*fallbacks averages 9 against"):
        scored = model.score(strange)
    assert (scored["outside"].all(), scored["predicted"].min() >= 1) == (True, True)
    report = evaluate(strange, model=model)
    assert "unlike the model's own" in report.figures["notes"][0]
    assert list(report.tables["dialogues"]["predicted"]) == list(scored["predicted"])


def test_a_model_that_predicts_nothing_or_is_of_another_origin_says_so(walker, unrelated):
    with pytest.warns(UserWarning, match="not shown to predict"):
        fit_paradise(unrelated, factors=["user_turns"]).score(unrelated)
    with pytest.warns(UserWarning, match="of simulated origin, and the dialogues of human"):
        ParadiseModel.load(FIRST_FORMAT).score(walker.assign(origin="human"))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda stored: [stored], "not a saved model"),
        (lambda stored: {**stored, "version": 2}, "Upgrade Maitre"),
        (lambda stored: {**stored, "baselines": [{**row, "model": None} for row in stored["baselines"]]}, "damaged"),
        (lambda stored: {**stored, "checks": [{"name": "spread"}]}, "damaged"),
        (lambda stored: {**stored, "ratings": {}}, "damaged"),
        (lambda stored: {**stored, "weights": [{**stored["weights"][0], "sd": 0}]}, "damaged"),
        (lambda stored: {**stored, "weights": [{**stored["weights"][0], "factor": "speed"}]}, "damaged"),
    ],
)
def test_a_file_that_is_no_sound_model_is_refused(write, change, message):
    with pytest.raises(InputError, match=message):
        ParadiseModel.load(write(json.dumps(change(json.loads(FIRST_FORMAT.read_text())))))
