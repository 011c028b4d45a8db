"""Rasa's own commands, with nothing of Maitre's around them. `rasa shell` is in test_main_job.py."""

import json
import shutil
import socket
import subprocess
import time

import httpx
from ruamel.yaml import YAML

from tests.journeys.processes import BIN, environment, run
from tests.shared import ROOT


def test_rasa_train_then_rasa_test(model, encoder, project, tmp_path):
    """Left to itself, `rasa test` passes on no stories and on wrong ones (#7732, #7677), so they are counted.

    It runs no custom action either (#6796), which is why tests/web plays conversations with the real ones.
    """
    # With Rasa's cache from the training of `model`, which saves a minute where that has just been done.
    if (ROOT / ".rasa").is_dir():
        shutil.copytree(ROOT / ".rasa", project / ".rasa")
    trained = run("rasa", "train", cwd=project)
    assert trained.returncode == 0, trained.stderr
    # From the real root, where Rasa searches every folder for test stories.
    options = ["--model", project / "models", "--nlu", "tests/nlu.yml", "--out", tmp_path]
    tested = run("rasa", "test", "--fail-on-prediction-errors", *options)
    assert tested.returncode == 0, tested.stdout + tested.stderr
    stories, intents, values = (
        json.loads((tmp_path / f"{name}_report.json").read_text()) for name in ("story", "intent", "ValueReader")
    )
    assert stories["conversation_accuracy"]["correct"] == (ROOT / "tests/test_stories.yml").read_text().count("story:")
    assert stories["conversation_accuracy"]["total"] > 0
    assert intents["accuracy"] >= 0.87
    assert values["micro avg"]["f1-score"] >= 0.9


def test_rasa_run_actions_serves_every_action_of_the_domain(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [BIN / "rasa", "run", "actions", "--port", str(port)]
    with subprocess.Popen(command, cwd=ROOT, env=environment(SANIC_HOST="127.0.0.1", MAITRE_HOME=tmp_path)) as server:
        try:
            served = None
            while served is None and server.poll() is None:
                try:
                    served = httpx.get(f"http://127.0.0.1:{port}/actions", trust_env=False).json()
                except httpx.ConnectError:
                    time.sleep(0.2)
        finally:
            server.terminate()
    listed = YAML(typ="safe").load(ROOT / "domain.yml")["actions"]
    assert {action["name"] for action in served} == {
        next(iter(one)) if isinstance(one, dict) else one for one in listed
    }
