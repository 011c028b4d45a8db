"""The ways to look in the book. Each is built once, since that costs more than running it."""

from typing import Any

import sqlalchemy as sa

from maitre.database.tables import amendments, bookings, claims

_BOOK, _WANTED, _FIRST, _LAST, _MOVING = map(sa.bindparam, ("book", "wanted", "first", "last", "moving"))
_HOLDING = (bookings.c.status == "confirmed") & (sa.func.coalesce(bookings.c.arrival, "seated") == "seated")
_IN_SPAN = bookings.c.start.between(_FIRST, _LAST)


def _bookings(*which: Any) -> Any:
    return sa.select(bookings).where(bookings.c.book_id == _BOOK, *which).order_by(bookings.c.start, bookings.c.id)


def _among(*ids: Any) -> Any:
    """Given a plain OR, or an index on the book's id to go by, SQLite reads the whole book."""
    in_this_book = bookings.c.book_id.concat("") == _BOOK
    chosen = sa.select(bookings).where(bookings.c.id.in_(sa.union_all(*ids)), in_this_book)
    return chosen.order_by(bookings.c.start, bookings.c.id)


_ids = sa.select(bookings.c.id)

ALL = _bookings()
BY_REFERENCE = _bookings(bookings.c.reference == _WANTED)
BY_LINK = _bookings(bookings.c.link == _WANTED)
BY_OPERATION = _among(
    _ids.where(bookings.c.operation_id == _WANTED).correlate(None),
    sa.select(amendments.c.booking_id).where(amendments.c.operation_id == _WANTED),
)
BY_CONVERSATION = _among(
    _ids.where(bookings.c.conversation_id == _WANTED).correlate(None),
    _ids.join(claims, claims.c.reference == bookings.c.reference)
    .where(claims.c.conversation_id == _WANTED, claims.c.matched)
    .correlate(None),
)
BETWEEN = _bookings(_IN_SPAN)
HOLDING_AFTER = _bookings(_HOLDING, bookings.c.start > _FIRST)
COMING_BY_PHONE = _bookings(bookings.c.phone == _WANTED, _HOLDING, bookings.c.start > _FIRST)
STAYS = sa.select(bookings.c.start, bookings.c.stay_minutes, bookings.c.party_size, bookings.c.tables).where(
    bookings.c.book_id == _BOOK, _IN_SPAN, _HOLDING, bookings.c.reference != _MOVING
)
