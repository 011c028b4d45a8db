"""A guest reaches another conversation's booking by its reference and its phone number. Guessing gets slow."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass

import sqlalchemy as sa

from evaluation.study.terms import REFERENCE_ALPHABETS
from maitre.database.tables import claims
from maitre.restaurant.book import Book
from maitre.restaurant.records import Booking

FREE_GUESSES = 3
FIRST_WAIT_SECONDS = 60
LONGEST_WAIT_SECONDS = 3600
REMEMBERED_SECONDS = 24 * 3600


@dataclass(frozen=True)
class Wait:
    minutes: int


def is_well_formed(reference: str) -> bool:
    return bool(re.fullmatch("".join(f"[{alphabet}]" for alphabet in REFERENCE_ALPHABETS), reference))


def claim(
    book: Book, conversation: str, reference: str, phone: str, *, now: float, slowed: bool = True
) -> Booking | Wait | None:
    """Nothing tells an unknown reference from a wrong number, and during a wait not even the right pair is tried."""
    # A guesser can open a new chat, but must hold the reference or the number still.
    counts = (claims.c.conversation_id == conversation, claims.c.reference == reference, claims.c.phone == phone)
    seconds = max(_wait(book, which, now) for which in counts) if slowed else 0
    if seconds > 0:
        return Wait(math.ceil(seconds / 60))
    booking = book.find(reference)
    matched = booking is not None and booking.phone == phone
    _record(book, conversation, reference, phone, matched=matched, now=now)
    return booking if matched else None


def claim_by_link(book: Book, conversation: str, link: str, *, now: float) -> Booking | None:
    """A private link is too long to guess, and stands for the reference and the number."""
    if booking := book.linked(link):
        _record(book, conversation, booking.reference, booking.phone, matched=True, now=now)
    return booking


def _record(book: Book, conversation: str, reference: str, phone: str, *, matched: bool, now: float) -> None:
    row = {"book_id": book.id, "conversation_id": conversation, "reference": reference, "phone": phone}
    book.connection.execute(claims.insert().values(**row, matched=matched, made_at=now))


def _wait(book: Book, which: sa.sql.ColumnElement, now: float) -> float:
    recent = (claims.c.book_id == book.id) & ~claims.c.matched & (claims.c.made_at > now - REMEMBERED_SECONDS)
    query = sa.select(sa.func.count(), sa.func.max(claims.c.made_at)).where(recent, which)
    wrong, latest = book.connection.execute(query).one()
    if wrong < FREE_GUESSES:
        return 0
    return latest + min(FIRST_WAIT_SECONDS * 2 ** (wrong - FREE_GUESSES), LONGEST_WAIT_SECONDS) - now
