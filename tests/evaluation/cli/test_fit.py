import json
import os
import subprocess
import sys

import pytest

from tests.shared import ROOT

PAPERS_WEIGHTS = {"kappa": 0.40, "repairs": -0.78}


def test_a_real_process_prints_one_json_object_and_loads_no_bot(walker_file, tmp_path):
    command = [sys.executable, "-X", "importtime", "-c", "from maitre.cli import main; main()"]
    process = subprocess.run(
        [*command, "fit", walker_file, "--satisfaction", "satisfaction", "--json"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    assert process.returncode == 0, process.stderr
    found = json.loads(process.stdout)
    assert (found["n"], found["r2"], found["held_out_r2"]) == pytest.approx((16, 0.92, 0.78), abs=0.005)
    assert found["weights"] == pytest.approx(PAPERS_WEIGHTS, abs=0.005)
    assert json.loads((tmp_path / "maitre-report" / "report.json").read_text()) == found
    imported = {line.split("|")[-1].strip() for line in process.stderr.splitlines()}
    assert "pandas" in imported
    assert not imported & {"rasa", "rasa_sdk", "fastapi", "alembic"}


@pytest.mark.parametrize(
    ("options", "weights"),
    [
        (["--no-select"], {"kappa": 0.36, "utterances": -0.16, "repairs": -0.64}),
        (["--factors", "Kappa, Repairs,", "--no-select"], PAPERS_WEIGHTS),
    ],
)
def test_options_choose_the_factors(maitre, walker_file, options, weights):
    assert maitre("fit", walker_file, "--json", *options).json["weights"] == pytest.approx(weights, abs=0.005)


def test_the_text_report_compares_the_agents(maitre, walker_file, tmp_path):
    said = maitre("fit", walker_file, "--by", "Agent", "--out", "reports/walker").prose
    assert "Performance = 0.40 * N(kappa) - 0.78 * N(repairs)" in said
    assert "B against A: no clear difference in performance, the model's score: 0.44 against -0.44" in said
    assert "+0.88 [-0.06, +1.81], p = .065, 16 people." in said
    assert "These figures say nothing about real users." in said
    assert said.endswith("The full report: reports/walker/report.html")
    assert {file.name for file in (tmp_path / "reports" / "walker").iterdir()} == {
        "report.html",
        "report.json",
        "report.tex",
        "report-paper.html",
        "model.json",
        "report-weights.csv",
        "report-groups.csv",
        "report-comparisons.csv",
    }


def test_a_german_spreadsheet_gives_the_same_model(maitre, write, walker):
    table = walker.rename(columns={"satisfaction": "Zufriedenheit Gäste"}).to_csv(sep=";", decimal=",", index=False)
    path = write(f"Umfrage März\n\n{table}Total;;44;11,95;618;296,5;\n".replace("\n", "\r\n").encode("cp1252"))
    found = maitre("fit", path, "--satisfaction", "Zufriedenheit Gäste", "--json").json
    assert (found["n"], found["weights"]) == (16, pytest.approx(PAPERS_WEIGHTS, abs=0.005))


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (
            "satisfaction,turns\n4,3\nfine,2\n",
            [],
            ', line 3, column "satisfaction": "fine" is not a number. Correct it',
        ),
        ('satisfaction,turns,origin\n4,3,"human\nor not"\n', [], ', line 2, column "origin": "human\\nor not" is'),
        ("satisfaction,turns\n4,3\n", ["--satisfaction", "sus"], ', line 1: there is no column "sus"'),
        ("satisfaction,turns\n4,3\n", ["--factors", " ,"], ": --factors names no factor"),
        ("satisfaction,turns\n4,3\n5,2\n", [], ": Too few ratings for a model: 2 so far. A first fit needs 8 more"),
        ("satisfaction,turns\n" + "4,3\n4,2\n" * 5, [], ": All 10 ratings are the same"),
        ("satisfaction,turns,origin\n4,3,human\n5,2,scripted\n", [], ": The rows are of human and scripted origin"),
    ],
    ids=["slip", "two-line cell", "no column", "no factors", "too few", "constant", "two origins"],
)
def test_bad_input_gets_one_message_that_names_the_file(maitre, write, tmp_path, text, options, message):
    path = write(text)
    assert maitre("fit", path, "--json", *options).refusal.startswith(f"{path}{message}")
    assert not (tmp_path / "maitre-report").exists()


def test_a_file_over_the_limit_is_refused(maitre, write):
    path = write("satisfaction,turns\n")
    os.truncate(path, 200_000_001)
    assert maitre("fit", path).refusal == f"{path}: the file is over the limit of 200 MB. Make it smaller."


def test_other_ratings_are_factors_only_when_named(maitre, write, walker):
    table = walker.assign(understanding=walker["satisfaction"] / 2, item=[1, 2, 3, 4] * 4, dropped_calls=[0, 1] * 8)
    path = write(table.to_csv(index=False))
    found = maitre("fit", path, "--json", "--no-select").json
    assert list(found["weights"]) == ["kappa", "utterances", "repairs", "dropped_calls"]
    assert "they look like ratings: understanding, item" in found["notes"][0]
    named = maitre("fit", path, "--json", "--no-select", "--factors", "item,repairs").json
    assert {name: factor["source"] for name, factor in named["factors"].items()} == {
        "item": "rated",
        "repairs": "logged",
    }


def test_a_later_report_clears_the_earlier_ones_sheets_and_nothing_else(maitre, write, walker_file, tmp_path):
    own = write("mine", "report-2026.csv")
    assert maitre("fit", walker_file, "--by", "agent", "--out", ".").code == 0
    assert maitre("fit", walker_file, "--out", ".").code == 0
    assert {file.name for file in tmp_path.glob("*.csv")} == {own.name, "report-weights.csv"}


def test_a_code_for_no_answer_among_the_ratings_gets_a_caution(maitre, write, walker):
    table = walker.assign(satisfaction=walker["satisfaction"].mask(walker["user"] == 3, 99))
    assert "1 of the ratings, such as 99, lie far from all" in maitre("fit", write(table.to_csv(index=False))).prose
