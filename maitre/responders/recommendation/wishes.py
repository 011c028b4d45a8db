"""Whether a message asks for a recommendation, and of what sort."""

from __future__ import annotations

from dataclasses import dataclass, replace

from maitre.language.words import plain
from maitre.responders.acquaintance import QUESTION
from maitre.responders.candidate import Situation
from maitre.responders.choices import OF_PRICE, allergens_left_out, courses_of, food_words, main_course, read_choice
from maitre.responders.menu import cheaper_than
from maitre.responders.recommendation import phrases
from maitre.responders.rules.kinds import Kind
from maitre.responders.subject import Choice
from maitre.responders.tastes.foods import foods_in, is_drink

CERTAIN, LIKELY, UNASKED = 1.0, 0.7, 0.65
NAMES_A_DISH = 2  # as `food_words` counts
MOST_WORDS_GOING_ON = 4


@dataclass(frozen=True)
class Wish:
    """fit: how sure it is that the guest wants this.

    asked: false for a guest who only tells of a taste, or of hunger.
    reason, everything: they want the reason for the last pick, or all that they can eat, instead of a new pick.
    whatever: they want a pick even if nothing is known of their tastes.
    """

    choice: Choice
    fit: float
    asked: bool = True
    reason: bool = False
    everything: bool = False
    whatever: bool = False


def read_wish(situation: Situation, kind: Kind | None) -> Wish | None:
    restaurant, text, tastes = situation.restaurant, plain(situation.text), situation.tastes
    if any(is_drink(mention.topic) and not mention.dishes for mention in foods_in(situation.text, restaurant.menu)):
        return None
    named, before = _named(situation), situation.subject.choice if situation.subject else Choice()
    is_limited = tastes.allergies or tastes.diets or tastes.rejected
    if is_limited and _wants_a_list(situation, named) and not named.dishes:
        return Wish(replace(named, courses=named.courses or before.courses), CERTAIN, everything=True)
    was_asked = QUESTION in situation.last
    if was_asked and (situation.news.told or phrases.SURPRISE.search(text) or phrases.NO_TASTES.search(text)):
        weighed = before.dishes if len(before.dishes) > 1 and not before.suggested else ()
        return Wish(replace(named, courses=named.courses or before.courses, dishes=weighed), CERTAIN, whatever=True)
    if (before.suggested or was_asked) and (wish := _following_up(situation, named, before, kind)):
        return wish
    fit, unasked = _fit(situation, named, kind), _unasked(situation, named, kind)
    if not fit or (unasked and unasked.fit > fit):
        return unasked
    among = named.dishes or (before.dishes if phrases.AMONG_THOSE.search(text) else ())
    choice = replace(named, dishes=among if len(among) > 1 else ())
    return Wish(choice, fit, whatever=was_asked or bool(phrases.SURPRISE.search(text) or phrases.COST.search(text)))


def _wants_a_list(situation: Situation, named: Choice) -> bool:
    text = plain(situation.text)
    if phrases.WHAT_IS_LEFT.search(text):
        return True
    narrows = named.budget or (named.courses and situation.tastes.allergies)
    return bool(narrows and phrases.ANY.match(text)) and not phrases.ADVICE.search(text)


def _fit(situation: Situation, named: Choice, kind: Kind | None) -> float:
    text, of_food = plain(situation.text), food_words(situation.restaurant, situation.text)
    sounds_so, wants_advice = kind if kind and kind.name == "recommend" else None, phrases.ADVICE.search(text)
    if phrases.PLAINLY.search(text) or (wants_advice and (of_food == NAMES_A_DISH or sounds_so or situation.news.told)):
        return CERTAIN
    if phrases.COURSES.search(text) and not (named.dishes or phrases.A_DEAL.search(text)):
        return CERTAIN
    if (of_food or wants_advice) and phrases.A_FAVOURITE.search(text) and not named.dishes:
        return CERTAIN if sounds_so else LIKELY
    if phrases.A_QUALITY.search(text) and phrases.SOMETHING.search(text) and not named.dishes:
        return LIKELY
    weighs_two = len(named.dishes) > 1 and phrases.EITHER.search(text) and not OF_PRICE.search(text)
    by_words = LIKELY if weighs_two or (wants_advice and of_food and not kind) else 0
    return max(by_words, 0.35 + 0.6 * sounds_so.sureness if sounds_so else 0)


