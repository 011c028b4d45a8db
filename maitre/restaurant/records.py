"""A booking, as it is asked for and as the book has it."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from maitre.restaurant.room import Tables

NOTE_SEPARATOR = "; "
TERMS = ("name", "phone", "party_size", "start", "notes")
# These are stored.
Author = Literal["bot", "staff"]
Arrival = Literal["seated", "left", "no_show"]
Limit = Literal["past", "closed", "hours", "step", "covers", "walk_ins", "seats", "no_table"]


@dataclass(frozen=True)
class Request:
    name: str
    phone: str  # E.164, or empty where the staff took none
    party_size: int
    start: datetime
    notes: str = ""


@dataclass(frozen=True)
class Placing:
    """Where a party sits, and the limits that the staff overruled to seat it."""

    tables: Tables
    overruled: tuple[Limit, ...] = ()


@dataclass(frozen=True)
class Booking:
    reference: str
    name: str
    phone: str
    party_size: int
    start: datetime
    status: str  # confirmed or cancelled, whatever its arrival
    notes: str
    tables: Tables = ()
    stay_minutes: int = 0
    arrival: Arrival | None = None
    overruled: tuple[Limit, ...] = ()
    made_by: Author = "bot"
    version: int = 0  # how often it has been amended
    link: str = ""  # the secret part of the guest's private link

    @property
    def holds_its_tables(self) -> bool:
        return self.status == "confirmed" and self.arrival in (None, "seated")

    @property
    def end(self) -> datetime:
        return datetime.fromtimestamp(self.start.timestamp() + 60 * self.stay_minutes, self.start.tzinfo)

    @property
    def note_list(self) -> tuple[str, ...]:
        return tuple(filter(None, self.notes.split(NOTE_SEPARATOR)))

    @property
    def request(self) -> Request:
        return Request(self.name, self.phone, self.party_size, self.start, self.notes)

    def starts_at(self, start: datetime) -> bool:
        """Python takes the two passes of a repeated hour for equal."""
        return self.start.timestamp() == start.timestamp()

    def start_meant_by(self, start: datetime) -> datetime:
        """Its own time on the clock means its own start, though that be in the second pass of a repeated hour."""
        return self.start if self.start == start else start

    def has_begun(self, now: datetime) -> bool:
        """From then on it is the staff's to change."""
        return bool(self.arrival) or self.start.timestamp() <= now.timestamp()


def terms_of(booking: Request | Booking) -> dict[str, Any]:
    """What the guest agreed to, as it is stored."""
    return {name: getattr(booking, name) for name in TERMS} | {"start": int(booking.start.timestamp())}


def state_of(booking: Booking) -> dict[str, Any]:
    """All that can be amended, as JSON."""
    lists = {"tables": list(booking.tables), "overruled": list(booking.overruled)}
    return terms_of(booking) | lists | {"status": booking.status, "arrival": booking.arrival}


def local_time(moment: datetime) -> str:
    """ISO, with an offset only in the hour that the clocks repeat."""
    repeated = moment.replace(fold=0).utcoffset() != moment.replace(fold=1).utcoffset()
    return (moment if repeated else moment.replace(tzinfo=None)).isoformat(timespec="minutes")
