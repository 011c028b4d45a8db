"""Time readings to times on the restaurant's clock. More than one result means that the guest must be asked."""

from __future__ import annotations

from datetime import date, datetime, time, timedelta

from maitre.language.readings import TimeReading
from maitre.restaurant.description import Restaurant


def possible_times(
    reading: TimeReading, restaurant: Restaurant, day: date | None, near: time | None = None
) -> list[time]:
    """With no am or pm, an hour is the one in the seatings: that day's, else the week's. `near` is the time so far."""
    said = time(reading.hour, reading.minute)
    if not reading.either_half:
        return [said]
    halves = [said.replace(hour=said.hour % 12), said.replace(hour=said.hour % 12 + 12)]
    for on in (day, None):
        if fitting := [half for half in halves if restaurant.seats_at(half, on)]:
            return fitting if near is None else [min(fitting, key=lambda half: minutes_apart(half, near))]
    week = [seating for seatings in restaurant.seatings for seating in seatings]
    return [min(halves, key=lambda half: min(minutes_apart(half, end) for s in week for end in (s.first, s.last)))]


def soon(reading: TimeReading, now: datetime, restaurant: Restaurant) -> TimeReading:
    """ "In an hour" is the first step of the seatings after that."""
    if not reading.from_now:
        return reading
    moment = now + timedelta(hours=reading.hour, minutes=reading.minute)
    starts = [start for start in restaurant.starts(restaurant.service_day(moment)) if start > now and start >= moment]
    near = starts[0] if starts and starts[0] - moment <= timedelta(minutes=restaurant.step_minutes) else moment
    return TimeReading(near.hour, near.minute)


def minutes_apart(first: time, second: time) -> int:
    minutes = abs((first.hour - second.hour) * 60 + first.minute - second.minute)
    return min(minutes, 24 * 60 - minutes)
