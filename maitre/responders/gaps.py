"""Group the questions that went unanswered, so that the owner sees what the restaurant file lacks."""

from __future__ import annotations

import functools
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

import numpy as np

from evaluation.metrics.encoder import SentenceEncoder
from maitre.responders.questions import Answerer
from maitre.responders.similarity import Similarity

ALIKE_WITH_ENCODER, ALIKE_WITHOUT = 0.55, 0.45  # the mean similarity within a group
CATCH_ALL = "the business"  # a usual topic that no one answer would cover


class Asked(NamedTuple):
    """`intent` is what the message was taken for, and `follows` the topic that it followed up."""

    text: str
    intent: str = "ask_question"
    follows: str | None = None


@dataclass(frozen=True)
class Gap:
    """`places` are among the questions. Only a usual topic, or one that was followed up, has a name."""

    topic: str | None
    places: tuple[int, ...]
    follows: bool = False  # the topic was answered, and guests wanted more
    is_filled: bool = False  # the file has an answer by now


# Each takes some milliseconds, and the page asks again at every visit.
_topic_of = functools.lru_cache(maxsize=1024)(Answerer.topic_of)


def find_gaps(
    questions: Sequence[Asked], answerer: Answerer, encoder: SentenceEncoder | None, today: date
) -> list[Gap]:
    named: dict[tuple[str, bool, bool], list[int]] = defaultdict(list)
    others = []
    for place, (text, intent, follows) in enumerate(questions):
        topic, is_filled = (follows, False) if follows else _topic_of(answerer, text, intent, today)
        if topic and (is_filled or topic != CATCH_ALL):
            named[topic, bool(follows), is_filled].append(place)
        else:
            others.append(place)
    alike: dict[int, list[int]] = defaultdict(list)
    for place, label in zip(others, _clusters([questions[place].text for place in others], encoder), strict=True):
        alike[label].append(place)
    gaps = [Gap(topic, tuple(places), follows, is_filled) for (topic, follows, is_filled), places in named.items()]
    return gaps + [Gap(None, tuple(places)) for places in alike.values()]


def _clusters(texts: list[str], encoder: SentenceEncoder | None) -> list[int]:
    if len(texts) < 2:
        return [0] * len(texts)
    # Imported late, since they would add to every start of the server.
    from scipy.cluster.hierarchy import fcluster, linkage
    from scipy.spatial.distance import squareform

    distances = np.clip(1 - Similarity.among(texts, encoder).among_known(), 0, None)
    tree = linkage(squareform(distances, checks=False), "average")
    return list(fcluster(tree, 1 - (ALIKE_WITH_ENCODER if encoder else ALIKE_WITHOUT), "distance"))
