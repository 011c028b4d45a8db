"""A day's bookings laid out by table and time."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from maitre.restaurant.description import Restaurant
from maitre.restaurant.records import Booking
from maitre.restaurant.room import in_order

HALF_HOUR = 1800


@dataclass(frozen=True)
class Plan:
    """One service. It runs from `first` to `last`, in Unix seconds, so a night with an hour more or less has it."""

    first: int
    last: int
    hours: list[datetime]
    rows: list[tuple[str | None, list[Booking]]]  # A party with no table has a row of its own.

    def percent(self, moment: datetime) -> float:
        return round(100 * (moment.timestamp() - self.first) / (self.last - self.first), 3)


def plans_for(day: date, bookings: Sequence[Booking], restaurant: Restaurant) -> list[Plan]:
    """One for each service in which a table is held."""
    holding = [booking for booking in bookings if booking.holds_its_tables]
    stays = [(stay.start, stay.stop) for stay in map(restaurant.stay, restaurant.starts(day))]
    stays += [(int(booking.start.timestamp()), int(booking.end.timestamp())) for booking in holding]
    services: list[list[int]] = []
    for first, last in sorted(stays):
        if services and first <= services[-1][1]:
            services[-1][1] = max(services[-1][1], last)
        else:
            services.append([first, last])
    booked = [(span, [b for b in holding if span[0] <= b.start.timestamp() < span[1]]) for span in services]
    return [_plan(first, last, theirs, restaurant) for (first, last), theirs in booked if theirs]


def _plan(first: int, last: int, bookings: list[Booking], restaurant: Restaurant) -> Plan:
    first, last = first - first % HALF_HOUR, last + -last % HALF_HOUR
    moments = (datetime.fromtimestamp(instant, restaurant.timezone) for instant in range(first, last, HALF_HOUR // 2))
    tables = in_order({*restaurant.room.tables, *(table for booking in bookings for table in booking.tables)})
    rows: list[tuple[str | None, list[Booking]]] = [(t, [b for b in bookings if t in b.tables]) for t in tables]
    rows += [(None, [booking]) for booking in bookings if not booking.tables]
    return Plan(first, last, [moment for moment in moments if not moment.minute], rows)
