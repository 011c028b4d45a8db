"""What `restaurant.yml` says, and the calendar that follows from it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone
from decimal import Decimal
from typing import NamedTuple
from zoneinfo import ZoneInfo

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
GRAIN_MINUTES = 5  # Every seating, step and stay is a multiple of this. The book's holds are stored on this grid.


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
class Dish:
    name: str
    course: str
    price: Decimal
    tags: tuple[str, ...]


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
    tables: Mapping[int, int]  # seats: how many
    faq: tuple[FaqEntry, ...]
    menu: tuple[Dish, ...]

    @property
    def largest_party(self) -> int:
        return max(self.tables)

    def tables_for(self, party_size: int) -> list[str]:
        """The ids of the tables that seat a party, smallest first."""
        fitting = sorted(seats for seats in self.tables if seats >= party_size)
        return [f"{seats}-{number}" for seats in fitting for number in range(1, self.tables[seats] + 1)]

    def seatings_on(self, day: date) -> tuple[Seating, ...]:
        return () if day in self.closed else self.seatings[day.weekday()]

    def seats_at(self, at: time, day: date | None = None) -> bool:
        """Whether a time is within a seating of that day, or of any day."""
        days = [self.seatings_on(day)] if day else self.seatings
        return any(seating.covers(at) for seatings in days for seating in seatings)

    def starts(self, day: date) -> list[datetime]:
        """Every moment at which a table can start in that day's service, in order."""
        moments = set()
        for seating in self.seatings_on(day):
            moment = datetime.combine(day, seating.first, self.timezone)
            last = datetime.combine(day + timedelta(days=seating.last < seating.first), seating.last, self.timezone)
            while moment <= last:
                if moment.astimezone(timezone.utc).astimezone(self.timezone).time() == moment.time():
                    moments.add(moment)  # Otherwise the clocks go forward over it.
                moment += timedelta(minutes=self.step_minutes)
        return sorted(moments)

    def start_at(self, day: date, at: time) -> datetime | None:
        return next((start for start in self.starts(day) if start.time() == at), None)

    def service_day(self, start: datetime) -> date:
        """After midnight, a table belongs to the evening before."""
        before = start.date() - timedelta(days=1)
        runs_on = any(s.last < s.first and start.time() <= s.last for s in self.seatings[before.weekday()])
        return before if runs_on else start.date()

    def last_day(self, now: datetime) -> date:
        return now.date() + timedelta(days=self.horizon_days)

    def local(self, moment: datetime) -> datetime:
        """A moment in restaurant time. One with no offset is taken to be in it already."""
        return moment.astimezone(self.timezone) if moment.tzinfo else moment.replace(tzinfo=self.timezone)
