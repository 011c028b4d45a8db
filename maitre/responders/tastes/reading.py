"""What a message says of a guest's tastes, and what it asks of the memory."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from maitre.responders.tastes.alarms import NO_ALLERGY_AT_ALL, alarmed
from maitre.responders.tastes.diets import LAPSED, diet_stance, is_denied, is_of_nobody
from maitre.responders.tastes.lists import ALLERGIC, LISTING, SUPPOSED, Listed, lists_in
from maitre.responders.tastes.meaning import meaning_of, settled
from maitre.responders.tastes.outline import Outline, Thing, outline_of
from maitre.responders.tastes.people import KIN, is_of_a_companion, named_afterwards
from maitre.responders.tastes.requests import Request, read_request
from maitre.responders.tastes.statements import Stance, Statement
from maitre.restaurant.description import Dish

__all__ = ["Request", "Stance", "Statement", "read_request", "read_statements"]

MOST_IN_VIEW = 3
PLURALS = frozenset(["them", "those", "these", "em", "either", "both", "neither"])
PLACES = {"first": 0, "second": 1, "third": 2, "last": -1}
OF_A_NAME = re.compile(r"\b(?:name|names|surname|called|spelt|spelled|under|mr|mrs|ms|miss)\b")
ENDS_A_WISH = re.compile(r" (?:(?:foods?|dish|please|tonight|today|now|really) )*(?:[.,@]|(?:and|but|what|so)\b)")
BUT_ANOTHER_IS = re.compile(
    rf"[^@]{{0,20}}? (?:but|,|[.]|though) (?:(?P<me>i)|(?:my|our|the) {KIN}|he|she) (?:am|is|are|do|does|has|have) "
    r"(?:[.,]|though)"
)
ADDITION = re.compile(
    r" (?:(?:oh|sorry|ah|,) )*(?P<and>(?:(?:and|also|plus) ){1,2})?(?:to )?@ (?P<too>too |as well )?(?:[.] )?"
)
UNDONE: dict[Stance, Stance] = {"no allergy": "allergy", "no diet": "diet", "rejected": "liked"}


def read_statements(
    text: str, menu: Sequence[Dish], in_view: Sequence[Dish] = (), *, just_said: Sequence[Statement] = ()
) -> tuple[Statement, ...]:
    """In order of saying.

    in_view: the dishes just spoken of, which "that" or "it" may mean.
    just_said: the statements of the message before, which "and garlic too" may add to.
    """
    outline = outline_of(text, menu)
    if all(thing.kind == "pronoun" and not in_view for thing in outline.things):
        return ()
    if just_said and _only_adds(outline) and not just_said[-1].stance.endswith("diet"):
        return tuple(replace(just_said[-1], topic=thing.topic) for thing in outline.things)
    lists = lists_in(outline)
    placed = [*_of_foods(outline, lists, in_view), *_of_diets(outline), *_of_alarms(outline, lists)]
    placed += [(at, other) for at, one in placed if (other := _of_another(one, outline.after(at)))]
    return settled([statement for _, statement in sorted(placed, key=lambda pair: pair[0])])


def _only_adds(outline: Outline) -> bool:
    is_a_list = all(thing.kind == "food" for thing in outline.things) and all(
        map(LISTING.fullmatch, outline.gaps[1:-1])
    )
    addition = ADDITION.fullmatch(f"{outline.gaps[0]}@{outline.gaps[-1]}")
    return is_a_list and bool(addition and (addition["and"] or addition["too"]))


def _of_foods(outline: Outline, lists: list[Listed], in_view: Sequence[Dish]) -> Iterator[tuple[int, Statement]]:
    antecedent: list[Thing] = []
    whole = " ".join(outline.gaps)
    is_of_a_name, is_no_allergy = bool(OF_A_NAME.search(whole)), bool(NO_ALLERGY_AT_ALL.search(whole))
    for listed in lists:
        things, last = [outline.things[at] for at in listed.places], listed.places[-1]
        ahead, after = outline.before(listed.places[0]), outline.after(last)
        cue = _in_its_place(listed.cue, ahead, after)
        if things[0].kind == "pronoun":
            cue = cue if _suits_a_pronoun(cue, ahead, bool(antecedent)) else None
            things = (things[0].topic not in PLACES and antecedent) or _pointed_at(things[0].topic, in_view)
        elif not (antecedent and ahead.endswith(" in the ")):
            antecedent = things
        if cue == "symptom" and is_no_allergy:
            cue = "rejected"
        if cue and not (cue == "left out" and is_of_a_name and ahead.endswith(" not ")):
            companion = _whose(outline, listed.places)
            yield from ((last, one) for thing in things for one in meaning_of(cue, thing, companion=companion))


def _in_its_place(cue: str | None, ahead: str, after: str) -> str | None:
    """The cue, as the words around its list leave it."""
    if cue == "wanted":  # "I'd like the lamb" is an order, and "a cake for her birthday" a note.
        is_a_craving = "thing " in ahead[-25:] or (ENDS_A_WISH.match(after) and not ahead.endswith((" the ", " a ")))
        return "liked" if is_a_craving else None
    if cue == "once":
        return "rejected" if LAPSED.match(after) and not re.search(r"\b(?:hate|dislike)\b", ahead) else "neutral"
    if cue in ALLERGIC and "used to" in ahead[-35:] and (LAPSED.match(after) or re.search("gr[eo]wn? out", after)):
        return "no allergy"
    if cue == "eaten" and re.match(r" (?:again|now)\b", after):
        return "eaten again"
    return cue


def _suits_a_pronoun(cue: str | None, ahead: str, has_antecedent: bool) -> bool:
    """A bare "that's fine" or "can't do that" is more likely about the booking."""
    if cue == "left out":
        return not has_antecedent and ahead.endswith(" not ")
    is_of_food = has_antecedent or (cue != "neutral" and not ahead.endswith((" do ", " take ", " for ")))
    return is_of_food and cue != "eaten"


def _pointed_at(pronoun: str, in_view: Sequence[Dish]) -> list[Thing]:
    if pronoun in PLACES:
        dishes = in_view[PLACES[pronoun] :][:1]
    else:
        dishes = in_view if len(in_view) <= (MOST_IN_VIEW if pronoun in PLURALS else 1) else ()
    return [Thing("food", dish.name) for dish in dishes]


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
            yield at, Statement(topic, stance, _whose(outline, range(at, at + 1)))


def _self_evident(thing: Thing, *, is_taken_back: bool) -> Stance:
    if thing.kind == "coeliac":
        return "no allergy" if is_taken_back else "allergy"
    return "rejected" if is_taken_back else "liked"


def _of_alarms(outline: Outline, lists: list[Listed]) -> Iterator[tuple[int, Statement]]:
    for listed, gap in dict(alarmed(outline, lists)).items():
        was = _whose(outline, listed.places)
        companion = is_of_a_companion(outline.gaps[gap], was=was) if gap > listed.places[-1] else was
        for at in listed.places:
            yield from (
                (listed.places[-1], one) for one in meaning_of("allergy", outline.things[at], companion=companion)
            )


def _of_another(statement: Statement, after: str) -> Statement | None:
    """As in "I'm not allergic to nuts, but my son is"."""
    other = BUT_ANOTHER_IS.match(after) if statement.stance in UNDONE else None
    return replace(statement, stance=UNDONE[statement.stance], companion=not other["me"]) if other else None


def _whose(outline: Outline, places: range) -> bool:
    named = named_afterwards(outline.after(places[-1]))
    return outline.of_companion[places[0]] if named is None else named
