import json

import pytest

from tests.shared import shared
from tests.surveys import CUQ, UEQ_NEGATIVE, Q, answers, in_words, numbered, save_csv, sus

PUBLISHED = [
    "cuq-calculation-tool", "sus-analysis-toolkit", "sus-english-words", "sus-google-forms-polish", "sus-limesurvey",
    "ueq-data-analysis-tool", "ueq-short-plain-xlsx",
]  # fmt: skip


@pytest.mark.parametrize("name", PUBLISHED)
def test_real_files_need_no_flags(maitre, name):
    folder = shared(f"data/questionnaires/{name}")
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    found = maitre("survey", folder / expected["file"], "--json").json
    assert (found["instrument"], found["people"]) == (
        expected["instrument"],
        expected.get("people", found["respondents"]),
    )
    assert found["scores"][:5] == [pytest.approx(score, abs=1e-4) for score in expected["first_scores"]]
    assert list(found.get("groups", {})) == list(expected.get("groups", {}))
    for ours, theirs in [(found, expected), *((found["groups"][g], e) for g, e in expected.get("groups", {}).items())]:
        assert (ours["respondents"], ours["mean"]) == (theirs["respondents"], pytest.approx(theirs["mean"], abs=1e-4))


def test_the_report_compares_conditions_and_names_nobody(maitre, tmp_path):
    forms = {"<b>Old</b>": answers(16, liking=0), "New": answers(16, liking=0.7, seed=1)}
    rows = [[f"{row[0]}@example.org", bot, *row[1:]] for bot in forms for row in numbered(in_words(forms[bot]), "ann")]
    run = maitre("survey", save_csv(tmp_path / "a.csv", [["Email", "Bot", *CUQ], *rows]), "--origin", "simulated")
    assert "New scores higher than <b>Old</b>, by " in run.prose
    assert "paired t" in run.prose
    assert "say nothing about real users" in run.prose
    assert "Grade" not in run.prose
    files = {path.name: path.read_text(encoding="utf-8") for path in (tmp_path / "maitre-report").iterdir()}
    assert "example.org" not in "".join([run.out, *files.values()])
    assert "<b>Old" not in files["report.html"]
    assert files["report.html"].count("<img") == 2
    assert json.loads(files["report.json"])["scores"] == sus(forms["<b>Old</b>"] + forms["New"])


def test_ueq_has_scales_and_bands_but_no_total(maitre, tmp_path):
    path = save_csv(tmp_path / "a.csv", [Q, *answers(26, top=7, negative=UEQ_NEGATIVE, liking=0.9)])
    found = maitre("survey", path, "--json").json
    assert found["scales"] == found["mean"]
    assert list(found["scales"]) == list(found["scores"][0]) == [row["scale"] for row in found["reliability"]]
    assert found["grade"]["Novelty"] == "excellent"


def test_umux_lite_gives_its_sus_equivalent(maitre, tmp_path):
    path = save_csv(tmp_path / "a.csv", [["a", "b"], [6, 5], [5, 6], [7, 4]])
    found = maitre("survey", path, "--instrument", "umux-lite", "--items", "a,b", "--json").json
    assert (found["mean"], found["sus_equivalent"]) == pytest.approx((75, 71.65))


def test_one_form_is_scored_but_nothing_is_estimated(maitre, tmp_path):
    found = maitre("survey", save_csv(tmp_path / "a.csv", [Q[:10], [4, 2] * 5]), "--json").json
    assert (found["scores"], found["low"], found["grade"]) == ([75], None, None)
    assert found["summary"][0].startswith("Too few people")


def test_a_doubt_exits_with_the_flag_that_settles_it(maitre, tmp_path):
    path = save_csv(tmp_path / "sus.csv", [Q[:10], *answers(negative=())])
    assert "--reverse none" in maitre("survey", path, "--json").refusal
    assert maitre("survey", path, "--reverse", "none", "--json").json["mean"] > 65
