"""When something fails, tell the guest what the book says. Rasa alone would log the error and say nothing."""

from __future__ import annotations

import logging
from abc import ABC, abstractmethod
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from maitre.actions.current import current_house
from maitre.actions.house import House
from maitre.actions.saying import say
from maitre.actions.slots import Events
from maitre.booking.draft import Notice
from maitre.database.failures import report_failure
from maitre.language.phrasing import say_list
from maitre.restaurant.outside.caller import SystemFailed
from maitre.restaurant.outside.sending import Unsettled
from maitre.restaurant.outside.waiting import patiently

logger = logging.getLogger(__name__)


class WaitingAction(Action, ABC):
    """Other guests' turns may run while it waits, so it must hold no connection then.

    One that needs a booking system's answer is begun again once it has it.
    """

    @abstractmethod
    async def act_on(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any, house: House) -> Events: ...

    def recover(self, dispatcher: CollectingDispatcher, tracker: Tracker) -> Events:
        say(dispatcher, tracker, [how_things_stand(tracker.sender_id)])
        return []

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        try:
            house = current_house()
            if house.system is None:
                return await self.act_on(dispatcher, tracker, domain, house)
            return await patiently(lambda: self._afresh(dispatcher, tracker, domain, house), _turn(tracker))
        except Exception as error:
            if isinstance(error, SystemFailed | Unsettled):
                logger.warning("%s gave up: %s", self.name(), error)  # Its cause has been logged.
            else:
                report_failure(logger, self.name(), error)
            dispatcher.messages.clear()
            return self.recover(dispatcher, tracker)

    async def _afresh(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any, house: House) -> Events:
        dispatcher.messages.clear()
        return await self.act_on(dispatcher, tracker, domain, house)


class GuardedAction(WaitingAction, ABC):
    @abstractmethod
    def act(self, dispatcher: CollectingDispatcher, tracker: Tracker, house: House) -> Events: ...

    async def act_on(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any, house: House) -> Events:
        return self.act(dispatcher, tracker, house)


class ExplainTrouble(GuardedAction):
    def name(self) -> str:
        return "action_explain_trouble"

    def act(self, dispatcher: CollectingDispatcher, tracker: Tracker, house: House) -> Events:
        say(dispatcher, tracker, [how_things_stand(tracker.sender_id)])
        return [SlotSet("turn_tags", ["fallback"])]


def _turn(tracker: Tracker) -> tuple[str, float] | None:
    heard_at = (event["timestamp"] for event in reversed(tracker.events) if event["event"] == "user")
    return next(((tracker.sender_id, instant) for instant in heard_at), None)


def how_things_stand(sender: str) -> Notice:
    try:
        house = current_house()
        with house.reading(sender) as visit:
            if visit.book.is_unsettled(sender):
                return Notice("trouble_unknown")
            known, diary = visit.diary.known(), visit.diary
    except Exception as error:
        report_failure(logger, "Reading the book", error)
        return Notice("trouble_unknown")
    if not known:
        return Notice("trouble_not_booked")
    standing = [booking for booking in known if booking.status == "confirmed"]
    if not standing:
        return Notice("trouble_cancelled", {"code": say_list(booking.reference for booking in known)})
    tables = (f"a table {diary.say_table(diary.as_draft(b))}, reference {b.reference}" for b in standing)
    return Notice("trouble_booked", {"bookings": "; and ".join(tables)})
