"""The menu: a dish that is named, the dishes that suit a diet or course, or all of it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from rapidfuzz.distance import OSA

from maitre.language.phrasing import say_list, say_price
from maitre.responders.candidate import DONT_KNOW, Candidate
from maitre.restaurant.description import Dish, Restaurant

DIETS = ("vegan", "vegetarian", "gluten-free", "dairy-free")
SYNONYMS = {
    r"veggies?|veg|meat[ -]?free|meatless|"
    r"(?:no|without|(?:don'?t|doesn'?t|not|never|nobody|(?:neither|none) of (?:us|them)) (?:eat|"
    r"touch)\w*) meat(?: (?:or|and|nor) fish)?": "vegetarian",
    r"plant[ -]?based": "vegan",
    r"gf|co?eliacs?|gluten(?:[ -]?free)?|wheat[ -]?free": "gluten-free",
    r"lactose(?:[ -]?free)?|dairy(?:[ -]?free)?": "dairy-free",
    r"appeti[sz]ers?|to start": "starter",
    r"afters|puds?|puddings|for pudding|sweets?": "dessert",
    r"seafood": "fish",
}
IMPLIED = {"vegan": "vegetarian", "shellfish": "fish"}
AVOIDED = (
    r"\b(?:no|not(?: keen on| a fan of| into)?|without|avoid|except|allergic to|"
    r"(?:can'?t|cannot|don'?t|doesn'?t) (?:eat|have|like|touch|want|do|stand)|(?:won'?t|never) (?:eat|touch)\w*|"
    r"hates?|dislikes?)"
    r"(?: any| too)?(?: \w+(?:,| or| nor| and))* {0}|\b{0}[ -](?:free|allergy)"
)
MARKED = (
    r"\b(?:(?:any|some)thing|(?:what|which)(?:'?s| is| dishes are)) (?:{0})\W*$|"
    r"\b(?:is|are) any (?:of (?:the|your) )?(?:food|dishes|mains) (?:{0})\b|"
    r"\b(?:{0}) (?:dish(?:es)?|options?|mains?|starters?|choices)\b"
)
ABOUT_FOOD = re.compile(
    r"\b(?:men[ue]+s?|food|dish(?:es)?|eat|cuisine|serve|cook|grub|meals?|price[sy]?|expensive|cheap\w*|recommend\w*|"
    r"specials?|specialit\w+|signature|mains?|starters?|desserts?|order|what'?s (?:good|on|for)|on offer)\b"
)
LITTLE_WORDS = frozenset(["and", "with", "the", "our", "house", "day", "for", "slow", "cooked", "served", "fresh"])


def answer_menu(restaurant: Restaurant, question: str) -> list[Candidate]:
    menu = restaurant.menu
    if not menu:
        return [DONT_KNOW]
    text = _in_the_menus_words(question)
    tags = list(dict.fromkeys([*DIETS, *(tag for dish in menu for tag in dish.tags)]))
    avoided = [tag for tag in tags if tag not in DIETS and re.search(AVOIDED.format(_any_number(tag)), text)]
    wanted = [tag for tag in _mentioned(tags, text) if tag not in avoided]
    if {"vegan", "vegetarian"}.intersection(wanted):  # Then "meat" only explains the diet.
        wanted, avoided = ([tag for tag in said if tag not in ("meat", "fish")] for said in (wanted, avoided))
    courses = _mentioned(dict.fromkeys(dish.course for dish in menu), text)

    if not avoided and (named := _named(menu, text, ignoring=[*DIETS, *courses])):
        return [_describe(dish, restaurant.currency) for dish in named[:3]]
    if not (wanted or avoided or courses):
        return [
            Candidate("menu", {"dishes": _listing(menu, restaurant.currency)}) if ABOUT_FOOD.search(text) else DONT_KNOW
        ]
    fitting = [d for d in menu if (not courses or d.course in courses) and not set(avoided) & set(d.tags)]
    fitting = [dish for dish in fitting if set(wanted) <= {*dish.tags, *(IMPLIED.get(tag) for tag in dish.tags)}]
    if not fitting:
        return [Candidate("menu_none")]
    dishes = {"dishes": _listing(fitting, restaurant.currency)}
    if avoided:
        return [Candidate("menu_avoiding", dishes | {"kind": say_list(avoided, "or")})]
    return [Candidate("menu_marked", dishes | {"kind": say_list(wanted)}) if wanted else Candidate("menu", dishes)]


def food_words(restaurant: Restaurant, question: str) -> int:
    """2 if a question names a dish or a course, 1 if it speaks of food at all, else 0."""
    text, menu = _in_the_menus_words(question), restaurant.menu
    if _named(menu, text, ignoring=list(DIETS)) or _mentioned((dish.course for dish in menu), text):
        return 2
    return int(
        bool(ABOUT_FOOD.search(text) or _mentioned([*DIETS, *(tag for dish in menu for tag in dish.tags)], text))
    )


def asks_for_marked_dishes(restaurant: Restaurant, question: str) -> bool:
    """As in "anything spicy?", where the menu marks dishes so."""
    tags = "|".join(_any_number(tag) for dish in restaurant.menu for tag in dish.tags)
    return bool(tags and re.search(MARKED.format(tags), _in_the_menus_words(question)))


def _in_the_menus_words(question: str) -> str:
    text = question.lower().replace("’", "'")
    for pattern, word in SYNONYMS.items():
        text = re.sub(rf"\b(?:{pattern})\b", word, text)
    return text


def _any_number(word: str) -> str:
    return re.escape(word.removesuffix("s")).replace(r"\-", "[ -]?") + "s?"


def _mentioned(words: Iterable[str], text: str) -> list[str]:
    return [word for word in words if re.search(rf"\b{_any_number(word)}\b", text)]


def _named(menu: Sequence[Dish], text: str, ignoring: list[str]) -> list[Dish]:
    """Each dish that the question names. "Sea bass" names one dish, though another has "sea salt"."""
    found = {}
    for dish in menu:
        words = set(re.findall(r"[^\W\d]{3,}", dish.name.lower())) - LITTLE_WORDS - set(ignoring)
        mistyped = {
            w for w in words for said in text.split() if len(w) > 5 and OSA.distance(w, said.strip("?!.,")) == 1
        }
        if mentioned := set(_mentioned(words, text)) | mistyped:
            found[dish] = mentioned
    return [dish for dish, words in found.items() if not any(words < others for others in found.values())]


def _describe(dish: Dish, currency: str) -> Candidate:
    values = {"dish": dish.name, "price": say_price(dish.price, currency)}
    return Candidate("dish_marked", values | {"tags": ", ".join(dish.tags)}) if dish.tags else Candidate("dish", values)


def _listing(dishes: Sequence[Dish], currency: str) -> str:
    courses = list(dict.fromkeys(dish.course for dish in dishes))
    by_course = groupby(sorted(dishes, key=lambda dish: courses.index(dish.course)), key=lambda dish: dish.course)
    return "\n".join(
        f"{course.capitalize()}: " + ", ".join(f"{dish.name} ({say_price(dish.price, currency)})" for dish in group)
        for course, group in by_course
    )
