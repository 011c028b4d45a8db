"""A message that comes when no task is under way."""

from __future__ import annotations

import re
from dataclasses import replace

from maitre.booking.amending import take
from maitre.booking.asides import outside_a_task
from maitre.booking.availability import enquire
from maitre.booking.diary import Diary
from maitre.booking.draft import Draft, Errand, Memory, Notice, Step
from maitre.booking.filling import all_current, fill, noted
from maitre.booking.intent import UNCLEAR
from maitre.booking.managing import seek
from maitre.booking.meaning import Meaning
from maitre.booking.numbers import hour_of
from maitre.booking.wishes import TABLE
from maitre.language import enquiries, errands, replies, scope
from maitre.language.readings import covered

ERRAND_OF: dict[str, Errand] = {
    "change_booking": "change",
    "cancel_booking": "cancellation",
    "look_up_booking": "lookup",
}
# With one of these, it is the values that say what the guest wants.
NEUTRAL = (UNCLEAR, "inform", "greet", "affirm", "deny", "add_note", "start_over")
MOST_WORDS_BESIDE_BARE_VALUES = 3


def open_task(memory: Memory, meaning: Meaning, diary: Diary) -> Step:
    wishes, intent, has_booked = meaning.wishes, meaning.intent, bool(diary.standing())
    # After "what's free?", "make it Sunday" changes the question, not a booking.
    enquiring = memory.enquiry.errand == "availability" and not errands.speaks_of_a_booking(meaning.text)
    asks_for_errand = intent in ERRAND_OF and (
        meaning.likely or wishes.values or has_booked or errands.checks(meaning.text)
    )
    asks_for_errand = asks_for_errand and not (wishes.withdrawn and intent == "cancel_booking")
    if asks_for_errand and not (_only_a_question(meaning) or (enquiring and intent == "change_booking")):
        return begin(ERRAND_OF[intent], memory, meaning, diary)
    if intent == "ask_availability" and not _only_a_question(meaning):
        return enquire(memory.enquiry if enquiring else _like_the_latest(memory, diary), wishes, diary)
    if enquiring and (step := _after_an_enquiry(memory, meaning, diary)):
        return step
    if has_booked and (step := _after_a_booking(memory, meaning, diary)):
        return step
    if _wants_a_table(meaning) and not (has_booked and intent in ("thank", "goodbye")):
        return begin("booking", memory, meaning, diary)
    step = outside_a_task(meaning, diary)
    if wishes.of("note") and not has_booked and intent in ("add_note", "inform", "ask_question", "ask_menu"):
        # An allergy that is told before the table is asked for must not be lost.
        step = step if intent.startswith("ask_") else Step("tell", notices=(Notice("note_for_later"),))
        return replace(step, enquiry=noted(memory.enquiry, wishes))
    return step


def begin(errand: Errand, memory: Memory, meaning: Meaning, diary: Diary, then: Draft | None = None) -> Step:
    wishes = meaning.wishes
    if errand in ("booking", "cancellation") and (at := errands.second_request_starts(wishes.text, wishes.values)):
        wishes, second = wishes.split(at)
        first = fill(Draft(), wishes, diary)[0]
        same = {field: getattr(first, field) for field in second.shift.same if field in TABLE}
        then = fill(Draft(**same), second, diary)[0]
    if errand != "booking":
        return seek(Draft(errand=errand, then=then), replace(meaning, wishes=wishes), diary, memory)
    said_before = Draft(notes=memory.enquiry.notes) if errands.wants_another_table(wishes.text) else memory.enquiry.bare
    if memory.enquiry.date and wishes.of("number") and not wishes.of("time"):  # It answers the times on offer.
        wishes = wishes.keeping([hour_of(span) if span.kind == "number" else span for span in wishes.values])
    step = take(said_before, wishes, diary)
    assert step.draft is not None
    if then is None and errands.wants_two_alike(wishes.text):
        then = fill(Draft(), wishes, diary)[0]
    notices = (*[Notice("one_at_a_time")] * bool(then and then.task is None), *step.notices)
    tags = tuple(tag for tag in step.tags if tag != "repair")
    return replace(step, draft=replace(step.draft, then=then), notices=notices, tags=tags)


def _like_the_latest(memory: Memory, diary: Diary) -> Draft:
    """ "Is 9 free that day?" is about the booking just spoken of."""
    latest = [diary.as_draft(booking) for booking in diary.standing() if booking.reference == memory.latest]
    return replace(memory.enquiry, party_size=latest[0].party_size, date=latest[0].date) if latest else memory.enquiry


def _wants_a_table(meaning: Meaning) -> bool:
    wishes, table = meaning.wishes, meaning.wishes.of(*TABLE)
    plainly = meaning.likely or table or scope.mentions_a_table(meaning.text)
    if meaning.intent == "book_table" and plainly and not (_only_a_question(meaning) or meaning.gives_up):
        return True
    pointed = set(table) & set(wishes.pointed)
    if meaning.intent == "out_of_scope" or (meaning.answerable and not pointed):
        other_words = re.findall(r"[a-z]{3,}", covered(meaning.text, wishes.values, " "))
        return len(table) >= 2 and len(other_words) <= MOST_WORDS_BESIDE_BARE_VALUES
    asks_beside = meaning.answerable and errands.opens_with_a_request(meaning.text)
    return len(table) >= 2 or bool(pointed and (meaning.intent in NEUTRAL or asks_beside))


