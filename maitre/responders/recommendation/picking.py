"""Pick dishes for a guest, each with its reason."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from itertools import product

from maitre.language.phrasing import say_list, say_price
from maitre.responders.budget import is_within
from maitre.responders.choices import fits, main_course, marks
from maitre.responders.lines import Line
from maitre.responders.subject import Choice
from maitre.responders.tastes.memory import Tastes
from maitre.restaurant.description import Dish, Restaurant

MOST_COURSES, MOST_TRIED = 4, 8


def open_to(menu: Sequence[Dish], tastes: Tastes, choice: Choice) -> list[Dish]:
    """The dishes that suit what is asked for, and that no allergy, diet or dislike bars. No other is ever picked."""
    among = [dish for dish in menu if not choice.dishes or dish.name in choice.dishes]
    return [dish for dish in among if fits(dish, choice, menu) and not tastes.bar(dish, menu)]


def pick(menu: Sequence[Dish], tastes: Tastes, choice: Choice, *, thrifty: bool = False) -> list[Dish]:
    """The best of each course that is asked for, or else of the menu. A budget is for all of them together."""
    left = [dish for dish in open_to(menu, tastes, choice) if dish.name not in choice.suggested]
    main = main_course(menu)

    def worth(dish: Dish) -> tuple[bool, bool, bool, float]:
        appeal = tastes.appeal(dish)
        liked = appeal.topic if appeal and not appeal.possible else None
        was_just_named = any(one.topic == liked for one in tastes.latest)
        strength = -float(dish.price) if thrifty else appeal.strength if appeal else 0
        return bool(liked), was_just_named, dish.course == main, strength

    groups = [[dish for dish in left if dish.course == course] for course in choice.courses[:MOST_COURSES]] or [left]
    ranked = [sorted(group, key=worth, reverse=True)[:MOST_TRIED] for group in groups if group]
    meals = (
        meal for meal in product(*ranked) if is_within(sum((dish.price for dish in meal), Decimal()), choice.budget)
    )
    return list(next(meals, ()))


def with_its_reason(dish: Dish, restaurant: Restaurant, tastes: Tastes, choice: Choice, *, thrifty: bool) -> Line:
    values = {"dish": dish.name, "price": say_price(dish.price, restaurant.currency)}
    appeal, marked = tastes.appeal(dish), [diet for diet in (*choice.wanted, *tastes.diets) if diet in marks(dish)]
    if appeal and not appeal.possible:
        return Line(
            "suggest_favourite" if appeal.topic == dish.name else "suggest_liked", values | {"topic": appeal.topic}
        )
    if marked:
        return Line("suggest_marked", values | {"kind": say_list(dict.fromkeys(marked))})
    if appeal and appeal.topic in tastes.liked:
        return Line("suggest_possibly_liked", values | {"topic": appeal.topic})
    if choice.budget or thrifty:
        return Line("suggest_for_the_price", values)
    names = {one.name for one in restaurant.menu}
    if avoided := [topic for topic in (*tastes.rejected, *choice.avoided, *tastes.allergies) if topic not in names]:
        return Line("suggest_avoiding", values | {"kind": say_list(list(dict.fromkeys(avoided))[-3:], "or")})
    if tastes.diets or choice.wanted:
        return Line("suggest_for_the_diet", values | {"kind": say_list(dict.fromkeys((*choice.wanted, *tastes.diets)))})
    if tastes:
        return Line("suggest_instead", values)
    return Line("suggest_by_chance", values | {"course": dish.course})
