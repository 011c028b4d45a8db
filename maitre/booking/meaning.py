"""One message, as the dialogue needs to know it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from maitre.language import replies
from maitre.language.readings import Span

SURE = 0.75
TASK_INTENTS = ("book_table", "inform")


@dataclass(frozen=True)
class Meaning:
    intent: str
    values: tuple[Span, ...] = ()
    answerable: bool = False  # it holds a question that a responder has something to say to
    yes: bool = False
    no: bool = False
    gives_up: bool = False
    pauses: bool = False
    pick: str | None = None
    fields: tuple[str, ...] = ()


def understand(
    text: str, intent: str, confidence: float, spans: Sequence[Span], questions: Sequence[range] = ()
) -> Meaning:
    """Weigh the classifier against the grammars. `questions` are the stretches that a responder answers."""
    sure = confidence >= SURE
    if replies.wants_another_service(text):
        return Meaning("out_of_scope", answerable=bool(questions))
    # A new booking and an old one are asked about in nearly the same words, and the few that differ decide.
    if intent in ("manage_booking", "nlu_fallback") and replies.wants_new_table(text):
        intent = "book_table"
    elif intent in (*TASK_INTENTS, "nlu_fallback") and replies.alters_a_booking(text):
        intent = "manage_booking"
    # The Sunday in "are you open on Sunday?" is not the day of the booking.
    values = [span for span in spans if not any(span.start in question for question in questions)]
    if sure and intent not in TASK_INTENTS:
        values = [span for span in values if not span.guessed and intent != "out_of_scope"]
    rest = text
    for span in values:
        if not span.guessed:
            rest = rest[: span.start] + " " * (span.end - span.start) + rest[span.end :]
    plain_yes = replies.is_plain_yes(rest)
    if plain_yes:
        values = [span for span in values if not span.guessed]
    # A yes writes to the book, so the classifier's word alone is never enough.
    wordy_yes = intent == "affirm" and sure and replies.says_yes(text) and not replies.has_doubt(text)
    stop = replies.giving_up_ends_at(text)
    gives_up = stop is not None and not any(span.start >= stop for span in values)
    pauses = not values and not gives_up and replies.asks_for_a_moment(text)
    gives_up |= not (values or plain_yes or pauses) and intent in ("give_up", "goodbye") and confidence >= 0.5
    gives_up |= not values and intent == "manage_booking" and "cancel" in text.lower()
    return Meaning(
        intent,
        tuple(values),
        answerable=bool(questions),
        yes=not questions and not gives_up and (plain_yes or wordy_yes),
        no=replies.opens_with_no(text) or (intent == "deny" and sure),
        gives_up=gives_up and not questions,
        pauses=pauses and not questions,
        pick=None if questions else replies.read_pick(text),
        fields=() if questions else replies.fields_named(text),
    )
