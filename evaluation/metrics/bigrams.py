"""A language model of word pairs, with Witten-Bell smoothing."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import pairwise

EDGE = 0  # stands before a message's first word, and after its last


class Bigrams:
    """`vocabulary` is the number of words that could come, seen or not."""

    def __init__(self, pairs: Mapping[tuple[Hashable, Hashable], int], vocabulary: int) -> None:
        self.pairs, self.vocabulary = pairs, vocabulary
        self._after: dict[Hashable, Counter[Hashable]] = defaultdict(Counter)
        self._words: Counter[Hashable] = Counter()
        for (before, word), count in pairs.items():
            self._after[before][word] = count
            self._words[word] += count
        self._totals = {before: words.total() for before, words in self._after.items()}
        self._total = self._words.total()

    @classmethod
    def of(cls, messages: Iterable[Sequence[Hashable]], vocabulary: int) -> Bigrams:
        return cls(Counter(pair for message in messages for pair in pairwise([EDGE, *message, EDGE])), vocabulary)

    def log_chances(self, message: Sequence[Hashable]) -> list[float]:
        """Of each word, and of the message ending where it does."""
        return [math.log(self._chance(*pair)) for pair in pairwise([EDGE, *message, EDGE])]

    def _chance(self, before: Hashable, word: Hashable) -> float:
        alone = (self._words[word] + 1) / (self._total + self.vocabulary)
        if before not in self._totals:
            return alone
        following = self._after[before]
        return (following[word] + len(following) * alone) / (self._totals[before] + len(following))
