"""A message that comes when no task is under way."""

from __future__ import annotations

import re
from dataclasses import replace

from maitre.booking.amending import take
from maitre.booking.asides import outside_a_task
from maitre.booking.availability import enquire
from maitre.booking.diary import Diary
from maitre.booking.draft import Draft, Errand, Memory, Notice, Step
from maitre.booking.filling import fill, is_current, noted
from maitre.booking.intent import UNCLEAR
from maitre.booking.managing import seek
from maitre.booking.meaning import Meaning
from maitre.booking.numbers import hour_of
from maitre.booking.wishes import TABLE
from maitre.language import errands
from maitre.language.readings import covered

ERRAND_OF: dict[str, Errand] = {
    "change_booking": "change",
    "cancel_booking": "cancellation",
    "look_up_booking": "lookup",
}
# With one of these, it is the values that say what the guest wants.
NEUTRAL = (UNCLEAR, "inform", "greet", "affirm", "deny", "add_note", "start_over")


def open_task(memory: Memory, meaning: Meaning, diary: Diary) -> Step:
    wishes, intent = meaning.wishes, meaning.intent
    table, enquiring = wishes.of(*TABLE), memory.enquiry.errand == "availability"
    has_booked, pointed = bool(diary.standing()), [span for span in table if span in wishes.pointed]
    if intent in ERRAND_OF and not _only_a_question(meaning) and (meaning.likely or wishes.values or has_booked):
        if not (enquiring and intent == "change_booking" and not errands.speaks_of_a_booking(meaning.text)):
            return begin(ERRAND_OF[intent], memory, meaning, diary)
        intent = "inform"
    # The read-back asks first, so a doubt about whether the table is still wanted may lead to it.
    regrets = (
        intent == "give_up" and meaning.likely and not wishes.says(r"never ?mind|nvm|leave it|forget")
    ) or wishes.says(r"\b(?:undo|remove) (?:it|that)\b")
    if has_booked and (regrets or (errands.cancels(meaning.text) and intent in (*NEUTRAL, "give_up"))):
        return begin("cancellation", memory, meaning, diary)
    if intent == "ask_availability" and not _only_a_question(meaning):
        return enquire(memory.enquiry, wishes, diary)
    if enquiring and intent != "book_table" and not meaning.answerable and not meaning.gives_up:
        picks_a_time = wishes.of("time", "number") and not wishes.says(r"\?|\b(?:what|how) about\b")
        if picks_a_time or wishes.of("name", "phone") or (meaning.yes and not table):
            return begin("booking", memory, meaning, diary)
        if table or wishes.shift:
            return enquire(memory.enquiry, wishes, diary)
    plainly = meaning.likely or table or errands.mentions_a_table(meaning.text)
    asks_for_table = intent == "book_table" and plainly and not (_only_a_question(meaning) or meaning.gives_up)
    implied = len(table) >= 2 or (pointed and intent in NEUTRAL)
    if intent == "out_of_scope" or (meaning.answerable and not pointed):  # Then it must be little but values.
        implied = len(table) >= 2 and len(re.findall(r"[a-z]{3,}", covered(meaning.text, wishes.values, " "))) <= 3
    if (
        has_booked
        and not errands.wants_another_table(meaning.text)
        and (step := _about_a_booking(memory, meaning, diary))
    ):
        return step
    another = has_booked and intent in NEUTRAL and errands.wants_another_table(meaning.text)
    if asks_for_table or another or (implied and not (has_booked and intent in ("thank", "goodbye"))):
        return begin("booking", memory, meaning, diary)
    if wishes.of("note") and not has_booked and intent in ("add_note", "inform", "ask_question", "ask_menu"):
        # An allergy that is told before the table is asked for must not be lost.
        step = outside_a_task(meaning, diary)
        if intent in ("add_note", "inform"):
            step = Step("tell", notices=(Notice("note_for_later"),))
        return replace(step, enquiry=noted(memory.enquiry, wishes))
    return outside_a_task(meaning, diary)


