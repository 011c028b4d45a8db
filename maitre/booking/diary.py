"""What a conversation may see of the restaurant and its book."""

from __future__ import annotations

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from maitre.booking.draft import Draft
from maitre.language.phones import say_phone
from maitre.language.phrasing import say_day, say_party, say_time
from maitre.restaurant.claims import Wait
from maitre.restaurant.description import Restaurant
from maitre.restaurant.records import NOTE_SEPARATOR, Booking

Closure = Literal["past", "stopped", "too_soon"]


@dataclass(frozen=True)
class Diary:
    restaurant: Restaurant
    now: dt.datetime
    unbooked: Callable[[dt.date, int, str | None], list[dt.datetime]]
    known: Callable[[], Sequence[Booking]] = tuple  # made or claimed in this conversation, in order of time
    claim: Callable[[str, str], Booking | Wait | None] = lambda reference, phone: None
    stopped_from: Callable[[dt.date], dt.datetime | None] = lambda day: None
    foresee: Callable[[Sequence[dt.date], int, str | None], None] = lambda days, party_size, moving: None

    def free_starts(self, day: dt.date, draft: Draft) -> list[dt.datetime]:
        unbooked = self.unbooked(day, *_party(draft))
        closed = self.closed_starts(day, draft) if unbooked else {}
        return [start for start in unbooked if start not in closed]

    def look_ahead(self, days: Sequence[dt.date], draft: Draft) -> None:
        """So that a booking system is asked once for all these days."""
        self.foresee(days, *_party(draft))

    def closed_starts(self, day: dt.date, draft: Draft) -> dict[dt.datetime, Closure]:
        """The starts that a guest can't book, free or not, and why. A booking that grows no larger keeps its time.

        It may move later too, whatever the notice, since that gives the kitchen more.
        """
        stop, standing = self.stopped_from(day), draft.standing
        shrinks = standing and (draft.party_size or 1) <= (standing.party_size or 1)
        theirs = self.start_of(standing) if standing and shrinks else None
        closed: dict[dt.datetime, Closure] = {}
        for start in self.restaurant.starts(day):
            if self.has_passed(start):
                closed[start] = "past"
            elif start != theirs and stop and start.timestamp() >= stop.timestamp():
                closed[start] = "stopped"
            elif not ((theirs and start >= theirs) or self.restaurant.gives_notice(start, self.now)):
                closed[start] = "too_soon"
        return closed

    def has_passed(self, moment: dt.datetime) -> bool:
        """Python compares two times of one zone by the clock, which is wrong in the hour that it repeats."""
        return moment.timestamp() <= self.now.timestamp()

    def free_days(self, after: dt.date, draft: Draft, most: int) -> list[dt.date]:
        """The next days with a table, looking a fortnight on."""
        last = self.restaurant.last_day(self.now)
        days = [day for ahead in range(1, 15) if (day := after + dt.timedelta(days=ahead)) <= last]
        self.look_ahead(days, draft)
        found: list[dt.date] = []
        for day in days:
            if len(found) < most and self.free_starts(day, draft):
                found.append(day)
        return found

    def standing(self) -> list[Booking]:
        return [booking for booking in self.known() if booking.status == "confirmed"]

    def as_draft(self, booking: Booking) -> Draft:
        day, at = self.restaurant.service_day(booking.start), booking.start.time().replace(fold=0)
        return Draft(booking.party_size, day, at, booking.name, booking.phone, booking.note_list)

    def start_of(self, draft: Draft) -> dt.datetime:
        assert draft.date and draft.time is not None
        return self.restaurant.moment(draft.date, draft.time)

    def say_day(self, day: dt.date) -> str:
        far = abs((day - self.now.date()).days) > 180
        return say_day(day, self.restaurant.date_order) + f" {day.year}" * far

    def say_table(self, draft: Draft) -> str:
        """As much as is known of "for 2 people on Friday 4 June at 7 pm"."""
        day = draft.date and (draft.date if draft.time is None else self.start_of(draft).date())
        parts = [
            f"for {say_party(draft.party_size)}" if draft.party_size else "",
            f"on {self.say_day(day)}" if day else "",
            f"at {say_time(draft.time)}" if draft.time is not None else "",
        ]
        return " ".join(filter(None, parts))

    def about(self, booking: Booking) -> dict[str, str]:
        return self.describe(self.as_draft(booking)) | {"code": booking.reference}

    def describe(self, draft: Draft) -> dict[str, str]:
        """What fills a response about a whole booking."""
        return {
            "table": self.say_table(draft),
            "guest": draft.name or "",
            "number": say_phone(draft.phone, self.restaurant.phone_region),
            "noted": NOTE_SEPARATOR.join(draft.notes),
        }


def _party(draft: Draft) -> tuple[int, str | None]:
    """Its size, and the booking that it would move."""
    return draft.party_size or 1, draft.reference if draft.standing else None
