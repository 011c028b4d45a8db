"""What kind of talk a message is, by the same vote of known phrasings as finds a question's topic."""

from __future__ import annotations

import functools
from pathlib import Path
from typing import NamedTuple

import numpy as np

from evaluation.metrics.encoder import SentenceEncoder
from maitre.responders.cache import Arrays, cached
from maitre.responders.similarity import Similarity, count_votes, fit_votes
from maitre.responders.topics import USUAL_TOPICS, encoded_phrasings, making

PHRASINGS = Path(__file__).with_name("talk.yml")
NOTHING = "nothing"
OVERLAPPING = ("small talk", "unrelated")  # usual topics that the kinds of talk divide more finely
RIDGE, POWER = 0.3, 2
INTENT_BONUS = 0.2
# The scores from which a kind is likely, and certain. Letters alone tell less than the encoder.
WITH_ENCODER, WITHOUT_ENCODER = (0.12, 0.55), (0.4, 0.75)


class Kind(NamedTuple):
    name: str
    sureness: float  # 0 where it is only just likely, and 1 where it is certain


class Kinds:
    def __init__(self, encoder: SentenceEncoder | None) -> None:
        self._likely, self._certain = WITH_ENCODER if encoder else WITHOUT_ENCODER
        inputs = [making(PHRASINGS, encoder), making(USUAL_TOPICS, encoder), Path(__file__).read_text("utf-8")]
        arrays = cached(inputs, lambda: _build(encoder))
        self._similarity = Similarity.from_arrays(arrays, encoder)
        self._names, self._votes = arrays["names"].tolist(), arrays["votes"]
        self._is_talk = arrays["is_talk"]
        self._scores = functools.lru_cache(maxsize=64)(self._vote)

    def of(self, text: str, hint: str | None = None) -> Kind | None:
        """`hint` is the kind that the intent classifier speaks for."""
        scores = self._scores(text).copy()
        if hint:
            scores[self._names.index(hint)] += INTENT_BONUS
        best = int(scores.argmax())
        if scores[best] < self._likely or not self._is_talk[best]:
            return None
        return Kind(self._names[best], min(float(scores[best] - self._likely) / (self._certain - self._likely), 1))

    def _vote(self, text: str) -> np.ndarray:
        return count_votes(self._votes, self._similarity.to_known(text), power=POWER)


kinds_of_talk = functools.cache(Kinds)


def _build(encoder: SentenceEncoder | None) -> Arrays:
    talk, usual = (encoded_phrasings(file, encoder) for file in (PHRASINGS, USUAL_TOPICS))
    is_phrasing = np.r_[False, talk["names"][1:] == talk["names"][:-1]]  # A kind's own name comes first, and is none.
    keep = np.concatenate([is_phrasing, ~np.isin(usual["names"], OVERLAPPING)])
    labels = np.concatenate([talk["names"], np.char.add("topic ", usual["names"])])[keep]
    texts, meanings = (np.concatenate([talk[part], usual[part]])[keep] for part in ("texts", "meanings"))
    similarity = Similarity.among(texts.tolist(), encoder, dict(zip(texts.tolist(), meanings, strict=True)))
    names, owners = np.unique(labels, return_inverse=True)
    votes = fit_votes(similarity.among_known(), owners, RIDGE, power=POWER)
    is_talk = np.isin(names, talk["names"]) & (names != NOTHING)
    return similarity.as_arrays() | {"names": names, "votes": votes, "is_talk": is_talk}
