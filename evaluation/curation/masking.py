"""Keep names, phone numbers and e-mail addresses out of what a report shows."""

from __future__ import annotations

import hashlib
import re
from dataclasses import dataclass, field
from functools import cached_property

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.curation.contacts import RANDOM_ID, without_contacts
from evaluation.curation.names import NAME_SLOT, WORD, is_first_name, is_plain, name_words, names_in

NAME_RUN = re.compile(r"\[name\](?: \[name\])+")
ID_WORD = re.compile(r"(?<![^\W_])[^\W\d_]{3,}(?=\d{0,4}(?![^\W_]))")
# A note's counts may have seven digits, but not nine.
DIGITS_IN_A_NOTE = 9
# A sender with more is an id that everyone shares.
ONE_PERSONS_MESSAGES = 2000


@dataclass(frozen=True, eq=False)
class Masker:
    """A name that a sender gives once is masked in all their dialogues, the bot's replies too, unless `off`."""

    corpus: Corpus
    off: bool = False
    _names: dict[str, set[str]] = field(default_factory=dict)

    def text(self, text: str, dialogue: str) -> str:
        if self.off:
            return text
        names = self._names_of(dialogue)

        def masked(word: re.Match[str]) -> str:
            # "Will" may be a name in this chat, while "will" is still a word.
            is_name = word[0].casefold() in names and (word[0][0].isupper() or not is_plain(word[0]))
            return "[name]" if is_name else word[0]

        return NAME_RUN.sub("[name]", WORD.sub(masked, without_contacts(text)))

    def note(self, text: str) -> str:
        return text if self.off else without_contacts(text, fewest_digits=DIGITS_IN_A_NOTE)

    def label(self, label: str) -> str:
        """A sender's or respondent's id."""
        if self.off or RANDOM_ID.fullmatch(label):
            return label
        label = without_contacts(label)
        return "[name]" if any(map(is_first_name, ID_WORD.findall(label))) else label

    def group(self, label: str, by: str) -> str:
        """The value of a slot or column that dialogues are grouped by."""
        if self.off or by in ("model", "channel", "condition", "day", "week", "month"):
            return label
        return (
            "[name]"
            if NAME_SLOT.fullmatch(by)
            else self.label(label)
            if by.endswith("_id")
            else without_contacts(label)
        )

    @cached_property
    def ids(self) -> pd.Series:
        """What to call each dialogue. An id that is a phone number, say, gets a stand-in that every run repeats."""
        dialogues = self.corpus.dialogues
        shown = [
            name if self.label(str(name).partition("#")[0]) == str(name).partition("#")[0] else _stand_in(name, start)
            for name, start in zip(dialogues["dialogue_id"], dialogues["started_at"], strict=True)
        ]
        return pd.Series(shown, dialogues["dialogue_id"], object)

    @cached_property
    def _senders(self) -> pd.Series:
        return self.corpus.dialogues.set_index("dialogue_id")["sender_id"]

    @cached_property
    def _rows(self) -> dict[str, list[int]]:
        return self.corpus.turns.groupby(self.corpus.turns["dialogue_id"].map(self._senders)).indices

    @cached_property
    def _slot_names(self) -> dict[str, set[str]]:
        slots = self.corpus.events[self.corpus.events["kind"] == "slot"]
        slots = slots[slots["name"].isin([name for name in slots["name"].unique() if NAME_SLOT.fullmatch(str(name))])]
        names: dict[str, set[str]] = {}
        for dialogue, value in zip(slots["dialogue_id"], slots["value"], strict=True):
            if isinstance(value, str):
                names.setdefault(self._senders[dialogue], set()).update(name_words(value))
        return names

    def _names_of(self, dialogue: str) -> set[str]:
        if dialogue not in self._names:
            sender = self._senders[dialogue]
            turns = self.corpus.turns.iloc[self._rows.get(sender, [])]
            if len(turns) > ONE_PERSONS_MESSAGES:
                turns = turns[turns["dialogue_id"] == dialogue]
            said = zip(turns["speaker"] == "user", turns["text"], strict=True)
            self._names[dialogue] = names_in(said) | self._slot_names.get(sender, set())
        return self._names[dialogue]


def _stand_in(dialogue: str, started_at: float | None) -> str:
    # No report gives a start to the microsecond, so trying every phone number doesn't undo the hash.
    return "masked-" + hashlib.sha256(f"{dialogue} {started_at}".encode(errors="replace")).hexdigest()[:10]
