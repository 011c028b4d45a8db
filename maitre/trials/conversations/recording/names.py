"""Stand-ins for the names in a dialogue."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence

from evaluation.curation.names import NAME_SLOT, WORD, is_plain, names_in
from maitre.trials.conversations.recording.bookings import SLOTS, is_maitre
from maitre.trials.conversations.recording.logged import Logged

GIVEN_NAMES = ("Alice", "Daniel", "Sophie", "Martin", "Laura", "Peter", "Helen", "Simon", "Julia", "Oliver")
FAMILY_NAMES = ("Bennett", "Harris", "Fletcher", "Morrison", "Sullivan", "Dawson", "Spencer", "Watkins", "Gibson")
NO_ONES_OWN = {"mr", "mrs", "ms", "miss", "dr", "prof", "the", "and", "family", "van", "von", "de", "der", "da", "di"}


class NameStandIns:
    """`public` are words that only look like names, such as a dish's. A name slot overrules them."""

    def __init__(self, turns: Sequence[Logged], public: Collection[str]) -> None:
        slots = [slot for turn in turns for slot in turn.changed.items()]
        if is_maitre(turns):  # Its other slots have a "name" for each notice.
            slots = [(slot, value) for slot, value in slots if slot in SLOTS]
        messages = [message for turn in turns for message in ((True, turn.text), *_replies(turn))]
        self._stored = {value for slot, value in slots if NAME_SLOT.fullmatch(slot) and isinstance(value, str)}
        sure = {word.casefold() for name in self._stored for word in WORD.findall(name) if len(word) > 1}
        self._sure = sure - NO_ONES_OWN
        self._words = (names_in(messages, slots) - set(public) - NO_ONES_OWN) | self._sure
        self._taken = {word.casefold() for _, text in messages for word in WORD.findall(text)}
        self._chosen: dict[str, str] = {}

    def find(self, text: str) -> list[tuple[int, int]]:
        """A plain word, such as "Will" or "May", counts with a capital and no date, or within the whole name."""
        whole = [
            range(*found.span())
            for name in self._stored
            if " " in name.strip() or name.casefold() == text.strip().casefold()
            for found in re.finditer(re.escape(name), text, re.IGNORECASE)
        ]

        def is_name(word: re.Match[str]) -> bool:
            if not is_plain(word[0]) or any(word.start() in span for span in whole):
                return True
            dated = re.search(r"\d(?:st|nd|rd|th)? (?:of )?$", text[: word.start()]) or re.match(
                r" \d\d?\b", text[word.end() :]
            )
            return word[0][0].isupper() and not dated

        return [word.span() for word in WORD.finditer(text) if word[0].casefold() in self._words and is_name(word)]

    @property
    def has_guessed(self) -> bool:
        """Whether a word was replaced that no slot held as a name."""
        return bool(self._chosen.keys() - self._sure)

    def stand_in(self, word: str, *, follows_a_name: bool) -> str:
        if (key := word.casefold()) not in self._chosen:
            fresh = (name for name in _pool(follows_a_name) if name.casefold() not in self._taken)
            self._chosen[key] = next(fresh)
            self._taken.add(self._chosen[key].casefold())
        name = self._chosen[key]
        return name.lower() if word.islower() else name.upper() if word.isupper() else name


def _replies(turn: Logged) -> list[tuple[bool, str]]:
    return [(False, text) for text, _ in turn.replies]


def _pool(family: bool) -> Iterator[str]:
    names = FAMILY_NAMES if family else GIVEN_NAMES
    longer = list(names)
    while True:
        yield from longer
        longer = [f"{first}-{second}" for first in longer for second in names]
