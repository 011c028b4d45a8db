"""Replies that need neither the form nor a responder."""

from __future__ import annotations

from itertools import takewhile

from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from evaluation.study.terms import SHOWN
from maitre.actions.house import House
from maitre.actions.saying import say
from maitre.actions.slots import Events, read_notices
from maitre.actions.trouble import GuardedAction
from maitre.booking.draft import Notice


class Tell(GuardedAction):
    def name(self) -> str:
        return "action_tell"

    def act(self, dispatcher: CollectingDispatcher, tracker: Tracker, house: House) -> Events:
        say(dispatcher, tracker, read_notices(tracker))
        return []


class Repeat(GuardedAction):
    def name(self) -> str:
        return "action_repeat"

    def act(self, dispatcher: CollectingDispatcher, tracker: Tracker, house: House) -> Events:
        latest = max(i for i, event in enumerate(tracker.events) if event["event"] == "user")
        turn_before = takewhile(lambda event: event["event"] != "user", reversed(tracker.events[:latest]))
        said = [event for event in turn_before if event["event"] == "bot"][::-1]
        if not said:
            say(dispatcher, tracker, [Notice("greet")])
        for event in said[:-1] if tracker.get_slot("task") else said:  # The form asks its own question again.
            buttons = (event.get("data") or {}).get("buttons") or []
            shown = {key: value for key, value in (event.get("metadata") or {}).items() if key in SHOWN}
            dispatcher.utter_message(text=event["text"], buttons=buttons, **shown)
        return []
