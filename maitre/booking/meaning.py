"""One message, as the dialogue needs to know it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from maitre.language import consent, replies
from maitre.language.readings import Span, covered
from maitre.language.times import read_shift

SURE, LIKELY = 0.75, 0.5
TASK_INTENTS = ("book_table", "inform")
AGAINST_A_YES = ("deny", "give_up", "manage_booking", "ask_human", "help")
MOST_WORDS_BESIDE_A_YES = 2


@dataclass(frozen=True)
class Meaning:
    intent: str
    values: tuple[Span, ...] = ()
    likely: bool = True  # the intent is more likely than not
    answerable: bool = False  # it holds a question that a responder has something to say to
    yes: bool = False
    only_acknowledges: bool = False
    no: bool = False
    gives_up: bool = False
    pauses: bool = False
    pick: str | None = None
    shift: int | None = None  # minutes from the time last wished for
    recounts: bool = False  # someone joins or leaves the party
    fields: tuple[str, ...] = ()


def understand(
    text: str, intent: str, confidence: float, spans: Sequence[Span], questions: Sequence[range] = ()
) -> Meaning:
    """Weigh the classifier against the grammars. `questions` are the stretches that a responder answers."""
    if replies.wants_another_service(text):
        return Meaning("out_of_scope", answerable=bool(questions))
    if replies.says_only_stop(text):
        return Meaning("give_up", gives_up=True)
    intent, sure, shift = _settled_intent(text, intent, spans), confidence >= SURE, read_shift(text)
    recounts = replies.recounts(text)
    if shift or recounts:  # "Could we come an hour later?" is no question about the hours.
        questions = ()
    # The Sunday in "are you open on Sunday?" is not the day of the booking.
    values = [span for span in spans if not any(span.start in question for question in questions)]
    if sure and intent not in TASK_INTENTS:
        values = [span for span in values if not span.guessed and (intent != "out_of_scope" or span.kind == "name")]
    firm = [span for span in values if not span.guessed]
    extra_words = consent.words_beside_yes(covered(text, firm, " "))
    if extra_words == 0:
        values = firm
    pick = None if questions else replies.read_pick(text)
    stop = replies.giving_up_ends_at(text)
    gives_up = stop is not None and not any(span.start >= stop for span in values)
    pauses = not (values or gives_up or extra_words == 0) and replies.asks_for_a_moment(text)
    if not (values or pauses or pick or shift or recounts or extra_words == 0):
        gives_up |= intent in ("give_up", "goodbye") and confidence >= LIKELY
        gives_up |= intent == "manage_booking" and "cancel" in text.lower()
    return Meaning(
        intent,
        tuple(values),
        likely=confidence >= LIKELY,
        answerable=bool(questions),
        yes=not (questions or gives_up or pauses or recounts) and _is_yes(extra_words, intent, sure),
        only_acknowledges=consent.only_acknowledges(text),
        no=consent.opens_with_no(text) or (intent == "deny" and sure),
        gives_up=gives_up and not questions,
        pauses=pauses and not questions,
        pick=pick,
        shift=shift,
        recounts=recounts,
        fields=() if questions else replies.fields_named(text),
    )


def _settled_intent(text: str, intent: str, spans: Sequence[Span]) -> str:
    """A new booking and an old one are asked about in nearly the same words, and the few that differ decide."""
    in_full = {"party_size", "date", "time"} <= {span.kind for span in spans}
    if intent in ("manage_booking", "nlu_fallback") and replies.wants_new_table(text, in_full=in_full):
        return "book_table"
    if intent in (*TASK_INTENTS, "nlu_fallback") and replies.alters_a_booking(text):
        return "manage_booking"
    return intent


def _is_yes(extra_words: int | None, intent: str, sure: bool) -> bool:
    """The more that is said beside the yes, the more the classifier must agree."""
    if not extra_words:
        return extra_words == 0
    if extra_words <= MOST_WORDS_BESIDE_A_YES:
        return intent not in AGAINST_A_YES and not intent.startswith("ask_")
    return intent in ("affirm", "thank") and sure