def _unasked(situation: Situation, named: Choice, kind: Kind | None) -> Wish | None:
    news = situation.news
    if any(one.stance in ("liked", "rejected", "diet") for one in news.told) and not news.allergies:
        choice = Choice(avoided=named.avoided, courses=named.courses) if named.avoided else Choice()
        return Wish(choice, UNASKED, asked=False)
    return Wish(named, 0.3 + 0.5 * kind.sureness, asked=False) if kind and kind.name == "hungry" else None


def _named(situation: Situation) -> Choice:
    """What is told as a taste steers by the memory, and so is no condition. Nor is a dish that one is to go with."""
    menu, text = situation.restaurant.menu, plain(situation.text)
    named, courses = read_choice(situation.restaurant, situation.text), courses_of(menu)
    at = courses.index(main_course(menu))
    if meal := phrases.COURSES.search(text):
        wanted = courses[max(at - 1, 0) : at + 1 + any(meal.groups())]
    elif not (named.dishes or situation.subject or phrases.OF_A_MEAL.search(text)):
        wanted = []  # "We have the theatre afterwards."
    else:
        wanted = courses[at + 1 : at + 2] if phrases.AFTERWARDS.search(text) else []
        wanted = courses[:at][-1:] if phrases.BEFOREHAND.search(text) else wanted
    named = replace(named, courses=named.courses or tuple(wanted))
    if situation.news.told:
        # "Without peanuts" is remembered as a dislike, but may well be an allergy.
        may_be_more = all(one.stance == "rejected" for one in situation.news.told) and not phrases.A_TASTE.search(text)
        allergens = allergens_left_out(Choice(avoided=named.avoided)) if may_be_more else ()
        return replace(named, dishes=(), wanted=(), avoided=tuple(allergens))
    return replace(named, wanted=()) if len(named.dishes) > 1 or (named.dishes and named.courses) else named


def _following_up(situation: Situation, named: Choice, before: Choice, kind: Kind | None) -> Wish | None:
    text, told = plain(situation.text), situation.news.told
    if phrases.WHY.match(text) and before.suggested and before.dishes and not told:
        return Wish(before, CERTAIN, reason=True)
    if phrases.WHY.match(text) and not told:
        return Wish(Choice(courses=before.courses), CERTAIN, whatever=True)  # Nothing had been picked yet.
    menu = situation.restaurant.menu
    cheaper = () if named.budget or named.dishes else cheaper_than(before, text, menu)
    # In a task, "no" and "another" more likely answer the form.
    another = (phrases.ANOTHER_DISH if situation.in_task else phrases.ANOTHER).search(text)
    sounds_so = kind and kind.name == "another" and kind.sureness > 0.5 and not situation.in_task
    moves_on = bool(another or sounds_so) or any(one.stance == "rejected" for one in told)
    is_brief = len(text.split()) <= MOST_WORDS_GOING_ON or phrases.AND_THEN.match(text)
    if not (moves_on or cheaper or (named.courses and is_brief)):
        return None
    its_course = tuple(dict.fromkeys(dish.course for dish in menu if cheaper and dish.name in before.dishes))
    choice = Choice(
        wanted=named.wanted or (() if named.courses else before.wanted),
        avoided=named.avoided or before.avoided,
        courses=named.courses or before.courses or its_course,
        budget=named.budget or cheaper or before.budget,
        suggested=before.suggested if another or sounds_so else (),
    )
    return Wish(choice, CERTAIN, whatever=True)
