"""Reasons to drop a candidate: it is offensive, repeats itself, or contradicts the facts (Shen et al. 2023)."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from maitre.responders.candidate import Situation
from maitre.responders.filters.consistency import inconsistencies
from maitre.responders.filters.details import false_details
from maitre.responders.filters.dishes import false_dishes
from maitre.responders.filters.hours import false_hours
from maitre.responders.filters.offence import offences
from maitre.responders.filters.prices import false_prices
from maitre.responders.filters.promises import promises
from maitre.responders.filters.repeats import repeats
from maitre.responders.filters.reply import Reply
from maitre.responders.filters.support import unsupported
from maitre.responders.filters.verdicts import bare_verdicts

__all__ = ["Objection", "objection"]

# The first to object gives the reason, so the more exact come first.
OF_A_TEMPLATE = (false_prices, false_hours, false_details, false_dishes)
OF_FREE_TEXT = (promises, *OF_A_TEMPLATE, inconsistencies, unsupported, bare_verdicts)


class Objection(NamedTuple):
    """reason: a sentence for the restaurant's staff."""

    filter: Literal["offensive", "repetitive", "contradictory"]
    reason: str


def objection(text: str, situation: Situation, *, asked_for: bool = False, free: bool = False) -> Objection | None:
    """The first reason to drop a candidate, whose lines `text` joins by newlines.

    asked_for: it answers what the guest asked, and so may have been said before.
    free: a language model wrote it, so it is dropped when in doubt. A template is dropped only when it can't be true.
    """
    return next(_objections(Reply(text, situation, free=free), asked_for=asked_for), None)


def _objections(reply: Reply, *, asked_for: bool) -> Iterator[Objection]:
    yield from (Objection("offensive", reason) for reason in offences(reply))
    yield from (Objection("repetitive", reason) for reason in repeats(reply, asked_for=asked_for))
    for check in OF_FREE_TEXT if reply.free else OF_A_TEMPLATE:
        yield from (Objection("contradictory", reason) for reason in check(reply))
