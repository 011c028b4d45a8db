"""Links for the dishes and places that a reply names, and a picture of the best match (Shen et al. 2023)."""

from __future__ import annotations

import functools
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from evaluation.metrics.encoder import SentenceEncoder
from maitre.responders.mentions import Names, Subject, lemmas
from maitre.restaurant.description import Picture, Restaurant

MOST_CANDIDATES = 10
REPLY_WEIGHT = 0.25  # The reply names every candidate, so it says less about which one the guest wants.
FIRST_NAMED = 0.1  # A reply leads with what it is about.


def illustrate(
    texts: Sequence[str],
    restaurant: Restaurant,
    *,
    asked: str = "",
    encoder: SentenceEncoder | None = None,
    unwanted: Collection[str] = (),
) -> list[dict[str, Any]]:
    """The keys to add to each message of one reply: `links`, and on one of them `picture`.

    `asked` is the guest's message. A dish or place whose name is in `unwanted` is linked, but never shown.
    """
    extras: list[dict[str, Any]] = [{} for _ in texts]
    if not (names := _names(restaurant)):
        return extras
    shunned = {name.casefold() for name in unwanted}
    candidates: dict[Subject, tuple[Picture, dict[str, Any]]] = {}
    for text, extra in zip(texts, extras, strict=True):
        linked = set()
        for subject, words in names.find(text):
            if subject.picture and subject not in linked:
                linked.add(subject)
                extra.setdefault("links", []).append({"text": words, "src": subject.picture.src})
                if subject.name.casefold() not in shunned and len(candidates) < MOST_CANDIDATES:
                    candidates.setdefault(subject, (subject.picture, extra))
    if candidates:
        captions = [_caption(subject, picture) for subject, (picture, _) in candidates.items()]
        best = list(candidates)[_nearest(captions, " ".join(texts), asked, encoder)]
        picture, extra = candidates[best]
        extra["picture"] = {"src": picture.src, "alt": picture.alt, "title": best.name}
    return extras


def _caption(subject: Subject, picture: Picture) -> str:
    return ". ".join((subject.name, picture.alt, ", ".join(subject.tags)))


def _nearest(captions: Sequence[str], reply: str, asked: str, encoder: SentenceEncoder | None) -> int:
    """The reply is compared by its words, since encoding it would cost more than all else here."""
    if len(captions) == 1:
        return 0
    said, wanted, words = lemmas(reply), lemmas(asked), [_words(caption) for caption in captions]
    scores = np.array([REPLY_WEIGHT * _overlap(own, said) + _overlap(own, wanted) for own in words])
    scores[0] += FIRST_NAMED
    if encoder and asked.strip():
        scores += np.array([_vector(caption, encoder) for caption in captions]) @ encoder.encode([asked])[0]
    return int(scores.argmax())


def _overlap(one: frozenset[str], other: frozenset[str]) -> float:
    return len(one & other) / (len(one) * len(other)) ** 0.5 if one and other else 0.0


@functools.lru_cache(maxsize=8)
def _names(restaurant: Restaurant) -> Names | None:
    return Names(restaurant) if restaurant.pictures else None


@functools.lru_cache(maxsize=1024)
def _words(caption: str) -> frozenset[str]:
    return lemmas(caption)


@functools.lru_cache(maxsize=1024)
def _vector(caption: str, encoder: SentenceEncoder) -> np.ndarray:
    return encoder.encode([caption])[0]
