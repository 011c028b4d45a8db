"""Answers about particular dishes. A mark that is absent proves nothing, so there is never a yes or a no."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import groupby

from maitre.language.notes import ALLERGEN
from maitre.language.phrasing import say_list, say_price
from maitre.responders.budget import read_extreme
from maitre.responders.choices import (
    DIETS,
    MOST_DESCRIBED,
    OF_A_PICTURE,
    OF_INGREDIENTS,
    OF_PRICE,
    courses_of,
    mark_for,
    read_choice,
)
from maitre.responders.cues import ASPECT, LITTLE
from maitre.responders.ingredients import wider_tag
from maitre.responders.lines import Line
from maitre.responders.subject import Choice
from maitre.responders.tastes.foods import foods_in, is_drink
from maitre.restaurant.description import Dish, Restaurant

ASK_THE_KITCHEN, ALL_ON_THE_MENU = Line("ask_the_kitchen"), Line("all_on_the_menu")
TOGETHER = re.compile(r"\b(?:total|altogether|together|combined|both|in all|come to|add up|plus)\b")
A_QUANTITY = re.compile(
    r"\b(?:(?<!the )(?:two|three|four|five|six)|[2-9]x?(?= [a-z])|x[2-9]|half|double|couple|twice)\b"
)
PLACES = {"first": 0, "1st": 0, "second": 1, "2nd": 1, "third": 2, "3rd": 2, "fourth": 3, "last": -1}
PLACE = re.compile(rf"\bthe ({'|'.join(PLACES)})\b(?! (?:table|sitting|seating|order|booking|time|day|course))")
# The words of a question that a dish's price and marks answer in full.
PLAIN = re.compile(
    r"\b(?:tell|describe|info\w*|know|details?|menu|serve|sell|offer|dish(?:es)?|right|correct|confirm|thought|"
    r"sounds?|nice|lovely|hello|hey|see|show|quid|pounds?|fiver|tenner|heard|sa(?:id|ys?)|was|yeah|yes|thing|"
    rf"look|kind|sort|type|whole|full|list|send|read|today|tonight|moment|guys|now|{'|'.join(PLACES)})\b"
)
A_THING = re.compile(
    r"(?:\b(?:the|your|(?:what|how) about|much (?:is|are|for|do|does)|(?:pic(?:ture)?|photo|image)s? of)|^\W*and)"
    r"(?= (?:an? |some )?([^\W\d]{3,}))"
)
THE_SAME = re.compile(r"\b(?:it|its|they|them)\b")
# What any dish has, or may be.
OF_ANY_DISH = re.compile(
    r"(?:portion|serving|size|plate|bowl|slice|piece|sauce|dressing|side|topping|filling|ingredient|allerg|calori|"
    r"recipe|tast|flavou?r|spic|pic|photo|image|total|lot|other|rest|cheap|dear|least|most|two|three|four|five|six|"
    r"both|half|kid|child|tax|vat|without|per\b|person|altogether|together)"
)


def names_something_else(text: str, dishes: Sequence[str]) -> bool:
    """As "how much is the pozole?" does, though nothing is known of pozole. "And the portion?" doesn't."""
    text, known = text.lower(), " ".join(dishes).lower()
    words = (word for word in A_THING.findall(text) if not (OF_ANY_DISH.match(word) or ASPECT.match(word)))
    is_new = any(not (LITTLE.match(word) or PLAIN.match(word) or word.removesuffix("s") in known) for word in words)
    return is_new and not THE_SAME.search(text)


def answer_of_dishes(
    restaurant: Restaurant, question: str, before: Choice, *, named: bool = False
) -> tuple[list[Line], Choice]:
    """About the dishes just spoken of, or those that the question has `named`."""
    text, currency, asked = question.lower(), restaurant.currency, read_choice(restaurant, question)
    dishes = [dish for dish in restaurant.menu if dish.name in before.dishes]
    if (place := PLACE.search(text)) and not named and PLACES[place[1]] < len(dishes):
        dishes = [dishes[PLACES[place[1]]]]
        before = replace(before, dishes=(dishes[0].name,))
    if len(asked.courses) == 1 and not named and (of_it := [dish for dish in dishes if dish.course in asked.courses]):
        dishes, before = of_it, replace(before, dishes=tuple(dish.name for dish in of_it))
    if (end := read_extreme(question) or "cheapest" * ("cheaper" in text)) and len(dishes) > 1:
        line, found = extreme_of(dishes, end, currency)
        return [line], replace(before, dishes=found)
    # The "pork" of "how much is the pork?" only names the dish.
    tags = [tag for tag in (*asked.wanted, *asked.avoided) if not (named and is_in_a_name(tag, before.dishes))]
    if tags:
        wanted, avoided = (*before.wanted, *asked.wanted), (*before.avoided, *asked.avoided)
        choice = replace(before, wanted=tuple(dict.fromkeys(wanted)), avoided=tuple(dict.fromkeys(avoided)))
        prices = described(dishes, currency) if OF_PRICE.search(text) else []
        return [*prices, *(line for tag in tags for line in _whether_marked(dishes, tag)), ASK_THE_KITCHEN], choice
    if len(asked.courses) > 1 and len(dishes) == 1:
        return [Line("dish_course", {"dish": dishes[0].name, "course": dishes[0].course})], before
    return described(dishes, currency) + _beside_the_prices(restaurant, question, dishes), before


