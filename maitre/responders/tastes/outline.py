"""A message as the things that it speaks of, and the plain words between them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from maitre.responders.tastes.foods import Found, lexicon_of
from maitre.responders.tastes.hierarchy import hierarchy
from maitre.responders.tastes.people import is_of_a_companion, named_afterwards
from maitre.responders.tastes.plain import add_stop, add_word
from maitre.responders.tastes.spelling import Word, words_of
from maitre.responders.tastes.strangers import strangers
from maitre.responders.tastes.topics import key_of
from maitre.restaurant.description import Dish

DIET_WORDS = {
    "vegan": "vegan", "vegans": "vegan", "plantbased": "vegan", "vegetarian": "vegetarian", "vegetarians": "vegetarian",
    "veggie": "vegetarian", "veggy": "vegetarian", "pescatarian": "pescatarian", "pescatarians": "pescatarian",
    "pescetarians": "pescatarian", "halal": "halal", "kosher": "kosher", "gf": "gluten-free", "df": "dairy-free",
    "veganuary": "vegan", "veggo": "vegetarian", "glutenfree": "gluten-free", "dairyfree": "dairy-free",
}  # fmt: skip
FREE_DIETS = {"gluten": "gluten-free", "wheat": "gluten-free", "dairy": "dairy-free", "meat": "vegetarian"}
CRAVINGS = frozenset(["sweet tooth", "chocoholic", "carnivore", "hotter the better", "spicier the better"])
PRONOUNS = frozenset(["it", "that", "this", "them", "those", "these", "em", "either", "both", "neither"])
ORDINALS = frozenset(["first", "second", "third", "last"])
# What may follow a word of several meanings, for it to be a thing: not "hot weather", nor "I love that you ...".
ENDS_A_PHRASE = re.compile(
    r"[.,?@]|and|or|nor|but|so|than|to|over|is|are|was|sounds?|looks?|makes?|gives?|person|fan|at|either|though|too|"
    r"much|very|really|please|thanks|sorry|anymore|now|again|tbh|actually|today|tonight|for|allergy|i|im|what|whats"
)
NOT_FOOD_AFTER = frozenset(["the", "that", "this", "my", "your", "our", "another", "which", "what"])
NOT_FOOD_BEFORE = frozenset(
    """menu menus list family party table booking reservation tree street road room garden restaurant place shop
    bar trolley fork knife emoji joke jokes pun puns""".split()  # noqa: SIM905
)
NOT_A_DISH = frozenset(["of", "guest", "person", "has", "cant"])
LONGEST_GAP = 120


class Thing(NamedTuple):
    """kind: "free" is an allergen that is done without, as in "nut-free". A "craving" is such as a sweet tooth."""

    kind: Literal["food", "pronoun", "diet", "free", "coeliac", "craving"]
    topic: str


@dataclass(frozen=True)
class Outline:
    """gaps: the words before each thing, and then those after the last, with a space at each end.

    of_companion: for each thing, whether the last person named was a companion.
    """

    things: tuple[Thing, ...]
    gaps: tuple[str, ...]
    of_companion: tuple[bool, ...]

    def before(self, at: int) -> str:
        """Cut short, so that no message takes more than linear time. It starts with "." or the "@" of a thing."""
        gap = self.gaps[at]
        return ("@" if at else ".") + gap if len(gap) <= LONGEST_GAP else gap[gap.index(" ", -LONGEST_GAP) :]

    def after(self, at: int) -> str:
        gap = self.gaps[at + 1]
        return gap[:LONGEST_GAP] + ("@" if at + 1 < len(self.things) else ".")

    def is_of_a_companion(self, places: range) -> bool:
        named = named_afterwards(self.after(places[-1]))
        return self.of_companion[places[0]] if named is None else named


def outline_of(text: str, menu: Sequence[Dish]) -> Outline:
    tokens, things = _with_foods(text, menu)
    for start, end in list(strangers(tokens)):
        if start not in things:
            things[start] = Thing("food", " ".join(tokens[start:end]))
            tokens[start:end] = ["@", ""][: end - start]
    for at in range(len(tokens)):
        if thing := _other_thing(tokens, at):
            things[at], tokens[at] = thing, "@"
            if thing.kind == "free" or thing.topic.endswith("-free"):
                _sharing_free(tokens, things, at)
    gaps = f" {' '.join(filter(None, tokens))} ".split("@")
    whose = [False]
    for gap in gaps[:-1]:
        whose.append(is_of_a_companion(gap, was=whose[-1]))
    return Outline(tuple(things[at] for at in sorted(things)), tuple(gaps), tuple(whose[1:]))


def _with_foods(text: str, menu: Sequence[Dish]) -> tuple[list[str], dict[int, Thing]]:
    words, lexicon = words_of(text), lexicon_of(menu)
    joined = lexicon.joined(text, _meant(text, words, list(lexicon.find(text, words))))
    starts = {one.start: one for one in joined}
    for one, following in pairwise(joined):  # "Smoked salmon" says nothing of all that is smoked.
        if following.start - one.end == 1 and key_of(one.topic) not in hierarchy().names and " " not in one.topic:
            starts[one.start] = following
    tokens: list[str] = []
    things, end = {}, 0
    for word in words:
        if word.start < end:
            continue
        add_stop(tokens, text[end : word.start])
        found = starts.get(word.start)
        if found:
            is_a_craving = text[found.start : found.end].lower() in CRAVINGS
            things[len(tokens)] = Thing("craving" if is_a_craving else "food", found.topic)
            tokens.append("@")
        else:
            add_word(tokens, word)
        end = found.end if found else word.end
    add_stop(tokens, text[end:])
    return tokens, things


def _meant(text: str, words: Sequence[Word], found: list[Found]) -> list[Found]:
    """Less diets, and words that are no food where they stand."""
    if not found:
        return found
    following = {word.end: after for word, after in pairwise(words)}
    preceding = {after.start: word.said for word, after in pairwise(words)}
    meant = []
    for one in found:
        said, after = text[one.start : one.end].lower(), following.get(one.end)
        next_word = after.said if after and not text[one.end : after.start].strip() else "."
        if said in DIET_WORDS or next_word in NOT_FOOD_BEFORE or one.topic in ("vegan food", "vegetarian food"):
            continue
        is_other = said == "date" or (preceding.get(one.start) in NOT_FOOD_AFTER and said != "heat")
        if not one.is_doubtful or (ENDS_A_PHRASE.fullmatch(next_word) and not is_other):
            meant.append(one._replace(is_doubtful=False))
    return meant


def _other_thing(tokens: list[str], at: int) -> Thing | None:
    """It blanks any further word that the thing takes up."""
    token, following = tokens[at], tokens[at + 1] if at + 1 < len(tokens) else "."
    if token in DIET_WORDS:
        return Thing("diet", DIET_WORDS[token])
    if token == "coeliac":
        return Thing("coeliac", "gluten")
    if following == "free" and (key := key_of(token)) in hierarchy().names:
        tokens[at + 1] = ""
        return _free_of(key)
    if (token in PRONOUNS or token in ORDINALS) and following in ("one", "ones", "dish"):
        if NOT_A_DISH.isdisjoint(tokens[at + 2 : at + 3]):
            tokens[at + 1] = ""
            return Thing("pronoun", token)
    elif token in PRONOUNS and following != "@" and ENDS_A_PHRASE.fullmatch(following):
        is_a_subject = (token == "that" and following in ("i", "im")) or (at > 0 and tokens[at - 1] in ("is", "was"))
        return None if is_a_subject else Thing("pronoun", token)
    return None


def _sharing_free(tokens: list[str], things: dict[int, Thing], at: int) -> None:
    """The gluten of "gluten and dairy free" is done without too."""
    while at > 1 and tokens[at - 1] in (",", "and") and at - 2 in things and things[at - 2].kind == "food":
        at -= 2
        if key_of(things[at].topic) not in hierarchy().allergens | {"wheat"}:
            return
        things[at] = _free_of(key_of(things[at].topic))


def _free_of(key: str) -> Thing:
    return Thing("diet", FREE_DIETS[key]) if key in FREE_DIETS else Thing("free", hierarchy().names[key])
