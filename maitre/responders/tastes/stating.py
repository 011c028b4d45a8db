"""The statements that a message's lists of foods make, with "it" and "that one" resolved."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from maitre.responders.tastes.alarms import NO_ALLERGY_AT_ALL
from maitre.responders.tastes.diets import LAPSED
from maitre.responders.tastes.lists import ALLERGIC, Listed
from maitre.responders.tastes.meaning import meaning_of
from maitre.responders.tastes.outline import Outline, Thing
from maitre.responders.tastes.statements import Statement
from maitre.responders.tastes.topics import is_a_common_allergen
from maitre.restaurant.description import Dish

MOST_IN_VIEW = 3
PLURALS = frozenset(["them", "those", "these", "em", "either", "both", "neither"])
PLACES = {"first": 0, "second": 1, "third": 2, "last": -1}
NOT_OF_A_DISH = (" do ", " take ", " for ", " with ", " sick of ", " tired of ", " loved ", " enjoyed ")
OF_A_NAME = re.compile(r"\b(?i:name|surname|called|spelt|spelled|under|mrs?|ms|miss)\b|\b[Nn]ot [A-Z][a-z]")
ENDS_A_WISH = re.compile(r" (?:(?:foods?|dish|please|tonight|today|now|really) )*(?:[.,@]|(?:and|but|what|so)\b)")
WAS_ONCE = re.compile(r"\b(?:used to (?:be|have)|was|had)(?: \w+){0,3} $")
OUTGROWN = re.compile(r"\b(?:but|and) (?:(?:i|he|she|ive|hes|shes) )?(?:gr[eo]wn? out|outgr[eo]wn?)\b")


def stated_of_foods(
    text: str, outline: Outline, lists: list[Listed], in_view: Sequence[Dish], meant: list[Thing]
) -> Iterator[tuple[int, Statement]]:
    """`meant` is what a pronoun stands for ahead of any dish in view."""
    antecedent: list[Thing] = []
    whole = " ".join(outline.gaps)
    is_of_a_name, is_no_allergy = bool(OF_A_NAME.search(text)), bool(NO_ALLERGY_AT_ALL.search(whole))
    for listed in lists:
        things, last = [outline.things[at] for at in listed.places], listed.places[-1]
        ahead, after = outline.before(listed.places[0]), outline.after(last)
        cue = _in_its_place(listed.cue, ahead, after)
        if things[0].kind == "pronoun":
            cue = cue if _suits_a_pronoun(cue, ahead, bool(antecedent)) else None
            things = (things[0].topic not in PLACES and antecedent) or meant or _pointed_at(things[0].topic, in_view)
        elif not (antecedent and ahead.endswith(" in the ")):
            antecedent = things
        is_a_dish = ahead.endswith(" the ") and not any(is_a_common_allergen(thing.topic) for thing in things)
        if (cue == "symptom" and is_no_allergy) or (cue == "can't eat" and is_a_dish):
            cue = "rejected"
        if cue and not (cue == "left out" and is_of_a_name and ahead.endswith(" not ")):
            companion = outline.is_of_a_companion(listed.places)
            yield from ((last, one) for thing in things for one in meaning_of(cue, thing, companion=companion))


def _in_its_place(cue: str | None, ahead: str, after: str) -> str | None:
    """The cue, as the words around its list leave it."""
    if cue == "wanted":  # "I'd like the lamb" is an order, and "a cake for her birthday" a note.
        is_a_craving = "thing " in ahead[-25:] or (
            ENDS_A_WISH.match(after) and not ahead.endswith((" the ", " like a "))
        )
        return "liked" if is_a_craving else None
    if cue == "once":
        return "rejected" if LAPSED.match(after) and not re.search(r"\b(?:hate|dislike)\b", ahead) else "neutral"
    if cue in ALLERGIC and WAS_ONCE.search(ahead) and (LAPSED.match(after) or OUTGROWN.search(after)):
        return "no allergy"
    if cue == "eaten" and (re.match(r" (?:again|now)\b", after) or ahead.endswith(" do eat ")):
        return "eaten again"
    return cue


def _suits_a_pronoun(cue: str | None, ahead: str, has_antecedent: bool) -> bool:
    """A bare "that's fine" or "can't do that" is more likely about the booking."""
    if cue == "left out":
        return not has_antecedent and ahead.endswith((" not ", " not the "))
    is_of_food = has_antecedent or (cue != "neutral" and not ahead.endswith(NOT_OF_A_DISH))
    return is_of_food and cue != "eaten"


def _pointed_at(pronoun: str, in_view: Sequence[Dish]) -> list[Thing]:
    if pronoun in PLACES:
        dishes = in_view[PLACES[pronoun] :][:1]
    else:
        dishes = in_view if len(in_view) <= (MOST_IN_VIEW if pronoun in PLURALS else 1) else ()
    return [Thing("food", dish.name) for dish in dishes]
