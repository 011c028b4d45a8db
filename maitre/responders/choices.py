"""What a message picks from the menu: dishes, marks, courses and prices."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable, Sequence
from statistics import fmean

from rapidfuzz import process
from rapidfuzz.distance import OSA

from evaluation.live.words import word_set
from maitre.language.names import is_introduced
from maitre.language.readings import Span
from maitre.language.words import EVERYDAY_WORDS, SPELLINGS
from maitre.responders.budget import is_within, read_budget, read_extreme
from maitre.responders.ingredients import REFUSING, Asked, foods_asked, may_have, shown_by
from maitre.responders.subject import Choice
from maitre.responders.tastes.foods import foods_in, is_drink
from maitre.responders.tastes.hierarchy import hierarchy
from maitre.responders.tastes.topics import FREE_OF, is_a_common_allergen, key_of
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
    r"afters|puds?|puddings|(?:for|a|which|what|best|and) pudding|sweets?|deserts?": "dessert",
    r"entr[eé]es?": "main",
    r"main(?= (?:dining|room|road|entrance|door|street|reason|restaurant|area|bar|floor))": "chief",
    r"sea food": "seafood",
    r"pesc[ae]tarians?": "not meat",
}
# The marks that an owner's tag gives besides itself.
IMPLIED = {
    **dict.fromkeys(("vegan", "veggie", "veg", "v"), ("vegetarian",)),
    **dict.fromkeys(("plant-based", "plant based", "vg", "ve"), ("vegan", "vegetarian")),
    **dict.fromkeys(("gf", "gluten free"), ("gluten-free",)),
    **dict.fromkeys(("df", "dairy free"), ("dairy-free",)),
    **dict.fromkeys(("fish", "shellfish"), ("seafood",)),
    "hot": ("spicy",),
}
AVOIDED = (
    rf"\b(?:{REFUSING})"
    r"(?: any| too)?(?: \w+(?:,| or| nor| and))* {0}|\b{0}[ -](?:free(?![ -]range)|allergy)"
)
# To ask for a dish without one of these is to ask for its mark.
FREE_MARKS = {"gluten": "gluten-free", "dairy": "dairy-free"}
OF_A_DIET = (*FREE_MARKS, "wheat", "meat")  # `SYNONYMS` needs these words
WHICH_DISHES = re.compile(
    r"\b(?:(?:any|some)thing|which|what(?! about|'?s in| is in)|dishes|options|mains|starters|desserts|entr[eé]es)\b"
)
OF_NO_DISH = re.compile(r"\b(?:kitchen|fryer|wines?|drinks?|beers?|cocktails?|bring\w*|tables?|happens?)\b")
BEFORE_A_CLIPPING = re.compile(
    r"\b(?:the|your|any|some|(?:you|u) (?:do|have|got|serve)|much (?:is|are|for)|is there|about|and) ([^\W\d]{4,})\b"
)
MARKED = (
    r"\b(?:(?:any|some)thing|(?:what|which)(?:'?s| is| dishes are)) (?:{0})\W*$|"
    r"\b(?:what|which)(?: \w+)? (?:(?:is|are)n'?t|(?:is|are) not) (?:too )?(?:{0})\W*$|"
    r"\b(?:is|are) any (?:of (?:the|your) )?(?:food|dishes|mains) (?:{0})\b|"
    r"\b(?:{0}) (?:dish(?:es)?|options?|mains?|starters?|choices)\b"
)
ABOUT_FOOD = re.compile(
    r"\b(?:men[ue]+s?|food|dish(?:es)?|eat|cuisine|serve|cook|grub|meals?|price[sy]?|expensive|cheap\w*|recommend\w*|"
    r"specials?|specialit\w+|signature|mains?|starters?|desserts?|order|what'?s (?:good|on|for)|on offer)\b"
)
OF_PRICE = re.compile(r"\b(?:much|money|costs?|price\w*|charge|expensive|cheap\w*|pay)\b")
OF_INGREDIENTS = re.compile(
    r"\b(?:allerg|intoleran|contain|ingredient|safe|suit|in (?:it|that|them|those|the)\b|made (?:of|with))", re.I
)
OF_A_PICTURE = re.compile(r"\b(?:pic(?:ture)?s?|photos?|images?|looks? like|(?:it|they) looks?)\b", re.IGNORECASE)
BEFORE_A_DISH = re.compile(r"\b(?:the|your|any|some|(?:you|u) (?:do|have|got|serve)|how much is|is there) $")
AFTER_A_FAMILY = re.compile(r" (?:family|party|group|booking|table)\b")
NO_COURSE = re.compile(r"drink|wine|beer|cocktail|side|extra|kid|child")
ANYTHING = re.compile(r"\b(?:(?:any|some|every)?things?|show|list|options?|items?|what'?s?|which)\b")
MOST_DESCRIBED = 3
# Words in their own right that start a food's name.
NO_CLIPPINGS = word_set(
    """
    black blue brown cape card carb cast chap chest chick chill cock cook court crack drum dump flat grand green must
    pass past pick pine plan plant post pump rain roll rose sand short sour spin star stick straw stuff temp trip water
    whip white
    """
)
LITTLE_WORDS = frozenset(["and", "with", "the", "our", "house", "day", "for", "slow", "cooked", "served", "fresh"])


@functools.lru_cache(maxsize=16)  # Each responder asks.
def read_choice(restaurant: Restaurant, question: str) -> Choice:
    """The dishes, marks and courses that a question names."""
    menu, (text, inside, left_out) = restaurant.menu, _by_ingredient(restaurant, question)
    tags = list(dict.fromkeys([*DIETS, "spicy", *(mark for dish in menu for mark in marks(dish))]))
    avoided = [tag for tag in tags if tag not in DIETS and re.search(AVOIDED.format(_any_number(tag)), text)]
    avoided = _once([*avoided, *left_out])
    wanted = [tag for tag in _once([*_mentioned(tags, text), *inside]) if tag not in avoided]
    if {"vegan", "vegetarian"}.intersection(wanted):  # Then "meat" only explains the diet.
        wanted, avoided = (
            [tag for tag in said if tag not in ("meat", "fish", "seafood")] for said in (wanted, avoided)
        )
    courses = _mentioned(courses_of(menu), text) or _by_their_place(menu, text)
    text = re.sub(re.escape(restaurant.name.lower().removeprefix("the ")), " ", text)
    no_names = [*DIETS, *FREE_MARKS, *courses, *(["free"] if avoided else [])]
    named = _named(menu, _unclipped(restaurant, text), ignoring=no_names)[:MOST_DESCRIBED]
    tagged = [
        [dish for dish in menu if tag in dish.tags]
        for tag in wanted
        if re.search(rf"\bthe {re.escape(tag)}\W*(?:$|be|is)", text)
    ]
    if not named and [len(dishes) for dishes in tagged] == [1]:  # "the pasta", where there is but one
        named, wanted = tagged[0], [tag for tag in wanted if f"the {tag}" not in text]
    if not (named or wanted or avoided or courses):  # by another word for it, as "eggplant"
        others = [one.dishes for one in foods_in(question, menu) if len(one.dishes) == 1]
        named = list(dict.fromkeys(dish for dishes in others for dish in dishes))[:MOST_DESCRIBED]
    return Choice(
        tuple(dish.name for dish in named), tuple(wanted), tuple(avoided), tuple(courses), read_budget(question)
    )


def _by_ingredient(restaurant: Restaurant, question: str) -> tuple[str, list[str], list[str]]:
    """The question less its ingredients, since those name no dish; the foods that it asks for; and those left out."""
    menu, text = restaurant.menu, question.lower().replace("’", "'")
    inside, left_out = [], []
    for food in _ingredients(restaurant, question):
        key = key_of(food.word)
        is_kept = key in OF_A_DIET
        if food.role == "without":
            left_out += [food.word] * (key not in FREE_MARKS)
        elif food.role == "named":
            # "Any shellfish?" asks for all of a kind, while "eggplant" is another word for one dish.
            kinds = {shown for dish in menu if (shown := shown_by(dish, food.word))}
            is_a_kind = any(key_of(kind) != key for kind in kinds) and not _named(menu, food.word, ignoring=[])
            inside += [food.word] * (is_a_kind and not is_kept and bool(WHICH_DISHES.search(text) or len(kinds) > 1))
            continue
        elif not food.is_served or (" with " in text[: food.start] and not WHICH_DISHES.search(text)):
            continue  # "The pasta with pesto" says which pasta.
        elif key in FREE_MARKS and WHICH_DISHES.search(text):
            # Few names show gluten. Unless the owner tags it, the dishes that are marked free of it tell more.
            marked = {mark for dish in menu for mark in marks(dish)}
            is_kept = FREE_MARKS[key] in marked and food.word not in marked
            inside += [food.word] * (not is_kept)
        else:
            inside.append(food.word)
        if not is_kept:
            text = text[: food.start] + "_" * (food.end - food.start) + text[food.end :]
    return _in_the_menus_words(text), inside, left_out


@functools.lru_cache(maxsize=16)
def _ingredients(restaurant: Restaurant, question: str) -> list[Asked]:
    """A course is none, and a drink is one only in a question about food."""
    text = question.lower().replace("’", "'")
    courses = {"dessert", *map(key_of, courses_of(restaurant.menu))}
    foods = (food for food in foods_asked(text, restaurant.menu) if key_of(food.word) not in courses)
    return [food for food in foods if not is_drink(food.word) or (food.role != "named" and ABOUT_FOOD.search(text))]


def asks_by_ingredient(restaurant: Restaurant, question: str) -> bool:
    """As in "anything without shellfish?" and "which have nuts in them?"."""
    text = question.lower()
    is_of_dishes = WHICH_DISHES.search(text) and not OF_NO_DISH.search(text)
    return bool(is_of_dishes) and any(food.role != "named" for food in _ingredients(restaurant, question))


def is_met_by_a_list(restaurant: Restaurant, question: str) -> bool:
    """Of the dishes with some food, or without it. A guest who speaks of an allergy asks for more."""
    has_a_list = any(food.role == "without" or food.is_served for food in _ingredients(restaurant, question))
    return has_a_list and asks_by_ingredient(restaurant, question) and "allerg" not in question.lower()


def seeks_an_allergen(restaurant: Restaurant, question: str) -> bool:
    """As "which dishes contain nuts?" does, most likely so as to avoid them."""
    return any(food.role == "with" and is_a_common_allergen(food.word) for food in _ingredients(restaurant, question))


def allergens_left_out(choice: Choice) -> list[str]:
    free_of = [free[1] or free[2] for tag in choice.wanted if (free := FREE_OF.fullmatch(tag))]
    return _once([food for food in (*choice.avoided, *free_of) if is_a_common_allergen(food)])


def _once(foods: Iterable[str]) -> list[str]:
    """The first word for each."""
    words: dict[str, str] = {}
    for food in foods:
        words.setdefault(key_of(food), food)
    return list(words.values())


def _unclipped(restaurant: Restaurant, text: str) -> str:
    """ "The guac" is the guacamole, if no other word of the menu starts so. "The plan" is no plantain."""
    for said in dict.fromkeys(BEFORE_A_CLIPPING.findall(text)):
        if said in EVERYDAY_WORDS or said in SPELLINGS or key_of(said) in hierarchy().names or said in NO_CLIPPINGS:
            continue
        whole = [word for dish in restaurant.menu for word in set(_words(dish.name)) if word.startswith(said)]
        if len(whole) == 1 and not any(said in _words(f"{one.topic} {one.answer}") for one in restaurant.faq):
            text = re.sub(rf"\b{said}\b", whole[0], text)
    return text


def courses_of(menu: Sequence[Dish]) -> list[str]:
    return list(dict.fromkeys(dish.course for dish in menu))


def main_course(menu: Sequence[Dish]) -> str:
    """Owners name their courses as they like, so it is the dearest."""
    return max(courses_of(menu), key=lambda course: fmean(dish.price for dish in menu if dish.course == course))


def _by_their_place(menu: Sequence[Dish], text: str) -> list[str]:
    """The courses that a guest calls starters, mains and desserts, on a menu that has its own names for them."""
    if not (menu and (asked := _mentioned(("starter", "main", "dessert"), text))):
        return []
    courses = [course for course in courses_of(menu) if not NO_COURSE.search(course)]
    at = courses.index(main) if (main := main_course(menu)) in courses else 0
    places = {"starter": courses[:at][:1], "main": courses[at : at + 1], "dessert": courses[at + 1 :][-1:]}
    return [course for word in asked for course in places[word] if course not in places]


def is_a_dish(restaurant: Restaurant, text: str, span: Span) -> bool:
    """Whether what was taken for a name is a dish. One word of a dish may well be a guest's name: Lamb, Sage."""
    if span.kind != "name" or is_introduced(text, span) or AFTER_A_FAMILY.match(text.lower(), span.end):
        return False
    name, before, after = (_words(part) for part in (str(span.reading), text[: span.start], text[span.end :]))
    for words in (set(_words(dish.name)) for dish in restaurant.menu):
        is_more_of_it = len(name) > 1 or words.intersection([*before[-1:], *after[:1]])
        if name and words.issuperset(name) and (is_more_of_it or BEFORE_A_DISH.search(text[: span.start].lower())):
            return True
    return False


