"""A reply to be scored, with all that is known about it."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from evaluation.study.terms import UNSTATED

OVERALL_RATINGS = ("overall", "rating", "quality", "satisfaction")


class Turn(NamedTuple):
    text: str
    by_bot: bool
    topic: str | None = None


@dataclass(frozen=True, eq=False)
class Row:
    """`context` is the earlier turns, oldest first. A row that is `whole` stands for its dialogue, not its last reply.

    pair: rows of different systems with the same one answer the same context.
    cluster: rows with the same one aren't independent, so they are resampled together and share a fold.
    weights: people's rating of each reference, from -1 to 1.
    slots: the values that the reply must state, each with its other spellings.
    candidates: the replies that the system chose among, with its score for each.
    votes, sensible, specific: a yes or no from each judge.
    log_chances: the natural log of the probability that a model gave to each token of the reply.
    ratings: people's, by aspect. given: scores by metrics of the user's own.
    """

    response: str
    context: tuple[Turn, ...] = ()
    fact: str | None = None
    references: tuple[str, ...] = ()
    whole: bool = False
    id: str | None = None
    system: str | None = None
    pair: str = ""
    cluster: str = ""
    origin: str = UNSTATED
    by_human: bool = False
    topic: str | None = None
    weights: tuple[float, ...] = ()
    slots: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    candidates: tuple[tuple[str, float], ...] = ()
    votes: tuple[bool, ...] = ()
    sensible: tuple[bool, ...] = ()
    specific: tuple[bool, ...] = ()
    log_chances: tuple[float, ...] = ()
    ratings: Mapping[str, float] = field(default_factory=dict)
    given: Mapping[str, float] = field(default_factory=dict)

    @property
    def turns(self) -> tuple[Turn, ...]:
        return (*self.context, Turn(self.response, True, self.topic))

    @property
    def texts(self) -> list[str]:
        """What the bot said that is being scored."""
        return [turn.text for turn in self.turns if turn.by_bot] if self.whole else [self.response]

    @property
    def is_reference(self) -> bool:
        return self.response.strip() in map(str.strip, self.references)

    def rating(self, name: str | None) -> float:
        """NaN where it has none. Any column of numbers may be named."""
        return self.ratings.get(name or "", self.given.get(name or "", math.nan))

    def replies(self) -> list[Row]:
        """The row itself, or for a whole dialogue a row for each of the bot's turns."""
        if not self.whole:
            return [self]
        turns = self.turns
        return [
            Row(turn.text, turns[:place], self.fact, cluster=self.cluster, topic=turn.topic)
            for place, turn in enumerate(turns)
            if turn.by_bot
        ]


def rating_names(rows: Sequence[Row]) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name in row.ratings))


def given_names(rows: Sequence[Row]) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name in row.given))


def main_rating(names: Sequence[str]) -> str | None:
    """That of overall quality, else the first."""
    return next((name for name in (*OVERALL_RATINGS, *names) if name in names), None)
