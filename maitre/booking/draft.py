"""The booking so far, and what it is checked against."""

from __future__ import annotations

import datetime as dt
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from maitre.language.phrasing import say_day
from maitre.restaurant.description import Restaurant

FIELDS = ("party_size", "date", "time", "name", "phone")


@dataclass(frozen=True)
class Offer:
    """An option put to the guest. Picking it, by button or by one of its `picks`, is the same as typing `text`."""

    text: str
    picks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Draft:
    party_size: int | None = None
    date: dt.date | None = None
    time: dt.time | None = None
    name: str | None = None
    phone: str | None = None
    asking: str | None = None  # a question that goes before the usual order
    offers: tuple[Offer, ...] = ()
    wished_time: dt.time | None = None  # the latest time that was turned down
    sidetracked: bool = False  # something else has been talked of since these values were read back
    refused: bool = False  # the guest's latest wish is one that the restaurant can't meet

    @property
    def values(self) -> tuple[object, ...]:
        return tuple(getattr(self, name) for name in FIELDS)

    @property
    def next_question(self) -> str:
        return self.asking or next((name for name in FIELDS if getattr(self, name) is None), "confirm")


@dataclass(frozen=True)
class Notice:
    """Something to tell the guest: the domain's response `utter_<name>`, with what fills it."""

    name: str
    values: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Diary:
    restaurant: Restaurant
    now: dt.datetime
    unbooked: Callable[[dt.date, int], list[dt.datetime]]

    def free_starts(self, day: dt.date, party_size: int) -> list[dt.datetime]:
        return [start for start in self.unbooked(day, party_size) if start > self.now]

    def free_days(self, after: dt.date, party_size: int, most: int) -> list[dt.date]:
        """The next days with a table, looking a fortnight on."""
        days = (after + dt.timedelta(days=ahead) for ahead in range(1, 15))
        found: list[dt.date] = []
        for day in days:
            if len(found) < most and day <= self.restaurant.last_day(self.now) and self.free_starts(day, party_size):
                found.append(day)
        return found

    def calendar_day(self, service: dt.date, at: dt.time | None) -> dt.date:
        """After midnight, a table of Saturday's service is on Sunday."""
        start = None if at is None else self.restaurant.start_at(service, at)
        return start.date() if start else service

    def say_day(self, day: dt.date) -> str:
        far = abs((day - self.now.date()).days) > 180
        return say_day(day, self.restaurant.date_order) + f" {day.year}" * far


def numbered(texts: list[str]) -> tuple[Offer, ...]:
    """Offers in order of time, each of which can be picked by its place."""
    places = ("first", "second", "third", "fourth")
    ends = {"earliest": 0, "middle": (len(texts) - 1) / 2, "last": len(texts) - 1, "latest": len(texts) - 1}
    return tuple(
        Offer(text, (places[i], *[pick for pick, at in ends.items() if at == i])) for i, text in enumerate(texts)
    )
