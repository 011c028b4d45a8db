"""An allergy that is told apart from its food: "are there nuts in the tart? I carry an EpiPen"."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from maitre.responders.tastes.frames import clause_of, is_an_enquiry, is_to_be_forgotten
from maitre.responders.tastes.lists import ALLERGIC, Listed
from maitre.responders.tastes.outline import Outline
from maitre.responders.tastes.people import OTHERS
from maitre.responders.tastes.topics import is_a_common_allergen

ALARM = re.compile(
    r"\b(?:allergic|allergy|intoleran(?:t|ce)|anaphyla\w+|epipen|hospital|hives|rash|swells?|dangerous|"
    r"(?:kills?|killed) (?:me|him|her)|(?:i|he|she|ill|id) (?:\w+ )?die|makes? (?:me|him|her) (?:\w+ )?(?:ill|sick))\b"
)
DENIAL = re.compile(r"\b(?:no|not|isnt|arent|dont|doesnt|never|nobody|without|any|about|cater for)(?: \w+){0,3} $")
STOP = re.compile(r"[.,?]| (?:but|just|only) ")
HAS_ITS_FOOD = re.compile(r" (?:to|of)\b")
OF_A_DISH = re.compile(r"\b(?:the|your|name|names|name is|under|mr|mrs|ms) $")
IN_A_DISH = re.compile(r"\b(?:any|have|has|contains?|there|no|without|with|avoid) $")
NO_ALLERGY_AT_ALL = re.compile(r"\bnot (?:\w+ly )?(?:an allergy|allergic)(?! to)")
SHUNNED = ("rejected", "left out", "not eaten", "can't eat")
NEAR = 40
LEFT_OFF = re.compile(r" (?:out|off)\b")
IN_GENERAL = re.compile(
    r"\b(?:al+ergies|intolerances|co?eliacs|sufferers|in general|generally|people (?:with|who))\b", re.IGNORECASE
)
CONDITION = re.compile(
    r"@ (?:allergy|intoleran)|allerg\w+ to @|(?:for|with|accommodate|serve|feed|handle) @ (?!,|and|or)"
)
MERELY_ASKING = re.compile(r"\b(?:(?:can|could|may) i (?:ask|check)|tell me|(?:guest|kid|children)s? with)\b")
OF_THE_PARTY = re.compile(
    rf"\b(?:{OTHERS}|i|im|ive|id|me|my|mine|we|were|weve|us|our|party|group|epipen|severe(?! @)|asking for)\b"
)
CLAUSE = re.compile(r"[^.?,]*")


def asked_in_general(text: str, outline: Outline) -> range:
    """The places of the things in "do you cater for nut allergies?", unless anyone of the party is spoken of."""
    if not IN_GENERAL.search(text):
        return range(0)
    words = "@".join(outline.gaps).replace("@ , @", "@ and @").replace("@ , @", "@ and @")
    condition = CONDITION.search(words)
    if not condition or OF_THE_PARTY.search(MERELY_ASKING.sub("", words)):
        return range(0)
    ahead, rest = words[: condition.start()], CLAUSE.split(words[condition.start() :], 1)
    if not is_an_enquiry(ahead):
        return range(0)
    return range(ahead.count("@") - clause_of(ahead).count("@"), len(outline.things) - rest[-1].count("@"))


def alarmed(outline: Outline, lists: Sequence[Listed]) -> Iterator[tuple[Listed, int]]:
    """For each alarm with no food of its own: the list that it may be about, and the gap that it stands in."""
    ending = {listed.places.stop: listed for listed in lists}
    starting = {listed.places[0]: listed for listed in lists}
    suspects = [one for one in lists if _is_suspect(outline, one)] if any(map(ALARM.search, outline.gaps)) else []
    for at, gap in enumerate(outline.gaps):
        alarms = [alarm for alarm in ALARM.finditer(gap) if not _is_idle(gap, alarm)]
        if at in ending and ending[at].cue in (*ALLERGIC, "nothing"):
            # The first clause is that list's own cue. A later one may still undo a denial: "..., just intolerant".
            is_denied = ending[at].cue in ("no allergy", "nothing")
            alarms = [alarm for alarm in alarms if is_denied and STOP.search(gap, 0, alarm.start())]
        if alarms and suspects and not (at in starting and starting[at].cue in ALLERGIC):
            passed = bisect_right(suspects, at, key=lambda one: one.places.stop)
            yield suspects[max(passed - 1, 0)], at


def _is_idle(gap: str, alarm: re.Match[str]) -> bool:
    ahead = gap[max(alarm.start() - 60, 0) : alarm.start()]
    return bool(DENIAL.search(ahead) or HAS_ITS_FOOD.match(gap, alarm.end()) or is_to_be_forgotten(ahead))


def _is_suspect(outline: Outline, listed: Listed) -> bool:
    things, ahead = [outline.things[at] for at in listed.places], outline.before(listed.places[0])
    if things[0].kind != "food":
        return False
    if OF_A_DISH.search(ahead):
        return ahead.endswith(" the ") and bool(LEFT_OFF.match(outline.after(listed.places[-1])))
    if listed.cue in SHUNNED or listed.cue in ALLERGIC or IN_A_DISH.search(ahead):
        return True
    alarm = ALARM.search(outline.after(listed.places[-1]))
    if any(is_a_common_allergen(thing.topic) for thing in things):
        return bool(alarm) or not listed.cue
    return bool(alarm and alarm.start() < NEAR and (listed.cue or ahead == ". "))
