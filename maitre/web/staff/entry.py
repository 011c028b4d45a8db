"""The form for a booking: what it holds, and what it asks of the book."""

from __future__ import annotations

import re
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from starlette.datastructures import FormData

from evaluation.errors import InputError
from maitre.language.phones import full_number, say_phone
from maitre.language.values import MOST_CHARACTERS
from maitre.restaurant.description import GRAIN_MINUTES, Restaurant, is_skipped
from maitre.restaurant.records import NOTE_SEPARATOR, Booking, Request
from maitre.web.shapes import MOST_GUESTS, MOST_NAME_CHARACTERS, readable
from maitre.web.staff.frame import read_day, read_time

TEXTS = ("name", "phone", "party_size", "day", "time", "notes", "version")


@dataclass(frozen=True)
class Entry:
    """As it was typed, so that a form which is sent back has lost nothing. Its `operation` writes only once."""

    name: str = ""
    phone: str = ""
    party_size: str = "2"
    day: str = ""
    time: str = ""
    notes: str = ""
    tables: tuple[str, ...] = ()
    version: str = ""
    operation: str = field(default_factory=lambda: uuid.uuid4().hex)

    @classmethod
    def sent(cls, form: FormData) -> Entry:
        texts: dict[str, Any] = {name: str(form.get(name, "")).strip() for name in TEXTS}
        if re.fullmatch("[0-9a-f]{32}", operation := str(form.get("operation"))):
            texts["operation"] = operation
        return cls(**texts, tables=tuple(map(str, form.getlist("tables"))))

    @classmethod
    def of(cls, booking: Booking, restaurant: Restaurant) -> Entry:
        return cls(
            name=booking.name,
            phone=say_phone(booking.phone, restaurant.phone_region),
            party_size=str(booking.party_size),
            day=restaurant.service_day(booking.start).isoformat(),
            time=f"{booking.start:%H:%M}",
            notes="\n".join(booking.note_list),
            version=str(booking.version),
        )

    def merged(self, opened: Entry, current: Entry) -> Entry:
        """Of a booking that changed while its form was open. A field that was left alone takes the newer value."""
        untouched = [name for name in TEXTS if getattr(self, name).split() == getattr(opened, name).split()]
        merged = replace(self, **{name: getattr(current, name) for name in untouched})
        # Where both changed the notes, an allergy may be among the guest's.
        known = f"{opened.notes}\n{merged.notes}".splitlines()
        added = [note for note in current.notes.splitlines() if note not in known]
        return replace(merged, notes="\n".join(filter(None, [merged.notes, *added])), version=current.version)

    def request(self, restaurant: Restaurant, before: Booking | None) -> Request | dict[str, str]:
        """Or what is wrong, by field."""
        readers: dict[str, Callable[[], Any]] = {
            "name": lambda: readable(" ".join(self.name.split()), MOST_NAME_CHARACTERS),
            "phone": lambda: self._phone(restaurant, before),
            "party_size": self._party_size,
            "day": lambda: read_day(self.day),
            "time": lambda: self._start(restaurant, before) if "day" in values else None,
            "notes": lambda: self.notes and readable(_joined(self.notes), MOST_CHARACTERS),
            "tables": lambda: self._check_the_tables(restaurant),
        }
        values: dict[str, Any] = {}
        errors = {}
        for name, read in readers.items():
            try:
                values[name] = read()
            except (InputError, ValueError) as error:
                errors[name] = f"{str(error)[0].upper()}{str(error)[1:].rstrip('.')}."
        return errors or Request(values["name"], values["phone"], values["party_size"], values["time"], values["notes"])

    def _phone(self, restaurant: Restaurant, before: Booking | None) -> str:
        if before and self.phone == Entry.of(before, restaurant).phone:
            return before.phone
        number = self.phone and full_number(self.phone, restaurant.phone_region)
        if number is None:
            raise InputError("That is not a whole phone number. Include the area code, or leave it empty.")
        return number

    def _party_size(self) -> int:
        if not (re.fullmatch("[0-9]{1,4}", self.party_size) and 1 <= int(self.party_size) <= MOST_GUESTS):
            raise InputError(f"Write a whole number from 1 to {MOST_GUESTS}.")
        return int(self.party_size)

    def _start(self, restaurant: Restaurant, before: Booking | None) -> datetime:
        start = restaurant.moment(read_day(self.day), read_time(self.time))
        check_start(start)
        return before.start_meant_by(start) if before else start

    def _check_the_tables(self, restaurant: Restaurant) -> None:
        if not set(self.tables) <= set(restaurant.room.tables):
            raise InputError("One of those tables is no longer in the restaurant file. Choose again.")


def check_start(start: datetime) -> None:
    if start.timestamp() % (60 * GRAIN_MINUTES):
        raise InputError(f"The book goes in steps of {GRAIN_MINUTES} minutes. Choose the nearest.")
    if is_skipped(start):
        raise InputError("The clocks go forward over that time. Choose another.")


def _joined(notes: str) -> str:
    return NOTE_SEPARATOR.join(filter(None, (" ".join(line.split()) for line in notes.splitlines())))
