"""The form's questions. One form serves every task, since a guest may turn from one to another at any point."""

from __future__ import annotations

import uuid
from abc import ABC, abstractmethod
from itertools import takewhile

from rasa_sdk import Tracker
from rasa_sdk.events import ActionExecutionRejected, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from maitre.actions.house import House
from maitre.actions.saying import say
from maitre.actions.slots import Events, read_draft, read_notices, terms, was_read_back
from maitre.actions.trouble import GuardedAction
from maitre.booking.asking import ask
from maitre.booking.draft import Draft

FORM = "booking_form"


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
    """Rasa looks for an action of this name for each slot."""

    @property
    @abstractmethod
    def slot(self) -> str: ...

    def name(self) -> str:
        return f"action_ask_{self.slot}"

    def act(self, dispatcher: CollectingDispatcher, tracker: Tracker, house: House) -> Events:
        with house.reading(tracker.sender_id) as visit:
            question = ask(read_draft(tracker) or Draft(), visit.diary)
        say(dispatcher, tracker, [*read_notices(tracker), question])
        return []


class AskPartySize(Ask):
    slot = "party_size"


class AskDate(Ask):
    slot = "date"


class AskTime(Ask):
    slot = "time"


class AskName(Ask):
    slot = "name"


class AskPhone(Ask):
    slot = "phone"


class AskReference(Ask):
    slot = "reference"


class AskChoice(Ask):
    slot = "choice"


class AskConfirm(Ask):
    slot = "confirm"

    def act(self, dispatcher: CollectingDispatcher, tracker: Tracker, house: House) -> Events:
        super().act(dispatcher, tracker, house)
        draft = read_draft(tracker) or Draft()
        if was_read_back(tracker, draft):
            return []  # The same terms keep their operation, so they can't be written twice.
        return [SlotSet("read_back", {"operation": uuid.uuid4().hex, "values": terms(draft)})]
