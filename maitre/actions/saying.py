"""Put a notice into the domain's words."""

from __future__ import annotations

from collections.abc import Iterable

from rasa_sdk.executor import CollectingDispatcher

from maitre.booking.draft import Notice
from maitre.language.phrasing import say_day, say_party, say_time
from maitre.restaurant.book import Booking
from maitre.restaurant.description import Restaurant


def say(dispatcher: CollectingDispatcher, notice: Notice, buttons: Iterable[str] = ()) -> None:
    """A button sends its title as ordinary text, so that it can do nothing that typing couldn't."""
    offered = [{"title": title, "payload": title} for title in buttons]
    dispatcher.utter_message(response=f"utter_{notice.name}", buttons=offered, **notice.values)


def describe(booking: Booking, restaurant: Restaurant) -> str:
    day = say_day(booking.start.date(), restaurant.date_order)
    return f"{say_party(booking.party_size)} on {day} at {say_time(booking.start.time())}"
