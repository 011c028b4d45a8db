"""Pick dishes for a guest, each with its reason."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean

from maitre.language.phrasing import say_list, say_price
from maitre.responders.choices import fits
from maitre.responders.lines import Line
from maitre.responders.subject import Choice
from maitre.responders.tastes.memory import Tastes
from maitre.restaurant.description import Dish, Restaurant


def open_to(menu: Sequence[Dish], tastes: Tastes, choice: Choice) -> list[Dish]:
    """The dishes that suit what is asked for, and that no allergy, diet or dislike bars. No other is ever picked."""
    among = [dish for dish in menu if not choice.dishes or dish.name in choice.dishes]
    return [dish for dish in among if fits(dish, choice) and not tastes.bar(dish, menu)]


def pick(menu: Sequence[Dish], tastes: Tastes, choice: Choice) -> list[Dish]:
    """The best of each course that is asked for, or else of the menu. None has been suggested just before."""
    left = [dish for dish in open_to(menu, tastes, choice) if dish.name not in choice.suggested]
    if not left:
        return []
    courses = list(dict.fromkeys(dish.course for dish in menu))
    main = max(courses, key=lambda course: fmean(dish.price for dish in menu if dish.course == course))

    def worth(dish: Dish) -> tuple[bool, bool, bool, float]:
        appeal = tastes.appeal(dish)
        is_liked, was_just_named = bool(appeal and not appeal.possible), False
        if appeal and is_liked:
            was_just_named = any(one.topic == appeal.topic for one in tastes.latest)
        return is_liked, was_just_named, dish.course == main, appeal.strength if appeal else 0

    groups = [[dish for dish in left if dish.course == course] for course in choice.courses] or [left]
    return [max(group, key=worth) for group in groups if group]


def with_its_reason(dish: Dish, restaurant: Restaurant, tastes: Tastes, choice: Choice) -> Line:
    values = {"dish": dish.name, "price": say_price(dish.price, restaurant.currency)}
    appeal, marked = tastes.appeal(dish), [diet for diet in (*choice.wanted, *tastes.diets) if diet in dish.tags]
    if appeal and not appeal.possible:
        return Line(
            "suggest_favourite" if appeal.topic == dish.name else "suggest_liked", values | {"topic": appeal.topic}
        )
    if marked:
        return Line("suggest_marked", values | {"kind": say_list(dict.fromkeys(marked))})
    if appeal:
        return Line("suggest_possibly_liked", values | {"topic": appeal.topic})
    if choice.budget:
        return Line("suggest_for_the_price", values)
    if avoided := (*tastes.allergies, *choice.avoided, *tastes.rejected):
        return Line("suggest_avoiding", values | {"kind": say_list(list(dict.fromkeys(avoided))[-3:], "or")})
    if tastes.diets or choice.wanted:
        return Line("suggest_for_the_diet", values | {"kind": say_list(dict.fromkeys((*choice.wanted, *tastes.diets)))})
    return Line("suggest_by_chance", values | {"course": dish.course})
