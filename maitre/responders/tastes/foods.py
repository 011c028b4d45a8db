"""The foods and drinks that a text names, in three levels: food, seafood, sea bass."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from maitre.language.words import EVERYDAY_WORDS, SPELLINGS
from maitre.responders.tastes.hierarchy import by_initial, hierarchy, mended
from maitre.responders.tastes.spelling import LITTLE_WORDS, Word, stems_of, words_of
from maitre.responders.tastes.topics import FREE_OF, parts_of, profile_of, topic_of
from maitre.restaurant.description import Dish

BEFORE_A_FLAVOUR = frozenset(["something", "anything", "nothing"])
AFTER_A_FLAVOUR = frozenset(["food", "dish", "thing", "stuff", "cuisine", "cooking", "flavour", "flavor"])
WITHIN_A_NAME = re.compile(r"[ -]{1,3}")
WITHIN_A_DISH = re.compile(r"[^.!?;\n]{0,4}")
IS_FREE = re.compile(r"[ -]free\b(?![ -]range)", re.IGNORECASE)
DIET_TAGS = frozenset(["vegan", "vegetarian", "pescatarian", "halal", "kosher"])


@dataclass(frozen=True)
class Mention:
    """dishes: those of the menu that have the topic."""

    topic: str
    start: int
    end: int
    dishes: tuple[Dish, ...]


class Found(NamedTuple):
    """is_doubtful: it is an everyday word too, such as "hot" or "date"."""

    topic: str
    start: int
    end: int
    is_doubtful: bool = False


def foods_in(text: str, menu: Sequence[Dish]) -> list[Mention]:
    """In order of saying. "Lamb curry" is one mention, which has no dishes unless one dish is both."""
    lexicon = lexicon_of(menu)
    found = lexicon.joined(text, [one for one in lexicon.find(text, words_of(text)) if not one.is_doubtful])
    return [Mention(one.topic, one.start, one.end, lexicon.dishes_with(one.topic)) for one in found]


def is_drink(topic: str) -> bool:
    paths = hierarchy().paths
    subjects = {paths[key][-1] for key in topic_of(topic).parts if key in paths}
    return subjects == {"drink"} or topic.lower().endswith(" juice")


class Lexicon:
    """The hierarchy's spellings, with one menu's own."""

    def __init__(self, menu: tuple[Dish, ...]) -> None:
        known = hierarchy()
        self._profiles = {dish: profile_of(dish) for dish in menu}
        self._topics = {spelling: known.names[key] for spelling, key in known.spellings.items()}
        self._doubtful = set(known.doubtful)
        self._name_words = {dish: {key for _, key in parts_of(dish.name)} for dish in menu}
        for dish in menu:
            self._learn(dish)
        self._openings = {" ".join(run[:at]) for run in map(str.split, self._topics) for at in range(1, len(run))}
        self._words = {word for spelling in self._topics for word in spelling.split()}
        sure = (spelling for spelling in self._topics if spelling not in self._doubtful)
        self._long_words = by_initial(
            {word for spelling in sure for word in spelling.split() if not word.endswith("ed")}
        )
        self._mended = functools.lru_cache(maxsize=2048)(self._mend)

    def find(self, text: str, words: Sequence[Word]) -> Iterator[Found]:
        stems, at = [self._mended(word.stem) for word in words], 0
        while at < len(words):
            spelling, after = self._longest(text, words, stems, at)
            if spelling and not IS_FREE.match(text, words[after - 1].end):
                is_flavour = after < len(words) and stems[after] in AFTER_A_FLAVOUR
                is_meant = is_flavour or len(words) == 1 or (at > 0 and stems[at - 1] in BEFORE_A_FLAVOUR)
                is_doubtful = spelling in self._doubtful and (not is_meant or spelling in DIET_TAGS)
                yield Found(self._topics[spelling], words[at].start, words[after - 1].end, is_doubtful)
            at = after

    def joined(self, text: str, found: Sequence[Found]) -> list[Found]:
        """Neighbours as one, where they are a dish's name in short ("pear tart") or a filling and its form."""
        joined: list[Found] = []
        for one in found:
            last = joined[-1] if joined else None
            topic = last and WITHIN_A_NAME.fullmatch(text, last.end, one.start) and self._compound(last, one)
            if last and topic:
                joined[-1] = Found(topic, last.start, one.end)
            else:
                joined.append(one)
        return joined

    def dishes_with(self, topic: str) -> tuple[Dish, ...]:
        wanted = topic_of(topic)
        named = tuple(dish for dish in self._profiles if dish.name == topic and wanted.key not in hierarchy().names)
        return named or tuple(dish for dish, profile in self._profiles.items() if profile.has(wanted))

    def _learn(self, dish: Dish) -> None:
        for tag in dish.tags:
            if not FREE_OF.search(tag) and len(tag) > 2 and stems_of(tag) not in DIET_TAGS:
                self._topics.setdefault(stems_of(tag), tag)
        for written, _ in parts_of(dish.name):
            spelling = stems_of(written)
            if spelling not in self._topics:
                self._topics[spelling] = written
                if written in EVERYDAY_WORDS or written in SPELLINGS or written in SPELLINGS.values():
                    self._doubtful.add(spelling)
        whole = stems_of(dish.name)
        for spelling in (whole, stems_of(dish.name.replace("&", " and "))):
            if spelling not in hierarchy().spellings and spelling not in LITTLE_WORDS:
                self._topics[spelling] = dish.name

    def _mend(self, stem: str) -> str:
        return stem if stem in self._words else mended(stem, self._long_words)

    def _longest(self, text: str, words: Sequence[Word], stems: list[str], at: int) -> tuple[str | None, int]:
        run, after = stems[at], at + 1
        best: tuple[str | None, int] = (None, after)
        while True:
            best = (run, after) if run in self._topics else best
            if run not in self._openings or after == len(words):
                return best
            gap = text[words[after - 1].end : words[after].start]
            run, after = f"{run} {stems[after]}", after + 1
            # "Fish, cakes" is a list, but a dish's own name may have commas.
            if not (WITHIN_A_DISH if run not in hierarchy().spellings else WITHIN_A_NAME).fullmatch(gap):
                return best

    def _compound(self, first: Found, second: Found) -> str | None:
        before, after = topic_of(first.topic), topic_of(second.topic)
        parts = before.parts | after.parts
        dishes = [dish for dish, words in self._name_words.items() if parts <= words]
        if len(dishes) == 1 and len(parts) > 1:
            return dishes[0].name
        if after.key in hierarchy().forms and before.key in hierarchy().names and before.key != after.key:
            return f"{_as_a_filling(first.topic)} {second.topic}"
        return None


def _as_a_filling(topic: str) -> str:
    return topic.removesuffix(" food") if topic.endswith(" food") else stems_of(topic)


def lexicon_of(menu: Sequence[Dish]) -> Lexicon:
    return _lexicon(tuple(menu))


_lexicon = functools.lru_cache(maxsize=8)(Lexicon)
