"""What is known of one guest's tastes (after Shen et al. 2023).

The latest statement on a topic wins. Across levels, doubt bars a dish rather than recommends it:

- A rejection ends the earlier likings within it: "I hate seafood" ends "I love sea bass".
- A liking within an earlier rejection is an exception, for dishes that fall under the rejection by that item alone.
  After "no seafood" and "I do like mussels", hake with mussels is still barred, for the hake.
- A broad liking leaves a narrow rejection standing: "I love seafood" doesn't end "no mussels".
- Only a retraction by whoever has it, or forgetting, ends an allergy or a diet.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from maitre.responders.tastes.appeal import FOR_THE_DIET, Appeal, appeal_of, kinship
from maitre.responders.tastes.bars import Bar, allergy_bar, diet_bar, widened
from maitre.responders.tastes.hierarchy import hierarchy
from maitre.responders.tastes.revising import MOST_STATEMENTS, revised
from maitre.responders.tastes.statements import Stance, Statement, tidied
from maitre.responders.tastes.topics import Profile, Topic, key_of, profile_of, topic_of
from maitre.restaurant.description import Dish

__all__ = ["Appeal", "Bar", "Tastes"]

WHOLE_LISTS = {"likes": "liked", "dislikes": "rejected", "diets": "diet", "allergies": "allergy"}


@dataclass(frozen=True)
class Tastes:
    """statements: those that stand, oldest first.

    latest: those of the last message that had any. before: what stood until then.
    """

    statements: tuple[Statement, ...] = ()
    latest: tuple[Statement, ...] = ()
    before: tuple[Statement, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.statements)

    @property
    def liked(self) -> tuple[str, ...]:
        return self._topics("liked")

    @property
    def rejected(self) -> tuple[str, ...]:
        return self._topics("rejected")

    @property
    def diets(self) -> tuple[str, ...]:
        return self._topics("diet")

    @property
    def allergies(self) -> tuple[str, ...]:
        return self._topics("allergy")

    def after(self, statements: Iterable[Statement]) -> Tastes:
        """With one message's statements taken in."""
        said = [one for one in map(_as_kept, statements) if one.topic]
        if not said:
            return self
        return Tastes(revised(self.statements, said), tuple(said[-MOST_STATEMENTS:]), self.statements)

    def forgetting(self, topics: Iterable[str], *, sparing_allergies: bool = False) -> Tastes:
        """With no trace of these topics, or of a whole list: "likes", "dislikes", "diets" or "allergies".

        A topic of which nothing was said stands for those within it, as "fish" does for hake.
        """
        parts = (self.statements, self.latest, self.before)
        known = {one for part in parts for one in part if not (sparing_allergies and one.stance == "allergy")}
        gone: set[Statement] = set()
        for text in topics:
            topic = topic_of(text)
            named = {one for one in known if topic_of(one.topic).key == topic.key}
            gone |= named | {one for one in known if one.stance == WHOLE_LISTS.get(text)}
            if named.isdisjoint(self.statements):
                gone |= {one for one in known if topic_of(one.topic).is_within(topic)}
        statements, latest, before = (tuple(one for one in part if one not in gone) for part in parts)
        return Tastes(statements, latest, before if latest else ())

    def forgetting_latest(self) -> Tastes:
        return Tastes(self.before) if self.latest else self

    def stance(self, topic: str) -> Literal["liked", "rejected", "possibly liked"] | None:
        """An allergen is rejected, however well it is liked."""
        asked = topic_of(topic)
        if any(widened(allergy) & asked.above for allergy in self.allergies):
            return "rejected"
        for at, rejected in self._rejections():
            if asked.is_within(rejected) and not any(map(asked.is_within, self._exceptions(at))):
                return "rejected"
        likings = [topic_of(liked) for liked in self.liked]
        if any(map(asked.is_within, likings)):
            return "liked"
        return "possibly liked" if any(kinship(liked, asked.key) for liked in likings) else None

    def possible(self, menu: Sequence[Dish]) -> tuple[str, ...]:
        """The possibly liked topics of dishes that nothing bars, the nearest to a liking first."""
        names, likings = hierarchy().names, [topic_of(liked) for liked in self.liked]
        keys = dict.fromkeys(mark.key for dish in menu if not self.bar(dish, menu) for mark in profile_of(dish).marks)
        fresh = [key for key in keys if key in names and not any(key in liked.above for liked in likings)]
        possible = [key for key in fresh if self.stance(names[key]) == "possibly liked"]
        return tuple(names[key] for key in sorted(possible, key=lambda k: -max(kinship(one, k) for one in likings)))

    def bar(self, dish: Dish, menu: Sequence[Dish]) -> Bar | None:
        """Why the dish must not be recommended. Among allergies, or among diets, one that a mark shows comes first."""
        for barring, topics in ((allergy_bar, self.allergies), (diet_bar, self.diets)):
            bars = [bar for topic in topics if (bar := barring(topic, dish, tuple(menu)))]
            if bars:
                return min(bars, key=lambda bar: bar.mark is None)
        profile = profile_of(dish)
        for at, rejected in self._rejections():
            mark = profile.has(rejected) and self._unexcused(at, dish, profile)
            if mark:
                return Bar("rejected", self.statements[at].topic, mark)
        return None

    def appeal(self, dish: Dish) -> Appeal | None:
        """Why they may like the dish. It takes no account of what bars it."""
        profile = profile_of(dish)
        appeal = appeal_of(profile, self.liked, lambda key: self.stance(key) != "rejected")
        if not appeal and "pescatarian" in self.diets and "seafood" in profile.keys:
            return Appeal(FOR_THE_DIET, "fish" if "fish" in profile.keys else "seafood", possible=True)
        return appeal

    def as_json(self) -> dict[str, Any]:
        parts = {"statements": self.statements, "latest": self.latest, "before": self.before}
        return {name: [one.as_row() for one in part] for name, part in parts.items()}

    @classmethod
    def from_json(cls, data: dict[str, Any] | None) -> Tastes:
        """From `as_json`, or an empty slot. What a client sends must go through `stored.loads`."""
        return cls(**{name: tuple(Statement(*row) for row in rows) for name, rows in (data or {}).items()})

    def _topics(self, stance: Stance) -> tuple[str, ...]:
        return tuple(dict.fromkeys(one.topic for one in self.statements if one.stance == stance))

    def _rejections(self) -> list[tuple[int, Topic]]:
        return [(at, topic_of(one.topic)) for at, one in enumerate(self.statements) if one.stance == "rejected"]

    def _liked_since(self, at: int) -> list[Topic]:
        is_own = not self.statements[at].companion
        later = (one for one in self.statements[at + 1 :] if not (is_own and one.companion))
        return [topic_of(one.topic) for one in later if one.stance == "liked"]

    def _exceptions(self, at: int) -> list[Topic]:
        rejected = topic_of(self.statements[at].topic)
        return [liked for liked in self._liked_since(at) if liked.is_within(rejected)]

    def _unexcused(self, at: int, dish: Dish, profile: Profile) -> str | None:
        """What shows that a dish falls under a rejection, unless later likings excuse all that does."""
        rejected = topic_of(self.statements[at].topic)
        if profile.name not in hierarchy().names and any(one.key == profile.name for one in self._liked_since(at)):
            return None
        exceptions, marks = list(filter(profile.has, self._exceptions(at))), profile.showing(rejected)
        if rejected.key == profile.name or not marks:
            return dish.name
        for mark in marks:
            if not any(mark.key in one.above or topic_of(mark.key).is_within(one) for one in exceptions):
                return mark.written
        return None


def _as_kept(statement: Statement) -> Statement:
    """Under the hierarchy's name for its topic. A diet keeps its own, as does a dish."""
    topic = tidied(statement.topic)
    is_a_food = not statement.stance.endswith("diet")
    return replace(statement, topic=hierarchy().names.get(key_of(topic), topic) if is_a_food else topic)
