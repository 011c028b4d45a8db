"""Read and check `restaurant.yml`."""

from __future__ import annotations

import re
from collections.abc import Collection
from datetime import date, time
from decimal import Decimal
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import phonenumbers
from babel.numbers import list_currencies

from evaluation.readers.yaml_values import Value, read_yaml
from maitre.restaurant.description import GRAIN_MINUTES, WEEKDAYS, Dish, FaqEntry, Restaurant, Seating

REQUIRED = (
    "name", "address", "phone", "phone_region", "timezone", "currency", "date_order",
    "seatings", "step_minutes", "stay_minutes", "horizon_days", "tables",
)  # fmt: skip
OPTIONAL = ("closed", "faq", "menu")
CLOCK = r"([01]?\d|2[0-4])[:.]([0-5]\d)"
SEATING = re.compile(rf"{CLOCK}(?:\s*(?:[-–—]|to)\s*{CLOCK})?")
PRICE = re.compile(r"[£$€¥]?\s?(\d{1,9}(?:\.\d{1,3}|,\d{2})?)\s?[£$€¥]?")


def read_restaurant(path: Path) -> Restaurant:
    fields = read_yaml(path, example="the restaurant.yml that comes with Maitre").fields(REQUIRED, OPTIONAL)
    lists = {name: fields[name].items() if name in fields else [] for name in OPTIONAL}
    return Restaurant(
        name=fields["name"].text(),
        address=fields["address"].text(),
        phone=fields["phone"].text(),
        phone_region=_code(fields["phone_region"], phonenumbers.SUPPORTED_REGIONS, "a country code such as GB or US"),
        timezone=_timezone(fields["timezone"]),
        currency=_code(fields["currency"], list_currencies(), "a currency code such as GBP or USD"),
        date_order=_code(fields["date_order"], ("DMY", "MDY", "YMD"), "DMY, MDY or YMD"),
        seatings=_week(fields["seatings"]),
        closed=frozenset(map(_day, lists["closed"])),
        step_minutes=fields["step_minutes"].whole_number(GRAIN_MINUTES, 720, multiple_of=GRAIN_MINUTES),
        stay_minutes=fields["stay_minutes"].whole_number(GRAIN_MINUTES, 720, multiple_of=GRAIN_MINUTES),
        horizon_days=fields["horizon_days"].whole_number(0, 1000),
        tables=_tables(fields["tables"]),
        faq=tuple(map(_faq_entry, lists["faq"])),
        menu=tuple(map(_dish, lists["menu"])),
    )


def _code(value: Value, known: Collection[str], wanted: str) -> str:
    if value.text().upper() not in known:
        raise value.error(f'"{value.text()}" is unknown. Write {wanted}.')
    return value.text().upper()


def _timezone(value: Value) -> ZoneInfo:
    name = value.text()
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise value.error(f'"{name}" is not a time zone. Write one such as Europe/London.') from None


def _week(value: Value) -> tuple[tuple[Seating, ...], ...]:
    week: dict[str, tuple[Seating, ...]] = {}
    for key, seatings in value.pairs():
        day = next((day for day in WEEKDAYS if key.text().lower() in (day, day[:3])), None)
        if day is None or day in week:
            raise key.error("this is not a day of the week, or repeats one. Write monday to sunday, once each.")
        week[day] = tuple(_seating(item) for item in seatings.items() if item.text().lower() != "closed")
    if not any(week.values()):
        raise value.error('no day has a seating. Add one, as in friday: ["18:00-21:30"].')
    return tuple(week.get(day, ()) for day in WEEKDAYS)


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


def _day(value: Value) -> date:
    text = value.text()
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise value.error(f'"{text}" is not a date. Write year-month-day, as in 2027-12-25.') from None


def _tables(value: Value) -> dict[int, int]:
    tables = {seats.whole_number(1, 500): count.whole_number(0, 1000) for seats, count in value.pairs()}
    if not any(tables.values()):
        raise value.error("there are no tables. Write seats and how many, as in {2: 6, 4: 3}.")
    return {seats: count for seats, count in tables.items() if count}


def _faq_entry(value: Value) -> FaqEntry:
    fields = value.fields(("topic", "answer"), ("questions",))
    return FaqEntry(fields["topic"].text(), _texts(fields.get("questions")), fields["answer"].text())


def _dish(value: Value) -> Dish:
    fields = value.fields(("name", "course", "price"), ("tags",))
    price = PRICE.fullmatch(fields["price"].text())
    if not price:
        raise fields["price"].error(f'"{fields["price"].text()}" is not a price. Write a number, as in 12.50.')
    tags = tuple(tag.strip().lower() for text in _texts(fields.get("tags")) for tag in text.split(","))
    return Dish(fields["name"].text(), fields["course"].text().lower(), Decimal(price[1].replace(",", ".")), tags)


def _texts(value: Value | None) -> tuple[str, ...]:
    return tuple(item.text() for item in value.items()) if value else ()
