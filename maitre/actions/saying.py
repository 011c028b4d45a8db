"""Put a notice into the domain's words."""

from __future__ import annotations

from collections.abc import Iterable

from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from maitre.booking.draft import Notice


def say(dispatcher: CollectingDispatcher, tracker: Tracker, notices: Iterable[Notice]) -> None:
    """A button sends its title as ordinary text, so that it can do nothing that typing couldn't."""
    for notice in notices:
        offered = [{"title": title, "payload": title} for title in notice.buttons if tracker.get_slot("can_tap")]
        # Rasa keeps further keys in the event's metadata, and sends them to no channel.
        dispatcher.utter_message(response=f"utter_{notice.name}", buttons=offered, **notice.values, **notice.shown)
