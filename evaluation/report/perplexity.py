"""How many words users choose from, and how hard their next word is to guess."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from itertools import pairwise

import pandas as pd

from evaluation.estimates import Estimate, estimate_mean
from evaluation.paradise.costs import plain_words

FEWEST_WORDS = 200
MOST_DIALOGUES = 5000
EDGE = ""


def typed_messages(turns: pd.DataFrame) -> pd.Series:
    """Each message that a user typed, indexed by dialogue. A button's payload is not typed."""
    said = turns.loc[turns["speaker"] == "user", ["dialogue_id", "text"]].set_index("dialogue_id")["text"]
    return said[[not text.startswith("/") for text in said]].astype(object)


def vocabulary(messages: pd.Series) -> int:
    return len({word for text in messages.unique() for word in plain_words(text).split()})


def perplexity(messages: pd.Series) -> Estimate:
    """Of a Witten-Bell bigram model, fitted to every other dialogue and tested on the rest, both ways round."""
    codes = pd.factorize(messages.index)[0]
    messages, codes = messages[codes < MOST_DIALOGUES], codes[codes < MOST_DIALOGUES]
    messages = messages.map(lambda text: plain_words(text).split())
    if (words := sum(map(len, messages))) < FEWEST_WORDS:
        return Estimate(words)
    size = len({word for message in messages for word in message}) + 1
    surprises: list[tuple[int, float]] = []
    for half in (0, 1):
        bigrams = _Bigrams(list(messages[codes % 2 != half]), size)
        for dialogue, message in zip(codes[codes % 2 == half], messages[codes % 2 == half], strict=True):
            surprises += [(dialogue, -math.log(bigrams.chance(*pair))) for pair in pairwise([EDGE, *message, EDGE])]
    table = pd.DataFrame(surprises, columns=["dialogue", "surprise"])
    mean = estimate_mean(table["surprise"], table["dialogue"])
    if mean.value is None or mean.low is None or mean.high is None:
        return Estimate(words)
    return Estimate(words, math.exp(mean.value), math.exp(mean.low), math.exp(mean.high))


class _Bigrams:
    def __init__(self, messages: list[list[str]], vocabulary: int) -> None:
        self.vocabulary = vocabulary
        self.after: dict[str, Counter[str]] = defaultdict(Counter)
        self.words: Counter[str] = Counter()
        for message in messages:
            for before, word in pairwise([EDGE, *message, EDGE]):
                self.after[before][word] += 1
                self.words[word] += 1
        self.totals = {before: words.total() for before, words in self.after.items()}
        self.total = self.words.total()

    def chance(self, before: str, word: str) -> float:
        alone = (self.words[word] + 1) / (self.total + self.vocabulary)
        if before not in self.totals:
            return alone
        following = self.after[before]
        return (following[word] + len(following) * alone) / (self.totals[before] + len(following))
