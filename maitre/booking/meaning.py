"""One message, as the dialogue needs to know it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from maitre.booking.wishes import TABLE, Wishes
from maitre.language import consent, errands, replies
from maitre.language.readings import Span, covered

SURE, LIKELY, POSSIBLE = 0.75, 0.5, 0.3
UNCLEAR = "nlu_fallback"
ERRANDS = ("change_booking", "cancel_booking", "look_up_booking")
TASK_INTENTS = ("book_table", "inform", "add_note", "ask_availability", *ERRANDS)
QUESTIONS = ("ask_hours", "ask_address", "ask_phone", "ask_menu", "ask_question")
AGAINST_A_YES = ("deny", "give_up", "keep_booking", "start_over", "pause", "repeat", "help", "complain", *ERRANDS)
OWN_INTENT = {"change": "change_booking", "cancellation": "cancel_booking"}
MOST_WORDS_BESIDE_A_YES = 2


@dataclass(frozen=True)
class Meaning:
    intent: str
    wishes: Wishes
    likely: bool = True  # the intent is more likely than not
    answerable: bool = False  # it holds a question that a responder has something to say to
    yes: bool = False
    no: bool = False
    gives_up: bool = False
    pauses: bool = False
    pick: str | None = None

    @property
    def text(self) -> str:
        return self.wishes.text


def understand(
    said: Wishes, intent: str, confidence: float, questions: Sequence[range] = (), errand: str = "booking"
) -> Meaning:
    """Weigh the classifier against the grammars. `questions` are the stretches that a responder answers."""
    text = said.text
    if errands.wants_another_service(text):
        return Meaning("out_of_scope", Wishes(), answerable=bool(questions))
    if told := _told_intent(said, intent, confidence, questions):
        whole = any(question.start == 0 and question.stop == len(text) for question in questions)
        intent, confidence, questions = told, max(confidence, LIKELY), () if whole else questions
    elif confidence < POSSIBLE and intent != "out_of_scope":
        intent = UNCLEAR
    elif intent == "ask_availability" and not errands.touches_on_availability(text):
        intent = "inform"
    # "Could we come an hour later?" is no question about the hours, nor "yes, cancel it" one about fees.
    if said.shift or consent.words_beside_yes(text, errand) == 0:
        questions = ()
    sure = confidence >= SURE
    wishes = _wishes(said, intent, sure, questions)
    extra_words = consent.words_beside_yes(covered(text, [s for s in wishes.values if not s.guessed], " "), errand)
    if extra_words == 0:
        wishes = wishes.keeping([span for span in wishes.values if not span.guessed])
    pick = None if questions or intent == "ask_availability" else replies.read_pick(text)
    stop = replies.giving_up_ends_at(text)
    gives_up = stop is not None and not any(span.start >= stop for span in wishes.values) and not wishes.withdrawn
    quiet = not (wishes.values or wishes.shift or wishes.withdrawn or extra_words == 0)
    pauses = quiet and not gives_up and (replies.asks_for_a_moment(text) or (intent == "pause" and sure))
    if quiet and not (pauses or pick):
        gives_up |= replies.says_only_stop(text) or errands.wants_no_table(text)
        gives_up |= intent in ("give_up", "goodbye") and confidence >= LIKELY
    agrees = _is_yes(extra_words, "affirm" if intent == OWN_INTENT.get(errand) else intent, sure)
    return Meaning(
        intent,
        wishes,
        likely=confidence >= LIKELY,
        answerable=bool(questions),
        yes=agrees and not (questions or gives_up or pauses),
        no=consent.opens_with_no(text) or (intent == "deny" and sure),
        gives_up=gives_up and not questions,
        pauses=pauses and not questions,
        pick=pick,
    )


def trusted(intent: str, confidence: float) -> str:
    """The intent as retrieval should take it. A doubtful one must not stand in the way of an answer."""
    return intent if confidence >= LIKELY or intent in QUESTIONS else UNCLEAR


def _wishes(said: Wishes, intent: str, sure: bool, questions: Sequence[range]) -> Wishes:
    # The Sunday in "are you open on Sunday?" is not the day of the booking.
    values = [s for s in said.values if s.kind == "note" or not any(s.start in question for question in questions)]
    if sure and intent not in TASK_INTENTS:
        values = [s for s in values if not s.guessed and (intent != "out_of_scope" or s.kind in ("name", "reference"))]
    if sure and intent == "add_note" and not (values or questions or said.withdrawn):
        values = [Span("note", 0, len(said.text), " ".join(said.text.split()))]
    return said.keeping(values)


def _told_intent(said: Wishes, intent: str, confidence: float, questions: Sequence[range]) -> str | None:
    """The intent, where a few telling words leave less doubt of it than the classifier does."""
    text, has_reference = said.text, bool(said.of("reference"))
    if errands.starts_over(text):
        return "start_over"
    if questions and intent in QUESTIONS and not has_reference and not errands.asks_what_is_free(text):
        return None  # "Is there a fee if I cancel my booking?"
    if errands.asks_about_rules(text) and not has_reference:
        return None
    if told := errands.told_errand(text, has_reference=has_reference):
        return told
    if intent not in ("keep_booking", *ERRANDS) and has_reference and said.asked is None:
        amends = said.of("note") or said.shift or "new" in said.roles.values()
        return "change_booking" if amends else "look_up_booking"
    if errands.speaks_of_a_booking(text):
        if errands.checks(text) and intent != "ask_availability":
            return "look_up_booking"
        if intent in ("book_table", "inform", "add_note") and said.asked is None:
            amends = said.of("note") or said.shift or "new" in said.roles.values()
            return None if errands.wants_another_table(text) else "change_booking" if amends else "look_up_booking"
        return None
    if errands.asks_what_is_free(text) or (errands.only_asks(text) and said.of(*TABLE)):
        return "ask_availability"
    in_full = {span.kind for span in said.values} >= set(TABLE)
    doubted = intent in (*ERRANDS, "keep_booking", "add_note") or confidence < (
        SURE if intent == "out_of_scope" else LIKELY
    )
    if doubted and not has_reference and errands.wants_new_table(text, in_full=in_full):
        return "book_table"
    # "Have you room for four on Friday?" is how guests ask for it.
    if intent == "ask_availability" and said.of("party_size") and not errands.asks_openly(text):
        return "book_table"
    return None


def _is_yes(extra_words: int | None, intent: str, sure: bool) -> bool:
    """The more that is said beside the yes, the more the classifier must agree."""
    if not extra_words:
        return extra_words == 0
    if extra_words <= MOST_WORDS_BESIDE_A_YES:
        return intent not in AGAINST_A_YES and not intent.startswith("ask_")
    return intent in ("affirm", "thank") and sure
