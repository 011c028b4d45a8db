"""What still stands after one more message."""

from __future__ import annotations

from collections.abc import Sequence

from maitre.responders.tastes.bars import TOO_MANY_TO_LIST
from maitre.responders.tastes.statements import TASTES, Statement
from maitre.responders.tastes.topics import topic_of

MOST_STATEMENTS = 40
# In the order in which they make room.
KEPT = ("liked", "rejected", "diet", "allergy")
RIVAL_DIETS = ("vegan", "vegetarian", "pescatarian")


def revised(standing: Sequence[Statement], said: Sequence[Statement]) -> tuple[Statement, ...]:
    kept = list(standing)
    for new in said:
        if not _gives_way(new, kept, said):
            kept = [old for old in kept if not _replaces(new, old)] + [new] * (new.stance in KEPT)
    return _bounded(kept)


def _gives_way(new: Statement, kept: Sequence[Statement], said: Sequence[Statement]) -> bool:
    if not new.companion:
        return False
    if new.stance == "no allergy":  # One companion may have the allergy that another has not.
        return Statement(new.topic, "allergy", companion=True) in said
    return new.stance in TASTES and any(not old.companion and old.stance in TASTES and _same(new, old) for old in kept)


def _replaces(new: Statement, old: Statement) -> bool:
    if new.stance in TASTES:
        if old.stance not in TASTES or (new.companion and not old.companion):
            return False
        is_overruled = (new.stance, old.stance) == ("rejected", "liked") and new.companion == old.companion
        return _same(new, old) or (is_overruled and topic_of(old.topic).is_within(topic_of(new.topic)))
    if new.companion != old.companion or new.stance.removeprefix("no ") != old.stance:
        return False
    if new.stance == "diet" and not new.companion and {new.topic, old.topic} <= set(RIVAL_DIETS):
        return True
    return _same(new, old) or (new.stance, new.topic, old.topic) == ("no diet", "vegetarian", "vegan")


def _same(one: Statement, other: Statement) -> bool:
    return topic_of(one.topic).key == topic_of(other.topic).key


def _bounded(kept: list[Statement]) -> tuple[Statement, ...]:
    """Allergies that find no room become one that bars every dish."""
    overflow = Statement(TOO_MANY_TO_LIST, "allergy")
    allergies = [one for one in kept if one.stance == "allergy" and one != overflow]
    if len(allergies) >= MOST_STATEMENTS:
        return (*allergies[: MOST_STATEMENTS - 1], overflow)
    leaving = sorted(kept, key=lambda one: KEPT.index(one.stance))[: max(len(kept) - MOST_STATEMENTS, 0)]
    return tuple(one for one in kept if one not in leaving)
