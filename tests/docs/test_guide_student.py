"""The student's guide, on a stock Rasa bot that is given the page's own blocks."""

import csv
import json
import shlex
import subprocess
import sys
from random import Random
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest
from ruamel.yaml import YAML

from evaluation import fit_paradise, read_logs
from evaluation.questionnaires.wording import SUS_ITEMS
from evaluation.remote_bot import WEBHOOK
from tests.docs.pages import blocks, write_files
from tests.journeys.processes import environment, run
from tests.journeys.rasa_servers import rasa_run
from tests.servers import free_ports

pytestmark = pytest.mark.slow

PAGE = "docs/guide-student.md"
BOT = {
    "config.yml": """
        recipe: default.v1
        assistant_id: pizza
        language: en
        pipeline: [{name: KeywordIntentClassifier}]
        policies: [{name: RulePolicy}]""",
    "credentials.yml": "rest:",
    "endpoints.yml": "{}",
    "domain.yml": """
        version: "3.1"
        intents: [goodbye, menu, order]
        responses:
          utter_goodbye: [{text: Bye}]
          utter_menu: [{text: We have pizza.}]
          utter_order_placed: [{text: Your order is in and will be with you soon.}]""",
    "data/nlu.yml": """
        version: "3.1"
        nlu: [{intent: goodbye, examples: "- bye"}, {intent: menu, examples: "- menu"},
              {intent: order, examples: "- pizza"}]""",
    "data/rules.yml": """
        version: "3.1"
        rules:
          - {rule: Menu, steps: [{intent: menu}, {action: utter_menu}]}
          - {rule: Order, steps: [{intent: order}, {action: utter_order_placed}]}""",
}
TRAIN = "import rasa; assert rasa.train('domain.yml', 'config.yml', 'data').model"
AWKWARD = ["+447700900123", "a b&c=d#e/f?g%20", "zoë"]
SENDERS = [*AWKWARD, *(f"visitor-{number}" for number in range(21))]


def merged(own, added):
    if isinstance(own, dict):
        return own | {key: merged(own.get(key), value) for key, value in added.items()}
    return own + added if own else added


def make_bot(folder, actions_port):
    yaml = YAML(typ="safe")
    files = {name: yaml.load(text) for name, text in BOT.items()}
    for block in blocks(PAGE, "yaml"):
        if block.text.startswith("# Add to "):
            name = block.text.split()[3].rstrip(",")
            files[name] = merged(files[name], yaml.load(block.text.replace(":5055/", f":{actions_port}/")))
    (folder / "data").mkdir()
    for name, content in files.items():
        yaml.dump(content, folder / name)
    write_files(PAGE, folder)
    (folder / "actions/__init__.py").touch()
    trained = subprocess.run([sys.executable, "-c", TRAIN], cwd=folder, env=environment(), capture_output=True)
    assert trained.returncode == 0, trained.stderr


def visit(client, sender, *, looks, orders, rating):
    """Return the id that the survey's link fills in."""

    def say(text):
        return client.post(WEBHOOK, json={"sender": sender, "message": text}).json()

    for text in ["the menu please"] * looks + ["a pizza"] * orders:
        say(text)
    buttons = say("bye")[-1]["buttons"]
    if rating is None:
        return None
    _, link = say(buttons[rating - 1]["payload"])
    return parse_qs(urlsplit(link["text"].split()[-1]).query)["entry.123456789"][0]


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    """The bot's folder, and each scripted visit. A formula of success and turns gives the ratings."""
    folder, (port, actions_port), dice = tmp_path_factory.mktemp("pizza"), free_ports(2), Random(0)
    make_bot(folder, actions_port)
    visits = {}
    for number, sender in enumerate(SENDERS):
        looks, orders = 1 + number % 3, number % 2
        visits[sender] = {"looks": looks, "orders": orders, "rating": 2 + 2 * orders + dice.choice([-1, 0, 0, 1])}
    place = {"cwd": folder, "logs": folder}
    with rasa_run("actions", port=actions_port, **place) as actions, rasa_run(port=port, **place) as server:
        actions.wait()
        with httpx.Client(base_url=server.wait(), trust_env=False, timeout=120) as client:
            filled = {sender: visit(client, sender, **how) for sender, how in visits.items()}
            visit(client, "unrated", looks=1, orders=0, rating=None)
            for _ in range(2):
                client.post(WEBHOOK, json={"sender": "test-me", "message": "/session_start"})
                visit(client, "test-me", looks=1, orders=1, rating=5)
    with (folder / "responses.csv").open("w", encoding="utf-8", newline="") as file:
        export = csv.writer(file, quoting=csv.QUOTE_ALL)
        export.writerow(["Timestamp", "Chat id (don't change this)", *SUS_ITEMS, "Did you get what you came for?"])
        for sender, how in visits.items():
            answers = [how["rating"], 6 - how["rating"]] * 5
            export.writerow(["2026/03/02 10:15:00 AM GMT", filled[sender], *answers, ["No", "Yes"][how["orders"]]])
    return folder, visits, filled


def test_the_link_carries_any_sender_id(study):
    assert study[2] == {sender: sender for sender in SENDERS}


def test_the_taps_are_read_with_no_set_up_and_cost_nothing(study):
    folder, visits, _ = study
    corpus = read_logs(folder / "rasa.db")
    ratings = corpus.answers.set_index("dialogue_id")["score"].to_dict()
    again = {dialogue: ratings.pop(dialogue) for dialogue in list(ratings) if dialogue.startswith("test-me")}
    assert ratings == {f"{sender}#1": how["rating"] for sender, how in visits.items()}
    assert list(again.values()) == [5, 5]
    costs = corpus.factors().drop(columns=["duration", "mean_delay"])
    assert costs.loc["unrated#1"].equals(costs.loc[f"{SENDERS[0]}#1"])
    assert list(costs.loc["unrated#1", ["user_turns", "system_turns", "mean_system_words"]]) == [2, 2, 2]


def test_the_commands_lead_to_a_table_for_a_paper(study):
    folder, reports = study[0], []
    for block in blocks(PAGE, "sh"):
        done = run(*shlex.split(block.text), cwd=folder)
        assert done.returncode == 0, done.stderr
        reports.append(json.loads((folder / "maitre-report/report.json").read_text()))
    first, last = reports
    assert first["paradise"]["satisfaction"] == "chat_rating"
    assert [candidate["line"] for candidate in first["candidates"]] == ["response: utter_order_placed"]
    assert (last["survey"]["joined"], last["paradise"]["satisfaction"]) == (len(SENDERS), "sus")
    weights = last["paradise"]["weights"]
    assert max(weights, key=weights.get) == "success"
    for name in ("report.tex", "report-paper.html"):
        paper = (folder / "maitre-report" / name).read_text()
        assert all(part in paper for part in ("Task success", "n = 24 ratings, of human origin", "We analysed"))


def test_a_question_of_the_survey_can_stand_for_success(study, tmp_path):
    export = (study[0] / "responses.csv").read_text().replace("Did you get what you came for?", "success")
    (tmp_path / "renamed.csv").write_text(export)
    model = fit_paradise(read_logs(study[0] / "rasa.db").with_survey(tmp_path / "renamed.csv"))
    assert model.weights.set_index("factor").at["success", "source"] == "rated"
