"""A message that drops the task under way."""

from __future__ import annotations

from dataclasses import replace

from evaluation.study.terms import Outcome
from maitre.booking.diary import Diary
from maitre.booking.draft import Draft, Notice, Step
from maitre.booking.managing import end
from maitre.booking.meaning import Meaning
from maitre.language import enquiries, errands, replies

ONLY_THIS_ONE = r"\b(?:forget|cancel|drop|skip|scrap|not) (?:that|this|the first) one\b"


def leave(draft: Draft, meaning: Meaning, diary: Diary, asked: str | None) -> Step | None:
    if meaning.yes and asked == "confirm":
        return None
    outcome: Outcome = "refused" if draft.refused else "abandoned"
    if draft.errand == "booking" and draft.then and meaning.wishes.says(ONLY_THIS_ONE):
        return end(draft, outcome, diary, Notice("dropped_that_one"))
    if draft.errand == "booking":
        notice = Notice("given_up_another" if diary.standing() else "given_up")
        return Step("close", notices=(notice,), ended=(draft, outcome)) if _wants_no_table(meaning) else None
    if draft.errand == "cancellation" and errands.cancels(meaning.text) and not replies.giving_up_ends_at(meaning.text):
        return None  # "Cancel" is no way of saying "stop" here.
    if not (meaning.gives_up or _keeps_the_booking(draft, meaning, asked)):
        return None
    # A booking that was interrupted goes on. One that was to follow from this task doesn't.
    interrupted = draft.then if draft.then and draft.then.task else None
    return end(replace(draft, then=interrupted), outcome, diary, Notice("left_as_it_is"))


def _wants_no_table(meaning: Meaning) -> bool:
    wishes, says_cancel = meaning.wishes, errands.cancels(meaning.text)
    if meaning.gives_up:
        return True
    if meaning.answerable or meaning.pauses or wishes.shift or wishes.of("name", "phone"):
        return False
    if meaning.intent == "cancel_booking":
        return says_cancel or (meaning.likely and not wishes.pointed)
    return enquiries.only_asks(meaning.text) and not wishes.values


def _keeps_the_booking(draft: Draft, meaning: Meaning, asked: str | None) -> bool:
    text, wishes = meaning.text, meaning.wishes
    if meaning.answerable:
        return False
    keeps = errands.keeps(text) or errands.told_errand(text) == "keep_booking"
    keeps |= meaning.intent == "keep_booking" and meaning.likely
    if draft.errand == "cancellation" and draft.standing:
        return (keeps or meaning.no) and not meaning.pauses
    if wishes.pointed or wishes.shift or wishes.withdrawn:
        return False
    if asked == "choice" and draft.standing and draft.values == draft.standing.values and not draft.offers:
        declines = meaning.no or meaning.intent == "deny" or replies.wants_nothing_more(text)
        return keeps or (declines and not wishes.fields)
    return keeps and not replies.wants_nothing_more(text)
