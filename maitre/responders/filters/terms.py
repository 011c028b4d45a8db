"""What a clause asserts, as its figures and the words that carry a fact."""

from __future__ import annotations

import re
from collections.abc import Hashable
from importlib.resources import files
from typing import NamedTuple

from maitre.language.words import MONTHS, WEEKDAYS
from maitre.responders.filters.figures import figures_in
from maitre.responders.filters.spelling import WORD, clauses, is_negated, stem

_LINES = files("maitre.responders.filters").joinpath("courtesies.txt").read_text("utf-8").splitlines()
COURTESIES = frozenset(word for line in _LINES if not line.startswith("#") for word in line.split())
# Harmless alone, but that the wifi is free says nothing of these.
FARE = re.compile(r"\b(food|meal|dish|menu|item|kitchen|chef)(?:e?s)?\b")
CALENDAR = frozenset(stem(word) for word in (*WEEKDAYS, *MONTHS, "weekend", "weekday") if word != "may")


class Assertion(NamedTuple):
    """conditions: the figures and days on which it depends, as "after 6 pm" in "free after 6 pm"."""

    words: frozenset[str]
    conditions: frozenset[Hashable]
    negated: bool


def is_courtesy(word: str) -> bool:
    return word in COURTESIES or word.removesuffix("s") in COURTESIES


def telling_words(text: str) -> list[str]:
    """Of a plain text, those that say more than good manners do."""
    return [word for word in WORD.findall(text) if not (is_courtesy(word) or word[0].isdigit())]


def assertion(clause: str) -> Assertion:
    figures, rest = figures_in(clause), clause
    for figure in reversed(figures):
        rest = f"{rest[: figure.start]} {rest[figure.end :]}"
    stems = frozenset(map(stem, [*telling_words(rest), *FARE.findall(rest)]))
    return Assertion(stems - CALENDAR, (stems & CALENDAR) | {figure.value for figure in figures}, is_negated(clause))


def assertions(text: str) -> list[Assertion]:
    """Of one plain sentence."""
    return [assertion(text[start:end]) for start, end in clauses(text)]
