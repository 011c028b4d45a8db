"""The bot's own suite, on the embedded bot and on Rasa's two stock servers. This guards maitre/runtime/quick.py."""

import json
import re
from dataclasses import replace

import httpx
import pytest
from ruamel.yaml import YAML

from evaluation.remote_bot import RemoteBot
from maitre.trials.conversations.as_text import failures
from maitre.trials.conversations.coverage import Tally
from maitre.trials.conversations.domain import Domain
from maitre.trials.conversations.finding import find_scripts
from maitre.trials.conversations.local import LocalVenue
from maitre.trials.conversations.playing import play_all
from maitre.trials.stage import open_stage
from tests import bistro
from tests.journeys.processes import run
from tests.journeys.rasa_servers import rasa_run
from tests.servers import free_ports
from tests.shared import ROOT

pytestmark = pytest.mark.slow

SCRIPTS = find_scripts(ROOT / "tests/conversations", pytest.fail)
RANDOM = re.compile(r"\b[0-9a-f]{32}\b|\b(?:[CDFHJKMNPRTVWXY]{2}[34679]){2}\b")


class Recording(LocalVenue):
    def __init__(self, stage):
        super().__init__(lambda _: stage, Domain.from_json(stage.domain))
        self.played = []

    def begin(self, script):
        super().begin(script)
        self.played.append([])

    def say(self, text):
        turn = super().say(text)
        self.played[-1] += turn.events
        return turn


@pytest.fixture(scope="module")
def stage(model, restaurant):
    with open_stage(model, ROOT, restaurant, timeout=120) as stage:
        yield stage


@pytest.fixture(scope="module")
def stock(stage, model, tmp_path_factory):
    folder, (port, actions_port) = tmp_path_factory.mktemp("stock"), free_ports(2)
    endpoints = folder / "endpoints.yml"
    endpoints.write_text((ROOT / "endpoints.yml").read_text().replace(":5055/", f":{actions_port}/"))
    place = {"cwd": ROOT, "logs": folder, "MAITRE_HOME": stage.house.database.path.parent}
    with (
        rasa_run("actions", port=actions_port, **place) as actions,
        rasa_run("--model", model, "--endpoints", endpoints, port=port, **place) as server,
    ):
        yield actions, server


@pytest.fixture(scope="module")
def embedded(stage, stock):
    """The stock servers start meanwhile."""
    venue, tally = Recording(stage), Tally()
    return list(play_all(SCRIPTS, venue, tally)), tally.coverage(venue.domain, ()), venue


def comparable(events):
    """Ids and references are numbered as they appear, so that one which is reused still shows."""
    numbers = {}

    def plain(event):
        kept = {key: value for key, value in event.items() if key not in ("timestamp", "input_channel")}
        text = RANDOM.sub(
            lambda found: f"#{numbers.setdefault(found[0], len(numbers))}", json.dumps(kept, sort_keys=True)
        )
        return json.loads(text, parse_float=lambda number: round(float(number), 4))

    return [plain(event) for event in events]


def test_the_suite_passes_and_covers_the_domain(embedded):
    results, coverage, venue = embedded
    assert {script.restaurant.resolve() for script in SCRIPTS} == {bistro.FILE.resolve()}
    assert [problem for script in SCRIPTS for problem in map(venue.domain.objection, script.checks()) if problem] == []
    assert not (failed := "\n".join(failures(results))), failed
    # Some come only of a failure, a race or a long silence, and tests/web has those.
    assert coverage["intents"].missed + coverage["actions"].missed == ["action_explain_trouble"]
    assert len(coverage["responses"].ran) >= 0.85 * coverage["responses"].total, coverage["responses"].missed


def test_rasa_run_actions_serves_every_action_of_the_domain(stock):
    served = httpx.get(f"{stock[0].wait()}/actions", trust_env=False).json()
    domains = (ROOT / "domain.yml", ROOT / "maitre/tasks/domain.yml")
    listed = [action for domain in domains for action in YAML(typ="safe").load(domain)["actions"]]
    assert {action["name"] for action in served} == {
        next(iter(one)) if isinstance(one, dict) else one for one in listed
    }


def test_stock_rasa_makes_the_same_events(stage, stock, embedded, monkeypatch):
    actions, server = stock
    actions.wait()
    monkeypatch.setattr(stage, "bot", RemoteBot(server.wait()))

    def only_captures(step):
        """Over REST the stage sees neither `expects` nor the actions inside a form. The events say more."""
        return replace(step, checks=tuple(check for check in step.checks if check.kind == "matches"))

    venue = Recording(stage)
    # As far as the embedded bot got, so that a failed assertion isn't also told as a difference.
    scripts = [
        replace(one.script, steps=tuple(map(only_captures, one.script.steps[: one.turns]))) for one in embedded[0]
    ]
    assert not (failed := "\n".join(failures(list(play_all(scripts, venue, Tally()))))), failed
    for script, ours, theirs in zip(scripts, embedded[2].played, venue.played, strict=True):
        assert sum(event["event"] == "user" for event in theirs) == len(script.steps), script.name
        assert comparable(ours) == comparable(theirs), script.name


def test_a_logged_chat_becomes_a_test_that_passes_whatever_the_environment_says(stage, embedded, tmp_path):
    stage.begin("scripted", SCRIPTS[0].now, sender="chat-1")
    for text in ("Table for 2 on Friday at 7pm", "it's for zofia kowalczyk", "0113 496 0777", "yes"):
        stage.say(text)
    (booking,) = stage.bookings()
    for text in (f"move {booking.reference.lower()} to Saturday", "yes", "what is your phone number?"):
        stage.say(text)
    made = run("maitre", "make-test", stage.house.database.path.parent, "chat-1", "--out", tmp_path / "made.yml")
    assert made.returncode == 0, made.stderr
    written = (tmp_path / "made.yml").read_text()
    assert not re.search(f"zofia|kowalczyk|0777|{booking.reference}", written, re.IGNORECASE)
    assert "start: 2027-06-05T19:00" in written.replace("'", "")
    (tmp_path / "wrong.yml").write_text(written.replace("2027-06-05T19:00", "2027-06-05T20:00"))

    elsewhere = {"MAITRE_HOME": tmp_path / "home", "MAITRE_NOW": "2031-01-01T09:00", "MAITRE_RESTAURANT": "absent.yml"}
    done = run("maitre", "test", tmp_path, "--json", "--timeout", 120, **elsewhere)
    passing, failing = json.loads(done.stdout)["tests"]
    assert (done.returncode, passing["status"]) == (1, "passed"), passing
    assert [finding["subject"] for finding in failing["findings"]] == ["book"]
    assert not (tmp_path / "home").exists()
