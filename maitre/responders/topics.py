"""Find the topic of a question among the restaurant's FAQ and the usual topics.

Known phrasings vote by their similarity to the question, weighted by kernel ridge regression. That is solved
once for each FAQ and menu, and unlike a classifier's its scores all fall to zero for an unknown subject.
"""

from __future__ import annotations

import functools
import hashlib
import inspect
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from evaluation.metrics.encoder import SentenceEncoder
from maitre.language.grams import Grams
from maitre.responders.cache import Arrays, cached
from maitre.responders.similarity import Similarity, count_votes, fit_votes
from maitre.restaurant.description import FaqEntry, Restaurant

Topic = FaqEntry | str
BUILT_IN = ("hours", "address", "phone", "menu")
NOT_QUESTIONS = ("booking", "small talk", "unrelated")
USUAL_TOPICS = Path(__file__).with_name("topics.yml")
PLAIN_PHRASINGS = 3
NEAREST = 100  # known texts, whose topics are the ones scored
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
    by_likeness: float = 1  # Hints aside, 0 where it is only just likely, and 1 where it is certain.

    @property
    def is_known(self) -> bool:
        return isinstance(self.topic, FaqEntry) or self.topic in BUILT_IN


class TopicIndex:
    def __init__(self, restaurant: Restaurant, encoder: SentenceEncoder | None) -> None:
        self._tuning = WITH_ENCODER if encoder else WITHOUT_ENCODER
        faq, dishes = list(dict.fromkeys(restaurant.faq)), [dish.name for dish in restaurant.menu]
        entries = [(entry.topic, entry.questions, entry.answer) for entry in faq]
        arrays = cached(
            [making(USUAL_TOPICS, encoder), entries, dishes], lambda: _build(faq, dishes, encoder, self._tuning)
        )
        self._similarity = Similarity.from_arrays(arrays, encoder)
        self._topics: list[Topic] = [*faq, *arrays["usual"].tolist()]
        self._built_in = {name: self._topics.index(name) for name in BUILT_IN}
        self._owners, self._votes = arrays["owners"], arrays["votes"]
        self._ballot = functools.lru_cache(maxsize=64)(self._vote)  # A turn asks about a clause several times.

    def match(self, text: str, hints: Mapping[str, float] | None = None) -> Match | None:
        """`hints` are added to the scores of built-in topics."""
        scores = dict(self._ballot(text))
        for name, bonus in (hints or {}).items():
            scores[self._built_in[name]] += bonus
        best = max(scores, key=scores.__getitem__)
        if scores[best] < self._tuning.likely or self._topics[best] in NOT_QUESTIONS:
            return None
        likely, certain = self._tuning.likely, self._tuning.certain
        by_likeness = (dict(self._ballot(text))[best] - likely) / (certain - likely)
        return Match(self._topics[best], scores[best] >= certain, min(max(by_likeness, 0), 1))

    def _vote(self, text: str) -> list[tuple[int, float]]:
        """To score every topic would take time by the square of the FAQ's length, and only a near one can win."""
        likeness = self._similarity.to_known(text)
        nearest = np.argpartition(likeness, -NEAREST)[-NEAREST:]
        standing = sorted({*self._owners[nearest].tolist(), *self._built_in.values()})
        scores = count_votes(self._votes[standing], likeness, power=self._tuning.power)
        return list(zip(standing, scores.tolist(), strict=True))


def making(phrasings: Path, encoder: SentenceEncoder | None) -> list[str]:
    """All that an index depends on, besides the restaurant."""
    code = [Path(inspect.getfile(part)) for part in (TopicIndex, Similarity, Grams, SentenceEncoder)]
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in (*code, phrasings)))
    return [digest.hexdigest(), encoder.identity if encoder else ""]


def encoded_phrasings(file: Path, encoder: SentenceEncoder | None) -> Arrays:
    """Cached apart from any index, so that an edit to the restaurant's file needn't encode them again."""
    return cached(making(file, encoder), lambda: _read_phrasings(file, encoder))


def _read_phrasings(file: Path, encoder: SentenceEncoder | None) -> Arrays:
    from ruamel.yaml import YAML

    usual = YAML(typ="safe").load(file.read_text("utf-8"))
    names, texts = zip(*((name, text) for name in usual for text in [name, *usual[name]]), strict=True)
    meanings = encoder.encode(texts) if encoder else np.zeros((len(texts), 0))
    return {"names": np.array(names), "texts": np.array(texts), "meanings": meanings}


def _build(faq: Sequence[FaqEntry], dishes: Sequence[str], encoder: SentenceEncoder | None, tuning: Tuning) -> Arrays:
    """`owners` has the topic of each known text, and `votes` a row for each topic: the entries, and then `usual`."""
    shipped = encoded_phrasings(USUAL_TOPICS, encoder)
    usual = defaultdict(list)
    for name, text in zip(shipped["names"].tolist(), shipped["texts"].tolist(), strict=True):
        usual[name].append(text)
    usual["menu"] += dishes
    asked = [(place, text) for place, entry in enumerate(faq) for text in (entry.topic, *entry.questions)]
    general = [(name, text, i <= PLAIN_PHRASINGS) for name in usual for i, text in enumerate(usual[name])]
    texts = [text for _, text in asked] + [text for _, text, _ in general] + [entry.answer for entry in faq]
    similarity = Similarity.among(
        texts, encoder, dict(zip(shipped["texts"].tolist(), shipped["meanings"], strict=True))
    )
    likeness = similarity.among_known()

    heirs: dict[str, int] = {}
    to_usual = likeness[: len(asked), len(asked) : len(asked) + len(general)]
    to_plain = to_usual * ((to_usual >= SAME_QUESTION) | [plain for *_, plain in general])
    for row in np.argsort(to_plain.max(axis=1)):  # The closest entry comes last, and so wins.
        name = general[to_plain[row].argmax()][0]
        if to_plain[row].max() >= tuning.same_topic and name not in (*BUILT_IN, *NOT_QUESTIONS):
            heirs[name] = asked[row][0]

    unclaimed = [name for name in usual if name not in heirs]
    places = heirs | {name: place for place, name in enumerate(unclaimed, len(faq))}
    owners = np.array([place for place, _ in asked] + [places[name] for name, *_ in general] + [*range(len(faq))])
    ridges = [OWN_RIDGE] * len(asked) + [USUAL_RIDGE] * (len(texts) - len(asked))
    votes = fit_votes(likeness, owners, ridges, power=tuning.power)
    return similarity.as_arrays() | {"usual": np.array(unclaimed), "owners": owners, "votes": votes}
