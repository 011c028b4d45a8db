import json

import pytest

from evaluation import read_logs
from tests.evaluation.readers.rasa.logged import COUNTS, timed, tracker_list


@pytest.fixture(scope="session")
def clean(tmp_path_factory):
    """The corpus that every form of `TRACKERS` must give."""
    path = tmp_path_factory.mktemp("clean") / "trackers.json"
    path.write_text(json.dumps(tracker_list()))
    corpus = read_logs(path)
    assert corpus.counts() == COUNTS
    return corpus


@pytest.fixture
def chat(write):
    """Read one sender's events, as `timed` takes them."""
    return lambda *events: read_logs(write(json.dumps({"sender_id": "ann", "events": timed(*events)}), "ann.json"))
