"""The staff's routes to the book."""

import re
from dataclasses import asdict
from datetime import datetime, timedelta

from fastapi import APIRouter, Depends, HTTPException

from evaluation.errors import InputError
from maitre.actions.house import House
from maitre.language.phones import full_number
from maitre.restaurant.book import Book, Booking, Request
from maitre.web import shapes
from maitre.web.tokens import Bearer, hashed, require_token

DAY_AND_TIME = re.compile(r"2\d{3}-\d\d-\d\d[T ]\d\d:\d\d.*")


def staff_routes(house: House, token: str) -> APIRouter:
    restaurant = house.restaurant

    async def is_staff(bearer: Bearer) -> None:
        require_token(bearer, hashed(token), "the staff token")

    router = APIRouter(prefix="/api/staff/bookings", tags=["staff"], dependencies=[Depends(is_staff)])

    @router.get("")
    async def list_the_bookings() -> shapes.Bookings:
        with house.database.read() as connection:
            return shapes.Bookings(bookings=[_shown(booking) for booking in Book(connection, restaurant).all()])

    @router.post("")
    async def add_a_booking(body: shapes.NewBooking) -> shapes.StoredBooking:
        """409 when no table is free, or the restaurant doesn't seat at that time."""
        start = restaurant.local(_moment(body.start))
        phone = full_number(body.phone, restaurant.phone_region)
        if phone is None:
            raise InputError("phone: this is not a whole phone number. Include the area code.")
        # After midnight, a seating belongs to the day before.
        if not any(start in restaurant.starts(start.date() - timedelta(days=back)) for back in (0, 1)):
            raise HTTPException(409, f"No table starts at {body.start}. Choose a time within the seatings.")
        with house.database.write() as connection:
            booking = Book(connection, restaurant).reserve(
                Request(body.name, phone, body.party_size, start, body.notes)
            )
        if booking is None:
            raise HTTPException(409, f"No table for {body.party_size} is free at {body.start}. Choose another time.")
        return _shown(booking)

    @router.delete("/{reference}")
    async def cancel_a_booking(reference: str) -> shapes.StoredBooking:
        with house.database.write() as connection:
            booking = Book(connection, restaurant).cancel(reference)
        if booking is None:
            raise HTTPException(404, "No booking has that reference. Look it up in the list of bookings.")
        return _shown(booking)

    return router


def _moment(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text.replace("Z", "+00:00") if DAY_AND_TIME.fullmatch(text) else "")
    except ValueError:
        raise InputError("start: this is not a day and time. Write it as in 2027-03-12T19:00.") from None


def _shown(booking: Booking) -> shapes.StoredBooking:
    start = booking.start
    repeated = start.replace(fold=0).utcoffset() != start.replace(fold=1).utcoffset()
    shown = (start if repeated else start.replace(tzinfo=None)).isoformat(timespec="minutes")
    return shapes.StoredBooking(**{**asdict(booking), "start": shown})
