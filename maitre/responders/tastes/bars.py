"""Whether an allergy or a diet bars a dish. A tag that is absent proves nothing, so doubt bars."""

from __future__ import annotations

import functools
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from maitre.responders.tastes.hierarchy import hierarchy
from maitre.responders.tastes.spelling import stems_of
from maitre.responders.tastes.topics import FREE_OF, Mark, Profile, key_of, profile_of, topic_of
from maitre.restaurant.description import Dish

TOO_MANY_TO_LIST = "other foods"
FORBIDDEN = {
    "vegan": ("meat", "seafood", "dairy", "egg", "honey"),
    "vegetarian": ("meat", "seafood"),
    "pescatarian": ("meat",),
    "halal": ("pork", "alcohol", "gelatine"),
    "kosher": ("pork", "shellfish", "rabbit", "eel", "monkfish", "catfish", "gelatine"),
}


@dataclass(frozen=True)
class Bar:
    """mark: the dish's own tag or word that shows it or makes it likely, or None if only a mark is wanting."""

    kind: Literal["allergy", "diet", "rejected"]
    topic: str
    mark: str | None


def widened(allergy: str) -> frozenset[str]:
    """What an allergy rules out: for almonds, all nuts."""
    topic = topic_of(allergy)
    return topic.parts | {topic.key} | (topic.above & hierarchy().allergens)


def allergy_bar(allergy: str, dish: Dish, menu: tuple[Dish, ...]) -> Bar | None:
    profile, allergens = profile_of(dish), widened(allergy)
    mark = _holding(profile, allergens) or _too_vague(profile, allergens)
    if mark:
        return Bar("allergy", allergy, mark.written)
    if profile.has(topic_of(allergy)):
        return Bar("allergy", allergy, dish.name)
    is_unmarked = (allergens & _marked_free(menu)) - profile.free_of
    return Bar("allergy", allergy, None) if is_unmarked or allergy == TOO_MANY_TO_LIST else None


def diet_bar(diet: str, dish: Dish, menu: tuple[Dish, ...]) -> Bar | None:
    profile, name = profile_of(dish), stems_of(diet)
    free = FREE_OF.fullmatch(diet)
    forbidden = frozenset([key_of(free[1] or free[2])] if free else FORBIDDEN.get(name, ()))
    if name in profile.suits or (free and forbidden <= profile.free_of):
        return None
    mark = _holding(profile, forbidden, marks=profile.marks)
    if name == "pescatarian":
        suits = "vegetarian" in profile.suits or ("seafood" in profile.keys and "meat" not in profile.keys)
    else:
        suits = name in ("halal", "kosher") and not mark and not any(name in profile_of(d).suits for d in menu)
    return None if suits else Bar("diet", diet, mark.written if mark else None)


def _holding(profile: Profile, foods: frozenset[str], marks: Iterable[Mark] | None = None) -> Mark | None:
    """The first mark that is one of the foods, or else that often holds one."""
    known, free = hierarchy(), profile.free_of & {"dairy"}
    marks = (*profile.marks, *profile.belied) if marks is None else tuple(marks)
    for mark in marks:
        above = known.above([mark.key])
        # The cheese of a vegan dish is no cheese, but a prawn is a prawn whatever the tags say.
        if any(mark.is_tag or not free & known.above([food]) for food in foods & above):
            return mark
    unmarked = {food for food in foods if not profile.free_of & known.above([food])}
    return next((mark for mark in marks if unmarked & known.traces.get(mark.key, frozenset())), None)


def _too_vague(profile: Profile, allergens: frozenset[str]) -> Mark | None:
    """A mark such as "seafood" or "berries" that may stand for the allergen, where no other says what it stands for."""
    known = hierarchy()
    wider = {key for allergen in allergens for key in known.paths.get(allergen, ())[1:-1]}
    explained = {key for mark in profile.marks for key in known.paths.get(mark.key, ())[1:]} - {"seafood"}
    if allergens & profile.free_of:
        return None
    return next((mark for mark in profile.marks if mark.key in wider - explained - {"dessert", "grain"}), None)


@functools.lru_cache(maxsize=8)
def _marked_free(menu: tuple[Dish, ...]) -> frozenset[str]:
    """The allergens of which this menu marks dishes as free. A vegan tag counts for dairy alone."""
    profiles = [profile_of(dish) for dish in menu]
    tagged = {key_of(free[1] or free[2]) for p in profiles for tag in p.suits if (free := FREE_OF.search(tag))}
    return frozenset(tagged | {"dairy" for profile in profiles if "vegan" in profile.suits})
