"""The foods of a message in lists, each with the cue that governs it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from maitre.responders.tastes.cues import Cue, cue_in
from maitre.responders.tastes.frames import (
    clause_of,
    is_claimed_after,
    is_claimed_before,
    is_struck_off,
    is_to_be_forgotten,
)
from maitre.responders.tastes.outline import Outline
from maitre.responders.tastes.topics import is_a_common_allergen

JOIN = r"(?:,|and|or|nor|plus|as well as|like|such as|including|especially|also|even|then)"
TRIMMING = r"(?:an?|any|all|some|to|of|raw|fresh|cooked|most|other|too|anything|with|things|maybe|possibly|probably)"
# A word between two joins is a food that nobody has heard of: "fish, durian and olives".
LISTING = re.compile(
    rf" (?:(?:foods?|things|stuff|dishes) )?(?:, \w+ (?=,|and |or ))?(?:{JOIN} (?:(?:{JOIN}|{TRIMMING}) ){{0,4}})?"
)
WITH_THE = re.compile(r" (?:and|or|nor) the ")
EXCEPTING = re.compile(
    r" (?:\w+ )?(?:[,.] )?(?:(?:but|just|though|and) not|not|except(?: for)?|apart from|other than|bar) (?:the )?"
)
PREFERRING = re.compile(r" (?:person )?(?:to|over|(?:more |rather |better )?than|instead of) (?:the |an? )?")
RATHER = re.compile(r" (?:allergy |intolerance )?(?:[,.] )?(?:but|its|it is) (?:actually )?(?:to )?")
DENIED = re.compile(r"\b(?:not|never|no|isnt|arent|dont|doesnt|hardly|no longer)(?: \w+){0,4} $")
DENIED_NOUN = re.compile(
    r"\b(?:(?:dont|doesnt|no longer|never|havent|hasnt) (?:\w+ly )?(?:have|had|got)(?: an?| any)?|"
    r"(?:have|has|got|theres) no|(?:(?:its|it is|thats) (?:\w+ly )?not|it isnt)(?: \w+ly)? an?|"
    r"(?:im|is|am|hes|shes|were|are) (?:\w+ly )?(?:not|no longer)(?: \w+ly)?|isnt|arent|"
    r"(?:outgrown|outgrew|grew out of|grown out of) \w+) $"
)
ALLERGIC_TO = re.compile(
    r"\b(?:allergic|allergy|intolerant|intolerance) to\b(?: the \w+ [.,])?(?!.* (?:allergic|allergy) )"
)
DENIED_ALLERGY = re.compile(r"\b(?:not|no|isnt|arent|never|dont have an|no longer|am i) (?:\w+ly )?$")
NEW_CLAUSE = re.compile(
    r"[?]|\b(?:i|im|id|we|he|she|my|you|your|the|is|are|was|can|could|do|does|what|whats|which|how|but|so|not|no|"
    r"recommend|suggest|about|name|under|for|to (?:eat|book|order))\b"
)
ASKED_FOR = re.compile(r" (?:[?]|ideas|options|suggestions|recommendations)")
RUNS_ON = re.compile(r"(?:\b(?:and|or|also|plus|especially|mainly|mostly|including)|,) (?:\w+ )?$")
SUPPOSED = re.compile(r"\b(?:if|wish|unless|whether|sure|think|maybe|probably|hope|say|(?<!\bi )said|saying)\b")
ALLERGIC = ("allergy", "listed allergy", "allergy noun", "symptom", "no allergy")
OPPOSITES = {"liked": "rejected", "wanted": "rejected", "neutral": "rejected", "eaten": "not eaten"}


@dataclass(frozen=True)
class Listed:
    """places: of its things in the outline. cue: the kind of the one that governs them, if any does."""

    places: range
    cue: str | None


def lists_in(outline: Outline) -> list[Listed]:
    lists: list[Listed] = []
    for places in _runs(outline):
        contrast = _contrast(lists[-1], outline.gaps[places[0]]) if lists else None
        governed = list(_governed(outline, places))
        is_its_own = governed[0].cue and _cue_after(outline, places)
        if contrast is not None and not is_its_own:
            governed = [Listed(places, contrast or None)]
        elif not governed[0].cue and _is_in_reach(outline, governed[0].places, lists[-1] if lists else None):
            governed[0] = Listed(governed[0].places, "allergy")
        lists += governed
    return lists


def _runs(outline: Outline) -> Iterator[range]:
    things, start = outline.things, 0
    for at in range(1, len(things) + 1):
        is_joined = at < len(things) and things[at - 1].kind == things[at].kind == "food"
        is_joined = is_joined and not _starts_a_question(outline, at)
        if not (is_joined and (LISTING.fullmatch(outline.gaps[at]) or WITH_THE.fullmatch(outline.gaps[at]))):
            if things[start].kind in ("food", "pronoun"):
                yield range(start, at)
            start = at


def _starts_a_question(outline: Outline, at: int) -> bool:
    """As the second food does in "allergic to nuts, any desserts?"."""
    is_asked = "," in outline.gaps[at] and ASKED_FOR.match(outline.after(at))
    return bool(is_asked) and not is_a_common_allergen(outline.things[at].topic)


def _is_in_reach(outline: Outline, places: range, earlier: Listed | None) -> bool:
    """Whether a list with no cue is still part of an allergy: "allergic to cats, dust and peanuts"."""
    gap = outline.before(places[0])
    opening = ALLERGIC_TO.search(gap)
    if outline.things[places[0]].kind != "food" or is_to_be_forgotten(gap[: opening.start()] if opening else gap):
        return False
    if opening:
        return not NEW_CLAUSE.search(gap, opening.end()) and not DENIED_ALLERGY.search(gap[: opening.start()])
    if not earlier or earlier.cue not in ALLERGIC or earlier.places.stop != places[0]:
        return False
    if earlier.cue == "no allergy":  # "It's not a nut allergy, it's sesame."
        is_all_of_it = outline.after(places[-1]).startswith((" .", " ,", " actually", " sorry"))
        return is_all_of_it and bool(RATHER.fullmatch(outline.gaps[places[0]]))
    is_asked = ASKED_FOR.match(outline.after(places[-1]))
    return bool(RUNS_ON.search(gap)) and not NEW_CLAUSE.search(gap) and not is_asked


def _contrast(earlier: Listed, gap: str) -> str | None:
    """The cue that a list takes by contrast with the one before, or "" where the contrast leaves it with none."""
    if earlier.cue in ("liked", "devotee") and PREFERRING.fullmatch(gap):
        return ""
    if not earlier.cue or not EXCEPTING.fullmatch(gap):
        return None
    is_negative = " not " in gap
    if earlier.cue in ALLERGIC:
        # "Allergic to nuts, not eggs" takes one back. "Allergic to nuts except almonds" is not to be relied on.
        return {"no allergy": None if is_negative else "allergy"}.get(earlier.cue, "no allergy" * is_negative)
    if earlier.cue in OPPOSITES:
        return OPPOSITES[earlier.cue]
    return None if is_negative else "liked"


def _governed(outline: Outline, places: range) -> Iterator[Listed]:
    before, after = _cue_before(outline, places), _cue_after(outline, places)
    if after and not before and len(places) > 1 and outline.gaps[places[-1]] == " , " and " is " in after.words[:4]:
        yield from (Listed(places[:-1], None), Listed(places[-1:], after.kind))
        return
    if not (before and after):
        only = before or after
        yield Listed(places, only.kind if only else None)
        return
    gaps = outline.gaps
    commas = [at for at in places[1:] if "," in gaps[at]]
    joins = commas if after.kind == "allergy noun" else commas or [at for at in places[1:] if gaps[at] != " "]
    is_sure = before.kind == "allergy" and (not commas or after.kind == "rejected") and after.kind != "liked"
    if joins and not is_sure:
        yield from (Listed(range(places[0], joins[-1]), before.kind), Listed(range(joins[-1], places.stop), after.kind))
    elif before.kind == "listed allergy" or (after.kind in ALLERGIC and before.kind != "no allergy"):
        yield Listed(places, after.kind)
    else:
        yield Listed(places, after.kind if before.kind == "left out" and after.kind == "rejected" else before.kind)


def _cue_before(outline: Outline, places: range) -> Cue | None:
    gap = outline.before(places[0])
    cue = cue_in(gap, "before")
    if not cue or is_to_be_forgotten(cue.ahead):
        return None
    if cue.kind in ALLERGIC:
        is_a_dish = cue.kind in ("listed allergy", "symptom") and " the " in cue.words
        is_asked = cue.kind == "no allergy" and outline.after(places[-1]).startswith(" ?")
        is_asked = is_asked or cue.ahead.endswith(" am i ")
        if is_a_dish or is_asked:
            return None
        is_doubted = cue.kind == "no allergy" and SUPPOSED.search(clause_of(cue.ahead))
        return cue._replace(kind="allergy") if is_doubted else cue
    return cue if is_claimed_before(cue, outline.after(places[-1])) else None


def _cue_after(outline: Outline, places: range) -> Cue | None:
    ahead, gap = outline.before(places[0]), outline.after(places[-1])
    cue = cue_in(gap, "after")
    if not cue:
        return None
    if is_to_be_forgotten(ahead) or is_struck_off(ahead, gap):
        return cue._replace(kind="nothing")
    if cue.kind == "allergy noun":
        if DENIED_NOUN.search(ahead) and not SUPPOSED.search(clause_of(ahead)):
            return cue._replace(kind="no allergy")
        return cue._replace(kind="nothing") if ahead.endswith(" no ") and len(places) == 1 else cue
    if cue.kind in ALLERGIC:
        return cue
    if not is_claimed_after(ahead, cue, gap):
        return cue._replace(kind="nothing")
    return cue._replace(kind="rejected") if cue.kind == "devotee" and DENIED.search(ahead) else cue
