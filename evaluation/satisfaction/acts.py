"""A dialogue act for each message: the log's own name for it, else what a few rules make of its English text."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pandas as pd

from evaluation.corpus import Corpus
from evaluation.live.exchanges import exchange_table
from evaluation.live.phrases import Phrases
from evaluation.live.words import LONGEST_READ, is_payload, spelled

END = "end"
FEWEST_USERS = 3
MOST_ACTS = 100
LONGEST_NAME = 100
# These say more of how a chat is going than its intent does.
TROUBLES = ("fallback", "repair")
LABELS = {"bot_confused": "confused", "negative": "hostile", "approval": "approve"}
SORRY = Phrases(["sorry/apologise/apologize/apologies/unfortunately", "i do/did/can/could not know/understand/find"])
FAREWELL = Phrases(["bye/goodbye", "see you", "have a good/great/nice/lovely day/night/evening/one"])
GREETING = Phrases(["^ hi/hello/hey/welcome", "^ good morning/afternoon/evening"])
OFFER = Phrases(["recommend/suggest", "how/what about", "would you like", "you might/may/should/could like/try/enjoy"])
ASKING = Phrases(
    ["^ what/when/where/who/why/how/which !a", "^ can/could/do/did/have/are/would you/i", "^ is/are there"]
)
NO = Phrases(["^ no/never", "^ not really"])
YES = Phrases(["^ yes/ok/sure/right/correct/alright"])
REQUEST = Phrases(["i want/need", "i_would/id like", "looking for"])
# The first that fits counts. A question mark makes a question of whatever comes after ASKING.
RULES = {
    "user": {"farewell": FAREWELL, "ask": ASKING, "request": REQUEST, "no": NO, "yes": YES, "greet": GREETING},
    "system": {"apologise": SORRY, "farewell": FAREWELL, "offer": OFFER, "ask": ASKING, "greet": GREETING},
}


@dataclass(frozen=True, eq=False)
class Acts:
    """An entry for each message, and one for each dialogue's END, in order.

    act: its place in `names`. row: its dialogue. step: its exchange, which is a user's message and the replies to it.
    """

    names: np.ndarray
    act: np.ndarray
    row: np.ndarray
    step: np.ndarray

    def inventory(self, rows: np.ndarray, users: np.ndarray) -> list[str]:
        """The acts that most of these dialogues' users met. A rarer one can't be learned, and might name someone."""
        user = np.full(self.row[-1] + 1, -1)
        user[rows] = users
        met = np.unique((user[self.row] * len(self.names) + self.act)[user[self.row] >= 0]) % len(self.names)
        counts = np.bincount(met, minlength=len(self.names))
        commonest = np.argsort(-counts, kind="stable")[:MOST_ACTS]
        return sorted(self.names[commonest[counts[commonest] >= FEWEST_USERS]])

    def coded(self, inventory: list[str]) -> np.ndarray:
        """Each act's place in the inventory. All others share the place after its last."""
        places = {name: place for place, name in enumerate(inventory)}
        return np.array([places.get(name, len(places)) for name in self.names])[self.act]


def acts_in(turns: pd.DataFrame, dialogues: int) -> Acts:
    """`dialogue_id` numbers the dialogues from 0, in order. One with no message has only its END."""
    row = turns["dialogue_id"].to_numpy(int)
    step = ((turns["speaker"] == "user").groupby(row).cumsum().to_numpy(int) - 1).clip(0)
    last = np.zeros(dialogues, int)
    last[row] = step
    rows = np.append(row, np.arange(dialogues))
    order = np.argsort(rows, kind="stable")
    act, names = pd.factorize(np.array([*message_acts(turns), *[END] * dialogues], object)[order], sort=True)
    return Acts(names, act, rows[order], np.append(step, last)[order])


def has_names(turns: pd.DataFrame) -> bool:
    return bool(turns["intent"].notna().any() or turns["response"].notna().any())


def message_acts(turns: pd.DataFrame) -> list[str]:
    nothing = pd.DataFrame()
    exchanges = exchange_table(Corpus(nothing, turns, nothing, nothing))
    labels = {index: act for label, act in LABELS.items() for index in exchanges.index[exchanges[label]]}
    replies = turns[turns["speaker"] != "user"]
    labels |= dict.fromkeys(replies.index[replies.duplicated(["dialogue_id", "text"])], "repeat")
    acts = []
    columns = (turns[name].tolist() for name in ("speaker", "text", "tags", "intent", "response"))
    for index, speaker, text, tags, intent, response in zip(turns.index, *columns, strict=True):
        trouble = next((tag for tag in TROUBLES if tag in tags), None) if isinstance(tags, tuple) else None
        name = intent if speaker == "user" else response
        act = trouble or labels.get(index) or (name[:LONGEST_NAME] if isinstance(name, str) else None)
        acts.append(f"{speaker}:{act or _by_wording(speaker, text[:LONGEST_READ])}")
    return acts


@lru_cache(maxsize=5_000)
def _by_wording(speaker: str, text: str) -> str:
    if is_payload(text):
        return "button"
    words = spelled(text)
    rules = RULES[speaker].items()
    return next((act for act, rule in rules if (rule is ASKING and "?" in text) or rule.found_in(words)), "inform")
