"""The two ends of a booking task. `BookTable` is the only action that writes to the book."""

from __future__ import annotations

import contextlib

from rasa_sdk import Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from maitre.actions.hear import message_key
from maitre.actions.house import House, current_house
from maitre.actions.saying import describe, say
from maitre.actions.slots import Events, changes, draft_slots, end_task, read_draft, was_read_back
from maitre.actions.trouble import GuardedAction
from maitre.booking.checking import check
from maitre.booking.draft import Notice
from maitre.restaurant.book import Request

BACK_TO_THE_FORM = [SlotSet("confirm", None), SlotSet("move", "book")]


class BookTable(GuardedAction):
    def name(self) -> str:
        return "action_book_table"

    def act(self, dispatcher: CollectingDispatcher, tracker: Tracker, house: House) -> Events:
        draft, read_back, task = read_draft(tracker), tracker.get_slot("read_back"), tracker.get_slot("task")
        if draft is None:
            raise ValueError("There is no booking under way.")
        said_yes = tracker.get_slot("confirm") and tracker.get_slot("heard") == message_key(tracker)
        if not (said_yes and was_read_back(tracker, draft)):
            return BACK_TO_THE_FORM
        assert draft.party_size and draft.date and draft.time is not None and draft.name and draft.phone
        sender, operation = tracker.sender_id, read_back["operation"]
        with house.writing(sender, tracker.get_latest_input_channel()) as visit:
            if start := house.restaurant.start_at(draft.date, draft.time):
                request = Request(draft.name, draft.phone, draft.party_size, start)
                visit.book.reserve(request, operation=operation, conversation=sender)
            if booking := visit.book.made_by(operation):
                visit.log.set_task(task, "booking", "completed", source="book", reference=booking.reference)
            else:
                visit.log.set_task(task, "booking", "refused", source="book")
                draft, notices = check(draft, visit.diary)
        if booking:
            values = {"booking": describe(booking, house.restaurant), "reference": booking.reference}
            say(dispatcher, Notice("booked", values))
            return end_task(tracker)
        for notice in (Notice("just_taken"), *notices):
            say(dispatcher, notice)
        return [*changes(tracker, draft_slots(draft)), *BACK_TO_THE_FORM]

    def recover(self, dispatcher: CollectingDispatcher, tracker: Tracker) -> Events:
        super().recover(dispatcher, tracker)
        if not (task := tracker.get_slot("task")):
            return end_task(tracker)
        # The database may be what failed. Then the next message looks the operation up again.
        with contextlib.suppress(Exception):
            with current_house().reading(tracker.sender_id) as visit:
                if visit.book.made_by(tracker.get_slot("read_back")["operation"]):
                    return end_task(tracker)
            with current_house().writing(tracker.sender_id, tracker.get_latest_input_channel()) as visit:
                visit.log.set_task(task, "booking", "failed", source="book")
        return BACK_TO_THE_FORM


class GiveUp(GuardedAction):
    """The task's row already says abandoned, refused or failed, as it must for a guest who just leaves."""

    def name(self) -> str:
        return "action_give_up"

    def act(self, dispatcher: CollectingDispatcher, tracker: Tracker, house: House) -> Events:
        with house.reading(tracker.sender_id) as visit:
            has_booked = bool(visit.book.standing_from(tracker.sender_id))
        say(dispatcher, Notice("given_up_another" if has_booked else "given_up"))
        return end_task(tracker)

    def recover(self, dispatcher: CollectingDispatcher, tracker: Tracker) -> Events:
        return [*super().recover(dispatcher, tracker), *end_task(tracker)]
