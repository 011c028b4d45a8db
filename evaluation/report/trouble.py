"""Where users leave, and which of their messages go wrong."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

import pandas as pd

from evaluation.corpus import Corpus, task_turns
from evaluation.curation.contacts import without_contacts
from evaluation.curation.masking import Masker
from evaluation.estimates import Estimate, estimate_rate
from evaluation.paradise.costs import plain_words, troubles
from evaluation.paradise.factors import low_confidence
from evaluation.report.wording import shortened

MOST_ROWS = 8
MOST_MASKED = 200
LONGEST_SHOWN = 120
OPENING_WORDS = 5
CONTACT_SIGN = re.compile(r"@|\d{3}")
DIGITS = re.compile(r"\d+")

MISHAPS = {
    "fallbacks": "not understood",
    "reprompts": "the question was asked again",
    "low_confidence": "the bot was unsure",
    "repeats": "the user had to say it again",
    "corrected": "the user had to put it right later",
    "repairs": "it puts an earlier value right",
}


@dataclass(frozen=True)
class DropOut:
    """`left` dialogues ended at this place, and `share` is of those that reached it.

    One response may be worded in several ways. `message` is the commonest, on which `quoted` of them ended.
    """

    message: str
    response: str | None
    left: int
    share: Estimate
    quoted: int


@dataclass(frozen=True)
class Mishap:
    message: str
    wrong: int
    said: int
    how: str
    reply: str


def drop_outs(masker: Masker, unfinished: pd.Series, users: pd.Series) -> list[DropOut]:
    """The bot's last words in the dialogues that are `unfinished`, the commonest first."""
    values = _slot_words(masker.corpus.events)
    replies = _replies(masker.corpus, unfinished.index, values)
    last = replies.drop_duplicates("dialogue_id", keep="last")
    last = last[last["dialogue_id"].map(unfinished).to_numpy(bool)]
    found = []
    for place, left in _commonest(last["place"]).items():
        ended = last[last["place"] == place]
        reached = pd.Index(replies.loc[replies["place"] == place, "dialogue_id"].unique())
        wordings = ended["text"].map({text: " ".join(_fixed_words(text, values)) for text in ended["text"].unique()})
        alike = ended[wordings == wordings.groupby(wordings, sort=False).size().idxmax()]
        example = alike.iloc[0]
        share = estimate_rate(pd.Series(reached.isin(ended["dialogue_id"]), reached), users)
        response = None if pd.isna(example["response"]) else example["response"]
        found.append(DropOut(_shown(example, masker), response, int(left), share, len(alike)))
    return found


def _replies(corpus: Corpus, dialogues: pd.Index, values: set[str]) -> pd.DataFrame:
    """The bot's messages, each with its `place` in the conversation: its response, or else its wording."""
    turns = task_turns(corpus)
    # Someone who restarts has left at the message before, not at the bot's answer to that.
    restarted = (turns["text"] == "/restart").groupby(turns["dialogue_id"]).cummax().astype(bool)
    rows = (turns["speaker"] != "user") & ~restarted & turns["dialogue_id"].isin(dialogues)
    replies = turns.loc[rows, ["dialogue_id", "text", "response"]]
    unnamed = replies.loc[replies["response"].isna(), "text"]
    wordings = unnamed.map({text: _template(text, values) for text in unnamed.unique()})
    replies.insert(0, "place", replies["response"].astype(object).fillna(wordings))
    return replies


