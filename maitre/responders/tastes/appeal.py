"""Why a guest may like a dish."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from maitre.responders.tastes.hierarchy import hierarchy
from maitre.responders.tastes.topics import Profile, Topic, topic_of

FAMILY, GROUP, ITEM, DISH = 0.6, 0.7, 0.8, 0.9
SAME_FAMILY, SAME_GROUP = 0.2, 0.3
FOR_THE_DIET = 0.2
# Less than a step between levels, so that being later only settles a tie.
FOR_THE_LATEST = 0.05
FOR_EACH_OTHER = 0.25
# Liking one of these says nothing of the next.
MERE_LISTS = frozenset(["world food", "meat free food", "additive", "sauce", "herb and seasoning"])


@dataclass(frozen=True)
class Appeal:
    """strength: under 0.4 if only `possible`, else from 0.6 to 1.

    topic: the liking that the dish meets, or if only `possible`, the one from which that was inferred.
    """

    strength: float
    topic: str
    possible: bool


def appeal_of(dish: Profile, liked: Sequence[str], is_welcome: Callable[[str], bool]) -> Appeal | None:
    likings = [(name, topic_of(name), FOR_THE_LATEST * at / len(liked)) for at, name in enumerate(liked, 1)]
    met = [(_narrowness(topic, dish) + recency, name) for name, topic, recency in likings if dish.has(topic)]
    if met:
        strength, name = max(met)
        return Appeal(1 - (1 - strength) * (1 - FOR_EACH_OTHER) ** (len(met) - 1), name, possible=False)
    keys = [mark.key for mark in dish.marks if is_welcome(mark.key)] if liked else []
    near = [(kin + recency, name) for name, topic, recency in likings for key in keys if (kin := kinship(topic, key))]
    return Appeal(*max(near), possible=True) if near else None


def kinship(liked: Topic, key: str) -> float:
    """How near a topic is to a liked one, or 0 if they are of different families."""
    paths = hierarchy().paths
    groups = set(paths.get(key, ())[:-1]) - MERE_LISTS
    shared = max(len(groups.intersection(paths.get(part, ())[1:])) for part in liked.parts)
    return (0, SAME_FAMILY, SAME_GROUP)[min(shared, 2)]


def _narrowness(topic: Topic, dish: Profile) -> float:
    known = hierarchy()
    if topic.key == dish.name or len(topic.parts) > 1:
        return DISH
    if len(known.paths.get(topic.key, ())) in (1, 2):
        return FAMILY
    return GROUP if any(topic.key in known.paths.get(mark.key, ())[1:] for mark in dish.marks) else ITEM
