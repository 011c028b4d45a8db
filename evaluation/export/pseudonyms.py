"""Numbers drawn by lot, afresh for each export. Neither an id nor the order of arrival goes into them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from random import SystemRandom

from evaluation.corpus import Corpus


@dataclass(frozen=True)
class Pseudonyms:
    """Each by its true id. `dialogues` is in the order of its pseudonyms."""

    people: dict[str, str]
    dialogues: dict[str, str]


def draw_pseudonyms(corpus: Corpus, participants: Iterable[str]) -> Pseudonyms:
    """`participants` includes those who had no dialogue."""
    people = _numbered("p", {*corpus.dialogues["user_id"].dropna(), *participants})
    return Pseudonyms(people, _numbered("d", set(corpus.dialogues["dialogue_id"])))


def _numbered(letter: str, ids: set[str]) -> dict[str, str]:
    drawn, width = SystemRandom().sample(list(ids), len(ids)), max(3, len(str(len(ids))))
    return {true: f"{letter}{number:0{width}}" for number, true in enumerate(drawn, 1)}
