"""The staff's JSON routes to the book. They take the token alone, never a cookie."""

import re
import uuid
from datetime import datetime
from typing import get_args

from fastapi import APIRouter, Depends, HTTPException

from evaluation.errors import InputError
from evaluation.study.log import hashed
from maitre.language.phones import full_number
from maitre.restaurant.desk import Desk, Objection
from maitre.restaurant.records import Booking, Limit, Request, local_time
from maitre.web import shapes
from maitre.web.rendering import Pages
from maitre.web.staff.entry import check_start
from maitre.web.staff.objections import reasons
from maitre.web.staff.writing import write
from maitre.web.tokens import Bearer, require_token

DAY_AND_TIME = re.compile(r"2\d{3}-\d\d-\d\d[T ]\d\d:\d\d.*")


def api_routes(pages: Pages, token: str) -> APIRouter:
    house = pages.house

    async def is_staff(bearer: Bearer) -> None:
        require_token(bearer, hashed(token), "the staff token")

    router = APIRouter(prefix="/api/staff/bookings", tags=["staff"], dependencies=[Depends(is_staff)])

    @router.get("")
    def list_the_bookings() -> shapes.Bookings:
        with house.database.read() as connection:
            return shapes.Bookings(bookings=[_shown(booking) for booking in pages.book(connection).all()])

    @router.post("")
    def add_a_booking(body: shapes.NewBooking) -> shapes.StoredBooking:
        """409 when no table is free, or the booking breaks a limit that it doesn't overrule."""
        restaurant = house.restaurant
        start = restaurant.local(_moment(body.start))
        phone = full_number(body.phone, restaurant.phone_region)
        if phone is None:
            raise InputError("phone: this is not a whole phone number. Include the area code.")
        try:
            check_start(start)
        except InputError as error:
            raise HTTPException(409, f"No table of the seatings starts at {body.start}. {error}") from None
        request = Request(body.name, phone, body.party_size, start, body.notes)
        operation, overrule = uuid.uuid4().hex, get_args(Limit) if body.overrule else ()
        result = write(house, lambda book: Desk(book).write(request, operation=operation, overrule=overrule))
        if isinstance(result, Objection):
            said = " ".join(reasons(result, request, restaurant))
            other_way = "" if result.by_the_system else ', or send "overrule": true'
            raise HTTPException(409, f"{said} Choose another time{other_way}.")
        return _shown(result)

    @router.delete("/{reference}")
    def cancel_a_booking(reference: str) -> shapes.StoredBooking:
        booking = write(house, lambda book: book.cancel(reference))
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
    return shapes.StoredBooking.parse_obj(vars(booking) | {"start": local_time(booking.start)})
