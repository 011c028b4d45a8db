"""Rasa's own commands, with nothing of Maitre's around them.

`rasa shell` is in test_main_job.py, and `rasa run` in test_conversation_suite.py.
"""

import json
import shutil

import pytest

from tests.journeys.processes import run
from tests.shared import ROOT


@pytest.mark.slow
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
