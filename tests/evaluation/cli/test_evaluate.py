import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from statsmodels.regression.linear_model import OLS

from tests.evaluation.pizzeria import RULES, Chat, save, trade
from tests.shared import ROOT, shared


@pytest.mark.parametrize(("name", "messages"), [("ab-redial", 2562), ("duo-wow", 3302)])
@pytest.mark.slow
def test_public_rated_logs_give_their_reference_regression(maitre, name, messages):
    logs = shared(f"data/rated/{name}")
    expected = json.loads((logs / "expected.json").read_text())
    found = maitre("evaluate", logs, "--json", "--no-select").json
    model = found["paradise"]
    assert model["weights"] == pytest.approx(expected["coefficients"], abs=1e-6)
    for figure in ("n", "standard_errors", "r2", "adjusted_r2", "loo_r2"):
        assert model[figure] == pytest.approx(expected[figure], abs=1e-6), figure
    assert found["corpus"]["user_messages"] + found["corpus"]["bot_messages"] == messages


def test_a_folder_of_tables_agrees_with_statsmodels(maitre, rated_folder):
    factors, random = ["success", "user_turns", "mean_user_words"], np.random.default_rng(7)
    table = pd.DataFrame(random.integers([0, 1, 1], [2, 6, 9], size=(40, 3)), columns=factors)
    table["satisfaction"] = 3 + table @ [1.5, -0.3, 0] + random.normal(scale=0.5, size=40)
    z = (table - table.mean()) / table.std()
    reference = OLS(z["satisfaction"], z[factors].assign(intercept=1)).fit()
    press = (reference.get_influence().resid_press ** 2).sum()

    found = maitre("evaluate", rated_folder(table), "--json", "--no-select", "--factors", ",".join(factors)).json
    model, turns = found["paradise"], table["user_turns"].sum()
    assert model["weights"] == pytest.approx(reference.params[factors].to_dict())
    assert model["standard_errors"] == pytest.approx(reference.bse[factors].to_dict())
    assert (model["r2"], model["held_out_r2"]) == pytest.approx((reference.rsquared, 1 - press / 39))
    assert found["corpus"] == {"senders": 40, "dialogues": 40, "user_messages": turns, "bot_messages": turns}
    assert found["standard_report"]["turns_per_dialogue"]["value"] == pytest.approx(2 * turns / 40)


@pytest.mark.parametrize("options", [[], ["--no-select"]], ids=["selected", "every factor"])
@pytest.mark.parametrize("name", ["duo-wow", "unrelated"])
def test_a_model_that_predicts_nothing_says_so(maitre, rated_folder, unrelated, tmp_path, name, options):
    logs = shared("data/rated/duo-wow") if name == "duo-wow" else rated_folder(unrelated)
    said = maitre("evaluate", logs, "--out", "out", *options).prose
    for report in (said, (tmp_path / "out" / "report.html").read_text(encoding="utf-8")):
        assert "The model predicts nothing" in report
        assert "goes most with" not in report


def test_a_home_with_a_clear_cause_names_it(maitre, home, monkeypatch):
    home.rated_chats([1, 5, 2, 4] * 6)
    monkeypatch.setenv("MAITRE_HOME", str(home.path))
    said = maitre("evaluate").prose
    assert "The average score on One-tap rating (1 to 5) is 3.0" in said
    assert "Satisfaction goes most with task success: the higher that is, the higher the rating (weight 0.95" in said
    assert "booking book abandoned 12 booking book completed 12" in said


@pytest.mark.parametrize(
    ("ratings", "reason"),
    [
        ([], "0 so far. A first fit needs 10 more, and showing that it predicts mostly takes about 100 in all"),
        ([5, 2, 4], "3 so far. A first fit needs 7 more, and showing that it predicts mostly takes about 100"),
        ([4] * 12, "All 12 ratings are the same"),
    ],
    ids=["empty", "too few", "constant"],
)
def test_a_home_that_can_carry_no_model_is_still_reported(maitre, home, tmp_path, ratings, reason):
    home.rated_chats(ratings)
    found = maitre("evaluate", home.path, "--json").json
    assert (found["paradise"], found["corpus"]["dialogues"]) == (None, len(ratings))
    assert reason in found["paradise_skipped"]
    assert reason in maitre("evaluate", home.path).prose
    assert reason in (tmp_path / "maitre-report" / "report.html").read_text(encoding="utf-8")


def test_logs_without_ratings_are_still_reported(maitre, folder):
    said = maitre("evaluate", folder("dialogue_id,speaker,text\n1,user,hi\n")).prose
    assert said.startswith("Nobody has rated a dialogue yet: add ratings with --survey or --rules.")
    assert "Messages: 1 from users, 0 from the bot." in said


