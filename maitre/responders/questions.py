"""Find the questions in a message, and answer each."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from evaluation.metrics.encoder import SentenceEncoder
from maitre.language import errands, replies
from maitre.language.calendar import possible_days
from maitre.language.readings import DayReading, Span
from maitre.responders.candidate import DONT_KNOW, Candidate
from maitre.responders.hours import answer_hours
from maitre.responders.menu import answer_menu, food_words
from maitre.responders.retrieval import BUILT_IN, Match, Topic, TopicIndex
from maitre.restaurant.description import FaqEntry, Restaurant

OPENER = r"(?:do|does|is|are|can|could|will|would|what|whats|where|when|how|which|have|any)\b"
BREAK = re.compile(
    rf"(?<=[?!\n])\s*|(?<=\w\w\.)\s+|(?<=\d\.)\s+|\s[–—-]\s(?={OPENER})|(?:,\s*|\s+(?=and |also |btw ))(?:(?:and|also|oh|btw|by the way),? )*(?={OPENER})",
    re.IGNORECASE,
)
ASKING = re.compile(rf"^\W*{OPENER}|\?\W*$", re.IGNORECASE)
# Without one of these words, a question that names a time is proposing it for the table.
OPENING = re.compile(r"\b(?:open|clos|shut|serv|kitchen|orders|trad|still)", re.IGNORECASE)
MOST_CLAUSES = 8
INTENT_BONUS = 0.25
DEEDS = ("change_booking", "look_up_booking", "cancel_booking", "keep_booking", "give_up")
# With one of these intents, or a value in it, a message must plainly be a question to be taken for one.
NOT_ASKING = (
    "book_table", "ask_availability", "change_booking", "cancel_booking", "look_up_booking", "keep_booking",
    "inform", "add_note", "affirm", "deny", "give_up", "start_over", "repeat", "ask_why", "ask_progress", "pause",
    "greet", "thank", "goodbye", "complain", "help", "bot_challenge", "ask_human",
)  # fmt: skip


@dataclass(frozen=True)
class Question:
    place: range
    topic: Topic


def _clauses(text: str, spans: Sequence[Span]) -> list[range]:
    gaps = {gap.span() for gap in BREAK.finditer(text)}
    # An answer and then a question, with nothing between: "4 is there parking".
    for span in spans:
        leads = len(text[: span.start].split()) <= 2 and not ASKING.match(text[: span.start]) and span.kind != "note"
        if (
            (leads and text.startswith(",", span.end))
            or span.kind in ("phone", "reference")
            or (leads and ASKING.match(text[span.end :]))
        ):
            gaps.add((span.end, span.end))
    edges = [0, *(edge for gap in sorted(gaps) for edge in gap), len(text)]
    return [range(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True) if re.search(r"\w", text[a:b])]


class Answerer:
    def __init__(self, restaurant: Restaurant, encoder: SentenceEncoder | None) -> None:
        self._restaurant = restaurant
        self._index = TopicIndex(restaurant, encoder)

    def questions(self, text: str, intent: str, spans: Sequence[Span]) -> list[Question]:
        """Retrieval runs whatever the intent, since the classifier knows nothing of a topic added after training."""
        clauses = _clauses(text, spans)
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
        clause = text[place.start : place.stop]
        kinds = {span.kind for span in spans if span.start in place and not span.guessed} - {"number", "note"}
        asking = bool(ASKING.search(clause))
        if kinds & {"name", "phone", "reference"} or len(kinds) > 2:
            return None
        if intent in DEEDS and not errands.asks_about_rules(clause) and (alone or errands.told_errand(clause)):
            return None  # "Please cancel it" asks nothing about fees.
        match = self._index.match(clause, self._hints(clause, intent if alone else ""))
        if match is None or (match.topic == "hours" and "time" in kinds and not OPENING.search(clause)):
            return None
        about_a_booking = intent.endswith("_booking") and intent != "perhaps_booking"
        about_a_booking |= any(span.kind == "reference" for span in spans)
        if match.topic == "hours" and not OPENING.search(clause) and about_a_booking:
            return None  # "When is it for?" is about the booking.
        known = isinstance(match.topic, FaqEntry) or match.topic in BUILT_IN
        noted = any(span.kind == "note" and span.start in place for span in spans)
        if noted and not isinstance(match.topic, FaqEntry) and not (known and (asking or intent.startswith("ask_"))):
            return None  # "One of us is vegan" is for the notes, and wants neither the menu nor "I don't know".
        if isinstance(match.topic, FaqEntry) and kinds and not alone and not match.certain:
            return None  # "Can it be 8pm?", beside a question
        if intent == "perhaps_booking" and not (known and (asking or match.certain)):
            return None
        is_question = intent.startswith("ask_") or replies.asks(clause)
        if not (match.certain or (is_question and not kinds) or intent == f"ask_{match.topic}"):
            return None  # Any remark is a little like some topic.
        if intent not in NOT_ASKING and intent != "out_of_scope" and (alone or asking):
            return match if match.certain or intent.startswith("ask_") or not kinds else None
        if kinds or any(span.guessed and span.start in place for span in spans):
            return match if asking and match.certain and known and not (alone and "party_size" in kinds) else None
        if intent == "out_of_scope" or (asking and not alone):
            return match if match.certain or (known and not alone) else None
        return match if match.certain and known and (asking or alone) else None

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
