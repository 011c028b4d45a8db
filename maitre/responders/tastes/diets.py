"""Diets, and the other words that are a statement in themselves: "coeliac", "a sweet tooth"."""

from __future__ import annotations

import re

from maitre.responders.tastes.cues import cue_in
from maitre.responders.tastes.frames import (
    NOT_THE_GUEST,
    clause_of,
    is_an_enquiry,
    is_claimed_before,
    is_to_be_forgotten,
)
from maitre.responders.tastes.lists import SUPPOSED
from maitre.responders.tastes.outline import Outline
from maitre.responders.tastes.people import KIN, OTHERS
from maitre.responders.tastes.statements import Stance

OF_A_DISH = re.compile(
    r" (?:@|options?|menu|dish|dishes|mains?|starters?|choices?|ones?|friendly|version|wines?)(?!\w)"
)
OF_A_PERSON = re.compile(rf" (?:here|diet|only|for (?:\w+ )?(?:years|life)|since|{KIN})\b")
ON_ITS_OWN = re.compile(r"(?:^[.]|[,.]|\b(?:yes|yeah|both|all|just|oh|and)) $")
THEN_STOPS = re.compile(r" (?:[.,]|(?:please|and|with|actually|btw|now|thanks|too|so|but|for me)\b)")
A_PERSON = re.compile(rf"\b(?:{OTHERS}|one|two|\d|i|we|they|who|us|everyone|party|group|family)\b")
ALSO = re.compile(r" (?:(?:,|and|plus|also|a) )*")
AND_THEN = re.compile(r" (?:intolerant|allergy) (?:,|and) (?:also )?")
LAPSED = re.compile(r"[^@?]{0,20}\b(?:not anymore|no longer|not now|no more|not these days)\b(?! @| \w+ to)")
TASTES: dict[str, Stance] = {"liked": "liked", "rejected": "rejected"}


def diet_stance(outline: Outline, at: int, previous: Stance | None) -> Stance | None:
    """`previous` is the stance of the thing before, if that is a diet too."""
    ahead, after = outline.before(at), outline.after(at)
    if is_to_be_forgotten(ahead):
        return None
    taste = cue_in(ahead, "before")
    if taste and taste.kind in TASTES and is_claimed_before(taste, after):
        return TASTES[taste.kind]
    follows_an_allergy = at and outline.gaps[at] in (" and ", " and also ") and " allergic to " in outline.gaps[at - 1]
    if (follows_an_allergy or AND_THEN.fullmatch(outline.gaps[at])) and THEN_STOPS.match(after):
        return "diet"
    if previous and ALSO.fullmatch(outline.gaps[at]):
        return previous
    cue = cue_in(ahead, "diet before")
    if OF_A_DISH.match(after) and not (cue and "need" in cue.words):
        return None
    if not cue:
        is_bare = at == 0 and ON_ITS_OWN.search(ahead) and THEN_STOPS.match(after) and not is_an_enquiry(ahead[:-2])
        return "diet" if is_bare or (OF_A_PERSON.match(after) and not is_an_enquiry(ahead)) else None
    subject = clause_of(cue.ahead)
    is_personal = bool(A_PERSON.search(subject)) and "@" not in subject[1:]
    if cue.words.startswith(("is ", "are ", "isnt ", "arent ")) and not is_personal:
        return None
    if NOT_THE_GUEST.search(cue.ahead) and not cue.words.startswith(
        ("eat", "for ", "my ", "our ", "go", "stay", "keep")
    ):
        return None
    if cue.kind == "no diet":
        return None if after.startswith(" ?") or SUPPOSED.search(subject) else "no diet"
    if cue.words.startswith(("for ", "eat", "go")) and re.match(r" ?(?:do|can|could|have|is|are|does)\b", subject):
        return "diet" if OF_A_PERSON.match(after) else None
    return "no diet" if LAPSED.match(after) else "diet"


def is_denied(outline: Outline, at: int) -> bool:
    ahead = clause_of(outline.before(at))
    return bool(re.search(r"\b(?:not|no|isnt|arent|dont|doesnt|no longer)(?: (?:\w+ly|have|got|much|of|a))* $", ahead))


def is_of_nobody(outline: Outline, at: int) -> bool:
    """As in "do you have a sweet tooth?" and "forget that I'm coeliac"."""
    ahead = outline.before(at)
    return is_to_be_forgotten(ahead) or bool(re.search(r"\b(?:are you|you have|you got|what is|whats)(?: a)? $", ahead))
