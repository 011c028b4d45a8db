"""What the staff may do that a guest may not: choose the table, and overrule a limit on purpose."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from maitre.restaurant.book import Book
from maitre.restaurant.description import Restaurant
from maitre.restaurant.records import Arrival, Booking, Limit, Placing, Request
from maitre.restaurant.room import Tables, in_order
from maitre.restaurant.vacancy import Vacancy


@dataclass(frozen=True)
class Objection:
    """The limits that a booking would break. With none, it needs a table that is taken: nobody overrules that."""

    limits: tuple[Limit, ...] = ()
    tables: Tables = ()
    covers: int = 0
    free: Tables = ()  # in place of those that are taken
    by_the_system: bool = False  # A booking system has refused it, and nobody overrules that either.


@dataclass(frozen=True)
class Desk:
    """Without `now`, a time that has passed is no objection. Notice, stops and the horizon bind only guests."""

    book: Book
    now: datetime | None = None

    def write(
        self,
        request: Request,
        *,
        operation: str,
        before: Booking | None = None,
        tables: Tables = (),
        overrule: Collection[str] = (),
    ) -> Booking | Objection:
        """Add a booking, or change the one `before`. With no `tables`, the best free one is taken."""
        book = self.book
        if book.has_just_sent(operation):
            return book.made_by(operation) or Objection(by_the_system=True)
        placing = self.weigh(request, before, tables, overrule)
        if isinstance(placing, Objection):
            return placing
        if before:
            written = book.change(before.reference, request, operation=operation, placing=placing)
        else:
            written = book.reserve(request, operation=operation, placing=placing)
        return written or Objection(tables=placing.tables)

    def weigh(
        self, request: Request, before: Booking | None, tables: Tables = (), overrule: Collection[str] = ()
    ) -> Placing | Objection:
        """What `write` would do."""
        book = self.book
        vacancy = book.vacancy(request.start, request.start, before)
        chosen = in_order(set(tables)) or self._best(request, vacancy)
        unmoved = before and vacancy.asks_no_more(request.start, request.party_size) and chosen == before.tables
        busy = vacancy.busy(request.start)
        if not unmoved and (taken := busy & set(chosen)):
            return Objection(tables=in_order(taken), free=in_order(set(book.restaurant.room.tables) - busy))
        slot = _slot(book.restaurant, request.start)
        limits = self._broken(request, chosen, slot, vacancy)
        # What stood before this change needs no second yes.
        settled = {*before.overruled, "past", "step", "walk_ins"} if before and unmoved else set()
        asked = tuple(limit for limit in limits if limit not in settled)
        if not set(asked) <= set(overrule):
            return Objection(asked, chosen, vacancy.covers(slot) + request.party_size)
        kept = before.overruled if before and unmoved else ()
        return Placing(chosen, tuple(dict.fromkeys((*kept, *asked))))

    def mark(self, booking: Booking, arrival: Arrival | None) -> Booking | None:
        """A no-show who turns up gets another table if theirs has gone. None means that no table is free."""
        book = self.book
        if marked := book.mark(booking, arrival, booking.tables):
            return marked
        tables = book.other_tables(booking)
        return book.mark(booking, arrival, tables or ()) if tables or not book.counts_tables else None

    def _best(self, request: Request, vacancy: Vacancy) -> Tables:
        """A party of the same size keeps its table if it can, since the staff may have picked it."""
        room, before, busy = self.book.restaurant.room, vacancy.moving, vacancy.busy(request.start)
        if before and before.tables and set(before.tables) <= set(room.tables):
            if vacancy.asks_no_more(request.start, request.party_size):
                return vacancy.tables(request.start, request.party_size) or before.tables
            if before.party_size == request.party_size and busy.isdisjoint(before.tables):
                return before.tables
        usual = room.seat(request.party_size, busy)
        return usual or room.seat(request.party_size, busy, walk_ins=self.book.counts_tables) or ()

    def _broken(self, request: Request, tables: Tables, slot: datetime, vacancy: Vacancy) -> list[Limit]:
        restaurant, start, party_size = self.book.restaurant, request.start, request.party_size
        day = restaurant.service_day(start)
        is_open, in_hours = restaurant.seatings_on(day), restaurant.seats_at(start.time(), day)
        has_covers = vacancy.has_covers(slot, party_size) or vacancy.asks_no_more(start, party_size)
        broken: dict[Limit, object] = {
            "past": self.now and restaurant.stay(start).stop <= self.now.timestamp(),
            "closed": not is_open,
            "hours": is_open and not in_hours,
            "step": in_hours and start not in restaurant.starts(day),
            "covers": self.book.counts_tables and not has_covers,
            "walk_ins": restaurant.room.walk_ins & set(tables),
            "seats": tables and restaurant.room.seats(tables) < party_size,
            "no_table": self.book.counts_tables and not tables,
        }
        return [limit for limit, is_broken in broken.items() if is_broken]


def _slot(restaurant: Restaurant, start: datetime) -> datetime:
    """A time between two steps counts towards the earlier one's covers."""
    starts = restaurant.starts(restaurant.service_day(start))
    within = (s for s in starts if 0 <= start.timestamp() - s.timestamp() < 60 * restaurant.step_minutes)
    return max(within, default=start)
