"""Put a notice into the domain's words."""

from __future__ import annotations

from collections.abc import Iterable

from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from maitre.booking.draft import Notice


def say(dispatcher: CollectingDispatcher, tracker: Tracker, notices: Iterable[Notice]) -> None:
    for notice in notices:
        offered = buttons_for(tracker, notice.buttons)
        # Rasa keeps further keys in the event's metadata, and sends them to no channel.
        dispatcher.utter_message(response=f"utter_{notice.name}", buttons=offered, **notice.values, **notice.shown)


def buttons_for(tracker: Tracker, titles: Iterable[str]) -> list[dict[str, str]]:
    """A button sends its title as ordinary text, so that it can do nothing that typing couldn't."""
    return [{"title": title, "payload": title} for title in titles if tracker.get_slot("can_tap")]
