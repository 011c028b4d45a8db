"""What the book leaves free over a stretch of time."""

from __future__ import annotations

from collections.abc import Mapping, Set
from dataclasses import dataclass
from datetime import datetime

from maitre.restaurant.description import GRAIN_MINUTES, Restaurant
from maitre.restaurant.records import Booking
from maitre.restaurant.room import Tables


@dataclass(frozen=True)
class Vacancy:
    """`taken` goes by a stay's start and end, and `arriving` by its start. Both leave out the one that is `moving`."""

    restaurant: Restaurant
    taken: Mapping[tuple[int, int], Set[str]]
    arriving: Mapping[int, int]
    moving: Booking | None = None

    def busy(self, start: datetime) -> set[str]:
        stay = self.restaurant.stay(start)
        return set().union(*(tables for (at, end), tables in self.taken.items() if at < stay.stop and stay.start < end))

    def covers(self, start: datetime) -> int:
        """The guests due from this start until the next."""
        first = int(start.timestamp())
        slot = range(first, first + 60 * self.restaurant.step_minutes, 60 * GRAIN_MINUTES)
        return sum(self.arriving.get(instant, 0) for instant in slot)

    def has_covers(self, start: datetime, party_size: int) -> bool:
        most = self.restaurant.most_covers
        return most is None or self.covers(start) + party_size <= most

    def asks_no_more(self, start: datetime, party_size: int) -> bool:
        """Whether the booking that is moving stays at its time, with no more guests. No limit refuses that."""
        return bool(self.moving and self.moving.starts_at(start) and party_size <= self.moving.party_size)

    def tables(self, start: datetime, party_size: int) -> Tables | None:
        """What a party gets within the limits, if anything."""
        room, moving = self.restaurant.room, self.moving
        found = room.seat(party_size, self.busy(start))
        if moving and self.asks_no_more(start, party_size):
            smaller = party_size < moving.party_size and found and room.seats(found) < room.seats(moving.tables)
            return found if smaller else moving.tables
        return found if self.has_covers(start, party_size) else None
