"""The responder that answers from the restaurant's file: its FAQ, hours and menu."""

from __future__ import annotations

import re
from dataclasses import replace

from maitre.language import replies
from maitre.responders.candidate import Candidate, Situation
from maitre.responders.choices import OF_INGREDIENTS, read_choice
from maitre.responders.lines import DONT_KNOW, Line
from maitre.responders.menu import answer_menu, answer_of_dishes, not_on_the_menu
from maitre.responders.questions import Answerer, Answers
from maitre.responders.subject import Choice, Subject
from maitre.restaurant.description import FaqEntry

# How well an answer fits, by whether its topic was certain or only likely. To know the topic but no answer is less.
ANSWERED, UNANSWERED = {True: 0.9, False: 0.6}, {True: 0.5, False: 0.3}
OF_A_FOOD, IN_PASSING = 0.55, 0.35
ASKS_FOR_A_FOOD = re.compile(
    r"\b(?:do (?:you|u|ya)(?: guys)?|(?:have )?(?:you|u)|y'?all) (?:do|have|got|serve|sell|make|offer)\b|"
    r"\b(?:is|are) there\b|\b(?:how much|price|menu|what about|how about|got any|any)\b|"
    r"\b(?:is|are) (?:the|your)\b|\bcan (?:i|we) (?:get|have)\b|^\W*(?:\w+\W+){1,3}\?",
    re.IGNORECASE,
)


class Retrieval:
    name = "retrieval"

    def __init__(self, answerer: Answerer) -> None:
        self._answerer = answerer

    async def offer(self, situation: Situation) -> Candidate | None:
        text, subject = situation.text, situation.subject
        answers = self._answerer.answers(
            text, situation.intent, situation.spans, situation.today, subject, situation.asked
        )
        is_answered = any(line != DONT_KNOW for line in answers.said)
        if not is_answered and (of_a_food := _of_a_food(situation, answers)):
            return of_a_food
        if not answers.questions:
            return None
        certain = any(question.certain for question in answers.questions)
        fit = (ANSWERED if is_answered else UNANSWERED)[certain]
        only_tells = situation.news.told and not (situation.news.allergies or replies.asks(text))
        unanswered = tuple((text[place.start : place.stop].strip(), follows) for place, follows in answers.unanswered)
        found = Candidate(tuple(answers.said), fit, asked_for=True, subject=answers.subject, unanswered=unanswered)
        return replace(found, fit=IN_PASSING) if only_tells else _with_the_dish(found, answers, situation)


def _with_the_dish(found: Candidate, answers: Answers, situation: Situation) -> Candidate:
    """The FAQ's words on allergies don't say what the menu marks in the dish that was asked about."""
    dishes = read_choice(situation.restaurant, situation.text).dishes
    is_of_allergies = situation.news.allergies or OF_INGREDIENTS.search(situation.text) or "free" in situation.text
    if not (dishes and is_of_allergies and all(isinstance(one.topic, FaqEntry) for one in answers.questions)):
        return found
    lines, choice = answer_of_dishes(situation.restaurant, situation.text, Choice(dishes), named=True)
    return replace(found, lines=(*lines, *found.lines), subject=Subject("menu", choice=choice))


def _of_a_food(situation: Situation, answers: Answers) -> Candidate | None:
    """For a message that is like no known question, but names a dish, a course or some other food."""
    restaurant, text = situation.restaurant, situation.text
    if any(question.certain and question.topic != "menu" for question in answers.questions):
        return None
    choice, asks = read_choice(restaurant, text), replies.asks(text) or ASKS_FOR_A_FOOD.search(text)
    lines: list[Line] = []
    if choice.dishes or (asks and choice != Choice()):
        lines, choice = answer_menu(restaurant, text)
    elif ASKS_FOR_A_FOOD.search(text) and (lacking := not_on_the_menu(restaurant, text)):
        lines, choice = lacking
    if not lines or DONT_KNOW in lines:
        return None
    return Candidate(
        tuple(lines), OF_A_FOOD if asks else IN_PASSING, asked_for=True, subject=Subject("menu", choice=choice)
    )
