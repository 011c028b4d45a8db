import pandas as pd
import pytest

from evaluation.live.engagement import WEIGHTS, exchange_scores
from tests.evaluation.live.chats import corpus_of, findings_of

LETTERS = {"C": "bot_confused", "N": "negative", "A": "approval"}
TEXTS = {"C": "That is not what I asked for", "N": "you are useless", "AN": "Great job, idiot"}
ECKSTEIN = [("o C o C C o N o o AN", -1), ("o C o o N N o C C o o C o o C C N o C o o o o o N o C", -5)]


def scores_of(sequence):
    return exchange_scores(
        pd.DataFrame({name: [name in labels for labels in sequence] for name in WEIGHTS}, dtype=bool)
    )


def test_the_checked_sequences_get_their_scores(golden):
    checked = golden("engagement")
    assert checked["weights"] == WEIGHTS
    for case in checked["cases"]:
        scores = scores_of(case["labels"])
        assert (list(scores), scores.sum()) == (case["turn_scores"], case["total"]), case["name"]


@pytest.mark.parametrize(("sequence", "total"), ECKSTEIN)
def test_ecksteins_examples_from_their_labels(sequence, total):
    assert scores_of([[LETTERS.get(letter) for letter in letters] for letters in sequence.split()]).sum() == total


@pytest.mark.parametrize(("sequence", "total"), ECKSTEIN)
def test_ecksteins_examples_from_text(sequence, total):
    chat = [
        text
        for number, letters in enumerate(sequence.split())
        for text in (TEXTS.get(letters, f"tell me about room {number}"), f"Here is answer {number}.")
    ]
    assert findings_of(corpus_of(chat)).table["engagement"].item() == total


@pytest.mark.parametrize(
    "chat",
    [
        ["I like trains", "I like trains!", "what is the time", "What is the time?"],
        ["ok", "Nice weather.", "nice weather", "Nice weather.", "Nice weather"],
        ["ok", "Then press start.", "uh huh", "Then wait.", "I see"],
    ],
)
def test_parroting_and_filler_score_nothing(chat):
    assert findings_of(corpus_of(chat)).table["engagement"].item() == 0
