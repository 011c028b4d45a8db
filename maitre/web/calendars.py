"""Bookings as iCalendar. Times are in UTC, which every calendar reads alike."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import datetime, timezone

from icalendar import Calendar, Event

from maitre.language.notes import tells_of_an_allergy
from maitre.language.phones import say_phone
from maitre.language.phrasing import say_party
from maitre.restaurant.description import Restaurant
from maitre.restaurant.records import Booking

MEDIA_TYPE = "text/calendar"
CONTROLS = re.compile(r"[\x00-\x1f\x7f\x85\u2028\u2029]")
# Google's calendar and others show a description as HTML. A tag can't start with a space after its bracket.
TAG_START = re.compile(r"<(?=\S)")


def for_the_guest(booking: Booking, restaurant: Restaurant, link: str) -> bytes:
    lines = [
        f"Booked for {booking.name}, with the reference {booking.reference}.",
        *[f"Notes: {booking.notes}"] * bool(booking.notes),
        f"Change or cancel: {link}",
        f"Phone: {restaurant.phone}",
    ]
    event = _event(booking, "guest", f"{restaurant.name}: table for {booking.party_size}", lines)
    event.add("location", f"{restaurant.name}, {restaurant.address}")
    event.add("url", link)
    return _calendar([event])


def for_the_staff(bookings: Iterable[Booking], restaurant: Restaurant) -> bytes:
    """Cancelled ones are marked so, and take themselves out of a calendar that has an earlier export."""
    events = []
    for booking in bookings:
        fields = {
            "Notes": booking.notes,
            "Table": " + ".join(booking.tables),
            "Phone": say_phone(booking.phone, restaurant.phone_region),
            "Reference": booking.reference,
        }
        title = f"{booking.name}, {say_party(booking.party_size)}" + ", ALLERGY" * tells_of_an_allergy(booking.notes)
        title = "Cancelled: " * (booking.status == "cancelled") + title
        events.append(_event(booking, "staff", title, [f"{label}: {text}" for label, text in fields.items() if text]))
    return _calendar(events)


def _event(booking: Booking, reader: str, title: str, lines: list[str]) -> Event:
    event = Event()
    event.add("uid", f"{booking.reference}-{reader}@maitre")
    event.add("sequence", booking.version)
    event.add("dtstamp", datetime.now(timezone.utc))
    event.add("dtstart", booking.start.astimezone(timezone.utc))
    event.add("dtend", booking.end.astimezone(timezone.utc))
    event.add("status", booking.status.upper())
    event.add("summary", _plain(title))
    event.add("description", "\n".join(TAG_START.sub("< ", _plain(line)) for line in lines))
    return event


def _plain(text: str) -> str:
    # The library takes a backslash before an N for a line break that is escaped already.
    return CONTROLS.sub(" ", text).replace("\\N", "\\ N")


def _calendar(events: list[Event]) -> bytes:
    calendar = Calendar(prodid="-//Maitre//Bookings//EN", version="2.0")
    for event in events:
        calendar.add_component(event)
    return calendar.to_ical()
