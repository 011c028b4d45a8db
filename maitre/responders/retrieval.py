"""Find the topic of a question among the restaurant's FAQ and the usual topics.

Known phrasings vote by their similarity to the question, weighted by kernel ridge regression. That is solved in a
moment when `restaurant.yml` is read, and unlike a classifier's its scores all fall to zero for an unknown subject.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files

import numpy as np
from ruamel.yaml import YAML

from evaluation.metrics.encoder import SentenceEncoder
from maitre.responders.similarity import Similarity
from maitre.restaurant.description import FaqEntry, Restaurant

Topic = FaqEntry | str
BUILT_IN = ("hours", "address", "phone", "menu")
NOT_QUESTIONS = ("booking", "small talk", "unrelated")
PLAIN_PHRASINGS = 3
SAME_QUESTION = 0.88  # the similarity from which a roundabout phrasing counts as much as a plain one
# The owner's few words must hold their own against many general ones.
OWN_RIDGE, USUAL_RIDGE = 0.05, 0.3


@dataclass(frozen=True)
class Tuning:
    """Chosen on `tests/responders/questions.yml`."""

    power: int
    same_topic: float  # the similarity from which an FAQ entry inherits a usual topic's phrasings
    likely: float  # the score from which a question is answered
    certain: float  # the score from which it is answered though the classifier took it for something else


WITH_ENCODER = Tuning(power=2, same_topic=0.68, likely=0.19, certain=0.5)
WITHOUT_ENCODER = Tuning(power=1, same_topic=0.55, likely=0.36, certain=0.65)


@dataclass(frozen=True)
class Match:
    """`topic` is an FAQ entry, a built-in topic, or a usual topic that this restaurant says nothing about."""

    topic: Topic
    certain: bool

    @property
    def is_known(self) -> bool:
        return isinstance(self.topic, FaqEntry) or self.topic in BUILT_IN


class TopicIndex:
    def __init__(self, restaurant: Restaurant, encoder: SentenceEncoder | None) -> None:
        self._tuning = WITH_ENCODER if encoder else WITHOUT_ENCODER
        usual = YAML(typ="safe").load(files("maitre.responders").joinpath("topics.yml").read_text("utf-8"))
        usual["menu"] += [dish.name for dish in restaurant.menu]
        asked = [(entry, text) for entry in restaurant.faq for text in (entry.topic, *entry.questions)]
        general = [(name, text, i <= PLAIN_PHRASINGS) for name in usual for i, text in enumerate([name, *usual[name]])]
        answers = [(entry, entry.answer) for entry in restaurant.faq]
        texts = [text for _, text in asked] + [text for _, text, _ in general] + [text for _, text in answers]
        self._similarity = Similarity(texts, encoder)
        likeness = self._similarity.among_known()

        heirs: dict[str, FaqEntry] = {}
        to_usual = likeness[: len(asked), len(asked) : len(asked) + len(general)]
        to_plain = to_usual * ((to_usual >= SAME_QUESTION) | [plain for *_, plain in general])
        for row in np.argsort(to_plain.max(axis=1)):  # The closest entry comes last, and so wins.
            name = general[to_plain[row].argmax()][0]
            if to_plain[row].max() >= self._tuning.same_topic and name not in (*BUILT_IN, *NOT_QUESTIONS):
                heirs[name] = asked[row][0]

        topics: list[Topic] = [row[0] for row in asked]
        topics += [heirs.get(name, name) for name, *_ in general] + [entry for entry, _ in answers]
        self._topics = list(dict.fromkeys(topics))
        column = {topic: i for i, topic in enumerate(self._topics)}
        membership = np.eye(len(column))[[column[topic] for topic in topics]]
        ridge = np.diag([OWN_RIDGE] * len(asked) + [USUAL_RIDGE] * (len(topics) - len(asked)))
        self._votes = np.linalg.solve(self._kernel(likeness) + ridge, membership)

    def match(self, text: str, hints: Mapping[str, float] | None = None) -> Match | None:
        """`hints` are added to the scores of built-in topics."""
        scores = self._kernel(self._similarity.to_known(text)) @ self._votes
        for name, bonus in (hints or {}).items():
            scores[self._topics.index(name)] += bonus
        topic = self._topics[scores.argmax()]
        if scores.max() < self._tuning.likely or topic in NOT_QUESTIONS:
            return None
        return Match(topic, bool(scores.max() >= self._tuning.certain))

    def _kernel(self, likeness: np.ndarray) -> np.ndarray:
        return likeness.clip(min=0) ** self._tuning.power
