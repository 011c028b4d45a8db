"""What `restaurant.yml` says, and the calendar that follows from it."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, timezone
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

from maitre.restaurant.replying import Replying
from maitre.restaurant.room import Room

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
GRAIN_MINUTES = 5  # Every seating, step and stay is a multiple of this. The book's holds are stored on this grid.
LONGEST_STAY_MINUTES = 720
BOOKINGS_A_PHONE = 5
DEFAULT_COLOUR = "#1f5c4d"


class Seating(NamedTuple):
    """The first and last time at which a table can start. A `last` before `first` is after midnight."""

    first: time
    last: time

    def covers(self, at: time) -> bool:
        return self.first <= at <= self.last if self.first <= self.last else not self.last < at < self.first


@dataclass(frozen=True)
class FaqEntry:
    topic: str
    questions: tuple[str, ...]
    answer: str


@dataclass(frozen=True)
class Picture:
    src: str  # an https URL, or a path relative to the server's root
    alt: str
    file: Path | None = None  # what the server sends for that path


@dataclass(frozen=True)
class Dish:
    name: str
    course: str
    price: Decimal
    tags: tuple[str, ...]
    picture: Picture | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Place:
    """A part of the restaurant that a reply may name."""

    name: str
    picture: Picture | None = None
    also: tuple[str, ...] = ()  # its other names


@dataclass(frozen=True)
class Mail:
    """Where the owner's notices go by e-mail. The password is never in the file."""

    to: tuple[str, ...]
    sender: str
    host: str
    port: int
    user: str | None
    implicit_tls: bool


@dataclass(frozen=True, eq=False)
class Restaurant:
    name: str
    address: str
    phone: str
    phone_region: str
    timezone: ZoneInfo
    currency: str
    date_order: str
    seatings: tuple[tuple[Seating, ...], ...]  # Monday first
    closed: frozenset[date]
    step_minutes: int
    stay_minutes: int
    horizon_days: int
    room: Room
    faq: tuple[FaqEntry, ...]
    menu: tuple[Dish, ...]
    special_hours: Mapping[date, tuple[Seating, ...]] = field(default_factory=dict)
    notice_minutes: int = 0
    most_covers: int | None = None  # guests whose tables start in one step
    bookings_a_phone: int = BOOKINGS_A_PHONE  # still to come
    colour: str = DEFAULT_COLOUR
    websites: tuple[str, ...] = ()  # the origins that may embed the widget
    mail: Mail | None = None
    webhook: str | None = None
    replies: Replying = field(default_factory=Replying)
    places: tuple[Place, ...] = ()

    @property
    def pictures(self) -> dict[str, Picture]:
        """By `src`."""
        shown = [dish.picture for dish in self.menu] + [place.picture for place in self.places]
        return {picture.src: picture for picture in shown if picture}

    @property
    def largest_party(self) -> int:
        """That a guest can book."""
        return min(self.room.largest, self.most_covers or self.room.largest)

    def seatings_on(self, day: date) -> tuple[Seating, ...]:
        return () if day in self.closed else self.special_hours.get(day, self.seatings[day.weekday()])

    def unusual_days(self, today: date, ahead: int) -> list[date]:
        """The days to come that are closed, or have hours of their own."""
        return sorted(day for day in {*self.closed, *self.special_hours} if 0 <= (day - today).days <= ahead)

    def seats_at(self, at: time, day: date | None = None) -> bool:
        """Whether a time is within a seating of that day, or of any day of a usual week."""
        days = [self.seatings_on(day)] if day else self.seatings
        return any(seating.covers(at) for seatings in days for seating in seatings)

    def starts(self, day: date) -> list[datetime]:
        """Every moment at which a table can start in that day's service, in order."""
        return list(_starts(self.seatings_on(day), day, self.timezone, self.step_minutes))

    def start_at(self, day: date, at: time) -> datetime | None:
        return next((start for start in self.starts(day) if start.time() == at), None)

    def service_day(self, start: datetime) -> date:
        """After midnight, a table belongs to the evening before."""
        before = start.date() - timedelta(days=1)
        seatings = self.special_hours.get(before, self.seatings[before.weekday()])
        runs_on = any(s.last < s.first and start.time() <= s.last for s in seatings)
        return before if runs_on else start.date()

    def moment(self, day: date, at: time) -> datetime:
        """After midnight, a table of Saturday's service is on Sunday."""
        that_day = datetime.combine(day, at, self.timezone)
        next_day = that_day + timedelta(days=1)
        return next_day if self.service_day(next_day) == day else that_day

    def stay(self, start: datetime) -> range:
        """The instants for which a party holds its table, in Unix seconds."""
        first = int(start.timestamp())
        return range(first, first + 60 * self.stay_minutes, 60 * GRAIN_MINUTES)

    def gives_notice(self, start: datetime, now: datetime) -> bool:
        """By the time that passes, which is not the difference of the clocks on the night that they change."""
        return start.timestamp() - now.timestamp() >= 60 * self.notice_minutes

    def last_day(self, now: datetime) -> date:
        return now.date() + timedelta(days=self.horizon_days)

    def local(self, moment: datetime) -> datetime:
        """A moment in restaurant time. One with no offset is taken to be in it already."""
        return moment.astimezone(self.timezone) if moment.tzinfo else moment.replace(tzinfo=self.timezone)


@functools.lru_cache(maxsize=256)
def _starts(seatings: tuple[Seating, ...], day: date, zone: ZoneInfo, step_minutes: int) -> list[datetime]:
    moments = set()
    for seating in seatings:
        moment = datetime.combine(day, seating.first, zone)
        last = datetime.combine(day + timedelta(days=seating.last < seating.first), seating.last, zone)
        while moment <= last:
            if not is_skipped(moment):
                moments.add(moment)
            moment += timedelta(minutes=step_minutes)
    return sorted(moments)


def is_skipped(moment: datetime) -> bool:
    """Whether the clocks go forward over it."""
    return moment.astimezone(timezone.utc).astimezone(moment.tzinfo).time() != moment.time()
