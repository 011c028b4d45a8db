"""A write by the staff, with the book to itself, and what they are told if the booking system fails it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from fastapi import HTTPException

from maitre.actions.house import House
from maitre.restaurant.book import Book
from maitre.restaurant.outside.caller import SystemFailed
from maitre.restaurant.outside.sending import Unsettled
from maitre.restaurant.outside.waiting import carry_out
from maitre.web.refusals import RETRY_SOON

Result = TypeVar("Result")


class Unanswered(HTTPException):
    """503 where nothing was saved. 504 where it may have been, since a client may send a 503 again unasked."""


def write(house: House, work: Callable[[Book], Result]) -> Result:
    """`work` is begun again after each call to the booking system."""

    def attempt() -> Result:
        with house.database.write() as connection:
            return work(house.book(connection))

    try:
        return carry_out(attempt)
    except SystemFailed as failure:
        raise Unanswered(503, f"{failure} Nothing was saved. Try again.", RETRY_SOON) from None
    except Unsettled as doubt:
        raise Unanswered(504, str(doubt)) from None
