import pandas as pd
import pytest

from benchmarks.confusion import RATED, TRACKERS, real_verdicts, verdicts
from benchmarks.confusion_fit import fit, tuning_cases, turns_of
from evaluation import Corpus
from evaluation.live.confusion import shipped_weights
from evaluation.live.exchanges import exchange_table
from tests.shared import shared

WORDY = "Our terrace looks over the river, seats forty guests, and stays warm under heaters throughout autumn evenings."


def is_flagged(exchange):
    nothing = pd.DataFrame()
    return exchange_table(Corpus(nothing, turns_of([exchange]), nothing, nothing))["bot_confused"].iloc[-1]


@pytest.mark.parametrize(
    "exchange",
    [
        "Thursday | Tuesday, then. | Thursday, not Tuesday",
        "a double room | A single room, for which night? | a DOUBLE room please",
        "where is the station | I like cake. | where is the staton",
        "how much is the ferry | The ferry leaves from pier two. | the price of the ferry",
        "Which floor? | 2 | Which floor? | 2",
        'Which size? | /size{"size": "m"} | Which size? | /size{"size": "m"}',
        f"is there parking | {WORDY} | is there parking",
        f"is there parking | {WORDY} | that's not what I asked",
    ],
)
def test_confusion_is_flagged(exchange):
    assert is_flagged(exchange)


@pytest.mark.parametrize(
    "exchange",
    [
        "hi | Hello! How can I help? | I need to cancel my booking",
        "when do you open | We open at noon every day. | do you have a terrace",
        "How many nights? | 3 | How many rooms? | 3",
        "Is that the right day? | yes | Two at noon, under Kim. Shall I book it? | yes",
        "one more | Here is a riddle. | one more",
        "a room for 2 nights | We have none. | a room for 3 nights",
        "when does it start | At six. | where does it start",
        "at noon | Noon it is. | oh wait, I meant one o'clock",
    ],
)
def test_an_ordinary_exchange_is_not(exchange):
    assert not is_flagged(exchange)


def test_the_weights_are_not_stale():
    pytest.importorskip("sklearn")
    # Another machine may round the last digit the other way.
    fresh = pytest.approx(fit(tuning_cases()), abs=0.011)
    assert shipped_weights() == fresh, "Run `python -m benchmarks.confusion --fit`."


def test_the_held_out_figures_keep_their_floor():
    """A failure shows only the rates, since to read the misses is to tune on them."""
    table = verdicts()
    n, precision = len(table), float(table["confused"][table["flagged"]].mean())
    recall = float(table["flagged"][table["confused"]].mean())
    assert n >= 300
    assert precision >= 0.87
    assert recall >= 0.62


def test_people_are_seldom_flagged_wrongly():
    for name in (*RATED, *TRACKERS):
        shared(f"data/{name}")
    table = pd.concat(map(real_verdicts, (*RATED, *TRACKERS)), ignore_index=True)
    false_alarms, found = (
        float(table["flagged"][~table["confused"]].mean()),
        int(table["flagged"][table["confused"]].sum()),
    )
    assert false_alarms <= 0.016
    assert found >= 5
