"""The only action that writes to the book."""

from __future__ import annotations

import contextlib
from dataclasses import replace

from rasa_sdk import Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from maitre.actions import slots
from maitre.actions.current import current_house
from maitre.actions.hear import message_key
from maitre.actions.house import House, Visit
from maitre.actions.saying import say
from maitre.actions.slots import Events
from maitre.actions.tasks import record, with_id
from maitre.actions.trouble import GuardedAction
from maitre.booking.checking import check
from maitre.booking.diary import Diary
from maitre.booking.draft import Draft, Notice, Step
from maitre.booking.managing import overtaken, resume
from maitre.booking.showing import booking_card
from maitre.restaurant.outside.mirror import Mirror
from maitre.restaurant.records import NOTE_SEPARATOR, Booking, Request

DONE = {"booking": "booked", "change": "change_made", "cancellation": "cancelled"}


class WriteToBook(GuardedAction):
    def name(self) -> str:
        return "action_write_to_book"

    def act(self, dispatcher: CollectingDispatcher, tracker: Tracker, house: House) -> Events:
        draft = slots.read_draft(tracker)
        if draft is None:
            raise ValueError("There is no task under way.")
        said_yes = tracker.get_slot("confirm") and tracker.get_slot("heard") == message_key(tracker)
        if not (said_yes and slots.was_read_back(tracker, draft)):
            return _going_on(tracker, draft)
        operation, memory = tracker.get_slot("read_back")["operation"], slots.read_memory(tracker)
        with house.writing(tracker.sender_id, tracker.get_latest_input_channel()) as visit:
            booking = visit.book.made_by(operation)
            earlier = booking and not visit.book.has_just_sent(operation)
            step = None if booking else overtaken(draft, visit.diary) or _over_quota(draft, visit, house)
            booking = booking or (None if step else _write(visit, draft, operation))
            record(visit, draft, "completed" if booking else "refused", booking.reference if booking else None)
            step = step or (resume(draft, visit.diary) if booking else _just_taken(draft, visit))
            following = step.draft and with_id(step.draft)
            if following and booking:
                record(visit, following, "refused" if following.refused else "abandoned")
        if booking:
            say(dispatcher, tracker, _done(draft, booking, visit.diary))
            has_booked = memory.has_booked or draft.errand == "booking"
            memory = replace(memory, latest=booking.reference, has_booked=has_booked)
        if earlier and (tracker.latest_message.get("intent") or {}).get("name") != "affirm":
            say(dispatcher, tracker, [Notice("yes_had_gone_through")])
        say(dispatcher, tracker, step.notices)
        ended = slots.changes(tracker, slots.memory_slots(memory) | {"read_back": None, "notices": []})
        return [*ended, *_going_on(tracker, following)]

    def recover(self, dispatcher: CollectingDispatcher, tracker: Tracker) -> Events:
        super().recover(dispatcher, tracker)
        draft = slots.read_draft(tracker)
        # The database or the booking system may be what failed. Then the next message looks the operation up again.
        with contextlib.suppress(Exception):
            with current_house().reading(tracker.sender_id) as visit:
                if draft is None or visit.book.made_by(tracker.get_slot("read_back")["operation"]):
                    return _going_on(tracker, None)
            with current_house().noting(tracker.sender_id, tracker.get_latest_input_channel()) as visit:
                record(visit, draft, "failed")
        return _going_on(tracker, draft)


def _over_quota(draft: Draft, visit: Visit, house: House) -> Step | None:
    """One number can't fill the room. A booking that keeps its number is no new one."""
    if not (house.limited and draft.phone) or (draft.standing and draft.standing.phone == draft.phone):
        return None
    if len(visit.book.coming_for(draft.phone, visit.diary.now)) < visit.book.restaurant.bookings_a_phone:
        return None
    return Step("close", notices=(Notice("too_many_bookings", {"most": str(visit.book.restaurant.bookings_a_phone)}),))


def _write(visit: Visit, draft: Draft, operation: str) -> Booking | None:
    assert draft.party_size and draft.name and draft.phone is not None
    book, conversation = visit.book, visit.log.id
    if isinstance(book, Mirror):
        book = replace(book, task=draft.task)
    if draft.errand == "cancellation":
        assert draft.reference
        return book.cancel(draft.reference, operation=operation, conversation=conversation)
    if check(draft, visit.diary)[1]:
        return None
    notes = NOTE_SEPARATOR.join(draft.notes)
    request = Request(draft.name, draft.phone, draft.party_size, visit.diary.start_of(draft), notes)
    if draft.errand == "change":
        assert draft.reference
        if before := book.find(draft.reference):
            request = replace(request, start=before.start_meant_by(request.start))
        return book.change(draft.reference, request, operation=operation, conversation=conversation)
    return book.reserve(request, operation=operation, conversation=conversation)


def _done(draft: Draft, booking: Booking, diary: Diary) -> list[Notice]:
    about, card = diary.about(booking), booking_card(booking, diary)
    has_new_notes = draft.errand == "change" and draft.notes and draft.standing and draft.notes != draft.standing.notes
    return [Notice(DONE[draft.errand], about, shown=card), *[Notice("with_notes", about)] * bool(has_new_notes)]


def _just_taken(draft: Draft, visit: Visit) -> Step:
    draft, refusals = check(draft, visit.diary)
    return Step("book", draft, (Notice("just_taken"), *refusals))


def _going_on(tracker: Tracker, draft: Draft | None) -> Events:
    """Back to the form, or with no draft to listening."""
    now = slots.draft_slots(draft) | {"confirm": None}
    return [*slots.changes(tracker, now), SlotSet("move", "book" if draft else None)]
