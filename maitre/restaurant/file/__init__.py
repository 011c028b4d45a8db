"""Read and check `restaurant.yml`."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from decimal import Decimal
from pathlib import Path

import phonenumbers
from babel.numbers import list_currencies

from evaluation.readers.yaml_values import Value
from maitre.restaurant.description import (
    BOOKINGS_A_PHONE,
    GRAIN_MINUTES,
    LONGEST_STAY_MINUTES,
    Dish,
    FaqEntry,
    Place,
    Restaurant,
)
from maitre.restaurant.file import hours, notices, replies, tables, website
from maitre.restaurant.file.document import read_document
from maitre.restaurant.file.pictures import PictureFolder

REQUIRED = (
    "name", "address", "phone", "phone_region", "timezone", "currency", "date_order",
    "seatings", "step_minutes", "stay_minutes", "horizon_days", "tables",
)  # fmt: skip
OPTIONAL = (
    "closed", "special_hours", "notice_minutes", "most_covers", "walk_ins", "joins", "bookings_a_phone",
    "faq", "menu", "places", "colour", "color", "websites", "notices", "replies",
)  # fmt: skip
MOST_NOTICE_MINUTES = 30 * 24 * 60
MOST_PHRASINGS = 20_000  # The topic index compares each with every other, which at this many takes over 10 GB.
PRICE = re.compile(r"[£$€¥]?\s?(\d{1,9}(?:\.\d{1,3}|,\d{2})?)\s?[£$€¥]?")


def read_restaurant(path: Path) -> Restaurant:
    return restaurant_from(read_document(path))


def restaurant_from(document: Value) -> Restaurant:
    fields = document.fields(REQUIRED, OPTIONAL)
    given = {name: value for name, value in fields.items() if not value.is_empty}
    lists = {name: given[name].items() if name in given else [] for name in OPTIONAL}
    closed = frozenset(map(hours.read_day, lists["closed"]))
    mail, webhook = notices.read_channels(given.get("notices"))
    quota = given.get("bookings_a_phone")
    folder = PictureFolder(document.path.parent)
    restaurant = Restaurant(
        name=fields["name"].prose(),
        address=fields["address"].prose(),
        phone=fields["phone"].text(),
        phone_region=_code(fields["phone_region"], phonenumbers.SUPPORTED_REGIONS, "a country code such as GB or US"),
        timezone=hours.read_timezone(fields["timezone"], fields["phone_region"].text().upper()),
        currency=_code(fields["currency"], list_currencies(), "a currency code such as GBP or USD"),
        date_order=_code(fields["date_order"], ("DMY", "MDY", "YMD"), "DMY, MDY or YMD"),
        seatings=hours.read_week(fields["seatings"]),
        closed=closed,
        step_minutes=fields["step_minutes"].whole_number(GRAIN_MINUTES, 720, multiple_of=GRAIN_MINUTES),
        stay_minutes=fields["stay_minutes"].whole_number(
            GRAIN_MINUTES, LONGEST_STAY_MINUTES, multiple_of=GRAIN_MINUTES
        ),
        horizon_days=fields["horizon_days"].whole_number(0, 1000),
        room=tables.read_room(fields["tables"], given.get("walk_ins"), lists["joins"]),
        faq=_faq(lists["faq"], len(lists["menu"])),
        menu=tuple(_dish(value, folder) for value in lists["menu"]),
        places=tuple(_place(value, folder) for value in lists["places"]),
        special_hours=hours.read_special_hours(given.get("special_hours"), closed),
        notice_minutes=given["notice_minutes"].whole_number(0, MOST_NOTICE_MINUTES) if "notice_minutes" in given else 0,
        most_covers=given["most_covers"].whole_number(1, 100_000) if "most_covers" in given else None,
        bookings_a_phone=quota.whole_number(1, 100_000) if quota else BOOKINGS_A_PHONE,
        colour=website.read_colour(fields.get("colour") or fields.get("color")),
        websites=tuple(map(website.read_origin, lists["websites"])),
        mail=mail,
        webhook=webhook,
        replies=replies.read_replying(given.get("replies")),
    )
    folder.warn_of_missing()
    return restaurant


def _code(value: Value, known: Collection[str], wanted: str) -> str:
    if value.text().upper() not in known:
        raise value.error(f'"{value.text()}" is unknown. Write {wanted}.')
    return value.text().upper()


def _faq(values: Sequence[Value], dishes: int) -> tuple[FaqEntry, ...]:
    entries, phrasings = [], dishes
    for value in values:
        entries.append(_faq_entry(value))
        phrasings += 2 + len(entries[-1].questions)
        if phrasings > MOST_PHRASINGS:
            raise value.error(f"there are over {MOST_PHRASINGS:,} topics, questions, answers and dishes. Keep fewer.")
    return tuple(entries)


def _faq_entry(value: Value) -> FaqEntry:
    fields = value.fields(("topic", "answer"), ("questions",))
    return FaqEntry(fields["topic"].text(), _texts(fields.get("questions")), fields["answer"].prose())


def _dish(value: Value, folder: PictureFolder) -> Dish:
    fields = value.fields(("name", "course", "price"), ("tags", "image", "alt"))
    price = PRICE.fullmatch(fields["price"].text())
    if not price:
        raise fields["price"].error(f'"{fields["price"].text()}" is not a price. Write a number, as in 12.50.')
    tags = tuple(tag.strip().lower() for text in _texts(fields.get("tags")) for tag in text.split(","))
    amount = Decimal(price[1].replace(",", "."))
    return Dish(fields["name"].text(), fields["course"].text().lower(), amount, tags, folder.picture(fields))


def _place(value: Value, folder: PictureFolder) -> Place:
    fields = value.fields(("name", "image"), ("alt", "also"))
    return Place(fields["name"].text(), folder.picture(fields), _texts(fields.get("also")))


def _texts(value: Value | None) -> tuple[str, ...]:
    return tuple(item.text() for item in value.items()) if value else ()
