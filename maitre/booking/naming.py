"""A name that comes up when the booking has one already."""

from __future__ import annotations

import re

from rapidfuzz.distance import OSA, JaroWinkler

from maitre.booking.wishes import Wishes
from maitre.language.consent import words_beside_yes
from maitre.language.names import is_introduced
from maitre.language.readings import Span, covered
from maitre.language.words import EVERYDAY_WORDS

RESPELT_FROM = 0.75
CORRECTING = (
    r"\b(?:no|not|sorry|actually|oops|typo|wrong|mistake|incorrect\w*|meant?|should|instead|make it|change|"
    r"correct the|spel\w+)\b"
)
OF_ONE_PART = r"\b(?:sur|last ?|family |first ?)name"


def renamed(name: str | None, span: Span, wishes: Wishes) -> str:
    """A mention is no correction, and a correction of one word leaves the others."""
    new = str(span.reading)
    if name is None:
        return new
    words, said = name.split(), set(new.casefold().split())
    if said <= {word.casefold() for word in words}:
        # Whoever puts the whole name right wants no word beside it.
        of_the_name = is_introduced(wishes.text, span) or wishes.says(r"\bname\b")
        in_full = len(said) > 1 or (of_the_name and not wishes.says(OF_ONE_PART))
        return new if wishes.says(r"\b(?:just|only)\b") or (in_full and wishes.says(CORRECTING)) else name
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


def respellings(name: str | None, wishes: Wishes) -> list[Span]:
    """Words that are a slip away from the name that was read back, as in "yes, smyth". The tagger may miss them."""
    known = (name or "").casefold().split()
    return [
        Span("name", *word.span(), word[0].title())
        for word in re.finditer(r"\b[^\W\d]{4,}\b(?!['’])", covered(wishes.text, wishes.values, " "))
        if (typed := word[0].casefold()) not in EVERYDAY_WORDS
        and min((OSA.distance(typed, part) for part in known), default=0) == 1
        and typed.removesuffix("s") not in known
        and words_beside_yes(typed) != 0
    ]


def may_be_a_courtesy(span: Span, name: str | None, wishes: Wishes) -> bool:
    """The tagger takes any foreign words for a name: "yes, grazie mille"."""
    typed = wishes.text[span.start : span.end]
    unlike = JaroWinkler.similarity(typed, (name or "").casefold()) < RESPELT_FROM
    return span.kind == "name" and typed.islower() and unlike and not is_introduced(wishes.text, span)


def is_the_restaurants(span: Span, wishes: Wishes, restaurant: str) -> bool:
    """As in "Hello Copper Pot". A guest who is asked for their name may still share it."""
    within = set(str(span.reading).casefold().split()) <= set(re.findall(r"\w+", restaurant.casefold()))
    return within and wishes.asked != "name" and not is_introduced(wishes.text, span)
