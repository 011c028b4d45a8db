import json

import pytest
from ruamel.yaml import YAML

from tests.bistro import STAFF_TOKEN
from tests.examples import trained_on, words
from tests.journeys.processes import run, serving
from tests.shared import ROOT, shared


@pytest.mark.slow
def test_the_scripted_guests_are_served(encoder, model, tmp_path):
    folder = shared("acceptance")
    with serving(tmp_path, MAITRE_RESTAURANT=folder / "restaurant.yml", MAITRE_NOW="2027-03-10T12:00") as server:
        options = ["--url", server.url, "--token", STAFF_TOKEN]
        done = run("python", folder / "run_guests.py", folder / "guests.jsonl", *options)
    assert done.returncode == 0, done.stdout + done.stderr


def test_no_sentence_of_theirs_is_trained_on():
    """Short phrases such as "book a table" are everyone's."""
    guests = [json.loads(line) for line in shared("acceptance/guests.jsonl").read_text("utf-8").splitlines()]
    theirs = {words(line) for g in guests for lines in (g["say"], *g.get("answers", {}).values()) for line in lines}
    banks = [YAML(typ="safe").load(ROOT / "maitre/responders" / name) for name in ("topics.yml", "rules/talk.yml")]
    ours = trained_on() | {words(line) for bank in banks for lines in bank.values() for line in lines}
    assert {sentence for sentence in theirs & ours if len(sentence) > 3} == set()