def food_words(restaurant: Restaurant, question: str) -> int:
    """2 if a question names a dish or a course, 1 if it speaks of food at all, else 0."""
    text, menu = _in_the_menus_words(question), restaurant.menu
    if (choice := read_choice(restaurant, question)).dishes or choice.courses:
        return 2
    if choice.avoided:
        return 1
    return int(
        bool(ABOUT_FOOD.search(text) or _mentioned([*DIETS, *(tag for dish in menu for tag in dish.tags)], text))
    )


def asks_for_marked_dishes(restaurant: Restaurant, question: str) -> bool:
    """As in "anything spicy?", where the menu marks dishes so."""
    tags = "|".join(_any_number(tag) for dish in restaurant.menu for tag in marks(dish))
    return bool(tags and re.search(MARKED.format(tags), _in_the_menus_words(question)))


def asks_by_price(restaurant: Restaurant, question: str) -> bool:
    """As in "anything under £20?" and "what's cheapest?", but not "parking for under £5"."""
    if not (read_budget(question) or read_extreme(question)):
        return False
    return bool(food_words(restaurant, question) or ANYTHING.search(question.lower()))


def asks_about_a_dish(restaurant: Restaurant, question: str) -> bool:
    """As in "tell me about the hake", which is like no known phrasing."""
    text = _unclipped(restaurant, question.lower())
    about = re.search(r"\b(?:about|describe|is|are|does|what'?s in) (?:the|your) (\w+(?: \w+)?)", text)
    return bool(about and _named(restaurant.menu, about[1], ignoring=list(DIETS)))


