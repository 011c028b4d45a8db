"""Answers from the menu: a dish that is named, the dishes that suit a diet, course or price, or all of it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from maitre.language.phrasing import say_list
from maitre.responders.budget import CHEAPER, below, read_budget, read_extreme
from maitre.responders.choices import (
    ABOUT_FOOD,
    DIETS,
    MOST_DESCRIBED,
    OF_A_PICTURE,
    fits,
    food_words,
    mark_for,
    marks,
    read_choice,
    seeks_an_allergen,
)
from maitre.responders.dishes import (
    ALL_ON_THE_MENU,
    ASK_THE_KITCHEN,
    answer_of_dishes,
    asks_for_more,
    extreme_of,
    is_in_a_name,
    listing,
    priced,
)
from maitre.responders.lines import DONT_KNOW, Line
from maitre.responders.subject import Choice
from maitre.responders.tastes.foods import foods_in, is_drink
from maitre.responders.tastes.memory import Tastes
from maitre.responders.tastes.statements import Statement
from maitre.restaurant.description import Dish, Restaurant

OF_SPECIALS = re.compile(r"\bspecials\b|\b(?:today|tonight|day)'?s special\b|\bof the day\b")
MOST_NEAR = 2
POINTING = re.compile(r"\b(?:is|are|does|in|the)\b")


def answer_menu(restaurant: Restaurant, question: str, before: Choice | None = None) -> tuple[list[Line], Choice]:
    """With a choice made `before`, a new course keeps its diet, and a new diet its course."""
    menu, text = restaurant.menu, question.lower()
    if not menu:
        return [DONT_KNOW], Choice()
    choice, end = read_choice(restaurant, question), read_extreme(question)
    # "Is the tart nut-free?" is about the tart, while "no pork, please" is about all else.
    is_ruled_out = choice.avoided and (
        any(is_in_a_name(tag, choice.dishes) for tag in choice.avoided) or not POINTING.search(text)
    )
    if choice.dishes and not is_ruled_out:
        return answer_of_dishes(restaurant, question, Choice(choice.dishes), named=True)
    if not (choice.wanted or choice.avoided) and (lacking := not_on_the_menu(restaurant, question)):
        return lacking
    if before:
        choice = _going_on(choice, before, question, menu)
    if choice != Choice() or end:
        lines, choice = _those_that_fit(restaurant, _as_the_menu_marks(choice, menu), end)
        return lines + _caution(restaurant, question), choice
    if not (food_words(restaurant, question) or before):
        return [DONT_KNOW], choice
    whole = Line("menu", {"dishes": listing(menu, restaurant.currency)})
    if OF_SPECIALS.search(text):
        return [Line("no_specials"), whole], choice
    if asks_for_more(OF_A_PICTURE.sub("", ABOUT_FOOD.sub("", text))):
        return [whole, ALL_ON_THE_MENU], choice
    return [whole], choice


def not_on_the_menu(restaurant: Restaurant, question: str) -> tuple[list[Line], Choice] | None:
    """For a food that no dish's name or tags hold, with what is nearest to it. The file says nothing of drinks."""
    mentions = foods_in(question, restaurant.menu)
    if not mentions or any(mention.dishes for mention in mentions):
        return None
    foods = list(dict.fromkeys(mention.topic for mention in mentions if not is_drink(mention.topic)))[:MOST_DESCRIBED]
    if not (foods and restaurant.menu):
        return [DONT_KNOW], Choice()
    wished, lacking = Tastes().after(Statement(food, "liked") for food in foods), {"food": say_list(foods, "or")}
    caution = _caution(restaurant, question)
    if caution or not (near := [dish for dish in restaurant.menu if wished.appeal(dish)][:MOST_NEAR]):
        return [Line("not_on_the_menu", lacking, buttons=("See the menu",)), *caution], Choice()
    dishes = say_list(priced(dish, restaurant.currency) for dish in near)
    return [Line("not_on_the_menu_but", lacking | {"dishes": dishes})], Choice(tuple(dish.name for dish in near))


def _caution(restaurant: Restaurant, question: str) -> list[Line]:
    """An allergen may be in more dishes than show it."""
    return [ASK_THE_KITCHEN] if seeks_an_allergen(restaurant, question) else []


def _as_the_menu_marks(choice: Choice, menu: Sequence[Dish]) -> Choice:
    """Few menus mark dishes dairy-free, but many mark them vegan, or mark the dairy."""
    marked = {mark for dish in menu for mark in marks(dish)}
    if "dairy-free" not in choice.wanted or "dairy-free" in marked or marked.isdisjoint(("vegan", "dairy", "milk")):
        return choice
    wanted = tuple(tag for tag in choice.wanted if tag != "dairy-free")
    return replace(choice, wanted=wanted, avoided=tuple(dict.fromkeys((*choice.avoided, "dairy"))))


def _those_that_fit(restaurant: Restaurant, choice: Choice, end: str | None) -> tuple[list[Line], Choice]:
    at_any_price = [dish for dish in restaurant.menu if fits(dish, replace(choice, budget=()), restaurant.menu)]
    fitting = [dish for dish in at_any_price if fits(dish, choice, restaurant.menu)]
    if not at_any_price:
        return [Line("menu_none")], replace(choice, dishes=())
    if end or not fitting:
        nearest = "cheapest" if choice.budget[:1] == ("0",) else "dearest"
        line, found = extreme_of(fitting or at_any_price, end if end and fitting else nearest, restaurant.currency)
        return [line] if fitting else [Line("menu_none_at_that_price"), line], replace(choice, dishes=found)
    choice = replace(choice, dishes=tuple(dish.name for dish in fitting))
    dishes = {"dishes": listing(fitting, restaurant.currency)}
    if choice.avoided:
        return [Line("menu_avoiding", dishes | {"kind": say_list(choice.avoided, "or")})], choice
    if choice.wanted:
        name = "menu_marked_at_that_price" if choice.budget else "menu_marked"
        kinds = (dict.fromkeys(mark_for(dish, tag) or tag for dish in fitting) for tag in choice.wanted)
        return [Line(name, dishes | {"kind": say_list(say_list(words, "or") for words in kinds)})], choice
    return [Line("menu_at_that_price" if choice.budget else "menu", dishes)], choice


def _going_on(choice: Choice, before: Choice, question: str, menu: Sequence[Dish]) -> Choice:
    budget = read_budget(question, of_prices=True) or cheaper_than(before, question, menu) or before.budget
    choice = replace(choice, courses=choice.courses or before.courses, budget=budget)
    if choice.wanted or choice.avoided:
        return choice
    return replace(choice, wanted=tuple(tag for tag in before.wanted if tag in DIETS), avoided=before.avoided)


def cheaper_than(before: Choice, question: str, menu: Sequence[Dish]) -> tuple[str, ...]:
    """The budget that "anything cheaper?" sets."""
    prices = [dish.price for dish in menu if dish.name in before.dishes]
    return below(min(prices)) if prices and CHEAPER.search(question.lower()) else ()