def described(dishes: Sequence[Dish], currency: str) -> list[Line]:
    if len(dishes) > MOST_DESCRIBED:
        return [Line("menu", {"dishes": listing(dishes, currency)})]
    return [_describe(dish, currency) for dish in dishes]


def priced(dish: Dish, currency: str) -> str:
    return f"{dish.name} ({say_price(dish.price, currency)})"


def listing(dishes: Sequence[Dish], currency: str) -> str:
    courses = courses_of(dishes)
    by_course = groupby(sorted(dishes, key=lambda dish: courses.index(dish.course)), key=lambda dish: dish.course)
    return "\n".join(
        f"{course.capitalize()}: " + ", ".join(priced(dish, currency) for dish in group) for course, group in by_course
    )


def together(dishes: Sequence[Dish], currency: str) -> Line:
    return Line("dishes_together", {"price": say_price(sum((dish.price for dish in dishes), Decimal()), currency)})


def extreme_of(dishes: Sequence[Dish], end: str, currency: str) -> tuple[Line, tuple[str, ...]]:
    """`end` is cheapest or dearest."""
    price = (min if end == "cheapest" else max)(dish.price for dish in dishes)
    names = tuple(dish.name for dish in dishes if dish.price == price)[:MOST_DESCRIBED]
    return Line(f"menu_{end}", {"dishes": say_list(names, "or"), "price": say_price(price, currency)}), names


def asks_for_more(text: str, known: str = "") -> bool:
    """Than the menu tells, such as a recipe or a size. It does if it has words beyond the plain and the `known`."""
    words = re.findall(r"[^\W\d]{3,}", LITTLE.sub("", PLAIN.sub("", text)))
    return any(word.removesuffix("s")[:4] not in known for word in words)


def is_in_a_name(tag: str, names: Sequence[str]) -> bool:
    return any(re.search(rf"\b{re.escape(tag.removesuffix('s'))}s?\b", name.lower()) for name in names)


def _beside_the_prices(restaurant: Restaurant, question: str, dishes: Sequence[Dish]) -> list[Line]:
    text, mentions = question.lower(), foods_in(question, restaurant.menu)
    if A_QUANTITY.search(text) and (OF_PRICE.search(text) or TOGETHER.search(text)):
        return [] if TOGETHER.search(text) else [ALL_ON_THE_MENU]  # A sum of one of each would be the wrong one.
    if len(dishes) > 1 and TOGETHER.search(text):
        return [together(dishes, restaurant.currency)]
    if OF_A_PICTURE.search(text):
        return [] if any(dish.picture for dish in dishes) else [Line("no_picture")]
    of_an_allergen = (
        ALLERGEN.search(text) and re.search(r"\b(?:have|has|got|any|with(?:out)?)\b", text) and "you" not in text
    )
    if (
        OF_INGREDIENTS.search(text)
        or of_an_allergen
        or any(not (one.dishes or is_drink(one.topic)) for one in mentions)
    ):
        return [ASK_THE_KITCHEN]
    known = " ".join(
        [*(f"{one.name} {one.course}" for one in dishes), *(text[m.start : m.end] for m in mentions if m.dishes)]
    )
    return [ALL_ON_THE_MENU] if asks_for_more(text, known.lower()) and not OF_PRICE.search(text) else []


def _whether_marked(dishes: Sequence[Dish], tag: str) -> list[Line]:
    """In the menu's own words: asked about nuts, it says "peanuts", and the other way round."""
    marked: dict[str, list[str]] = {}
    others = []
    for dish in dishes:
        if mark := mark_for(dish, tag) or (tag not in DIETS and wider_tag(dish, tag)):
            marked.setdefault(mark, []).append(dish.name)
        else:
            others.append(dish.name)
    lines = [Line("dish_is_marked", {"dishes": say_list(names), "kind": mark}) for mark, names in marked.items()]
    return lines + ([Line("dish_is_not_marked", {"dishes": say_list(others, "or"), "kind": tag})] if others else [])


def _describe(dish: Dish, currency: str) -> Line:
    values = {"dish": dish.name, "price": say_price(dish.price, currency)}
    return Line("dish_marked", values | {"tags": ", ".join(dish.tags)}) if dish.tags else Line("dish", values)
