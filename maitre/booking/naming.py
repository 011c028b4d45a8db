"""A name that comes up when the booking has one already."""

from __future__ import annotations

import re

from rapidfuzz.distance import JaroWinkler

from maitre.booking.wishes import Wishes
from maitre.language.names import is_introduced
from maitre.language.readings import Span

RESPELT_FROM = 0.75
CORRECTING = r"\b(?:no|not|sorry|actually|oops|typo|wrong|meant?|should be|instead|make it|change|spel\w+)\b"


def renamed(name: str | None, span: Span, wishes: Wishes) -> str:
    """A mention is no correction, and a correction of one word leaves the others."""
    new = str(span.reading)
    if name is None:
        return new
    words, said = name.split(), set(new.casefold().split())
    if said <= {word.casefold() for word in words}:
        return new if wishes.says(r"\b(?:just|only)\b") else name
    meant = (
        wishes.roles[span] == "new"
        or is_introduced(wishes.text, span)
        or wishes.says(CORRECTING)
        or said >= set(name.casefold().split())
    )
    if not (meant or (wishes.asked in ("confirm", "choice") and not span.guessed)):
        return name
    if len(said) > 1:
        return new
    if wishes.says(r"\b(?:sur|last ?|family )name"):
        return " ".join([*(words[:-1] or words), new])
    likeness = [JaroWinkler.similarity(new.casefold(), word.casefold()) for word in words]
    first = wishes.says(r"\bfirst ?name")
    if first or max(likeness) >= RESPELT_FROM:
        words[0 if first else likeness.index(max(likeness))] = new
        return " ".join(words)
    pointed_at = wishes.says(rf"\b(?:it['’]?s|is|to|be|for|it)\s+{re.escape(new)}") or is_introduced(wishes.text, span)
    return new if pointed_at else name


def is_the_restaurants(span: Span, wishes: Wishes, restaurant: str) -> bool:
    """As in "Hello Copper Pot". A guest who is asked for their name may still share it."""
    within = set(str(span.reading).casefold().split()) <= set(re.findall(r"\w+", restaurant.casefold()))
    return within and wishes.asked != "name" and not is_introduced(wishes.text, span)
