"""Find the questions in a message, and the topic of each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from maitre.language.readings import Span
from maitre.responders import cues
from maitre.responders.choices import (
    asks_about_a_dish,
    asks_by_ingredient,
    asks_by_price,
    asks_for_marked_dishes,
    food_words,
    is_met_by_a_list,
)
from maitre.responders.clauses import ASKING, clause_at, is_a_statement, is_a_step_of_a_task, is_meant, split
from maitre.responders.following import Follower
from maitre.responders.subject import Subject
from maitre.responders.topics import BUILT_IN, Match, Topic, TopicIndex
from maitre.restaurant.description import FaqEntry, Restaurant

MOST_CLAUSES = 8
INTENT_BONUS = 0.25


@dataclass(frozen=True)
class Question:
    place: range
    topic: Topic
    follows: Subject | None = None  # what it leans on
    sureness: float = 1


class Finder:
    def __init__(self, restaurant: Restaurant, index: TopicIndex) -> None:
        self._restaurant, self._index, self._follower = restaurant, index, Follower(restaurant, index)

    def questions(
        self, text: str, intent: str, spans: Sequence[Span], subject: Subject | None = None, asked: str | None = None
    ) -> list[Question]:
        """`subject` is what was last answered, and `asked` the bot's own pending question."""
        return (subject and self._following(text, intent, spans, subject, asked)) or self._alone(text, intent, spans)

    def _following(
        self, text: str, intent: str, spans: Sequence[Span], subject: Subject, asked: str | None
    ) -> list[Question]:
        """All of a message's questions, if the first is a follow-up."""
        places = split(text, spans)[:MOST_CLAUSES]
        found: list[Question] = []
        for place in places:
            # In "Friday at 7, is it free?" or "have you wifi? is it free?", "it" has something nearer to stand for.
            displaced = any(s.kind in ("date", "time", "party_size") and s.end <= place.start for s in spans)
            displaced |= any(not question.follows for question in found)
            clause = clause_at(text, place, spans, alone=len(places) == 1)
            if not displaced and (topic := self._follower.topic(clause, intent, subject, asked)):
                found.append(Question(place, topic, subject))
            elif len(places) > 1 and (match := self._match(text, place, intent, spans, alone=False)):
                found.append(Question(place, match.topic, sureness=match.by_likeness))
        return found if found and found[0].follows else []

    def _alone(self, text: str, intent: str, spans: Sequence[Span]) -> list[Question]:
        """Retrieval runs whatever the intent, since the classifier knows nothing of a topic added after training."""
        clauses = split(text, spans)
        whole = self._match(text, range(len(text)), intent, spans, alone=True)
        if len(clauses) > 1:
            matches = [(c, self._match(text, c, intent, spans, alone=False)) for c in clauses[:MOST_CLAUSES]]
            found = [Question(clause, match.topic, sureness=match.by_likeness) for clause, match in matches if match]
            # One question is best read with the words around it, unless those carry a booking's values.
            has_values = any(span.kind != "note" and not span.guessed for span in spans)
            if len({question.topic for question in found}) > 1 or (found and (has_values or not whole)):
                return found
        if not whole:
            return []
        # "Three with the baby, who needs a high chair" asks nothing about the three.
        stated = [s.end for s in spans if isinstance(whole.topic, FaqEntry) and not s.guessed and s.kind != "note"]
        start = max(stated) if stated and not ASKING.search(text) else 0
        return [Question(range(start, len(text)), whole.topic, sureness=whole.by_likeness)]

    def _match(self, text: str, place: range, intent: str, spans: Sequence[Span], *, alone: bool) -> Match | None:
        clause = clause_at(text, place, spans, alone=alone)
        if is_a_step_of_a_task(clause, intent) or cues.asks_if_it_is_free(clause.text):
            return None
        match = self._index.match(clause.text, self._hints(clause.text, intent if alone else ""))
        if asks_by_price(self._restaurant, clause.text) and not (match and match.certain and match.topic != "menu"):
            return Match("menu", certain=True)
        ways = (asks_for_marked_dishes, asks_about_a_dish, asks_by_ingredient)
        of_food = (asks(self._restaurant, clause.text) for asks in ways)
        entry = match.topic if match and isinstance(match.topic, FaqEntry) else None
        # An entry on allergies doesn't say which dishes have the food.
        is_general = entry and "allerg" in entry.topic.lower() and is_met_by_a_list(self._restaurant, clause.text)
        if is_general or (not entry and any(of_food)):
            match = Match("menu", certain=True)
        if match and spans and not match.is_known and is_a_statement(clause.text):
            return None  # A remark beside a booking's values wants no "I don't know".
        has_reference = any(span.kind == "reference" for span in spans)
        return match if match and is_meant(match, clause, intent, has_reference=has_reference) else None

    def _hints(self, clause: str, intent: str) -> dict[str, float]:
        """The classifier's choice counts for a built-in topic, and for the menu only if food is spoken of."""
        topic = intent.removeprefix("ask_")
        if topic == "menu" or (topic in ("nlu_fallback", "question") and ASKING.search(clause)):
            food = food_words(self._restaurant, clause)
            return {"menu": INTENT_BONUS * (food if topic == "menu" else food // 2)}
        return {topic: INTENT_BONUS} if topic in BUILT_IN else {}
