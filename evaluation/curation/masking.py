"""Keep names, phone numbers and e-mail addresses out of what a report shows."""

from __future__ import annotations

import re
import zlib
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import pandas as pd

from evaluation.corpus import Corpus, places
from evaluation.curation.contacts import RANDOM_ID, without_contacts
from evaluation.curation.names import NAME_SLOT, WORD, is_first_name, is_plain, names_in

MASK = re.compile(r"\[(?:name|phone|e-mail|id|code|link|erased)\]")
NAME_RUN = re.compile(r"\[name\](?: \[name\])+")
ID_WORD = re.compile(r"(?<![^\W_])[^\W\d_]{3,}(?=\d{0,4}(?![^\W_]))")
# A note's counts may have seven digits, but not nine.
DIGITS_IN_A_NOTE = 9
# Anything shorter is as likely to be a party's size or a word.
SHORTEST_ID = 3
# A sender with more is an id that everyone shares.
ONE_PERSONS_MESSAGES = 2000


class _RowsOfSenders:
    """Two arrays, where a list for each sender would outweigh the log."""

    def __init__(self, senders: pd.Series, rows: np.ndarray | None = None) -> None:
        codes, self._senders = pd.factorize(senders)
        order = codes.argsort(kind="stable")
        self._starts = codes.searchsorted(np.arange(len(self._senders) + 1), sorter=order)
        self._order = (order if rows is None else rows[order]).astype(np.int32)

    def of(self, sender: str) -> np.ndarray:
        if sender not in self._senders:
            return self._order[:0]
        code = self._senders.get_loc(sender)
        return self._order[self._starts[code] : self._starts[code + 1]]


@dataclass(frozen=True, eq=False)
class Masker:
    """A name that a sender gives once is masked in all their dialogues, the bot's replies too, unless `off`."""

    corpus: Corpus
    off: bool = False
    _names: dict[str, set[str]] = field(default_factory=dict)

    def text(self, text: str, dialogue: str) -> str:
        if self.off:
            return text
        if self._participants and len(own := self._senders[dialogue]) >= SHORTEST_ID and own in self._participants:
            text = re.sub(rf"(?<![^\W_]){re.escape(own)}(?![^\W_])", "[id]", text, flags=re.IGNORECASE)
        return _without(self.names_of(dialogue), text)

    def note(self, text: str) -> str:
        return text if self.off else without_contacts(text, fewest_digits=DIGITS_IN_A_NOTE)

    def label(self, label: str) -> str:
        return label if self.off else "[id]" if label in self._participants else masked_id(label)

    def group(self, label: str, by: str, dialogue: str) -> str:
        """The value of a slot or column that dialogues are grouped by, with one of those dialogues."""
        if self.off or by in ("model", "channel", "condition", "day", "week", "month"):
            return label
        if NAME_SLOT.fullmatch(by) and not label.startswith("("):
            return "[name]"
        names = self.names_of(dialogue) | names_in([(False, label)])
        return self.label(label) if by.endswith("_id") else _without(names, label)

    @cached_property
    def ids(self) -> pd.Series:
        """What to call each dialogue. An id that is a phone number, say, gets a stand-in that every run repeats."""
        dialogues = self.corpus.dialogues.set_index("dialogue_id")
        ids = pd.Series([*dialogues.index], dialogues.index, object)
        senders = [str(name).partition("#")[0] for name in ids]
        if personal := [name for name, sender in zip(ids, senders, strict=True) if self.label(sender) != sender]:
            openings = self.corpus.turns.drop_duplicates("dialogue_id").set_index("dialogue_id")["text"]
            parts = (places(self.corpus)[personal], dialogues["started_at"][personal], openings[personal])
            ids[personal] = list(map(_stand_in, *parts))
        return ids

    @cached_property
    def _participants(self) -> frozenset[str]:
        """The ids from their links, which look random but name them to whoever recruited them."""
        return frozenset(one for study in self.corpus._added.studies for one in study.chats["participant"])

    @cached_property
    def _senders(self) -> pd.Series:
        return self.corpus.dialogues.set_index("dialogue_id")["sender_id"]

    @cached_property
    def _rows(self) -> _RowsOfSenders:
        return _RowsOfSenders(self.corpus.turns["dialogue_id"].map(self._senders))

    @cached_property
    def _slots(self) -> _RowsOfSenders:
        """The events in which a slot was filled."""
        events = self.corpus.events
        rows = np.flatnonzero((events["kind"] == "slot") & events["value"].notna())
        return _RowsOfSenders(events["dialogue_id"].iloc[rows].map(self._senders), rows)

    def names_of(self, dialogue: str) -> set[str]:
        if dialogue not in self._names:
            sender = self._senders[dialogue]
            turns = self.corpus.turns.iloc[self._rows.of(sender)]
            if len(turns) > ONE_PERSONS_MESSAGES:
                turns = turns[turns["dialogue_id"] == dialogue]
            said = list(zip(turns["speaker"] == "user", turns["text"], strict=True))
            slots = self.corpus.events.iloc[self._slots.of(sender)]
            self._names[dialogue] = names_in(said, zip(slots["name"], slots["value"], strict=True))
        return self._names[dialogue]


def masked_id(label: str) -> str:
    """A sender's or respondent's id, or a pattern for some."""
    if RANDOM_ID.fullmatch(label):
        return label
    label = without_contacts(label)
    return "[name]" if any(map(is_first_name, ID_WORD.findall(label))) else label


def without_names(names: set[str], text: str) -> str:
    """A mask for each word."""

    def masked(word: re.Match[str]) -> str:
        # "Will" may be a name in this chat, while "will" is still a word.
        is_name = word[0].casefold() in names and (word[0][0].isupper() or not is_plain(word[0]))
        return "[name]" if is_name and not MASK.match(text, max(word.start() - 1, 0)) else word[0]

    return WORD.sub(masked, text)


def _without(names: set[str], text: str) -> str:
    return NAME_RUN.sub("[name]", without_names(names, without_contacts(text)))


def _stand_in(place: float, started_at: float | None, opening: str) -> str:
    """Nothing of the id goes in, since trying every phone number would undo a hash of it.

    The check keeps a coded sheet from matching another export's dialogue of the same number.
    """
    return f"masked-{place:.0f}-{zlib.crc32(f'{float(started_at or 0):.0f} {len(opening)}'.encode()) % 16**4:04x}"