@pytest.mark.parametrize(
    ("options", "origin", "n", "mean", "left_out"),
    [([], "human", 3, 2, "4 of simulated"), (["--origin", "simulated"], "simulated", 4, 5, "3 of human")],
)
def test_origins_are_never_pooled(maitre, home, options, origin, n, mean, left_out):
    home.rated_chats([1, 2, 3])
    home.rated_chats([5] * 4, origin="simulated")
    found = maitre("evaluate", home.path, "--json", *options).json
    assert (found["origin"], found["corpus"]["dialogues"], found["ratings"]["rating"]["value"]) == (origin, n, mean)
    assert left_out in found["notes"][0]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--factors", "speed"], 'There is no figure "speed". Choose from: success, user_turns'),
        (["--satisfaction", "cuq"], 'No dialogue has a score for "cuq"'),
        (["--origin", "robot"], '"robot" is not an origin'),
        (["--out", "home/maitre.db"], "home/maitre.db: the report can't be written"),
    ],
)
def test_a_bad_option_gets_one_message(maitre, home, options, message):
    home.rated_chats([4])
    assert maitre("evaluate", home.path, "--json", *options).refusal.startswith(message)


def test_a_mistyped_path_is_refused_and_not_created(maitre, tmp_path):
    assert maitre("evaluate", "absent").refusal.startswith("absent: No such file or directory. Give a Maitre home")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["botfront-export", "jsonl-events", "rasa3-sqlite"])
def test_public_trackers_give_their_counts_with_no_flags(maitre, name):
    folder = shared(f"data/trackers/{name}")
    expected = json.loads((folder / "expected.json").read_text())
    found = maitre("evaluate", folder / expected.pop("file"), "--json").json
    assert {key: found["corpus"][key] for key in expected} == expected
    assert (found["paradise"], len(found["standard_report"])) == (None, 15)


@pytest.mark.slow
def test_on_ab_redial_success_explains_what_costs_do_not(maitre):
    model = maitre("evaluate", shared("data/rated/ab-redial"), "--json").json["paradise"]
    held_out = [row["held_out_r2"] for row in model["baselines"].values()]
    assert held_out == pytest.approx([0.66, -0.03, 0.66], abs=0.01)
    assert model["factors"]["success"]["source"] == "rated"
    assert not {"understanding", "interest_arousal", "efficiency", "raters"} & {*model["weights"], *model["dropped"]}


def test_an_analyst_goes_from_another_bots_log_to_a_model_and_back(maitre, write, tmp_path):
    chats = list(trade(70, rated=0))
    log = save(tmp_path / "events.jsonl", [*chats, Chat("test-1").order()])
    first_look = maitre("evaluate", log).prose
    assert "A dialogue ends at a session start, a restart, or after 30 idle minutes" in first_look
    assert "action: action_submit_order" in first_look
    assert "its id names a test 1 test-1" in first_look

    rules = write(RULES.partition("rating")[0], "rules.yml")
    answers = [f"{chat.sender},{','.join([f'{chat.rating},{6 - chat.rating}'] * 5)}" for chat in chats[:60]]
    survey = write("\n".join(["Code," + ",".join(f"SUS {n}" for n in range(1, 11)), *answers]), "sus.csv")
    options = ["--rules", rules, "--exclude-sender", "test*", "--origin", "simulated", "--json"]
    run = maitre("evaluate", log, *options, "--survey", survey, "--by", "model", "--to-code", "s.xlsx", "--sample", 5)
    assert (run.json["paradise"]["n"], run.json["origin"], run.json["corpus"]["dialogues"]) == (60, "simulated", 70)
    assert run.json["paradise"]["weights"]["success"] > 0.5 > 0 > run.json["paradise"]["weights"]["fallbacks"]
    assert "s.xlsx has 5 dialogues to code" in run.err

    scored = maitre("evaluate", log, *options, "--model", "maitre-report/model.json", "--out", "scored").json
    assert [row["predicted"] for row in scored["dialogues"]] == [row["predicted"] for row in run.json["dialogues"]]
    assert maitre("evaluate", log, "--coded", "s.xlsx").refusal.endswith('Write yes or no under "success".')


def test_an_option_for_a_survey_needs_one(maitre, home):
    assert "Name its file with --survey" in maitre("evaluate", home.path, "--instrument", "sus").refusal


def test_help_loads_no_library_of_the_analysis():
    command = [sys.executable, "-X", "importtime", "-c", "from maitre.cli import main; main()", "--help"]
    imports = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stderr
    assert "typer" in imports
    assert not {line.split("|")[-1].strip() for line in imports.splitlines()} & {"pandas", "numpy", "sqlalchemy"}


def test_the_report_counts_the_causes_of_low_ratings(maitre, folder):
    stuck = "{0},user,hi\n{0},bot,Which day would you like?\n{0},user,dunno\n{0},bot,Sorry I can't help with that.\n"
    served = "{0},user,a table\n{0},bot,It is booked.\n{0},user,thanks\n"
    turns = "".join((stuck if n < 12 else served).format(f"d{n}") for n in range(24))
    ratings = "".join(f"d{n},{1 if n < 12 else 5}\n" for n in range(24))
    logs = folder(f"dialogue_id,speaker,text\n{turns}", f"dialogue_id,satisfaction\n{ratings}")
    assert "Unsupported skills 12 = 100%" in maitre("evaluate", logs).prose
    assert maitre("evaluate", logs, "--json").json["causes"]
