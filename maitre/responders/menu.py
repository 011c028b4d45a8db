"""Answers from the menu: a dish that is named, the dishes that suit a diet, course or price, or all of it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from maitre.language.phrasing import say_list, say_price
from maitre.responders.budget import CHEAPER, below, read_budget, read_extreme
from maitre.responders.choices import (
    DIETS,
    MOST_DESCRIBED,
    OF_A_PICTURE,
    OF_INGREDIENTS,
    OF_PRICE,
    fits,
    food_words,
    marks,
    read_choice,
)
from maitre.responders.lines import DONT_KNOW, Line
from maitre.responders.subject import Choice
from maitre.responders.tastes.foods import family_of, foods_in, is_drink, topics_of
from maitre.restaurant.description import Dish, Restaurant

ASK_THE_KITCHEN = Line("ask_the_kitchen")
TOGETHER = re.compile(r"\b(?:total|altogether|together|combined|both|in all|come to|add up|plus)\b")
# What the menu has no place for.
BEYOND_THE_MENU = re.compile(
    r"\b(?:calori\w+|kcal|portions?|how (?:big|large|hot|spicy)|comes? with|served? with|sides?|sauce|cooked|"
    r"made|fried|fresh|frozen|organic|free[ -]range|local\w*|sourc\w+|bones?|swap|substitut\w+|instead|without|"
    r"halal|kosher|alcohol|goes? (?:well )?with|pairs?|what'?s in|what is in|what (?:kind|sort|type) of|filling|"
    r"sugar|salt\w*|pregnan\w+|diabet\w+|shar(?:e|ing))\b"
)
PLACES = {"first": 0, "1st": 0, "second": 1, "2nd": 1, "third": 2, "3rd": 2, "fourth": 3, "last": -1}
PLACE = re.compile(rf"\bthe ({'|'.join(PLACES)})\b")


def answer_menu(restaurant: Restaurant, question: str, before: Choice | None = None) -> tuple[list[Line], Choice]:
    """With a choice made `before`, a new course keeps its diet, and a new diet its course."""
    menu, currency = restaurant.menu, restaurant.currency
    if not menu:
        return [DONT_KNOW], Choice()
    choice, extreme = read_choice(restaurant, question), read_extreme(question)
    if before and not choice.budget:
        choice = replace(choice, budget=read_budget(question, of_prices=True))
    if choice.dishes and (not choice.avoided or _names_more_than_marks(choice, question)):
        return answer_of_dishes(restaurant, question, Choice(choice.dishes), named=True)
    if (lacking := not_on_the_menu(restaurant, question)) and not (choice.wanted or choice.avoided):
        return lacking
    if choice == Choice() and not extreme and not (before and CHEAPER.search(question.lower())):
        return [
            Line("menu", {"dishes": listing(menu, currency)}) if food_words(restaurant, question) else DONT_KNOW
        ], choice
    choice = _going_on(choice, before, question, menu) if before else choice
    fitting = [dish for dish in menu if fits(dish, choice)]
    if not fitting:
        dearer = [dish for dish in menu if fits(dish, replace(choice, budget=()))]
        if not dearer:
            return [Line("menu_none")], replace(choice, dishes=())
        end = "cheapest" if choice.budget[0] == "0" else "dearest"
        line, found = _extreme(dearer, end, currency)
        return [Line("menu_none_at_that_price"), line], replace(choice, dishes=found)
    if extreme:
        line, found = _extreme(fitting, extreme, currency)
        return [line], replace(choice, dishes=found)
    choice = replace(choice, dishes=tuple(dish.name for dish in fitting))
    dishes = {"dishes": listing(fitting, currency)}
    if choice.avoided:
        return [Line("menu_avoiding", dishes | {"kind": say_list(choice.avoided, "or")})], choice
    if choice.wanted:
        name = "menu_marked_at_that_price" if choice.budget else "menu_marked"
        return [Line(name, dishes | {"kind": say_list(choice.wanted)})], choice
    return [Line("menu_at_that_price" if choice.budget else "menu", dishes)], choice


def answer_of_dishes(
    restaurant: Restaurant, question: str, before: Choice, *, named: bool = False
) -> tuple[list[Line], Choice]:
    """About the dishes just spoken of, or `named`. A mark that is absent proves nothing, so there is no yes or no."""
    text, currency = question.lower(), restaurant.currency
    dishes, asked = [d for d in restaurant.menu if d.name in before.dishes], read_choice(restaurant, question)
    if (place := PLACE.search(text)) and not named and PLACES[place[1]] < len(dishes):
        dishes = [dishes[PLACES[place[1]]]]
        before = replace(before, dishes=(dishes[0].name,))
    if (extreme := read_extreme(question) or "cheapest" * ("cheaper" in text)) and len(dishes) > 1:
        line, found = _extreme(dishes, extreme, currency)
        return [line], replace(before, dishes=found)
    # The "pork" of "how much is the pork?" only names the dish.
    tags = [tag for tag in (*asked.wanted, *asked.avoided) if not (named and _is_in_a_name(tag, before))]
    answers = [line for tag in tags for line in _whether_marked(dishes, tag)]
    if answers:
        wanted, avoided = (*before.wanted, *asked.wanted), (*before.avoided, *asked.avoided)
        choice = replace(before, wanted=tuple(dict.fromkeys(wanted)), avoided=tuple(dict.fromkeys(avoided)))
        prices = described(dishes, currency) if OF_PRICE.search(text) else []
        return [*prices, *answers, ASK_THE_KITCHEN], choice
    answers = described(dishes, currency)
    if len(dishes) > 1 and TOGETHER.search(text):
        answers.append(Line("dishes_together", {"price": say_price(sum(dish.price for dish in dishes), currency)}))
    if OF_A_PICTURE.search(text):
        return answers + [Line("no_picture")] * (not any(dish.picture for dish in dishes)), before
    lacking = any(not mention.dishes for mention in foods_in(question, restaurant.menu))
    wants_more = OF_INGREDIENTS.search(text) or BEYOND_THE_MENU.search(text) or lacking
    return answers + [ASK_THE_KITCHEN] * bool(wants_more or not (named or OF_PRICE.search(text))), before


def not_on_the_menu(restaurant: Restaurant, question: str) -> tuple[list[Line], Choice] | None:
    """For a food that no dish's name or tags hold, with what is nearest to it. The file says nothing of drinks."""
    mentions = foods_in(question, restaurant.menu)
    if not mentions or any(mention.dishes for mention in mentions):
        return None
    foods = list(dict.fromkeys(mention.topic for mention in mentions if not is_drink(mention.topic)))
    if not foods:
        return [DONT_KNOW], Choice()
    families = {family_of(food) for food in foods}
    near = [dish for dish in restaurant.menu if families & topics_of(dish)][:MOST_DESCRIBED]
    lacking = {"food": say_list(foods[:MOST_DESCRIBED], "or")}
    if not near:
        return [Line("not_on_the_menu", lacking, buttons=("See the menu",))], Choice()
    dishes = say_list(priced(dish, restaurant.currency) for dish in near)
    return [Line("not_on_the_menu_but", lacking | {"dishes": dishes})], Choice(tuple(dish.name for dish in near))


