"""The keys that say when tables start."""

from __future__ import annotations

import re
from datetime import date, time
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from babel.core import get_global

from evaluation.readers.yaml_values import Value
from maitre.restaurant.description import GRAIN_MINUTES, WEEKDAYS, Seating

CLOCK = r"([01]?\d|2[0-4])[:.]([0-5]\d)"
SEATING = re.compile(rf"{CLOCK}(?:\s*(?:[-–—]|to)\s*{CLOCK})?")
LONGEST_ZONE = 64


def read_timezone(value: Value, region: str) -> ZoneInfo:
    name = value.text()
    try:
        return ZoneInfo(name[:LONGEST_ZONE])  # It would look for a package at each slash.
    except (ZoneInfoNotFoundError, ValueError, OSError):
        zones = sorted(get_global("territory_zones").get(region, ["Europe/London"]))
        # Windows names one for each set of rules, where the full list has a town for each history.
        main = [zone for zone in zones if zone in get_global("windows_zone_mapping").values()] or zones
        raise value.error(f'"{name}" is not a time zone. Write one such as {" or ".join(main)}.') from None


def read_week(value: Value) -> tuple[tuple[Seating, ...], ...]:
    week: dict[str, tuple[Seating, ...]] = {}
    for key, seatings in value.pairs():
        day = next((day for day in WEEKDAYS if key.text().lower() in (day, day[:3])), None)
        if day is None or day in week:
            raise key.error("this is not a day of the week, or repeats one. Write monday to sunday, once each.")
        week[day] = _seatings(seatings)
    if not any(week.values()):
        raise value.error('no day has a seating. Add one, as in friday: ["18:00-21:30"].')
    return tuple(week.get(day, ()) for day in WEEKDAYS)


def read_special_hours(value: Value | None, closed: frozenset[date]) -> dict[date, tuple[Seating, ...]]:
    if value is None:
        return {}
    if not value.is_mapping:
        raise value.error('write a date and its seatings, as in 2027-12-24: ["12:00-15:00"].')
    special = {}
    for key, seatings in value.pairs():
        day = read_day(key)
        special[day] = _seatings(seatings)
        if day in closed and special[day]:
            raise key.error('this date is under "closed" too. Take it out of one.')
    return special


def _seatings(value: Value) -> tuple[Seating, ...]:
    return tuple(_seating(item) for item in value.items() if item.text().lower() != "closed")


def _seating(value: Value) -> Seating:
    match = SEATING.fullmatch(value.text())
    if not match:
        raise value.error(f'"{value.text()}" is not a seating. Write its first and last start, as in "18:00-21:30".')
    first = time(int(match[1]) % 24, int(match[2]))
    last = time(int(match[3]) % 24, int(match[4])) if match[3] else first
    if len(match[1]) == 1 and 1 <= first.hour <= 7 and last.hour < 12:
        raise value.error(f'"{value.text()}" may be morning or evening. Write 0{first.hour} or {first.hour + 12}.')
    if first.minute % GRAIN_MINUTES or last.minute % GRAIN_MINUTES:
        raise value.error(f'"{value.text()}" won\'t do. Make its minutes multiples of {GRAIN_MINUTES}.')
    if last < first and (last.hour >= 6 or first.hour <= 12):
        raise value.error(f'"{value.text()}" ends before it starts. Use the 24-hour clock, as in "12:00-14:30".')
    return Seating(first, last)


def read_day(value: Value) -> date:
    text = value.text()
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise value.error(f'"{text}" is not a date. Write year-month-day, as in 2027-12-25.') from None