def _after_an_enquiry(memory: Memory, meaning: Meaning, diary: Diary) -> Step | None:
    wishes = meaning.wishes
    asks_again = wishes.says(r"^\W*(?:and|or|(?:what|how) about)\b") and not wishes.says(r"\b(?:book|reserv|table)")
    if (meaning.intent == "book_table" and not asks_again) or meaning.answerable or meaning.gives_up:
        return None
    picks_a_time = wishes.of("time", "number") and not wishes.says(r"\?|\b(?:what|how) about\b")
    if picks_a_time or wishes.of("name", "phone") or (meaning.yes and not wishes.of(*TABLE)):
        return begin("booking", memory, meaning, diary)
    return enquire(memory.enquiry, wishes, diary) if wishes.of(*TABLE, "number") or wishes.shift else None


def _after_a_booking(memory: Memory, meaning: Meaning, diary: Diary) -> Step | None:
    """Now "make it 8" must not turn into a second table, nor a second table into a change."""
    wishes, intent = meaning.wishes, meaning.intent
    tells_of_a_need = wishes.of("note") and not replies.asks(wishes.text) and intent not in ("book_table", "thank")
    takes_one_back = wishes.withdrawn and any(booking.notes for booking in diary.standing())
    if (tells_of_a_need and not wishes.of(*TABLE)) or takes_one_back:
        return begin("change", memory, meaning, diary)
    if _regrets(meaning):
        return begin("cancellation", memory, meaning, diary)
    if errands.finds_a_mistake(meaning.text) and not meaning.answerable and intent in (*NEUTRAL, "pause", "complain"):
        return begin("change", memory, meaning, diary)
    if errands.wants_another_table(meaning.text):
        return begin("booking", memory, meaning, diary) if intent in NEUTRAL else None
    if wishes.shift and not wishes.shift.same and not (intent == "book_table" and meaning.likely):
        return begin("change", memory, meaning, diary)
    if intent not in (*NEUTRAL, "book_table") and (meaning.likely or intent != "out_of_scope"):
        return None
    if notice := _already_so(meaning, diary):
        return Step("tell", notices=(notice,))
    errand = _errand_implied(meaning)
    return begin(errand, memory, meaning, diary) if errand else None


def _regrets(meaning: Meaning) -> bool:
    """The read-back asks first, so a doubt about whether the table is still wanted may lead to it."""
    if meaning.wishes.says(r"\b(?:(?:undo|remove) (?:it|that)|forget (?:the|my|our) (?:table|booking|reservation))\b"):
        return True
    if meaning.intent == "give_up" and meaning.likely and not meaning.wishes.says(r"never ?mind|nvm|leave it|forget"):
        return True
    return errands.cancels(meaning.text) and meaning.intent in (*NEUTRAL, "give_up")


def _already_so(meaning: Meaning, diary: Diary) -> Notice | None:
    table = [span for span in meaning.wishes.pointed if span.kind in TABLE]
    if not table or (meaning.intent == "book_table" and len({span.kind for span in table}) < len(TABLE)):
        return None
    for booking in diary.standing():
        standing = diary.as_draft(booking)
        unmoved = fill(standing, meaning.wishes, diary)[0].values == standing.values
        if unmoved and all_current(table, standing, diary):
            return Notice("already_so", diary.about(booking))
    return None


def _errand_implied(meaning: Meaning) -> Errand | None:
    wishes, intent = meaning.wishes, meaning.intent
    kinds = {span.kind for span in wishes.pointed if span.kind in TABLE}
    is_now = wishes.says(r"\w (?:now|after all)\b") and (kinds or wishes.of("number")) and not wishes.of("name")
    if errands.changes(meaning.text) or is_now:
        return "change"
    only_the_time = kinds == {"time"} and not scope.mentions_a_table(meaning.text)
    if (intent == "book_table" and not only_the_time) or kinds == set(TABLE) or wishes.says(r"^\W*(?:and|also)\b.*\d"):
        return "booking" if kinds else None
    adds_note = wishes.of("note") and intent in ("add_note", "inform")
    bare_number = intent == "inform" and any(span.kind == "number" for span in wishes.pointed)
    return "change" if kinds or wishes.shift or adds_note or bare_number or "new" in wishes.roles.values() else None


def _only_a_question(meaning: Meaning) -> bool:
    """As in "do I need to book?" and "can bookings be cancelled?"."""
    asks_for_more = meaning.wishes.of("reference", "name", "phone", *TABLE) or errands.speaks_of_a_booking(meaning.text)
    wants_a_table = meaning.intent == "book_table" and errands.wants_new_table(meaning.text, in_full=False)
    return meaning.answerable and not (
        asks_for_more or (wants_a_table and not enquiries.asks_about_rules(meaning.text))
    )
