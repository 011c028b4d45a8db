"""A message that drops the task under way, starts it again, or turns to another."""

from __future__ import annotations

from dataclasses import replace

from evaluation.study.terms import Outcome
from maitre.booking.amending import take
from maitre.booking.diary import Diary
from maitre.booking.draft import Draft, Memory, Notice, Step
from maitre.booking.managing import changes_in, end, found, seek
from maitre.booking.meaning import Meaning
from maitre.booking.opening import ERRAND_OF, begin
from maitre.booking.wishes import TABLE
from maitre.language import errands, replies

IN_PASSING = r"\b(?:also|first|before|btw|by the way|while|as well|too)\b"
THE_BOOKING_ITSELF = r"\b(?:booking|reservation|table|whole|altogether|completely|entirely|instead)\b|\b(?:just|to|i['’]?ll) cancel|cancel it"


def switch(draft: Draft, memory: Memory, meaning: Meaning, diary: Diary, asked: str | None) -> Step | None:
    if meaning.yes:
        return None
    if meaning.intent == "start_over" and meaning.likely:
        return _start_over(draft, meaning, diary)
    if draft.errand == "booking":
        return _from_a_booking(draft, memory, meaning, diary, asked)
    text, wishes = meaning.text, meaning.wishes
    names_another = any(span.reading != draft.reference for span in wishes.of("reference"))
    if draft.standing and (
        names_another
        or (errands.means_a_booking_elsewhere(text) and not errands.keeps(text) and meaning.intent != "book_table")
    ):
        others = Draft(errand=draft.errand, task=draft.task, phone=draft.standing.phone, then=draft.then)
        return replace(seek(others, meaning, diary, None), tags=("repair",))
    asks_anew = errands.wants_another_table(text) or errands.wants_new_table(text, in_full=False)
    if meaning.intent == "book_table" and meaning.likely and asks_anew:
        step = begin("booking", memory, meaning, diary)
        return replace(step, notices=(Notice("left_as_it_is"), *step.notices), tags=("repair",))
    errand = draft.errand
    if errands.cancels(text) and not meaning.answerable and wishes.says(THE_BOOKING_ITSELF):
        errand = "cancellation"
    elif draft.errand != "change" and not meaning.answerable and _wants_a_change(draft, meaning, diary):
        errand = "change"
    if errand == draft.errand:
        return None
    turned = replace(draft, errand=errand, held=(wishes,) if draft.standing else draft.held)
    booking = next(
        (booking for booking in diary.known() if draft.standing and booking.reference == draft.reference), None
    )
    step = found(turned, booking, diary) if booking else seek(turned, meaning, diary, memory.latest)
    return replace(step, tags=("repair",))


def leaves(draft: Draft, meaning: Meaning, diary: Diary, asked: str | None) -> Step | None:
    text = meaning.text
    if meaning.yes and asked == "confirm":
        return None
    if draft.errand == "booking":
        drops = meaning.intent == "cancel_booking" and (meaning.likely or errands.cancels(text))
        drops &= not (meaning.answerable or meaning.wishes.shift or meaning.wishes.of("name", "phone"))
        drops &= errands.cancels(text) or not meaning.wishes.pointed
        if not (
            meaning.gives_up
            or drops
            or (errands.only_asks(text) and not meaning.wishes.values and not meaning.answerable)
        ):
            return None
        notice = Notice("given_up_another" if diary.standing() else "given_up")
        return Step("close", notices=(notice,), ended=(draft, "refused" if draft.refused else "abandoned"))
    if draft.errand == "cancellation" and errands.cancels(text) and not replies.giving_up_ends_at(text):
        return None
    says_nothing_new = not (meaning.wishes.pointed or meaning.wishes.shift or meaning.answerable)
    keeps = (
        errands.keeps(text)
        or errands.told_errand(text) == "keep_booking"
        or (meaning.intent == "keep_booking" and meaning.likely)
    )
    unchanged = draft.standing is not None and draft.values == draft.standing.values and not draft.offers
    declines = (
        meaning.no or meaning.intent == "deny" or replies.wants_nothing_more(text)
    ) and not meaning.wishes.fields
    if draft.errand == "cancellation" and draft.standing:
        keeps, says_nothing_new = keeps or meaning.no, not meaning.answerable and not meaning.pauses
    elif unchanged and asked == "choice":
        keeps |= declines
    elif replies.wants_nothing_more(text):
        keeps = False
    if not (meaning.gives_up or (keeps and says_nothing_new)):
        return None
    return end(
        replace(draft, then=(draft.then and draft.then.task and draft.then) or None),
        _outcome(draft),
        diary,
        Notice("left_as_it_is"),
    )


def _outcome(draft: Draft) -> Outcome:
    return "refused" if draft.refused else "abandoned"


def _start_over(draft: Draft, meaning: Meaning, diary: Diary) -> Step:
    if draft.errand == "booking":
        step = take(Draft(task=draft.task), meaning.wishes, diary)
    elif draft.standing:
        fresh = replace(draft.standing, errand=draft.errand, task=draft.task, reference=draft.reference)
        fresh = replace(fresh, standing=draft.standing)
        step = take(fresh, meaning.wishes, diary) if draft.errand == "change" else Step("book", fresh)
    else:
        step = seek(Draft(errand=draft.errand, task=draft.task, misses=draft.misses), meaning, diary, None)
    return replace(step, notices=(Notice("starting_over"), *step.notices), tags=("repair",))


def _from_a_booking(draft: Draft, memory: Memory, meaning: Meaning, diary: Diary, asked: str | None) -> Step | None:
    """ "Change my booking to 8" is mostly about the one being made, so it takes more to leave that."""
    text, errand = meaning.text, ERRAND_OF.get(meaning.intent)
    if errand is None or (asked and meaning.wishes.of(asked, "number") and not meaning.wishes.of("reference")):
        return None
    just_begun = draft.name is None and draft.phone is None and errands.speaks_of_a_booking(text)
    already = meaning.wishes.says(r"\b(?:already|existing)\b") or errands.means_a_booking_elsewhere(text)
    already = already and (
        meaning.likely
        and meaning.wishes.says(r"\b(?:i|we|my|our) (?:\w+ )?(?:book|reserv|table|have|already|existing|other)")
    )
    if not (
        meaning.wishes.of("reference")
        or already
        or (just_begun and errand != "cancellation" and not meaning.wishes.of(*TABLE) and not meaning.wishes.fields)
    ):
        return None
    in_passing = meaning.wishes.says(IN_PASSING) and not meaning.no
    step = begin(errand, memory, meaning, diary, then=draft if in_passing else None)
    return replace(step, tags=("digression" if in_passing else "repair",))


def _wants_a_change(draft: Draft, meaning: Meaning, diary: Diary) -> bool:
    if errands.cancels(meaning.text):
        return False
    if errands.changes(meaning.text) and (meaning.intent in ("change_booking", "inform") or meaning.no):
        return True
    if draft.standing is None:
        return False
    changes = changes_in(meaning.wishes, draft.standing, diary)
    return bool(changes.shift) or any(
        span in changes.pointed
        and (changes.roles[span] == "new" or meaning.intent == "change_booking" or changes.says(r"instead|rather"))
        for span in changes.of(*TABLE, "number")
    )
