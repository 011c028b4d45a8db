"""Spoil sound sentences as weak generators do, and fit the probe that notices."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression

from evaluation.metrics.judge.fluency import FEWEST_WORDS
from evaluation.metrics.rows import Row
from evaluation.metrics.run import Run

WAYS = ("shuffled", "dropped", "replaced")
SPOILT = 0.35  # the share of words that are dropped or replaced
NATURAL = 3.5


def spoilt(text: str, way: str, words: Sequence[str], luck: random.Random) -> str:
    """The last word stays, so that a missing full stop gives nothing away."""
    *body, last = text.split()
    if way == "shuffled":
        luck.shuffle(body)
    else:
        hit = set(luck.sample(range(len(body)), round(SPOILT * len(body))))
        body = [
            luck.choice(words) if at in hit else word
            for at, word in enumerate(body)
            if at not in hit or way == "replaced"
        ]
    return " ".join([*body, last])


def fitted_probe(rows: Sequence[Row], run: Run) -> dict[str, Any]:
    texts = [
        *(row.response for row in rows if row.ratings["natural"] >= NATURAL),
        *(t.text for row in rows for t in row.context),
    ]
    sound = [text for text in dict.fromkeys(texts) if len(text.split()) >= FEWEST_WORDS]
    words, luck = [word for text in sound for word in text.split()], random.Random(0)
    broken = [spoilt(text, way, words, luck) for text in sound for way in WAYS]
    broken = [text for text in broken if len(text.split()) >= FEWEST_WORDS]
    vectors = run.vectors([*sound, *broken])
    found = LogisticRegression(C=3, class_weight="balanced", max_iter=2000)
    found.fit(np.array([vectors[text] for text in (*sound, *broken)], float), [0] * len(sound) + [1] * len(broken))
    return {"intercept": round(float(found.intercept_[0]), 3), "weights": found.coef_[0].round(3).tolist()}
