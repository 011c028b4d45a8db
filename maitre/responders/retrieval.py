"""The responder that answers from the restaurant's file: its FAQ, hours and menu."""

from __future__ import annotations

import re
from dataclasses import replace

from maitre.language import replies
from maitre.language.words import plain
from maitre.responders.candidate import Candidate, Situation
from maitre.responders.choices import OF_A_PICTURE, OF_INGREDIENTS, OF_PRICE, read_choice
from maitre.responders.dishes import ALL_ON_THE_MENU, answer_of_dishes, names_something_else
from maitre.responders.lines import DONT_KNOW, Line
from maitre.responders.menu import answer_menu, not_on_the_menu
from maitre.responders.questions import Answerer, Answers
from maitre.responders.recommendation.phrases import ADVICE
from maitre.responders.rules.manners import is_a_remark
from maitre.responders.subject import Choice, Subject
from maitre.restaurant.description import FaqEntry

# How well an answer fits, from a topic that is only just likely to one that is certain. To have no answer is less.
ANSWERED, UNANSWERED = (0.3, 0.9), (0.2, 0.5)
OF_THE_MENU, LOOSELY, OF_A_FOOD, GOING_ON, IN_PASSING, HARDLY = 0.8, 0.6, 0.55, 0.5, 0.35, 0.15
SETTLED = 0.8  # From this sureness of a topic, no looser reading is tried.
DOUBTFUL = 0.3  # Below this sureness, an entry of the FAQ is as often wrong as right.
ASKS_FOR_A_FOOD = re.compile(
    r"\b(?:you|u|ya|y'?all)(?: guys| still)? (?:do|have|got|serve|sell|make|offer)\b|\b(?:is|are) (?:there|the|your)\b|"
    r"\b(?:how much|price|menu|what about|how about|any)\b|\bcan (?:i|we) (?:get|have)\b|^\W*(?:\w+\W+){1,3}\?"
)
ELLIPSIS = re.compile(
    r"\W*(?:(?:ok|oh|so|but) )?(?:and|even|only|just|from|until|till|(?:what|how) about|how (?:much|long|many|far))\b"
)
DOUBTING = re.compile(
    r"\b(?:isn'?t it|thought (?:it|that|they)|it was an? \w+er|are you sure|did (?:you|u) say)\b|\bright\W*$"
)
A_SUM = re.compile(r"\d|fiver|tenner|quid|pounds")
BRINGING = re.compile(r"\b(?:bring\w*|our own|my own)\b")
OF_ALLERGIES = "Can you cater for food allergies?"
MOST_WORDS_GOING_ON = 8


class Retrieval:
    name = "retrieval"

    def __init__(self, answerer: Answerer) -> None:
        self._answerer = answerer

    async def offer(self, situation: Situation) -> Candidate | None:
        text, spans, today = situation.text, situation.spans, situation.today
        answers = self._answerer.answers(text, situation.intent, spans, today, situation.subject, situation.asked)
        sureness = max((question.sureness for question in answers.questions), default=0)
        offers = [_as_found(answers, sureness, situation)] if answers.questions else []
        if sureness < SETTLED or (answers.said == [DONT_KNOW] and answers.questions[0].topic == "menu"):
            offers += filter(None, [_of_a_food(situation), self._going_on(situation)])
        if sureness < SETTLED or situation.news.allergies:
            offers += filter(None, [self._from_the_faq(situation)])
        capped = [replace(offer, fit=min(offer.fit, _most_fit(offer, situation))) for offer in offers]
        return max((offer for offer in capped if offer.fit), key=lambda offer: offer.fit, default=None)

    def _from_the_faq(self, situation: Situation) -> Candidate | None:
        """For a question that was taken for something else, and for an allergy that is told in whatever words."""
        text = OF_ALLERGIES if situation.news.allergies else situation.text
        answers = self._answerer.from_the_faq(text, situation.today) if not is_a_remark(text) else None
        fit = LOOSELY if situation.news.allergies else GOING_ON
        return answers and _with_the_dish(_candidate(answers, text, fit), answers, situation)

    def _going_on(self, situation: Situation) -> Candidate | None:
        """A few words that ask nothing on their own, as "even in November?", are taken to be about the last answer."""
        subject, text = situation.subject, plain(situation.text)
        if not subject or situation.in_task or len(text.split()) > MOST_WORDS_GOING_ON:
            return None
        of_a_price = subject.choice.dishes and (OF_PRICE.search(text) or A_SUM.search(text))
        is_plain = DOUBTING.search(text) if of_a_price else OF_A_PICTURE.search(text) and not subject.age
        goes_on = ELLIPSIS.match(text) and re.search(r"\?|\b(?:what|how|when)\b", text) and not subject.age
        if not (is_plain or goes_on or (DOUBTING.search(text) and (of_a_price or not subject.age))):
            return None
        if read_choice(situation.restaurant, text) != Choice() or not_on_the_menu(situation.restaurant, text):
            return None
        if subject.choice.dishes and names_something_else(text, subject.choice.dishes):
            return None
        answers = self._answerer.going_on(situation.text, situation.spans, situation.today, subject)
        return answers and _candidate(answers, situation.text, OF_THE_MENU if is_plain else GOING_ON)


