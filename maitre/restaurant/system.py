"""The protocol by which a developer keeps bookings in a system of their own. All of it is public."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol


@dataclass(frozen=True, kw_only=True)
class BookingRequest:
    """A booking, with all its terms. Any field that is added later will have a default.

    start, end: in the restaurant's time zone. phone: E.164, or empty where the staff took none.
    reference: what the guest is told, and the booking's key in every later call.
    operation: names one write. A write that is sent again has the same one.
    """

    start: datetime
    end: datetime
    party_size: int
    name: str = ""
    phone: str = ""
    notes: str = ""
    reference: str = ""
    operation: str = ""


class NoTable(Exception):
    """Raise this from `create` or `change` to refuse it, having written nothing."""


class BookingSystem(Protocol):
    """Name the class under `booking_system` in endpoints.yml. It needn't inherit from this one.

    A write that returns is done. One that raises anything but `NoTable`, or takes too long, is sent again later.
    So a write whose `operation` has been carried out before must do nothing, and return.
    """

    def availability(self, candidates: Sequence[BookingRequest]) -> Iterable[datetime]:
        """The `start` of each candidate that there is a table for.

        They are in order of time, and differ only in it. A `reference` is of a booking that would move there.
        """

    def create(self, request: BookingRequest) -> None:
        """Make the booking, or raise `NoTable`."""

    def change(self, request: BookingRequest) -> None:
        """Give the booking these terms, or raise `NoTable` and leave it as it was. Make one that is unknown."""

    def cancel(self, request: BookingRequest) -> None:
        """Free its table. One that is unknown, or cancelled already, is no error."""
