"""How many words users choose from, and how hard their next word is to guess."""

from __future__ import annotations

import math

import pandas as pd

from evaluation.estimates import Estimate, estimate_mean
from evaluation.metrics.bigrams import Bigrams
from evaluation.paradise.costs import plain_words

FEWEST_WORDS = 200
MOST_DIALOGUES = 5000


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
        bigrams = Bigrams.of(messages[codes % 2 != half], size)
        for dialogue, message in zip(codes[codes % 2 == half], messages[codes % 2 == half], strict=True):
            surprises += [(dialogue, -log_chance) for log_chance in bigrams.log_chances(message)]
    table = pd.DataFrame(surprises, columns=["dialogue", "surprise"])
    mean = estimate_mean(table["surprise"], table["dialogue"])
    if mean.value is None or mean.low is None or mean.high is None:
        return Estimate(words)
    return Estimate(words, math.exp(mean.value), math.exp(mean.low), math.exp(mean.high))
