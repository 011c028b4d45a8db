"""What a cue comes to for one food: "I can't eat nuts" is an allergy, and "I don't eat meat" a diet."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from maitre.responders.tastes.hierarchy import hierarchy
from maitre.responders.tastes.outline import Thing
from maitre.responders.tastes.statements import TASTES, Stance, Statement, tidied
from maitre.responders.tastes.topics import parts_of, topic_of

STANCES: dict[str, Stance] = {
    "liked": "liked", "devotee": "liked", "rejected": "rejected", "left out": "rejected", "not eaten": "rejected",
    "neutral": "neutral", "eaten": "neutral", "eaten again": "neutral", "no allergy": "no allergy",
    "allergy": "allergy", "listed allergy": "allergy", "allergy noun": "allergy", "symptom": "allergy",
    "can't eat": "allergy",
}  # fmt: skip
DIET_WITHOUT = {"meat": "vegetarian", "gluten": "gluten-free", "wheat": "gluten-free", "dairy": "dairy-free"}
# Who can't have these is seldom allergic to them.
GIVEN_UP = frozenset(["meat", "spicy food", "alcohol", "dessert", "sugar", "salt", "fast food", "hot drink"])
FISH = frozenset(["fish", "seafood"])


def meaning_of(cue: str, thing: Thing, *, companion: bool) -> list[Statement]:
    stance, topic = STANCES.get(cue), topic_of(thing.topic)
    is_a_dish = topic.key not in hierarchy().names and len(topic.parts) > 1
    if stance is None:
        return []
    if topic.key == "meat" and cue in ("not eaten", "can't eat", "eaten again"):
        return [Statement("vegetarian", "no diet" if cue == "eaten again" else "diet", companion)]
    if topic.key in DIET_WITHOUT and topic.key != "meat" and cue in ("not eaten", "left out"):
        return [Statement(DIET_WITHOUT[topic.key], "diet", companion)]
    if cue == "can't eat" and (is_a_dish or GIVEN_UP.intersection(hierarchy().paths.get(topic.key, ()))):
        stance = "rejected"
    if cue == "symptom" and topic.key == "spicy food":
        stance = "rejected"
    topics = _foods_of(thing) if stance == "allergy" and is_a_dish else [thing.topic]
    return [Statement(tidied(one), stance, companion) for one in topics]


def settled(said: Sequence[Statement]) -> tuple[Statement, ...]:
    """One message's statements, less those that its others outweigh."""
    allergies = {(one.topic, one.companion) for one in said if one.stance == "allergy"}
    eats_fish = {one.companion for one in said if one.topic in FISH and one.stance in ("liked", "neutral")}
    last: dict[tuple[str, bool, str], Statement] = {}
    for one in said:
        if one.stance in ("rejected", "neutral", "no allergy") and (one.topic, one.companion) in allergies:
            continue
        if (one.topic, one.stance) == ("vegetarian", "diet") and one.companion in eats_fish:
            one = replace(one, topic="pescatarian")
        about = (one.topic, one.companion, "taste" if one.stance in TASTES else one.stance.removeprefix("no "))
        last.pop(about, None)
        last[about] = one
    return tuple(last.values())


def _foods_of(thing: Thing) -> list[str]:
    """Nobody knows which part of a dish it is that harms them, so each counts."""
    names = hierarchy().names
    return [names[key] for _, key in parts_of(thing.topic) if key in names] or [thing.topic]
