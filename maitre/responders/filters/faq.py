"""Whether the owner's answers bear a clause out: one clause of an entry has all its words, denied or affirmed alike."""

from __future__ import annotations

import functools
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from evaluation.repetition import written_sentences
from maitre.responders.filters.spelling import WORD, plain, stem
from maitre.responders.filters.terms import Assertion, assertion, assertions
from maitre.restaurant.description import FaqEntry

MOST_ENTRIES = 20  # tried for one clause


class Entry(NamedTuple):
    """cues: the words of its topic and its questions."""

    topic: frozenset[str]
    cues: frozenset[str]
    parts: Sequence[Assertion]


class Answers:
    def __init__(self, faq: Sequence[FaqEntry]) -> None:
        self._entry = functools.cache(lambda place: _read(faq[place]))  # To read a thousand would hold up a turn.
        self._holding: dict[str, set[int]] = defaultdict(set)
        for place, entry in enumerate(faq):
            for word in set(WORD.findall(f"{entry.topic} {entry.answer}".casefold())):
                self._holding[stem(word)].add(place)

    def bear_out(self, claim: Assertion, asked: frozenset[str]) -> bool:
        """`asked` has the guest's words. With one word, as in "it's free", they must show that the entry is meant."""
        if not claim.words:
            return False
        places = set.intersection(*(self._holding.get(word, set()) for word in claim.words))
        entries = map(self._entry, sorted(places)[:MOST_ENTRIES])
        meant = (e for e in entries if len(claim.words) > 1 or claim.words & e.topic or asked & e.cues)
        return any(_bears_out(entry, claim) for entry in meant)


def _read(entry: FaqEntry) -> Entry:
    topic, *questions = (assertion(plain(text)).words for text in (entry.topic, *entry.questions))
    parts = [part for sentence in written_sentences(entry.answer) for part in assertions(plain(sentence))]
    return Entry(topic, topic.union(*questions), parts)


def _bears_out(entry: Entry, claim: Assertion) -> bool:
    """The topic counts as affirmed where the answer denies nothing, as with wifi and "Yes, it's free"."""
    topic = frozenset() if any(part.negated for part in entry.parts) else entry.topic
    return any(
        (part.negated, part.conditions) == (claim.negated, claim.conditions) and claim.words <= part.words | topic
        for part in entry.parts
    )