def _as_found(answers: Answers, sureness: float, situation: Situation) -> Candidate:
    least, most = UNANSWERED if answers.said == [DONT_KNOW] else ANSWERED
    found = _candidate(answers, situation.text, least + (most - least) * sureness)
    if {question.topic for question in answers.questions} == {"menu"}:
        if len(answers.questions) > 1 and situation.news.told:  # "I'm vegan, what's spicy?" asks for one list.
            found = _of_a_food(situation) or found
        return replace(found, fit=max(found.fit, OF_THE_MENU)) if answers.subject.choice != Choice() else found
    if sureness < DOUBTFUL and found.lines[0].name == "faq" and not situation.news.allergies:
        return replace(found, lines=(Line("in_case_it_helps"), *found.lines))
    return _with_the_dish(found, answers, situation)


def _candidate(answers: Answers, text: str, fit: float) -> Candidate:
    unanswered = tuple((text[place.start : place.stop].strip(), follows) for place, follows in answers.unanswered)
    return Candidate(tuple(answers.said), fit, asked_for=True, subject=answers.subject, unanswered=unanswered)


def _most_fit(found: Candidate, situation: Situation) -> float:
    """Retrieval may be sure that a message is about the menu, and still have little to say to it."""
    text, news, tastes = situation.text, situation.news, situation.tastes
    if not (found.subject and found.subject.topic == "menu"):
        return IN_PASSING if news.told and not (news.allergies or replies.asks(text)) else 1
    if news.told and is_a_remark(text):
        if found.lines[-1].name == "faq":
            return 1
        is_welcome = all(one.stance == "liked" for one in (*news.told, *tastes.statements))
        return LOOSELY if is_welcome and found.lines[0].name == "menu_marked" else 0
    is_all_of_it = found.subject.choice == Choice() and "menu" not in text.lower()
    if ALL_ON_THE_MENU in found.lines and is_a_remark(text):
        return HARDLY
    return LOOSELY if is_all_of_it or ALL_ON_THE_MENU in found.lines or ADVICE.search(plain(text)) else 1


def _with_the_dish(found: Candidate, answers: Answers, situation: Situation) -> Candidate:
    """The FAQ's words on allergies don't say what the menu marks in the dish that was asked about."""
    restaurant, text = situation.restaurant, situation.text
    is_of_allergies = situation.news.allergies or OF_INGREDIENTS.search(text) or "free" in text
    if not (
        is_of_allergies and answers.questions and all(isinstance(one.topic, FaqEntry) for one in answers.questions)
    ):
        return found
    if not (dishes := read_choice(restaurant, text).dishes) or not (replies.asks(text) or " the " in text):
        return found
    lines, choice = answer_of_dishes(restaurant, text, Choice(dishes), named=True)
    lines = [line for line in lines if line != ALL_ON_THE_MENU]
    return replace(found, lines=(*lines, *found.lines), subject=Subject("menu", choice=choice))


def _of_a_food(situation: Situation) -> Candidate | None:
    """For a message that is like no known question, but names a dish, a course or some other food."""
    restaurant, text = situation.restaurant, situation.text
    choice, asks_for_it = read_choice(restaurant, text), ASKS_FOR_A_FOOD.search(plain(text))
    lines: list[Line] = []
    if choice.dishes or ((asks_for_it or replies.asks(text)) and choice != Choice()):
        lines, choice = answer_menu(restaurant, text)
    elif asks_for_it and not BRINGING.search(plain(text)) and (lacking := not_on_the_menu(restaurant, text)):
        lines, choice = lacking
    if not lines or DONT_KNOW in lines:
        return None
    fit = OF_A_FOOD if asks_for_it or replies.asks(text) else IN_PASSING
    return Candidate(tuple(lines), fit, asked_for=True, subject=Subject("menu", choice=choice))
