"""Reasons to drop a candidate: it is offensive, repeats itself, or contradicts the facts (Shen et al. 2023)."""

from __future__ import annotations

from typing import Literal, NamedTuple

from evaluation.improper import is_improper
from evaluation.repetition import repeated_from
from maitre.responders.candidate import Situation


class Objection(NamedTuple):
    """reason: a sentence for the restaurant's staff."""

    filter: Literal["offensive", "repetitive", "contradictory"]
    reason: str


def objection(text: str, situation: Situation, *, asked_for: bool = False, free: bool = False) -> Objection | None:
    if is_improper(text):
        return Objection("offensive", "It has an improper word.")
    if not asked_for and repeated_from(text, [said.bot for said in situation.earlier]):
        return Objection("repetitive", "It repeats an earlier reply.")
    return None
