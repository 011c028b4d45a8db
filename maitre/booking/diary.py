"""What a conversation may see of the restaurant and its book."""

from __future__ import annotations

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from maitre.booking.draft import Draft
from maitre.language.phones import say_phone
from maitre.language.phrasing import say_day, say_party, say_time
from maitre.restaurant.book import Booking
from maitre.restaurant.claims import Wait
from maitre.restaurant.description import Restaurant

NOTE_SEPARATOR = "; "


@dataclass(frozen=True)
class Diary:
    restaurant: Restaurant
    now: dt.datetime
    unbooked: Callable[[dt.date, int, str | None], list[dt.datetime]]
    known: Callable[[], Sequence[Booking]] = tuple  # made or claimed in this conversation, in order of time
    claim: Callable[[str, str], Booking | Wait | None] = lambda reference, phone: None

    def free_starts(self, day: dt.date, draft: Draft) -> list[dt.datetime]:
        moving = draft.reference if draft.standing else None
        return [start for start in self.unbooked(day, draft.party_size or 1, moving) if start > self.now]

    def free_days(self, after: dt.date, draft: Draft, most: int) -> list[dt.date]:
        """The next days with a table, looking a fortnight on."""
        days = (after + dt.timedelta(days=ahead) for ahead in range(1, 15))
        found: list[dt.date] = []
        for day in days:
            if len(found) < most and day <= self.restaurant.last_day(self.now) and self.free_starts(day, draft):
                found.append(day)
        return found

    def standing(self) -> list[Booking]:
        return [booking for booking in self.known() if booking.status == "confirmed"]

    def as_draft(self, booking: Booking) -> Draft:
        day, notes = self.restaurant.service_day(booking.start), booking.notes.split(NOTE_SEPARATOR)
        at = booking.start.time().replace(fold=0)
        return Draft(booking.party_size, day, at, booking.name, booking.phone, tuple(filter(None, notes)))

    def start_of(self, draft: Draft) -> dt.datetime:
        """After midnight, a table of Saturday's service is on Sunday."""
        assert draft.date and draft.time is not None
        that_day = dt.datetime.combine(draft.date, draft.time, self.restaurant.timezone)
        next_day = that_day + dt.timedelta(days=1)
        return next_day if self.restaurant.service_day(next_day) == draft.date else that_day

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
            "number": say_phone(draft.phone, self.restaurant.phone_region) if draft.phone else "",
            "noted": NOTE_SEPARATOR.join(draft.notes),
        }