@functools.lru_cache(maxsize=16)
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
    spelt, typed = set(re.findall(r"\w+", text)), list({said.strip("?!.,") for said in text.split()})

    def is_said(word: str) -> bool:
        if not spelt.isdisjoint((word.removesuffix("s"), word.removesuffix("s") + "s")):
            return True
        return len(word) > 5 and bool(process.extractOne(word, typed, scorer=OSA.distance, score_cutoff=1))

    said = {dish: set(filter(is_said, set(_words(dish.name)).difference(ignoring))) for dish in menu}
    found = {dish: words for dish, words in said.items() if words}
    return [dish for dish, words in found.items() if not any(words < others for others in found.values())]


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W\d]{3,}", text.lower()) if word not in LITTLE_WORDS]


def marks(dish: Dish) -> list[str]:
    return [*dish.tags, *(mark for tag in dish.tags for mark in IMPLIED.get(tag, ()))]


def mark_for(dish: Dish, tag: str) -> str | None:
    """The tag itself, or the dish's own word for a kind of it. A diet must be marked."""
    if tag in marks(dish):
        return tag
    return None if tag in DIETS else shown_by(dish, tag)


def fits(dish: Dish, choice: Choice, menu: Sequence[Dish]) -> bool:
    in_course = not choice.courses or dish.course in choice.courses
    is_marked = all(mark_for(dish, tag) for tag in choice.wanted)
    is_out = any(mark_for(dish, tag) or may_have(dish, tag, menu) for tag in choice.avoided)
    return in_course and is_marked and not is_out and is_within(dish.price, choice.budget)
