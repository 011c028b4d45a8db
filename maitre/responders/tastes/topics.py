"""How topics stand to one another, and which of them a dish has."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from maitre.responders.tastes.hierarchy import SUBJECTS, hierarchy
from maitre.responders.tastes.spelling import LITTLE_WORDS, stems_of, words_of
from maitre.restaurant.description import Dish

LONGEST_SPELLING = 3
FREE_OF = re.compile(r"\b([^\W_]+)[ -]?free\b(?![ -]range)|\b(?:no|non|without)[ -]([^\W_]+)", re.IGNORECASE)
SHORT_TAGS = {
    "v": "vegetarian", "veggie": "vegetarian", "meat free": "vegetarian", "vg": "vegan", "ve": "vegan",
    "plant based": "vegan", "gf": "gluten-free", "df": "dairy-free", "nf": "nut-free", "pescetarian": "pescatarian",
}  # fmt: skip
LEFT_OUT = {"vegetarian": ("meat", "seafood"), "vegan": ("meat", "seafood", "dairy", "egg")}
ALSO_COMMON = frozenset(["seafood", "celery", "mustard", "lupin", "sulphite"])
DRINKS = frozenset(["drink", "beverage"])
SAVOURY_COURSES = frozenset(["starter", "main", "side", "appetizer", "appetiser", "entree"])


@dataclass(frozen=True)
class Topic:
    """parts: the foods and other words that make it up. A dish that has them all has the topic.

    above: its parts and all that is broader.
    """

    key: str
    parts: frozenset[str]
    above: frozenset[str]

    def is_within(self, other: Topic) -> bool:
        """Sea bass is within seafood, and within itself."""
        return self.key == other.key or other.parts <= self.above


class Mark(NamedTuple):
    """A tag, a word of the name or the course, as the menu writes it."""

    written: str
    key: str
    is_tag: bool


@dataclass(frozen=True)
class Profile:
    """marks: less the words of its name that its tags belie, as in a vegan "steak". Those are in `belied`."""

    name: str
    marks: tuple[Mark, ...]
    belied: tuple[Mark, ...]
    keys: frozenset[str]
    suits: frozenset[str]
    free_of: frozenset[str]

    def has(self, topic: Topic) -> bool:
        return topic.key == self.name or topic.key in self.keys or topic.parts <= self.keys

    def showing(self, topic: Topic) -> list[Mark]:
        return [mark for mark in self.marks if mark.key == topic.key or topic.parts & hierarchy().above([mark.key])]


def key_of(text: str) -> str:
    stems = stems_of(text)
    return hierarchy().spellings.get(stems, stems) or text.strip()


@functools.lru_cache(maxsize=2048)
def topic_of(text: str) -> Topic:
    key = key_of(text)
    is_whole = key in hierarchy().names or FREE_OF.fullmatch(text)
    parts = frozenset(() if is_whole else (part for _, part in parts_of(text))) or frozenset([key])
    return Topic(key, parts, hierarchy().above(parts))


def is_a_common_allergen(text: str) -> bool:
    key = key_of(text)
    return key in ALSO_COMMON or not hierarchy().allergens.isdisjoint(hierarchy().paths.get(key, ()))


def parts_of(text: str) -> Iterator[tuple[str, str]]:
    """Each food and other telling word, as written and as a key, the longest spelling first."""
    text = FREE_OF.sub(",", text)
    words, spellings, at = words_of(text), hierarchy().spellings, 0
    while at < len(words):
        for run in (words[at : at + length] for length in range(LONGEST_SPELLING, 0, -1)):
            stems = " ".join(word.stem for word in run)
            if stems in spellings:
                break
        if stems in spellings or (run[0].said not in LITTLE_WORDS and len(stems) > 2):
            yield text[run[0].start : run[-1].end].lower(), spellings.get(stems, stems)
        at += len(run)


@functools.lru_cache(maxsize=2048)
def profile_of(dish: Dish) -> Profile:
    known = hierarchy()
    tags = [SHORT_TAGS.get(stems_of(tag), tag) for tag in dish.tags]
    suits = {stems_of(tag) for tag in tags}
    suits |= {"vegetarian"} if "vegan" in suits else set()
    free_of = {key_of(free[1] or free[2]) for text in (*tags, dish.name) for free in FREE_OF.finditer(text)}
    free_of.update(key for diet, keys in LEFT_OUT.items() if diet in suits for key in keys)
    course = Mark(dish.course, key_of(dish.course), is_tag=False)
    named = [Mark(written, key, is_tag=False) for written, key in parts_of(dish.name)]
    belied = [mark for mark in named if free_of & known.above([mark.key])]
    marks = [
        Mark(written, key, is_tag=True)
        for written, tag in zip(dish.tags, tags, strict=True)
        for key in dict.fromkeys([key_of(written), key_of(tag), *sorted(topic_of(tag).parts | topic_of(written).parts)])
    ]
    marks += [*(mark for mark in named if mark not in belied), course]
    subject = "drink" if DRINKS & known.above(topic_of(dish.course).parts) else "food"
    keys = known.above(mark.key for mark in marks) - SUBJECTS | {subject} | {mark.key for mark in marks}
    keys |= known.above(mark.key for mark in belied) & _still_true(belied, free_of)
    if course.key in SAVOURY_COURSES and "dessert" not in known.above(mark.key for mark in marks if mark.is_tag):
        keys -= {"dessert"}  # Steak and kidney pudding, or caramel pork.
    if subject == "food" and "dessert" not in keys:
        keys |= {"savoury food"}
    return Profile(key_of(dish.name), tuple(marks), tuple(belied), keys, frozenset(suits), frozenset(free_of))


def _still_true(belied: list[Mark], absent: set[str]) -> set[str]:
    """Vegan ice cream has no dairy, yet it is ice cream, and a dessert."""
    paths = (hierarchy().paths.get(mark.key, (mark.key,)) for mark in belied)
    return {key for path in paths if absent.isdisjoint(path) for key in path} - SUBJECTS
