"""What a guest asks of the memory: to recall, to forget, or to keep for another visit."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from maitre.responders.tastes.cues import cue_in, phrases_of
from maitre.responders.tastes.frames import OFF_THE_LIST, is_struck_off
from maitre.responders.tastes.lists import LISTING
from maitre.responders.tastes.outline import Outline, outline_of
from maitre.responders.tastes.plain import plainly
from maitre.responders.tastes.spelling import words_of
from maitre.restaurant.description import Dish

Kind = Literal["recall", "forget all", "forget latest", "forget", "keep", "don't keep", "will you keep"]
# In the order in which they are tried, after "forget".
KINDS: tuple[Kind, ...] = ("don't keep", "forget all", "forget latest", "recall", "will you keep", "keep")
OF_MEMORY = re.compile(
    r"forg[eo]t|rem[ei]|rmem|recall|know|sav(?:e|ing)|stor(?:e|ing)|keep|kept|wipe|clear|delete|erase|remove|reset|"
    r"scra[tp]|ignore|disregard|undo|learn|pretend|slate|strike|told|tell|said|say|pref|taste|like|allerg|fav|about me|"
    r"on me|off\b|back|mind|record|drop|diet|down for|note|on file|"
    r"ditch|rid of|(?:thing|bit) out|lose the|hold on|hang on to",
    re.IGNORECASE,
)
OF_A_BOOKING = re.compile(r"\b(?:booking|reservation|table|reference|note)\b")
WHOLE_LIST = re.compile(
    r"(?<!dont )\b(?:forget|delete|remove|clear|erase|wipe)(?: about)?(?: all)?(?: of)? (?:my|our|the) "
    r"(?:food )?(?P<list>allergy|diet|likes|dislikes)\b(?! (?:to|and))"
)
LISTS = {"allergy": "allergies", "diet": "diets", "likes": "likes", "dislikes": "dislikes"}
OF_AN_ALLERGY = re.compile(r"allerg|intoleran|cant (?:eat|have)")
WHATEVER_WAS_NOTED = (" thing ", " business ")


@dataclass(frozen=True)
class Request:
    """topics: to forget. They may be whole lists, as `Tastes.forgetting` takes them.

    sparing_allergies: it speaks of no allergy, so "forget that I like almonds" must leave one to almonds.
    """

    kind: Kind
    topics: tuple[str, ...] = ()
    sparing_allergies: bool = False


def read_request(text: str, menu: Sequence[Dish] = ()) -> Request | None:
    if not OF_MEMORY.search(text):
        return None
    plain = f". {plainly(text, words_of(text))} ."
    if phrases_of("forget").search(plain) and (request := _forgetting(outline_of(text, menu))):
        return request
    if whole := WHOLE_LIST.search(plain):
        return Request("forget", (LISTS[whole["list"]],))
    for kind in KINDS:
        found = phrases_of(kind).search(plain)
        if found and not OF_A_BOOKING.search(plain[found.end() :].partition(" . ")[0][:30]):
            return Request(kind)
    return None


def _forgetting(outline: Outline) -> Request | None:
    places: list[int] = []
    for at, thing in enumerate(outline.things):
        starts_afresh = "," in outline.gaps[at] and cue_in(outline.after(at), "after")
        is_listed = places[-1:] == [at - 1] and LISTING.fullmatch(outline.gaps[at]) and not starts_afresh
        ahead, after = outline.before(at), outline.after(at)
        is_off_the_list = OFF_THE_LIST.match(after) and " dont " not in ahead
        is_struck = cue_in(ahead, "forget before") or is_off_the_list or is_struck_off(ahead, after)
        if thing.kind != "pronoun" and (is_listed or is_struck):
            places.append(at)
    if not places:
        return None
    cue = cue_in(outline.before(places[0]), "forget before")
    says_allergy = (cue and OF_AN_ALLERGY.search(cue.words)) or OF_AN_ALLERGY.match(outline.after(places[-1]), 1)
    is_unspecified = outline.after(places[-1]).startswith(WHATEVER_WAS_NOTED)
    is_an_allergy = says_allergy or is_unspecified or outline.things[places[0]].kind in ("coeliac", "free")
    return Request("forget", tuple(dict.fromkeys(outline.things[at].topic for at in places)), not is_an_allergy)
