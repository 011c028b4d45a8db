"""Dishes that the menu lacks, and marks that it doesn't give."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from maitre.responders.choices import DIETS, marks
from maitre.responders.filters.facts import Named
from maitre.responders.filters.reply import Clause, Reply
from maitre.responders.filters.roles import TASTE, is_pleasantry, pleads_ignorance
from maitre.responders.filters.spelling import WORD, plain, stem
from maitre.responders.tastes.foods import Mention, foods_in, is_drink
from maitre.restaurant.description import Dish

OFFER = re.compile(r"\b(?:(?:try|recommend|suggest) (?:the|our)|we (?:have|serve|do)(?: an?| the| some)?) ")
PRICED = re.compile(r"(?: is| costs) [£$€¥]| \([£$€¥]")
TITLED = re.compile(r"\b(?:[Tt]ry|recommend|suggest) (?:the|our) ([A-Z][a-z]+(?: [A-Z][a-z]+){0,3})")
DIET = re.compile(rf"\b(?:{'|'.join(diet.replace('-', '[ -]') for diet in DIETS)}|halal|kosher)\b")
CALLED = re.compile(rf" is (?:marked )?({DIET.pattern})")
OF_THEM = re.compile(r"\W*(?:yes\W+|no\W+)?(?:it|they|that|this|both|the menu marks (?:it|them))\b")
OF_ALL = re.compile(r"\b(?:all|every\w*|entire\w*|only|restaurant|kitchen|we are|menu is|(?:food|dishes) (?:is|are))\b")
LACKS = re.compile(r"\b(?:not (?:have|serve|do|offer)|(?:have|is|are) no)(?: any| an?| the)? $")
HAS = re.compile(r"\b(?:have|has|contains?|with|in it)\b")


def false_dishes(reply: Reply) -> Iterator[str]:
    for clause in reply.doubtful:
        yield from (_of_free_text if reply.free else _of_a_template)(reply, clause)


def absent_foods(reply: Reply, clause: Clause) -> list[Mention]:
    """Those that are not on the menu. A drink may well be served, though the menu lists none."""
    return [food for food in foods_in(clause.rest, reply.restaurant.menu) if not (food.dishes or is_drink(food.topic))]


def is_denied(clause: Clause, food: Mention) -> bool:
    is_off_the_menu = clause.rest.startswith((" is not on", " are not on"), food.end)
    return is_off_the_menu or bool(LACKS.search(clause.rest, 0, food.start))


def marks_in(reply: Reply, clause: Clause) -> list[Named]:
    diets = [Named(*diet.span(), ()) for diet in DIET.finditer(clause.rest)]
    return [*diets, *reply.facts.labels.within(clause.rest)]


def _of_a_template(reply: Reply, clause: Clause) -> Iterator[str]:
    """A template may speak of any food, so it is at fault only where it offers or prices one."""
    offers = {offer.end() for offer in OFFER.finditer(clause.rest)}
    if not clause.negated and (offers or PRICED.search(clause.rest)):
        for food in absent_foods(reply, clause):
            is_offered = food.start in offers and clause.rest[food.start : food.end] not in reply.guests_words
            if is_offered or PRICED.match(clause.rest, food.end):
                yield f"The menu has no {food.topic}."
        for title in TITLED.findall(clause.sentence):
            if plain(title) in clause.rest and not any(
                stem(w) in reply.facts.dishes_by_word for w in WORD.findall(plain(title))
            ):
                yield f"The menu has no {title}."
    for named in clause.dishes:
        called = CALLED.match(clause.text, named.end)
        alike = [dish for other in clause.dishes if other.end >= named.end for dish in other.dishes]
        if called and not any(_has(dish, called[1]) for dish in alike):
            yield f"The menu doesn't mark {named.dishes[0].name} “{called[1]}”."


def _of_free_text(reply: Reply, clause: Clause) -> Iterator[str]:
    if pleads_ignorance(clause) or TASTE.search(clause.rest):
        return
    if is_pleasantry(reply, clause):
        unasked = (f for f in absent_foods(reply, clause) if clause.rest[f.start : f.end] not in reply.guests_words)
        yield from (f"The menu has no {food.topic}." for food in unasked)
    else:
        yield from (
            f"The menu has no {food.topic}." for food in absent_foods(reply, clause) if not is_denied(clause, food)
        )
        yield from _false_marks(reply, clause, [clause.rest[mark.start : mark.end] for mark in marks_in(reply, clause)])
    for named in clause.dishes:
        if LACKS.search(clause.rest, 0, named.start) or clause.rest.startswith(" is not on", named.end):
            yield f"It denies that the menu has {named.dishes[0].name}."


def _false_marks(reply: Reply, clause: Clause, said: Sequence[str]) -> Iterator[str]:
    menu = reply.restaurant.menu
    dishes = clause.dishes or (reply.dishes_meant(clause) if OF_THEM.match(clause.rest) else [])
    for dish, mark in ((dish, mark) for named in dishes for dish in named.dishes for mark in said):
        if _has(dish, mark) == clause.negated:
            yield f"The menu {'marks' if clause.negated else 'does not mark'} {dish.name} “{mark}”."
    if said and not dishes:
        fitting = [dish for dish in menu if all(_has(dish, mark) for mark in said)]
        if bool(fitting) == clause.negated or (OF_ALL.search(clause.rest) and 0 < len(fitting) < len(menu)):
            yield f"The menu doesn't bear out what it says of “{' '.join(dict.fromkeys(said))}” dishes."
    if not said and len({named.dishes for named in clause.dishes}) > 1:
        first, second = clause.dishes[:2]
        if HAS.search(clause.rest, first.end, second.start) and set(first.dishes).isdisjoint(second.dishes):
            yield f"The menu doesn't give {first.dishes[0].name} with {clause.text[second.start : second.end]}."


def _has(dish: Dish, mark: str) -> bool:
    labels = (dish.course, *marks(dish))
    return _key(mark) in map(_key, labels) or _key(mark) in _key(dish.name)


def _key(label: str) -> str:
    return f" {plain(label).replace('-', ' ').removesuffix('s')} "