def begin(errand: Errand, memory: Memory, meaning: Meaning, diary: Diary, then: Draft | None = None) -> Step:
    wishes = meaning.wishes
    if errand in ("booking", "cancellation") and (at := errands.second_request_starts(wishes.text, wishes.values)):
        wishes, second = wishes.split(at)
        first = fill(Draft(), wishes, diary)[0]
        same = {field: getattr(first, field) for field in second.shift.same if field in TABLE}
        then = fill(Draft(**same), second, diary)[0]
    if errand != "booking":
        return seek(Draft(errand=errand, then=then), replace(meaning, wishes=wishes), diary, memory.latest)
    said_before = Draft(notes=memory.enquiry.notes) if errands.wants_another_table(wishes.text) else memory.enquiry.bare
    if memory.enquiry.date and wishes.of("number") and not wishes.of("time"):  # It answers the times on offer.
        wishes = wishes.keeping([hour_of(span) if span.kind == "number" else span for span in wishes.values])
    step = take(replace(said_before, then=then), wishes, diary)
    assert step.draft is not None
    if then is None and errands.wants_two_alike(wishes.text):
        then = fill(Draft(), wishes, diary)[0]
    notices = (*[Notice("one_at_a_time")] * bool(then and then.task is None), *step.notices)
    tags = tuple(tag for tag in step.tags if tag != "repair")
    return replace(step, draft=replace(step.draft, then=then), notices=notices, tags=tags)


def _about_a_booking(memory: Memory, meaning: Meaning, diary: Diary) -> Step | None:
    """After a booking, "make it 8" must not turn into a second table."""
    wishes, table = meaning.wishes, [span for span in meaning.wishes.pointed if span.kind in TABLE]
    if wishes.shift and not wishes.shift.same and meaning.intent != "book_table":
        return begin("change", memory, meaning, diary)
    if meaning.intent not in (*NEUTRAL, "book_table") and (meaning.likely or meaning.intent != "out_of_scope"):
        return None
    in_full = len({span.kind for span in table}) == len(TABLE)
    for booking in diary.standing():
        standing = diary.as_draft(booking)
        told = fill(standing, wishes, diary)[0]
        if table and all(is_current(span, standing, diary) for span in table) and told.values == standing.values:
            if in_full or meaning.intent != "book_table":
                return Step(
                    "tell", notices=(Notice("already_so", diary.describe(standing) | {"code": booking.reference}),)
                )
    is_now = wishes.says(r"\w (?:now|after all)\b") and (table or wishes.of("number")) and not wishes.of("name")
    if errands.changes(meaning.text) or is_now:
        return begin("change", memory, meaning, diary)
    only_the_time = {span.kind for span in table} == {"time"} and not errands.mentions_a_table(meaning.text)
    if (
        (meaning.intent == "book_table" and not only_the_time)
        or in_full
        or (table and wishes.says(r"^\W*(?:and|also)\b"))
    ):
        return begin("booking", memory, meaning, diary) if table else None
    renews = any(role == "new" for role in wishes.roles.values())
    adds_note = wishes.of("note") and meaning.intent in ("add_note", "inform")
    if (
        table
        or wishes.shift
        or renews
        or adds_note
        or (set(wishes.of("number")) & set(wishes.pointed) and meaning.intent == "inform")
    ):
        return begin("change", memory, meaning, diary)
    return None


def _only_a_question(meaning: Meaning) -> bool:
    """As in "do I need to book?" and "can bookings be cancelled?"."""
    asks_for_more = meaning.wishes.of("reference", "name", "phone", *TABLE) or errands.speaks_of_a_booking(meaning.text)
    wants_a_table = meaning.intent == "book_table" and errands.wants_new_table(meaning.text, in_full=False)
    return meaning.answerable and not (asks_for_more or (wants_a_table and not errands.asks_about_rules(meaning.text)))
