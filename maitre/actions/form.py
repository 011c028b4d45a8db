"""The booking form's questions."""

from __future__ import annotations

import uuid
from abc import ABC, abstractmethod
from datetime import timedelta
from itertools import takewhile

from rasa_sdk import Tracker
from rasa_sdk.events import ActionExecutionRejected, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from maitre.actions.house import House
from maitre.actions.saying import say
from maitre.actions.slots import Events, read_draft, value_slots, was_read_back
from maitre.actions.trouble import GuardedAction
from maitre.booking.draft import Diary, Draft, Notice
from maitre.language.phones import say_phone
from maitre.language.phrasing import say_list, say_party, say_seatings, say_time

FORM = "booking_form"
MOST_BUTTONS = 6


class ValidateBookingForm(GuardedAction):
    """`action_hear` has checked the values. This picks the next question, or stands aside for another rule."""

    def name(self) -> str:
        return f"validate_{FORM}"

    def act(self, dispatcher: CollectingDispatcher, tracker: Tracker, house: House) -> Events:
        this_turn = takewhile(lambda event: event["event"] != "user", reversed(tracker.events))
        first_in_turn = not any(event["event"].startswith("action") and event["name"] != FORM for event in this_turn)
        if first_in_turn and tracker.get_slot("move") != "book":
            return [ActionExecutionRejected(FORM)]
        draft = read_draft(tracker)
        question = None if draft is None or tracker.get_slot("confirm") else draft.next_question
        # Without an event for a slot of its own, the form would reject a message that changed no value.
        return [SlotSet("confirm", tracker.get_slot("confirm")), SlotSet("requested_slot", question)]


class Ask(GuardedAction, ABC):
    slot: str

    def name(self) -> str:
        return f"action_ask_{self.slot}"

    @abstractmethod
    def question(self, draft: Draft, diary: Diary) -> tuple[Notice, list[str]]:
        """The question and its buttons."""

    def act(self, dispatcher: CollectingDispatcher, tracker: Tracker, house: House) -> Events:
        with house.reading(tracker.sender_id) as visit:
            question, buttons = self.question(read_draft(tracker) or Draft(), visit.diary)
        for notice in tracker.get_slot("notices"):
            say(dispatcher, Notice(**notice))
        say(dispatcher, question, buttons if tracker.get_slot("can_tap") else ())
        return []


def _offering(question: str, draft: Draft) -> tuple[Notice, list[str]]:
    options = [offer.text for offer in draft.offers]
    return Notice(question, {"options": say_list(options, "or")}), options


class AskPartySize(Ask):
    slot = "party_size"

    def question(self, draft: Draft, diary: Diary) -> tuple[Notice, list[str]]:
        return Notice("how_many"), [str(size + 1) for size in range(min(diary.restaurant.largest_party, MOST_BUTTONS))]


class AskDate(Ask):
    slot = "date"

    def question(self, draft: Draft, diary: Diary) -> tuple[Notice, list[str]]:
        if draft.offers:
            return _offering("which_other_day", draft)
        days = diary.free_days(diary.now.date() - timedelta(days=1), draft.party_size or 1, most=4)
        return Notice("which_day"), [diary.say_day(day) for day in days]


class AskTime(Ask):
    slot = "time"

    def question(self, draft: Draft, diary: Diary) -> tuple[Notice, list[str]]:
        if draft.offers:
            return _offering("which_other_time", draft)
        if draft.date is None:
            return Notice("what_time"), []
        free = diary.free_starts(draft.date, draft.party_size or 1)
        on_the_hour = [start for start in free if start.minute == 0]
        shown = on_the_hour if len(on_the_hour) >= 3 else free
        seatings = say_seatings(diary.restaurant.seatings_on(draft.date))
        return Notice("what_time_that_day", {"seatings": seatings}), [say_time(s.time()) for s in shown[:8]]


class AskName(Ask):
    slot = "name"

    def question(self, draft: Draft, diary: Diary) -> tuple[Notice, list[str]]:
        return Notice("what_name"), []


class AskPhone(Ask):
    slot = "phone"

    def question(self, draft: Draft, diary: Diary) -> tuple[Notice, list[str]]:
        return Notice("what_phone"), []


class AskChoice(Ask):
    slot = "choice"

    def question(self, draft: Draft, diary: Diary) -> tuple[Notice, list[str]]:
        return _offering("which_one", draft) if draft.offers else (Notice("what_to_change"), [])


class AskConfirm(Ask):
    slot = "confirm"

    def question(self, draft: Draft, diary: Diary) -> tuple[Notice, list[str]]:
        assert draft.party_size and draft.date and draft.time is not None and draft.phone
        values = {
            "party": say_party(draft.party_size),
            "day": diary.say_day(diary.calendar_day(draft.date, draft.time)),
            "at": say_time(draft.time),
            "number": say_phone(draft.phone, diary.restaurant.phone_region),
        }
        return Notice("read_back", values), []

    def act(self, dispatcher: CollectingDispatcher, tracker: Tracker, house: House) -> Events:
        super().act(dispatcher, tracker, house)
        draft = read_draft(tracker) or Draft()
        if was_read_back(tracker, draft):
            return []  # The same values keep their operation, so they can't be booked twice.
        return [SlotSet("read_back", {"operation": uuid.uuid4().hex, "values": value_slots(draft)})]
