"""Whether the owner's answers bear a sentence out: one entry has all its words, denied or affirmed alike."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from evaluation.repetition import written_sentences
from maitre.responders.filters.spelling import plain
from maitre.responders.filters.terms import Assertion, assertion, assertions
from maitre.restaurant.description import FaqEntry


class Answers:
    def __init__(self, faq: Sequence[FaqEntry]) -> None:
        self._entries = [_asserted(entry) for entry in faq]
        self._holding: dict[str, set[int]] = defaultdict(set)
        for place, entry in enumerate(self._entries):
            for word in frozenset().union(*(part.words for part in entry)):
                self._holding[word].add(place)

    def bear_out(self, claim: Assertion) -> bool:
        if not claim.words:
            return False
        places = set.intersection(*(self._holding.get(word, set()) for word in claim.words))
        return any(_bears_out(self._entries[place], claim) for place in places)


def _asserted(entry: FaqEntry) -> list[Assertion]:
    """The topic counts as affirmed where the answer denies nothing, as with wifi and "Yes, it's free"."""
    parts = [part for sentence in written_sentences(entry.answer) for part in assertions(plain(sentence))]
    return parts if any(part.negated for part in parts) else [*parts, assertion(plain(entry.topic))]


def _bears_out(entry: Sequence[Assertion], claim: Assertion) -> bool:
    usable = [part for part in entry if part.negated == claim.negated and part.conditions <= claim.conditions]
    words = frozenset().union(*(part.words for part in usable))
    conditions = frozenset().union(*(part.conditions for part in usable if part.words & claim.words))
    return claim.words <= words and claim.conditions <= conditions
