"""Find the confusion that no stock complaint gives away, by a logistic regression over an exchange's signs."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from operator import mul
from pathlib import Path

import numpy as np

from evaluation.live.signs import Exchange, bearing, has_topic, outline, wording
from evaluation.live.thread import Thread

WEIGHTS_FILE = Path(__file__).with_name("confusion_weights.tsv")
BASE = "base"


def open_exchanges(thread: Thread, remarks: np.ndarray) -> np.ndarray:
    """Which messages the regression judges. After "hello" there is nothing to ask again, but for "hello" itself."""
    before = np.roll(thread.said, 1)
    topical = np.fromiter(map(has_topic, thread.distinct), bool, len(thread.distinct))
    settled = remarks["complaint"] | remarks["hostile"] | remarks["approval"]
    return thread.follows & (topical[before] | (before == thread.said)) & ~settled


def exchanges_in(thread: Thread, chosen: np.ndarray) -> Iterator[Exchange]:
    said, last, reply = thread.distinct[thread.said], -1, ""
    for entry in np.flatnonzero(chosen).tolist():
        asked = reply if last == entry - 1 else thread.prompt(entry - 1)
        last, reply = entry, thread.prompt(entry)
        yield Exchange(said[entry - 1], reply, said[entry], looped=bool(reply) and reply == asked)


def implied_confusion(thread: Thread, remarks: np.ndarray, weights: Mapping[str, float]) -> np.ndarray:
    """`remarks` has a `Remark` for each of the user's messages."""

    @lru_cache(maxsize=20_000)
    def of_wording(outlined: str) -> float:
        return math.fsum(weights.get(sign, 0) for sign in wording(outlined))

    @lru_cache(maxsize=20_000)
    def log_odds(exchange: Exchange) -> float:
        signs = bearing(exchange)
        of_bearing = sum(map(mul, map(weights.__getitem__, signs), signs.values()))
        return weights[BASE] + of_bearing + of_wording(outline(exchange.now.words))

    chosen, found = open_exchanges(thread, remarks), np.zeros(len(thread.said), bool)
    found[chosen] = np.fromiter(map(log_odds, exchanges_in(thread, chosen)), float) > 0
    return found


@cache
def shipped_weights() -> Mapping[str, float]:
    lines = WEIGHTS_FILE.read_text(encoding="utf-8").splitlines()
    return {sign: float(weight) for weight, sign in (line.split("\t") for line in lines if not line.startswith("#"))}
