"""Bookings that an edit of the restaurant file has left without their hour or their table. None is cancelled."""

from __future__ import annotations

import uuid
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from maitre.restaurant.book import Book
from maitre.restaurant.description import Restaurant
from maitre.restaurant.records import Booking, Placing

Cause = Literal["closed", "hours", "table"]
CAUSES = {
    "closed": "the restaurant is now closed that day",
    "hours": "its time is now outside the seatings",
    "table": "its table is gone, and no other is free",
}


@dataclass(frozen=True)
class Stranded:
    booking: Booking
    cause: Cause


def find_stranded(book: Book, now: datetime) -> list[Stranded]:
    causes = ((booking, cause_of(booking, book.restaurant, now)) for booking in book.awaited(now))
    return [Stranded(booking, cause) for booking, cause in causes if cause]


def cause_of(booking: Booking, restaurant: Restaurant, now: datetime) -> Cause | None:
    """None for a party that isn't expected any more, or that the staff have chosen to keep as it is."""
    if booking.status != "confirmed" or booking.arrival or booking.end.timestamp() <= now.timestamp():
        return None
    day = restaurant.service_day(booking.start)
    cause: Cause = "hours" if restaurant.seatings_on(day) else "closed"
    if cause not in booking.overruled and not restaurant.seats_at(booking.start.time(), day):
        return cause
    return "table" if _has_lost_its_table(booking, restaurant) else None


def reseat(book: Book, now: datetime) -> list[Booking]:
    """Give each party whose table is gone another, where one is free. Else the bot would give that one away."""
    moved = []
    lost = [booking for booking in book.awaited(now) if _has_lost_its_table(booking, book.restaurant)]
    for booking in sorted(lost, key=lambda booking: -booking.party_size):
        if tables := book.other_tables(booking):
            placing = Placing(tables, booking.overruled)
            moved.append(
                book.change(booking.reference, booking.request, operation=uuid.uuid4().hex, placing=placing, by="bot")
            )
    return list(filter(None, moved))


def _has_lost_its_table(booking: Booking, restaurant: Restaurant) -> bool:
    room = restaurant.room
    if not set(booking.tables) <= set(room.tables):
        return True
    return bool(booking.tables) and "seats" not in booking.overruled and room.seats(booking.tables) < booking.party_size
