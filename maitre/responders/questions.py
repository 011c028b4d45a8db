"""Find the questions in a message, and answer each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from evaluation.metrics.encoder import SentenceEncoder
from maitre.language.calendar import possible_days
from maitre.language.readings import DayReading, Span
from maitre.responders.candidate import DONT_KNOW, Candidate
from maitre.responders.clauses import ASKING, Clause, is_a_step_of_a_task, is_meant, split
from maitre.responders.hours import answer_hours
from maitre.responders.menu import answer_menu, asks_for_marked_dishes, food_words
from maitre.responders.retrieval import BUILT_IN, Match, Topic, TopicIndex
from maitre.restaurant.description import FaqEntry, Restaurant

MOST_CLAUSES = 8
INTENT_BONUS = 0.25


@dataclass(frozen=True)
class Question:
    place: range
    topic: Topic


class Answerer:
    def __init__(self, restaurant: Restaurant, encoder: SentenceEncoder | None) -> None:
        self._restaurant = restaurant
        self._index = TopicIndex(restaurant, encoder)

    def questions(self, text: str, intent: str, spans: Sequence[Span]) -> list[Question]:
        """Retrieval runs whatever the intent, since the classifier knows nothing of a topic added after training."""
        clauses = split(text, spans)
        whole = self._match(text, range(len(text)), intent, spans, alone=True)
        if len(clauses) > 1:
            matches = [(c, self._match(text, c, intent, spans, alone=False)) for c in clauses[:MOST_CLAUSES]]
            found = [Question(clause, match.topic) for clause, match in matches if match]
            # One question is best read with the words around it, unless those carry a booking's values.
            has_values = any(span.kind != "note" and not span.guessed for span in spans)
            if len({question.topic for question in found}) > 1 or (found and (has_values or not whole)):
                return found
        if not whole:
            return []
        # "Three with the baby, who needs a high chair" asks nothing about the three.
        stated = [s.end for s in spans if isinstance(whole.topic, FaqEntry) and not s.guessed and s.kind != "note"]
        start = max(stated) if stated and not ASKING.search(text) else 0
        return [Question(range(start, len(text)), whole.topic)]

    def answers(self, text: str, intent: str, spans: Sequence[Span], today: date) -> list[Candidate]:
        answers: list[Candidate] = []
        for question in self.questions(text, intent, spans):
            days = [s.reading for s in spans if s.start in question.place and isinstance(s.reading, DayReading)]
            asked = text[question.place.start : question.place.stop]
            answers += [answer for answer in self._answer(question.topic, asked, days, today) if answer not in answers]
        return answers or [DONT_KNOW]

    def _match(self, text: str, place: range, intent: str, spans: Sequence[Span], *, alone: bool) -> Match | None:
        clause = Clause(text[place.start : place.stop], [span for span in spans if span.start in place], alone)
        if is_a_step_of_a_task(clause, intent):
            return None
        match = self._index.match(clause.text, self._hints(clause.text, intent if alone else ""))
        if not (match and isinstance(match.topic, FaqEntry)) and asks_for_marked_dishes(self._restaurant, clause.text):
            match = Match("menu", certain=True)
        has_reference = any(span.kind == "reference" for span in spans)
        return match if match and is_meant(match, clause, intent, has_reference=has_reference) else None

    def _hints(self, clause: str, intent: str) -> dict[str, float]:
        """The classifier's choice counts for a built-in topic, and for the menu only if food is spoken of."""
        topic = intent.removeprefix("ask_")
        if topic == "menu" or (topic in ("nlu_fallback", "question") and ASKING.search(clause)):
            food = food_words(self._restaurant, clause)
            return {"menu": INTENT_BONUS * (food if topic == "menu" else food // 2)}
        return {topic: INTENT_BONUS} if topic in BUILT_IN else {}

    def _answer(self, topic: Topic, question: str, days: list[DayReading], today: date) -> list[Candidate]:
        restaurant = self._restaurant
        if isinstance(topic, FaqEntry):
            return [Candidate("faq", text=topic.answer)]
        if topic == "hours":
            return answer_hours(restaurant, possible_days(days, today, restaurant.date_order), today)
        if topic == "menu":
            return answer_menu(restaurant, question)
        if topic == "time at the table":
            return [Candidate("stay", {"minutes": str(restaurant.stay_minutes)})]
        if topic == "address":
            return [Candidate("address", {"address": restaurant.address})]
        return [Candidate("phone")] if topic == "phone" else [DONT_KNOW]
