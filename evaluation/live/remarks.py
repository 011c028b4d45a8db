"""What one message says about the bot, whatever came before it."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from evaluation.live.attitude import HOSTILITY, is_approval, is_filler
from evaluation.live.complaints import is_complaint
from evaluation.live.sentiment import sentiment_of
from evaluation.live.thread import Thread
from evaluation.live.words import LONGEST_READ, WORD, Said, is_payload


class Remark(NamedTuple):
    complaint: bool = False
    hostile: bool = False
    approval: bool = False
    filler: bool = False
    sentiment: float = math.nan


REMARK = np.dtype([(name, float if name == "sentiment" else bool) for name in Remark._fields])


def remarks_in(thread: Thread) -> np.ndarray:
    """A `Remark` for each of the user's messages, as a structured array."""
    return np.fromiter(map(remark_in, thread.distinct), REMARK, len(thread.distinct))[thread.said]


def remark_in(said: Said) -> Remark:
    text, words = said.text, said.words
    if is_payload(text):
        return Remark()
    if set(text[:LONGEST_READ].strip()) == {"?"}:
        return Remark(complaint=True)
    complaint, hostile, approval = is_complaint(words), HOSTILITY.found_in(words), is_approval(words)
    sentiment = math.nan
    if WORD.search(text, endpos=LONGEST_READ):
        sentiment = sentiment_of(words, displeased=complaint or hostile, pleased=approval and not complaint)
    return Remark(complaint, hostile, approval, is_filler(words), sentiment)
