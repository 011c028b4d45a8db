"""`maitre test --url` against the bot that `rasa init` makes."""

import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tests.journeys.processes import environment, run
from tests.journeys.rasa_servers import rasa_run
from tests.servers import free_ports

pytestmark = pytest.mark.slow

# The default pipeline takes minutes to train. The domain, examples and stories are untouched.
LIGHT_CONFIG = """
recipe: default.v1
assistant_id: mood
language: en
pipeline: [{name: KeywordIntentClassifier}]
policies: [{name: MemoizationPolicy}, {name: RulePolicy}]
"""
INIT = """
import sys, pathlib, rasa
from rasa.cli.scaffold import create_initial_project
create_initial_project(".")
pathlib.Path("config.yml").write_text(sys.argv[1])
assert rasa.train("domain.yml", "config.yml", "data").model
"""
TESTS = """
tests:
  - name: In words
    steps:
      - {say: hello, text: How are you?}
      - {say: so sad, text: [cheer you up, imgur.com, Did that help], buttons: []}
  - name: By name
    steps:
      - {say: hello, intent: greet, response: utter_greet, expects: null}
      - {say: perfect, intent: mood_great, action: action_listen, not: {response: [utter_greet, utter_cheer_up]}}
  - name: Wrong
    steps:
      - {say: are you a bot?, text: I am a person}
"""
TOKEN = "a-long-secret"


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    folder, (first, second) = tmp_path_factory.mktemp("mood"), free_ports(2)
    made = subprocess.run(
        [sys.executable, "-c", INIT, LIGHT_CONFIG], cwd=folder, env=environment(), capture_output=True
    )
    assert made.returncode == 0, made.stderr
    with (
        rasa_run(port=first, cwd=folder, logs=folder) as plain,
        rasa_run("--enable-api", "--auth-token", TOKEN, port=second, cwd=folder, logs=folder) as with_api,
    ):
        yield plain.wait(), with_api.wait()


def play(folder, *options):
    (folder / "mood.yml").write_text(TESTS)
    done = run("maitre", "test", folder, "--json", "--timeout", 120, *options)
    assert done.returncode == 1, done.stderr
    assert TOKEN not in done.stdout + done.stderr
    report = json.loads(done.stdout)
    return report, [test["status"] for test in report["tests"]]


def test_plain_rest_checks_words_and_passes_no_name(servers, tmp_path):
    report, statuses = play(tmp_path, "--url", servers[0], "--junit", tmp_path / "junit.xml")
    assert (report["passed"], report["failed"], statuses) == (1, 2, ["passed", "error", "failed"])
    assert "--enable-api" in ElementTree.parse(tmp_path / "junit.xml").find(".//error").get("message")


def test_the_api_adds_names_and_coverage(servers, tmp_path):
    report, statuses = play(tmp_path, "--url", f"{servers[1]}/webhooks/rest/webhook", "--token", TOKEN)
    assert statuses == ["passed", "passed", "failed"]
    assert report["coverage"]["intents"]["missed"] == ["affirm", "deny", "goodbye"]
    assert report["coverage"]["responses"]["missed"] == ["utter_goodbye"]


def test_without_its_token_the_api_is_not_taken_for_off(servers, tmp_path):
    report, statuses = play(tmp_path, "--url", servers[1])
    assert statuses == ["passed", "error", "failed"]
    assert "--token" in report["tests"][1]["findings"][0]["problem"]
