"""A message that starts the task under way again, or turns to another."""

from __future__ import annotations

from dataclasses import replace

from maitre.booking.amending import take
from maitre.booking.diary import Diary
from maitre.booking.draft import Draft, Memory, Notice, Step
from maitre.booking.filling import all_current, fill
from maitre.booking.managing import changes_in, found, seek
from maitre.booking.meaning import Meaning
from maitre.booking.opening import ERRAND_OF, begin
from maitre.booking.wishes import TABLE
from maitre.language import errands
from maitre.restaurant.records import Booking

IN_PASSING = r"\b(?:also|first|before|btw|by the way|while|as well|too)\b"
OF_THEIR_OWN = r"\b(?:i|we|my|our) (?:\w+ )?(?:book|reserv|table|have|already|existing|other)"
# In a change, a bare "cancel" only stops the change.
THE_BOOKING_ITSELF = (
    r"\b(?:booking|reservation|table|whole|altogether|completely|entirely|instead|one|mine|cancel it|"
    r"(?:just|to|ll) cancel)\b"
)


def switch(draft: Draft, memory: Memory, meaning: Meaning, diary: Diary, asked: str | None) -> Step | None:
    if draft.standing and _means_another_booking(draft, meaning):
        another = Draft(errand=draft.errand, task=draft.task, phone=draft.standing.phone, then=draft.then)
        return replace(seek(another, meaning, diary, replace(memory, latest=draft.reference)), tags=("repair",))
    if draft.errand == "cancellation" and (other := _another_by_its_day(draft, meaning, diary)):
        return replace(found(draft, other, diary), tags=("repair",))
    if meaning.yes:
        return None
    # With nothing booked, "scrap that" can only mean the draft.
    if (
        meaning.intent == "start_over"
        and meaning.likely
        and (draft.errand == "booking" or not errands.cancels(meaning.text))
    ):
        return _start_over(draft, meaning, diary)
    if draft.errand == "booking":
        return _queued(draft, meaning, diary) or _to_a_booking_made_before(draft, memory, meaning, diary, asked)
    asks_anew = errands.wants_another_table(meaning.text) or errands.wants_new_table(meaning.text, in_full=False)
    if meaning.intent == "book_table" and meaning.likely and asks_anew:
        step = begin("booking", memory, meaning, diary)
        return replace(step, notices=(Notice("left_as_it_is"), *step.notices), tags=("repair",))
    return None if meaning.answerable else _to_another_errand(draft, memory, meaning, diary)


def _means_another_booking(draft: Draft, meaning: Meaning) -> bool:
    if any(span.reading != draft.reference for span in meaning.wishes.of("reference")):
        return True
    turns_away = meaning.yes or errands.keeps(meaning.text) or meaning.intent == "book_table"
    return errands.means_a_booking_elsewhere(meaning.text) and not turns_away


def _another_by_its_day(draft: Draft, meaning: Meaning, diary: Diary) -> Booking | None:
    """As in "no, the Tuesday one", when this chat knows of a booking on Tuesday."""
    wishes = meaning.wishes
    days = [span for span in wishes.of("date") if not wishes.spares(span)]
    if not (draft.standing and days) or errands.changes(wishes.text):
        return None
    named = [b for b in diary.standing() if all_current(days, diary.as_draft(b), diary)]
    return named[0] if len(named) == 1 and named[0].reference != draft.reference else None


def _start_over(draft: Draft, meaning: Meaning, diary: Diary) -> Step:
    if draft.errand == "booking":
        step = take(Draft(task=draft.task), meaning.wishes, diary)
    elif draft.standing:
        fresh = replace(draft.standing, errand=draft.errand, task=draft.task, reference=draft.reference)
        fresh = replace(fresh, standing=draft.standing)
        step = take(fresh, meaning.wishes, diary) if draft.errand == "change" else Step("book", fresh)
    else:
        step = seek(Draft(errand=draft.errand, task=draft.task, misses=draft.misses), meaning, diary, Memory())
    return replace(step, notices=(Notice("starting_over"), *step.notices), tags=("repair",))


def _queued(draft: Draft, meaning: Meaning, diary: Diary) -> Step | None:
    """A second table, asked for before the first is booked, waits its turn and takes none of its values."""
    wishes = meaning.wishes
    if not (draft.date and errands.wants_another_table(wishes.text) and wishes.of(*TABLE)) or errands.changes(
        wishes.text
    ):
        return None
    then = fill(Draft(then=draft.then), wishes, diary)[0]
    return Step("book", replace(draft, then=then), (Notice("one_at_a_time"),), ("digression",))


def _to_a_booking_made_before(
    draft: Draft, memory: Memory, meaning: Meaning, diary: Diary, asked: str | None
) -> Step | None:
    """A wish to change "my booking" is mostly about the one being made, so it takes more to leave that."""
    wishes, errand = meaning.wishes, ERRAND_OF.get(meaning.intent)
    if errand is None:
        return None
    earlier = wishes.says(r"\b(?:already|existing)\b") or errands.means_a_booking_elsewhere(wishes.text)
    barely_begun = draft.name is None and draft.phone is None and not (wishes.of(*TABLE) or wishes.fields)
    means_it = (earlier and meaning.likely and wishes.says(OF_THEIR_OWN)) or (
        barely_begun and errand != "cancellation" and errands.speaks_of_a_booking(wishes.text)
    )
    answers = asked and wishes.of(asked, "number")
    made_here = errands.picks_out_a_booking(wishes.text) and bool(diary.standing())
    if not (wishes.of("reference") or made_here or (means_it and not answers)):
        return None
    in_passing = made_here or (wishes.says(IN_PASSING) and not meaning.no)
    step = begin(errand, memory, meaning, diary, then=draft if in_passing else None)
    return replace(step, tags=("digression" if in_passing else "repair",))


def _to_another_errand(draft: Draft, memory: Memory, meaning: Meaning, diary: Diary) -> Step | None:
    if errands.cancels(meaning.text):
        errand = "cancellation" if meaning.wishes.says(THE_BOOKING_ITSELF) else draft.errand
    else:
        errand = "change" if _wants_a_change(draft, meaning, diary) else draft.errand
    if errand == draft.errand:
        return None
    turned = replace(draft, errand=errand)
    if draft.standing:
        (booking,) = (booking for booking in diary.known() if booking.reference == draft.reference)
        return replace(found(replace(turned, held=(meaning.wishes,)), booking, diary), tags=("repair",))
    return replace(seek(turned, meaning, diary, memory), tags=("repair",))


def _wants_a_change(draft: Draft, meaning: Meaning, diary: Diary) -> bool:
    if errands.changes(meaning.text) and (meaning.intent in ("change_booking", "inform") or meaning.no):
        return True
    if draft.standing is None:
        return False
    changes = changes_in(meaning.wishes, draft.standing, diary)
    plainly = meaning.intent == "change_booking" or changes.says(r"instead|rather")
    wished = [span for span in changes.of(*TABLE, "number") if span in changes.pointed]
    return bool(changes.shift) or any(plainly or changes.roles[span] == "new" for span in wished)