def mishaps(masker: Masker, marks: pd.DataFrame) -> list[Mishap]:
    """`marks` is `went_wrong` of the same corpus."""
    turns = masker.corpus.turns
    said = turns.loc[marks.index, "text"]
    wordings = said.map({text: _wording(text) for text in said.unique()})
    wrong = marks.any(axis="columns")
    # Messages that differ only in a name are one. Masking is slow, so it looks at the commonest alone.
    examples = wordings[wrong & wordings.isin(wordings[wrong].value_counts().index[:MOST_MASKED])].drop_duplicates()
    masked = {wording: plain_words(_shown(turns.loc[row], masker)) or wording for row, wording in examples.items()}
    wordings = wordings.map(lambda wording: masked.get(wording, wording))
    found = []
    for wording, count in _commonest(wordings[wrong]).items():
        rows = marks.index[wrong & (wordings == wording)]
        example, after = turns.loc[rows[0]], turns.iloc[turns.index.get_loc(rows[0]) + 1 :].head(1)
        replies = after[(after["speaker"] != "user") & (after["dialogue_id"] == example["dialogue_id"])]
        reply = _shown(replies.iloc[0], masker) if len(replies) else "(no reply)"
        how = MISHAPS[marks.loc[rows].sum().idxmax()]
        found.append(Mishap(_shown(example, masker), int(count), int((wordings == wording).sum()), how, reply))
    return found


def went_wrong(masker: Masker) -> pd.DataFrame:
    """A row for each user's message, true under each way in which it went wrong."""
    turns = masker.corpus.turns
    from_user = turns["speaker"] == "user"
    rows, costs = from_user.to_numpy(bool), troubles(turns, low_confidence(masker.corpus))
    marks = pd.DataFrame({name: counted.to_numpy()[rows] > 0 for name, counted in costs}, turns.index[rows])
    said = turns.loc[from_user, ["dialogue_id", "attributes", "repaired"]]
    marks["repeats"] = marks["repeats"].astype(float).groupby(said["dialogue_id"]).shift(-1) > 0
    corrections = list(_corrected(said))
    marks["repairs"] &= ~marks.index.isin([correction for correction, _ in corrections])
    return marks.assign(corrected=marks.index.isin([mistaken for _, mistaken in corrections]))[list(MISHAPS)]


def _corrected(said: pd.DataFrame) -> Iterator[tuple[int, int]]:
    """Each correction with the message that it puts right, where the log shows which gave that value."""
    givers: dict[tuple[str, str], int] = {}
    said = said.dropna()
    said = said[said["dialogue_id"].isin(said.loc[said["repaired"].map(bool).to_numpy(bool), "dialogue_id"])]
    for row, dialogue, attributes, repaired in said.itertuples():
        yield from ((row, givers[dialogue, name]) for name in repaired if (dialogue, name) in givers)
        givers.update({(dialogue, name): row for name in attributes})


def _wording(text: str) -> str:
    return plain_words(without_contacts(text) if CONTACT_SIGN.search(text) else text) or text


def _slot_words(events: pd.DataFrame) -> set[str]:
    values = events.loc[(events["kind"] == "slot") & (events["name"] != "requested_slot"), "value"]
    phrases = (plain_words(text).split() for text in {value for value in values if isinstance(value, str)})
    return {word for words in phrases if len(words) <= OPENING_WORDS for word in words}


def _fixed_words(text: str, values: set[str]) -> list[str]:
    """What two replies share that differ only in the values filled in."""
    return [word for word in plain_words(text).split() if word not in values and not DIGITS.search(word)] or [text]


def _template(text: str, values: set[str]) -> str:
    """A long reply may hold values that no slot does, so it goes by its opening."""
    words = _fixed_words(text, values)
    return " ".join(words if len(words) <= 2 * OPENING_WORDS else words[:OPENING_WORDS])


def _commonest(places: pd.Series) -> pd.Series:
    """Among many that each came once, none says anything."""
    counts = places.groupby(places, sort=False).size().sort_values(ascending=False, kind="stable")
    return (counts if len(counts) <= 2 * MOST_ROWS else counts[counts > 1]).head(MOST_ROWS)


def _shown(turn: pd.Series, masker: Masker) -> str:
    text = " ".join(masker.text(turn["text"], turn["dialogue_id"]).split()) or "(no text)"
    return shortened(text, LONGEST_SHOWN)
