"""Time readings to times on the restaurant's clock. More than one result means that the guest must be asked."""

from __future__ import annotations

from datetime import date, time

from maitre.language.readings import TimeReading
from maitre.restaurant.description import Restaurant


def possible_times(reading: TimeReading, restaurant: Restaurant, day: date | None) -> list[time]:
    """With no am or pm, an hour is the one in the seatings: that day's, else the week's."""
    said = time(reading.hour, reading.minute)
    if not reading.either_half:
        return [said]
    halves = [said.replace(hour=said.hour % 12), said.replace(hour=said.hour % 12 + 12)]
    for on in (day, None):
        if fitting := [half for half in halves if restaurant.seats_at(half, on)]:
            return fitting
    week = [seating for seatings in restaurant.seatings for seating in seatings]
    return [min(halves, key=lambda half: min(minutes_apart(half, end) for s in week for end in (s.first, s.last)))]


def minutes_apart(first: time, second: time) -> int:
    minutes = abs((first.hour - second.hour) * 60 + first.minute - second.minute)
    return min(minutes, 24 * 60 - minutes)
