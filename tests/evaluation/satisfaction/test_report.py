import json

import pandas as pd

from evaluation import evaluate, fit_paradise
from evaluation.report.sections.predicted import TITLE
from tests.evaluation.satisfaction.logs import as_folder, planted


def test_from_a_partly_rated_log_to_an_unrated_one(maitre, tmp_path):
    first = as_folder(planted("words", 90, rated=60), tmp_path / "first")
    later = as_folder(planted("words", 40, rated=0, name="later"), tmp_path / "later")
    out = tmp_path / "out"
    figures = maitre("evaluate", first, "--out", out, "--json").json
    found = figures["predicted_satisfaction"]
    assert [found[key] for key in ("best", "basis", "rated", "unrated")] == ["text", "prediction-powered", 60, 30]
    assert [row["predictor"] for row in found["comparison"] if row["wins"]] == ["text"]
    assert f"the average over all traffic is {found['estimate']['value']:.1f} (95%" in figures["summary"][0]
    assert "the text model had the least error. The mean over all dialogues is a" in (out / "report.html").read_text()
    assert "predictors" not in figures["methods"]
    assert TITLE in (out / "report.html").read_text()
    assert pd.read_csv(out / "report-dialogues.csv")["predicted_satisfaction"].count() == 90

    saved = (out / "predictor.json").read_text()
    run = maitre("evaluate", later, "--predictor", out / "predictor.json", "--out", out)
    assert "The saved predictor guesses an average satisfaction of 3.0 (95% interval" in run.prose
    assert json.loads((out / "report.json").read_text())["predicted_satisfaction"]["basis"] == "predictions"
    assert (out / "predictor.json").read_text() == saved

    assert TITLE not in maitre("evaluate", later, "--out", out).prose
    assert not (out / "predictor.json").exists()
    assert (out / "predictor-earlier.json").read_text() == saved


def test_where_none_wins_the_report_says_so_and_adds_nothing_else():
    report = evaluate(planted("nothing", 80, rated=60))
    assert "No predictor is shown to beat a guess of the average" in " ".join(repr(report).split())
    assert "none no, it found nothing" in " ".join(repr(report).split())
    assert "None beat the mean" in report._repr_html_()
    assert "all traffic" not in " ".join(report.figures["summary"])
    assert "predicted_satisfaction" not in report.tables["dialogues"]
    assert report.figures["predicted_satisfaction"]["estimate"] == report.figures["ratings"]["satisfaction"]


def test_few_ratings_get_one_sentence():
    sections = evaluate(planted("words", rated=8))._document.sections
    ((sentence,),) = [section.blocks for section in sections if section.title == TITLE]
    assert sentence.endswith("So far there are 8, from 8.")


def test_with_a_saved_model_nothing_is_fitted():
    report = evaluate(planted("words"), model=fit_paradise(planted("length", 12)))
    assert (report.predicted.best, report.predicted.reason) == (
        None,
        "No predictors were compared, since --model fits nothing.",
    )


def test_a_bad_predictor_is_refused_before_the_log_is_read(maitre, write):
    assert "not a saved predictor" in maitre("evaluate", "no.db", "--predictor", write("{}", "p.json")).refusal
