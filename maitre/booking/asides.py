"""A message that is no step of a task: a question, small talk, a request for help, or one that makes no sense."""

from __future__ import annotations

from evaluation.study.terms import Tag
from maitre.booking.checking import why_refused
from maitre.booking.diary import Diary
from maitre.booking.draft import FIELDS, Draft, Notice, Step
from maitre.booking.intent import ERRANDS, UNCLEAR
from maitre.booking.meaning import Meaning
from maitre.language import errands, replies
from maitre.language.intents import QUESTIONS

NO_STEP = (UNCLEAR, "inform", "add_note", "ask_availability", *ERRANDS)
OF_A_NEED = r"\b(?:need|want|ask|requir|giv|necessary|ha(?:ve|s) to|use|(?:what|it|that|number|name) for\b)"
WHY_NOT = r"^\W*(?:but |oh,? )?(?:why\b(?! do you (?:need|want|ask))|how come)"


def within_a_task(draft: Draft, meaning: Meaning, diary: Diary) -> Step:
    """The form asks its question again afterwards."""
    intent, question = meaning.intent, draft.next_question
    explains = intent == "ask_why" and meaning.likely
    if meaning.wishes.says(WHY_NOT) and (reasons := why_refused(draft, diary)):
        return Step("book", draft, tuple(reasons), ("help",))
    if explains or (question in ("name", "phone") and replies.withholds(meaning.text) and not meaning.answerable):
        topic = next(iter(meaning.wishes.fields), question if question in (*FIELDS, "reference") else "confirm")
        reason = "why_reference" if draft.seeking else f"why_{'table' if topic in FIELDS[:3] else topic}"
        return Step("book", draft, (Notice(reason),), ("help",))
    if meaning.pauses:
        return Step("book", draft, (Notice("take_your_time"),))
    if meaning.answerable or (intent in QUESTIONS and (meaning.likely or "?" in meaning.text)):
        return Step("respond", draft, tags=("digression",))
    if intent == "repeat":
        return Step("repeat", draft, tags=("reprompt",))
    if intent in ("ask_progress", "look_up_booking"):
        return Step("book", draft, (progress(draft, diary),), ("help",))
    if question == "confirm" and intent in ("affirm", "thank", "book_table"):
        return Step("book", draft, (Notice("need_a_yes"),), ("reprompt",))
    if intent in ("book_table", "affirm", "deny", "keep_booking", *ERRANDS) or meaning.yes or meaning.no:
        return Step("book", draft, tags=("reprompt",))
    if intent in (*NO_STEP, "give_up", "goodbye", "start_over", "pause", "ask_why") or not meaning.likely:
        return Step("book", draft, (Notice("not_caught"),), ("fallback", "reprompt"))
    return Step(None, draft, tags=("digression", *_tags_of(intent)))


def outside_a_task(meaning: Meaning, diary: Diary) -> Step:
    intent = meaning.intent
    if intent == "ask_why" and meaning.likely and meaning.wishes.says(OF_A_NEED):
        topic = next(iter(meaning.wishes.fields), "phone")
        return _tell(f"why_{'table' if topic in FIELDS[:3] else topic}", "help")
    if meaning.answerable or intent in QUESTIONS:
        return Step("respond")
    if intent == "repeat":
        return Step("repeat", tags=("reprompt",))
    if intent in ("ask_progress", "keep_booking") or (meaning.gives_up and intent != "goodbye"):
        stand = [Notice("stands", diary.about(booking)) for booking in diary.standing()]
        nothing = "kept" if intent == "keep_booking" else "nothing_under_way" if not meaning.gives_up else "acknowledge"
        return Step("tell", notices=tuple(stand) or (Notice(nothing),), enquiry=Draft())
    if intent == "start_over":
        return Step("tell", notices=(Notice("help"),), tags=("repair",), enquiry=Draft())
    if meaning.pauses or intent == "pause":
        return _tell("take_your_time")
    if errands.wants_no_table(meaning.text):
        return _tell("acknowledge")
    only_polite = intent in (UNCLEAR, "inform") and not (meaning.wishes.pointed or replies.asks(meaning.text))
    if only_polite and (replies.thanks(meaning.text) or replies.greets(meaning.text)):
        return _tell("welcome" if replies.thanks(meaning.text) else "greet")
    if intent in (*NO_STEP, "book_table", "ask_why"):
        return _tell("unclear", "fallback")
    return Step(None, tags=_tags_of(intent), enquiry=Draft() if intent in ("deny", "goodbye", "give_up") else None)


def progress(draft: Draft, diary: Diary) -> Notice:
    """Where a task stands."""
    if draft.standing:
        return Notice("still_stands", diary.describe(draft.standing))
    if draft.errand != "booking":
        return Notice("unchanged_so_far")
    summary = diary.say_table(draft)
    return (
        Notice("so_far", {"summary": summary})
        if summary and draft.next_question != "confirm"
        else Notice("not_booked_yet")
    )


def _tell(notice: str, *tags: Tag) -> Step:
    return Step("tell", notices=(Notice(notice),), tags=tags)


def _tags_of(intent: str) -> tuple[Tag, ...]:
    return ("help",) if intent in ("help", "ask_human") else ("fallback",) if intent == "out_of_scope" else ()
