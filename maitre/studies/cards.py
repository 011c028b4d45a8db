"""A task card in one chat's own book: its days, its words, and what came of it."""

from __future__ import annotations

import datetime as dt
from dataclasses import dataclass

from evaluation.study.cards import BLANK, IN_THE_BOOK, WEEKDAYS, Card
from maitre.language.phones import full_number, say_phone
from maitre.language.phrasing import say_day, say_time
from maitre.restaurant.book import Book
from maitre.restaurant.description import Restaurant
from maitre.restaurant.records import Booking, Placing, Request

DAYS_AHEAD = 2  # so that neither the hour of the day nor the restaurant's notice makes a card impossible
MOST_WEEKS = 8


@dataclass(frozen=True)
class Task:
    goal: str
    key: dict[str, str]


def set_task(card: Card, book: Book, now: dt.datetime) -> Task:
    """Put into the book what the card supposes. The key's weekday is the first from that of the card's booking on."""
    restaurant, first = book.restaurant, now.date() + dt.timedelta(days=DAYS_AHEAD)
    booked = _resolved(card.booked or {}, first, restaurant)
    key = _resolved(card.key, dt.date.fromisoformat(booked["date"]) if booked else first, restaurant)
    blanks = {name: spoken(name, value, restaurant) for name, value in key.items()}
    blanks |= {f"booked_{name}": spoken(name, value, restaurant) for name, value in booked.items()}
    if booked:
        start = _start(booked["date"], booked["time"], restaurant)
        booking = book.reserve(Request(booked["name"], booked["phone"], int(booked["party_size"]), start))
        if booking is None:
            raise card.source.error('the restaurant has no table for the party of "booked". Make it smaller.')
        blanks["reference"] = booking.reference
    if card.taken:
        start = _start(key["date"], card.taken, restaurant)
        busy = book.vacancy(start, start).busy(start)
        free = tuple(table for table in restaurant.room.tables if table not in busy)
        book.reserve(Request("Other guests", "", 1, start), placing=Placing(free))
    return Task(BLANK.sub(lambda blank: blanks[blank[1]], card.goal), key)


def check_task(card: Card, book: Book, now: dt.datetime) -> None:
    """Refuse a card that nobody could meet with this bot. It leaves bookings in the book."""
    restaurant = book.restaurant
    for values in (card.key, card.booked or {}):
        if "phone" in values and not full_number(values["phone"], restaurant.phone_region):
            raise card.source.error(
                f'"{values["phone"]}" is not a whole phone number. Write one that the bot can take.'
            )
    key = set_task(card, book, now).key
    party = int(key.get("party_size", 1))
    if party > restaurant.largest_party:
        raise card.source.error(f"the restaurant seats at most {restaurant.largest_party}. Make the party smaller.")
    if "date" not in key:
        return
    day, moving = dt.date.fromisoformat(key["date"]), next(iter(_theirs(book)), None)
    free = book.free_starts(day, party, moving.reference if moving else None)
    times = [f"{start:%H:%M}" for start in free if start > now and day <= restaurant.last_day(now)]
    if not times:
        raise card.source.error(
            f"no table can be booked on {spoken('date', key['date'], restaurant)}. Choose another day."
        )
    if key.get("time", times[0]) not in times:
        raise card.source.error(f"no table can be booked at {key['time']} that day. Choose from {', '.join(times)}.")


def what_was_booked(book: Book) -> dict[str, str | None]:
    """A value counts only if every booking has it, since the restaurant is left with the wrong ones too."""
    theirs = _theirs(book)
    standing = [booking for booking in theirs if booking.status == "confirmed"]
    found = [_values(booking, book.restaurant) for booking in standing]
    if not found:
        return {"status": "cancelled"} if theirs else {}
    return {name: found[0][name] if len({one[name] for one in found}) == 1 else None for name in IN_THE_BOOK}


def stored(attribute: str, value: str, restaurant: Restaurant) -> str:
    return (attribute == "phone" and full_number(value, restaurant.phone_region)) or value


def spoken(attribute: str, value: str, restaurant: Restaurant) -> str:
    if attribute == "date":
        return say_day(dt.date.fromisoformat(value), restaurant.date_order)
    if attribute == "time":
        return say_time(dt.time.fromisoformat(value))
    is_a_number = attribute == "phone" and full_number(value, restaurant.phone_region) == value
    return say_phone(value, restaurant.phone_region) if is_a_number else value


def _resolved(values: dict[str, str], first: dt.date, restaurant: Restaurant) -> dict[str, str]:
    values = {name: stored(name, value, restaurant) for name, value in values.items()}
    if values.get("date") in WEEKDAYS:
        ahead = (WEEKDAYS.index(values["date"]) - first.weekday()) % 7
        days = [first + dt.timedelta(days=ahead, weeks=week) for week in range(MOST_WEEKS)]
        usual = (day for day in days if restaurant.seatings_on(day) == restaurant.seatings[day.weekday()])
        values["date"] = next(usual, days[0]).isoformat()
    return values


def _start(day: str, at: str, restaurant: Restaurant) -> dt.datetime:
    return restaurant.moment(dt.date.fromisoformat(day), dt.time.fromisoformat(at))


def _theirs(book: Book) -> list[Booking]:
    return [booking for booking in book.all() if booking.phone]


def _values(booking: Booking, restaurant: Restaurant) -> dict[str, str]:
    day, at = restaurant.service_day(booking.start).isoformat(), f"{booking.start:%H:%M}"
    values = (str(booking.party_size), day, at, booking.name, booking.phone, booking.status)
    return dict(zip(IN_THE_BOOK, values, strict=True))
