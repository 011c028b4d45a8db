"""Read a message in the light of what was last answered."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from maitre.booking.checking import check
from maitre.booking.diary import Diary
from maitre.booking.draft import Draft, Memory, Notice, Step
from maitre.booking.hearing import hear
from maitre.booking.intent import Ranking, trusted
from maitre.booking.meaning import Meaning, understand
from maitre.booking.wishes import TABLE, Wishes
from maitre.language.readings import DayReading, Span, TimeReading
from maitre.responders.clauses import is_a_statement
from maitre.responders.cues import THAT_DAY, THEN, is_a_courtesy
from maitre.responders.finding import Question
from maitre.responders.subject import Subject
from maitre.restaurant.description import Restaurant


@dataclass(frozen=True)
class Message:
    said: Wishes
    ranking: Ranking
    questions: Sequence[Question]
    subject: Subject | None  # of the last answer

    @property
    def follows(self) -> bool:
        return any(question.follows for question in self.questions)


def meaning_of(message: Message, draft: Draft | None, restaurant: Restaurant) -> Meaning:
    said, ranking, places = message.said, message.ranking, [question.place for question in message.questions]
    if message.follows and _asks_nothing_else(said.text, said.values, places):
        return only_asking(said)
    intent = trusted(said.text, ranking)
    if intent == "ask_question" and not places and said.of("note") and is_a_statement(said.text):
        ranking = {"add_note": ranking[intent]}  # To tell of a wheelchair is not to ask about one.
    said = _with_that_day(said, intent, message.subject, draft, restaurant)
    return understand(said, ranking, places, draft.errand if draft else "booking")


def whether_free(
    draft: Draft | None, memory: Memory, subject: Subject | None, diary: Diary, asked: str | None
) -> tuple[Step, Memory]:
    """Answer "is it free?" for the table, time or day just spoken of."""
    if draft is None:
        day, at = (subject.day, None) if subject and subject.day else (None, memory.enquiry.time)
        values = [Span("date", 0, 0, _reading(day))] if day else []
        values += [] if at is None else [Span("time", 0, 0, TimeReading(at.hour, at.minute))]
        return hear(None, memory, Meaning("ask_availability", Wishes("", tuple(values))), diary, asked=None)
    if draft.date is None or draft.time is None:
        return hear(draft, memory, Meaning("ask_availability", Wishes()), diary, asked=asked)
    step, memory = hear(draft, memory, only_asking(Wishes()), diary, asked=asked)
    if step.move != "respond" or step.draft is None:
        return replace(step, answers=False), memory
    if draft.errand == "cancellation":
        return step, memory
    checked, refusals = check(step.draft, diary)
    notices = refusals or [Notice("noted_free", {"summary": diary.say_table(draft)})]
    return replace(step, move="book", draft=checked if refusals else step.draft, notices=tuple(notices)), memory


def subject_after(message: Message, step: Step) -> Subject | None:
    """Small talk ages the subject, and talk of a table takes its place. An answer then gives a new one."""
    subject = message.subject
    if subject is None or step.move == "repeat":
        return subject
    if step.draft and step.draft.date is None and subject.day:
        return replace(subject, age=1)  # It may yet be asked for as "that day".
    return None if step.draft or step.ended else subject.older()


def _with_that_day(
    said: Wishes, intent: str, subject: Subject | None, draft: Draft | None, restaurant: Restaurant
) -> Wishes:
    """The day whose hours were given becomes a value only if the guest points to it."""
    if not (subject and subject.day) or said.of("date") or said.shift.days:
        return said
    wants_a_table = intent in ("book_table", "ask_availability") or said.of(*TABLE)
    lacks_a_day = draft is None or (draft.date is None and not draft.seeking)
    # After "we're closed on Mondays", "then" only means "in that case".
    may_be_then = lacks_a_day and wants_a_table and restaurant.seatings_on(subject.day)
    pointer = THAT_DAY.search(said.text) or (THEN.search(said.text) if may_be_then else None)
    if pointer is None:
        return said
    values = [span for span in said.values if not (span.guessed and span.start in range(*pointer.span()))]
    day = Span("date", *pointer.span(), _reading(subject.day))
    return said.keeping(sorted([*values, day], key=lambda span: span.start))


def _asks_nothing_else(text: str, spans: Sequence[Span], questions: Sequence[range]) -> bool:
    """Whether all beside a message's questions is a courtesy, as in "Great, thanks. Is it free?"."""
    beside = "".join(sign for i, sign in enumerate(text) if not any(i in question for question in questions))
    has_values = any(s.kind != "note" and not any(s.start in question for question in questions) for s in spans)
    return not has_values and is_a_courtesy(beside)


def only_asking(said: Wishes) -> Meaning:
    """A follow-up's "Sunday" or "the day after" moves no table, but an allergy told in one is still noted."""
    notes = said.of("note")
    return Meaning("ask_question", said.keeping(notes) if notes else Wishes(), answerable=True)


def _reading(day: date) -> DayReading:
    return DayReading(day=day.day, month=day.month, year=day.year)