def described(dishes: Sequence[Dish], currency: str) -> list[Line]:
    if len(dishes) > MOST_DESCRIBED:
        return [Line("menu", {"dishes": listing(dishes, currency)})]
    return [_describe(dish, currency) for dish in dishes]


def priced(dish: Dish, currency: str) -> str:
    return f"{dish.name} ({say_price(dish.price, currency)})"


def listing(dishes: Sequence[Dish], currency: str) -> str:
    courses = list(dict.fromkeys(dish.course for dish in dishes))
    by_course = groupby(sorted(dishes, key=lambda dish: courses.index(dish.course)), key=lambda dish: dish.course)
    return "\n".join(
        f"{course.capitalize()}: " + ", ".join(priced(dish, currency) for dish in group) for course, group in by_course
    )


def _names_more_than_marks(choice: Choice, question: str) -> bool:
    """ "Is the tart nut-free?" is about the tart, while "no pork, please" is about all else."""
    others = [
        name for name in choice.dishes if not any(tag.removesuffix("s") in name.lower() for tag in choice.avoided)
    ]
    return bool(others) and bool(re.search(r"\b(?:is|are|does|in|the)\b", question.lower()))


def _is_in_a_name(tag: str, choice: Choice) -> bool:
    return any(re.search(rf"\b{re.escape(tag.removesuffix('s'))}s?\b", name.lower()) for name in choice.dishes)


def _going_on(choice: Choice, before: Choice, question: str, menu: Sequence[Dish]) -> Choice:
    budget, prices = choice.budget or before.budget, [dish.price for dish in menu if dish.name in before.dishes]
    if prices and not choice.budget and CHEAPER.search(question.lower()):
        budget = below(min(prices))
    if choice.wanted or choice.avoided:
        return replace(choice, courses=choice.courses or before.courses, budget=budget)
    diets = tuple(tag for tag in before.wanted if tag in DIETS)
    return replace(
        choice, wanted=diets, avoided=before.avoided, courses=choice.courses or before.courses, budget=budget
    )


def _whether_marked(dishes: Sequence[Dish], tag: str) -> list[Line]:
    marked = [dish.name for dish in dishes if tag in marks(dish)]
    others = [dish.name for dish in dishes if dish.name not in marked]
    lines = [Line("dish_is_marked", {"dishes": say_list(marked), "kind": tag})] if marked else []
    return lines + ([Line("dish_is_not_marked", {"dishes": say_list(others, "or"), "kind": tag})] if others else [])


def _extreme(dishes: Sequence[Dish], end: str, currency: str) -> tuple[Line, tuple[str, ...]]:
    price = (min if end == "cheapest" else max)(dish.price for dish in dishes)
    names = tuple(dish.name for dish in dishes if dish.price == price)[:MOST_DESCRIBED]
    return Line(f"menu_{end}", {"dishes": say_list(names, "or"), "price": say_price(price, currency)}), names


def _describe(dish: Dish, currency: str) -> Line:
    values = {"dish": dish.name, "price": say_price(dish.price, currency)}
    return Line("dish_marked", values | {"tags": ", ".join(dish.tags)}) if dish.tags else Line("dish", values)
