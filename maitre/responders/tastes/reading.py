"""What a message says of a guest's tastes, and what it asks of the memory."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from maitre.responders.tastes.afterthoughts import following_on, still_meant
from maitre.responders.tastes.alarms import alarmed, asked_in_general
from maitre.responders.tastes.diets import diet_stance, is_denied, is_of_nobody
from maitre.responders.tastes.lists import SUPPOSED, Listed, lists_in
from maitre.responders.tastes.meaning import meaning_of, settled
from maitre.responders.tastes.outline import Outline, Thing, outline_of
from maitre.responders.tastes.people import KIN, is_of_a_companion
from maitre.responders.tastes.requests import Request, read_request
from maitre.responders.tastes.statements import Stance, Statement
from maitre.responders.tastes.stating import stated_of_foods
from maitre.restaurant.description import Dish

__all__ = ["Request", "Stance", "Statement", "read_request", "read_statements"]

# In a longer message, "it" is seldom the dish.
LONGEST_REACTION = 70
BUT_ANOTHER_IS = re.compile(
    rf"[^@]{{0,20}}? (?:but|,|[.]|though) (?:(?P<me>i)|(?:my|our|the) {KIN}|he|she) (?:am|is|are|do|does|has|have) "
    r"(?:[.,]|though)"
)
SO_IS_ANOTHER = re.compile(rf" (?:\w+ )?(?:, )?(?:and )?(?:so|as) (?:is|does|has|are|do) (?:my|our) {KIN}\b")
UNDONE: dict[Stance, Stance] = {"no allergy": "allergy", "no diet": "diet", "rejected": "liked"}


def read_statements(
    text: str, menu: Sequence[Dish], in_view: Sequence[Dish] = (), *, just_said: Sequence[Statement] = ()
) -> tuple[Statement, ...]:
    """In order of saying.

    in_view: the dishes just spoken of, which "that" or "it" may mean.
    just_said: the statements of the message before, which "and garlic too" may add to and "I meant leeks" correct.
    """
    outline = outline_of(text, menu)
    in_view = in_view if len(text) <= LONGEST_REACTION else ()
    if not just_said and all(thing.kind == "pronoun" and not in_view for thing in outline.things):
        return ()
    lists, meant = lists_in(outline), still_meant(outline, just_said, has_a_dish_in_view=bool(in_view))
    placed = [*stated_of_foods(text, outline, lists, in_view, meant), *_of_diets(outline), *_of_alarms(outline, lists)]
    placed += [(at, other) for at, one in placed if (other := _of_another(one, outline.after(at)))]
    general = asked_in_general(text, outline)
    said = [one for at, one in sorted(placed, key=lambda pair: pair[0]) if at not in general]
    return settled(following_on(outline, lists, said, just_said) if just_said else said)


def _of_diets(outline: Outline) -> Iterator[tuple[int, Statement]]:
    previous = None
    for at, thing in enumerate(outline.things):
        topic, stance = thing.topic, None
        if thing.kind in ("diet", "free"):
            stance = diet_stance(outline, at, previous)
        elif thing.kind in ("coeliac", "craving") and not is_of_nobody(outline, at):
            is_taken_back = is_denied(outline, at) and not SUPPOSED.search(outline.before(at))
            stance = _self_evident(thing, is_taken_back=is_taken_back)
        previous = stance if stance in ("diet", "no diet") else None
        if thing.kind == "free":
            stance = "allergy" if stance == "diet" else None
        elif thing.kind == "diet" and stance in ("liked", "rejected"):
            topic, stance = f"{topic} food", stance if topic in ("vegan", "vegetarian") else None
        if stance:
            yield at, Statement(topic, stance, outline.is_of_a_companion(range(at, at + 1)))


def _self_evident(thing: Thing, *, is_taken_back: bool) -> Stance:
    if thing.kind == "coeliac":
        return "no allergy" if is_taken_back else "allergy"
    return "rejected" if is_taken_back else "liked"


def _of_alarms(outline: Outline, lists: list[Listed]) -> Iterator[tuple[int, Statement]]:
    for listed, gap in dict(alarmed(outline, lists)).items():
        was = outline.is_of_a_companion(listed.places)
        companion = is_of_a_companion(outline.gaps[gap], was=was) if gap > listed.places[-1] else was
        for at in listed.places:
            yield from (
                (listed.places[-1], one) for one in meaning_of("allergy", outline.things[at], companion=companion)
            )


def _of_another(statement: Statement, after: str) -> Statement | None:
    """As in "I'm not allergic to nuts, but my son is"."""
    if SO_IS_ANOTHER.match(after):
        return replace(statement, companion=True)
    other = BUT_ANOTHER_IS.match(after) if statement.stance in UNDONE else None
    return replace(statement, stance=UNDONE[statement.stance], companion=not other["me"]) if other else None
