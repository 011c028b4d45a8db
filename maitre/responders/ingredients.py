"""The foods that a question wants in a dish or out of it, and the dishes that have them, by the food hierarchy."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from maitre.responders.tastes.bars import allergy_bar
from maitre.responders.tastes.foods import IS_FREE, Mention, foods_in
from maitre.responders.tastes.hierarchy import hierarchy
from maitre.responders.tastes.spelling import stems_of
from maitre.responders.tastes.topics import key_of, profile_of, topic_of
from maitre.restaurant.description import Dish

Role = Literal["without", "with", "named"]

REFUSING = (
    r"no|(?:is|are)n'?t|not(?: keen on| a fan of| into)?|without|avoid|except|allergic to|"
    r"(?:can'?t|cannot|don'?t|doesn'?t) (?:eat|have|like|touch|want|do|stand)|(?:won'?t|never) (?:eat|touch)\w*|"
    r"hates?|dislikes?"
)
HOLDING = r"with|ha(?:s|ve|ving)(?: got)?|got|contain(?:s|ing)?|includ(?:es?|ing)|us(?:es?|ing)"
SOME = r"(?: (?:any|some|too|much|added|a|an|traces? of|(?:kind|sort)s? of))* $"
WITHOUT = re.compile(
    rf"\b(?:{REFUSING}|w/o|free (?:of|from)|avoid(?:s|ing)|excluding|minus|zero|neither|other than|apart from|"
    rf"(?:any|every)thing but|lea(?:ves?|ving) out|(?:not|nothing|never|(?:do|does|is|are|has|have|wo)n'?t)"
    rf"(?: (?:made|cooked|served|comes?|that|anything))? (?:{HOLDING})){SOME}"
)
WITH = re.compile(rf"\b(?:{HOLDING}){SOME}")
# "You don't have lobster?" and "do you have lobster?" ask what is served, and "goes with fish" what to drink.
OF_THE_HOUSE = re.compile(
    r"\b(?:(?:you|u|ya|we|i)(?: guys| still)? (?:have got|have|got)|(?:you|u) (?:don'?t|do not) (?:have|do)|"
    rf"(?:you|u) (?:have|got) no|^\W*got|(?:go|goes|pairs?)(?: \w+)? with){SOME}"
)
THEN_WITHOUT = re.compile(rf"{IS_FREE.pattern}| allergy\b")
THEN_WITHIN = re.compile(r" in\b(?! (?:the |your )?(?:menu|season|stock))")
AND = re.compile(r"-?(?:\s*[,/&]\s*|\s+)(?:(?:and|or|nor|and/or) )?(?:any )?")
# The lexicon would pass over the nuts of "nut-free", and take "contain nuts" for a tag that is so written.
CUES_ALONE = re.compile(rf"{IS_FREE.pattern}|\b(?:contains?|has|includes?)\b")
LONGEST_CUE = 60
# To leave one of these out is to leave out its whole group.
STAPLES = frozenset(["milk", "wheat"])


class Asked(NamedTuple):
    """word: the menu's own tag for the food, or else the guest's word. is_served: some dish has it."""

    word: str
    role: Role
    start: int
    end: int
    is_served: bool


def foods_asked(text: str, menu: Sequence[Dish]) -> list[Asked]:
    """`text` is in lower case. One cue does for a list: "without eggs, nuts or fish", "nut and egg free"."""
    mentions = foods_in(CUES_ALONE.sub(lambda cue: "," * len(cue[0]), text), menu)
    roles: list[Role] = []
    run = 0  # where the list began
    for at, mention in enumerate(mentions):
        goes_on = at and AND.fullmatch(text, mentions[at - 1].end, mention.start)
        run = run if goes_on else at
        roles.append(roles[-1] if goes_on else _role_after(text[max(mention.start - LONGEST_CUE, 0) : mention.start]))
        if THEN_WITHOUT.match(text, mention.end):
            # In "the tacos nut-free", nothing joins the two.
            is_joined = goes_on and goes_on[0].strip()
            first = run if is_joined else at
            roles[first:] = ["without"] * (at + 1 - first)
        elif roles[-1] == "named" and THEN_WITHIN.match(text, mention.end) and not _is_definite(text, mentions[run]):
            roles[run:] = ["with"] * (at + 1 - run)
    return [
        Asked(_word(text, one), role, one.start, one.end, bool(one.dishes))
        for one, role in zip(mentions, roles, strict=True)
    ]


def shown_by(dish: Dish, food: str) -> str | None:
    """The dish's own tag or word that is a kind of the food: "peanuts", for nuts."""
    profile, topic = profile_of(dish), topic_of(food)
    if not profile.has(topic):
        return None
    return next((mark.written for mark in profile.showing(topic)), food)


def wider_tag(dish: Dish, food: str) -> str | None:
    """A tag that may stand for the food: "nuts", for peanuts."""
    wider = hierarchy().paths.get(key_of(food), ())[1:-1]
    return next((tag for tag in dish.tags if key_of(tag) in wider), None)


def may_have(dish: Dish, food: str, menu: Sequence[Dish]) -> bool:
    """As for an allergy. But that a dish lacks a mark such as "vegan" is no sign of cheese in it."""
    is_a_group = key_of(food) in hierarchy().allergens | STAPLES
    return allergy_bar(food, dish, tuple(menu) if is_a_group else ()) is not None


def _role_after(ahead: str) -> Role:
    if OF_THE_HOUSE.search(ahead):
        return "named"
    return "without" if WITHOUT.search(ahead) else "with" if WITH.search(ahead) else "named"


def _is_definite(text: str, mention: Mention) -> bool:
    return text.endswith(("the ", "your "), 0, mention.start)


def _word(text: str, mention: Mention) -> str:
    said, key = text[mention.start : mention.end], key_of(mention.topic)
    tags = (tag for dish in mention.dishes for tag in dish.tags if key_of(tag) == key)
    is_as_said = key_of(said) == key and stems_of(said) != stems_of(mention.topic)
    return next(tags, said if is_as_said else mention.topic)
