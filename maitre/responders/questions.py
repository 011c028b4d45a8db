"""Answer each question in a message."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from evaluation.metrics.encoder import SentenceEncoder
from maitre.language.calendar import possible_days
from maitre.language.readings import DayReading, Span
from maitre.language.shifts import read_shift
from maitre.responders import cues
from maitre.responders.budget import CHEAPER
from maitre.responders.choices import (
    OF_A_PICTURE,
    read_choice,
)
from maitre.responders.clauses import Clause, clause_at
from maitre.responders.dishes import PLACE, answer_of_dishes
from maitre.responders.finding import Finder, Question
from maitre.responders.following import topic_behind
from maitre.responders.hours import answer_hours
from maitre.responders.keys import answer_from_the_keys
from maitre.responders.lines import DONT_KNOW, FALLING_SHORT, Line
from maitre.responders.menu import answer_menu
from maitre.responders.subject import UNKNOWN, Choice, Subject
from maitre.responders.topics import Topic, TopicIndex
from maitre.restaurant.description import FaqEntry, Restaurant

AMONG_THEM = re.compile(r"\b(?:which|ones?|those|these)\b")
PLAINLY_ALIKE = 0.4


class Answers(NamedTuple):
    """`unanswered` has the place of each question that the file falls short of, and the topic that it follows up."""

    said: list[Line]
    subject: Subject  # of the last
    unanswered: list[tuple[range, str | None]]
    questions: Sequence[Question] = ()


class Answerer:
    def __init__(self, restaurant: Restaurant, encoder: SentenceEncoder | None, before: Answerer | None = None) -> None:
        """The index of the answerer `before` is kept if it still holds."""
        self._restaurant = restaurant
        same = before and (before._restaurant.faq, before._restaurant.menu) == (restaurant.faq, restaurant.menu)
        self._index: TopicIndex = before._index if before and same else TopicIndex(restaurant, encoder)
        self.questions = Finder(restaurant, self._index).questions

    def answers(
        self,
        text: str,
        intent: str,
        spans: Sequence[Span],
        today: date,
        subject: Subject | None = None,
        asked: str | None = None,
    ) -> Answers:
        return self._to_all(self.questions(text, intent, spans, subject, asked), text, spans, today)

    def from_the_faq(self, text: str, today: date) -> Answers | None:
        """The entry that is plainly like the text, whatever the intent and the values make it seem."""
        match = self._index.match(text)
        if not (match and isinstance(match.topic, FaqEntry) and match.by_likeness >= PLAINLY_ALIKE):
            return None
        return self._to_all([Question(range(len(text)), match.topic)], text, (), today)

    def going_on(self, text: str, spans: Sequence[Span], today: date, subject: Subject) -> Answers | None:
        """The answer if the message follows up the subject, whatever its words."""
        topic = topic_behind(subject, self._restaurant)
        if topic == "menu" and subject.choice.dishes:
            lines, choice = answer_of_dishes(self._restaurant, text, subject.choice)
            return Answers(lines, Subject("menu", choice=choice), [])
        can_go_on = isinstance(topic, FaqEntry) or topic == "hours"
        return self._to_all([Question(range(len(text)), topic, subject)], text, spans, today) if can_go_on else None

    def _to_all(self, questions: Sequence[Question], text: str, spans: Sequence[Span], today: date) -> Answers:
        if not questions:
            return Answers([DONT_KNOW], UNKNOWN, [(range(len(text)), None)])
        answers: list[Line] = []
        unanswered = []
        for question in questions:
            found, latest = self._reply(question, text, spans, today)
            answers += [answer for answer in found if answer not in answers]
            if _falls_short(found):
                unanswered.append((question.place, question.follows.topic if question.follows else None))
        return Answers(answers or [DONT_KNOW], latest, unanswered, questions)

    def topic_of(self, text: str, intent: str, today: date) -> tuple[str | None, bool]:
        """What a question on its own is about, and whether it would be answered now."""
        questions = self.questions(text, intent, ())
        if questions and not any(_falls_short(self._reply(one, text, (), today)[0]) for one in questions):
            topic, is_answered = questions[0].topic, True
        elif match := self._index.match(text):
            topic, is_answered = match.topic, False
        else:
            return None, False
        return topic.topic if isinstance(topic, FaqEntry) else topic, is_answered

    def _reply(self, question: Question, text: str, spans: Sequence[Span], today: date) -> tuple[list[Line], Subject]:
        days = [s.reading for s in spans if s.start in question.place and isinstance(s.reading, DayReading)]
        asked = clause_at(text, question.place, spans, alone=False)
        return self._answer(question.topic, asked, days, today, question.follows)

    def _answer(
        self, topic: Topic, clause: Clause, days: list[DayReading], today: date, before: Subject | None
    ) -> tuple[list[Line], Subject]:
        restaurant = self._restaurant
        if isinstance(topic, FaqEntry):
            # Nothing tells whether the owner's words hold the fact that a follow-up asks for.
            caveat = [Line("all_i_know")] if before else []
            return [*caveat, Line("faq", text=topic.answer)], Subject(topic.topic, is_entry=True)
        if topic == "hours":
            last = before.day if before else None
            dates = possible_days(days, today, restaurant.date_order, last)
            if last and not days:
                dates = [last + timedelta(days=read_shift(clause.text).days)]
            return answer_hours(restaurant, dates, today), Subject(topic, day=dates[0] if len(dates) == 1 else None)
        if topic == "menu":
            answers, choice = self._of_the_menu(clause, before)
            return answers, UNKNOWN if DONT_KNOW in answers else Subject(topic, choice=choice)
        return [DONT_KNOW if before else answer_from_the_keys(restaurant, topic)], Subject(topic)

    def _of_the_menu(self, clause: Clause, before: Subject | None) -> tuple[list[Line], Choice]:
        text = clause.text.lower()
        choice, named = before.choice if before else None, read_choice(self._restaurant, clause.text)
        among_them = named == Choice() and (AMONG_THEM.search(text) or OF_A_PICTURE.search(text))
        compares = among_them or (PLACE.search(text) and not named.dishes)
        narrows = named.dishes or named.budget or CHEAPER.search(text)
        if choice and choice.dishes and (compares or (cues.points_back(clause) and not narrows)):
            return answer_of_dishes(self._restaurant, clause.text, choice)
        return answer_menu(self._restaurant, clause.text, choice)


def _falls_short(answers: Sequence[Line]) -> bool:
    return any(answer.name in FALLING_SHORT for answer in answers)
