import json
import re

import pandas as pd
import pytest

from evaluation.metrics.catalogue import known_names, metric_named
from evaluation.scoring.evidence import _measured
from tests.evaluation.metrics.rated import rated_replies
from tests.shared import ROOT


@pytest.fixture(autouse=True)
def no_encoder(monkeypatch):
    monkeypatch.setenv("MAITRE_ENCODER", "off")


@pytest.fixture
def lines(write):
    return lambda rows, name="replies.jsonl": write("".join(json.dumps(row) + "\n" for row in rows), name)


def test_the_contract(maitre, lines):
    file = lines(
        [
            {"response": "At seven.", "references": ["At seven."]},
            {"response": "No.", "context": ["Dogs?"], "fact": None},
        ]
    )
    found = maitre("score", file, "--metrics", "bleu,chrf,rouge_l,judge", "--json").json
    judged = [row.pop("judge") for row in found["rows"]]
    assert found["rows"] == [{"bleu": 100, "chrf": 100, "rouge_l": 1}, {"bleu": None, "chrf": None, "rouge_l": None}]
    assert all(0 < value < 1 for value in judged)
    assert found["missing"][0] == {"row": 1, "metric": "bleu", "reason": "the row has no reference"}
    assert found["evidence"]["bleu"]["spearman"]["n"] == 300 and "tok:13a" in found["signatures"]["bleu"]


def test_two_files_are_compared_and_each_metric_comes_with_its_evidence(maitre, lines, tmp_path):
    rows = [row | {"system": None} for row in rated_replies()]
    said = maitre("score", lines(rows[::3], "new.jsonl"), lines(rows[2::3], "old.jsonl"), "--origin", "scripted").prose
    assert re.search(r"new is clearly ahead by [\w, ]*chrf", said) and "Origin: scripted." in said
    assert re.search(r"bleu runs of words shared .* 0\.2\d \[0\.\d\d, 0\.\d\d\], n = 300 like length", said)
    assert len(pd.read_csv(tmp_path / "maitre-report/report-replies.csv")) == 80


def test_a_reply_stays_text_in_the_page_the_sheet_and_the_terminal(maitre, lines, tmp_path):
    run = maitre("score", lines([{"response": "=1+1 <script>\x1b[2J\ud83d", "system": "<b>"}]), "--metrics", "length")
    assert "\x1b" not in run.prose
    assert "<script>" not in (tmp_path / "maitre-report/report.html").read_text()
    assert "'=1+1" in (tmp_path / "maitre-report/report-replies.csv").read_text()


def test_validate_saves_the_blend_that_score_then_uses(maitre, lines):
    file = lines(rated_replies())
    found = maitre("validate", file, "--metrics", "chrf,judge", "--blend", "--out", "checked", "--json").json
    assert [row["metric"] for row in found["turns"]] == ["fitted blend", "chrf", "judge", "length"]
    assert maitre("score", file, "--metrics", "perplexity", "--out", "checked").prose
    scores = maitre("score", file, "--metrics", "blend", "--learned", "checked/blend.json", "--json").json
    assert [round(system["score"]) for system in scores["systems"]] == pytest.approx([4.5, 2, 1.5], abs=0.5)


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        (["--metrics", "blue"], "Did you mean bleu?"),
        (["--metrics", "zzz"], "Choose from bleu,"),
        (["--metrics", " ,"], "names no metric"),
        (["--metrics", "blend"], "fitted by maitre validate --blend"),
        (["--metrics", "bleu", "--judge", "flan-t5"], "no metric asks it anything"),
        (["--aspect", "Is it polite?"], "has no name"),
        (["--rating", "stars"], "It has none."),
        (["--origin", "robot"], "is not an origin"),
        (["absent.jsonl"], "absent.jsonl: No such file"),
    ],
)
def test_a_bad_request_is_refused(maitre, lines, options, fault):
    assert fault in maitre("score", lines([{"response": "x"}]), *options).refusal


def test_the_manual_lists_every_metric_and_has_the_figures_that_reports_quote():
    manual = (ROOT / "docs/metrics.md").read_text()
    assert [name for name in known_names() if f"`{metric_named(name).name}`" not in manual] == []
    figures = (ROOT / "docs/benchmarks.md").read_text()
    for (metric, _), found in _measured().items():
        assert metric.startswith("judge_") or f"{found.spearman.value:.3f} [".replace("-0.000", "0.000") in figures, (
            metric
        )
