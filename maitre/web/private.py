"""A booking's private page and calendar file. These only read: a change goes through the chat on the page."""

import contextlib
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from evaluation.study.tables import REAL_BOOK
from maitre.actions.house import House
from maitre.database.failures import OUT_OF_REACH
from maitre.restaurant.records import Booking
from maitre.web import calendars
from maitre.web.rendering import Pages, download


def private_path(booking: Booking) -> str:
    return f"booking/{booking.link}"


def with_links(message: dict[str, Any], house: House, conversation: str) -> dict[str, Any]:
    """The links are added on the way out, so that no log holds them. A study's booking has no page."""
    card = message.get("card") or {}
    if card.get("kind") != "confirmed":
        return message
    with contextlib.suppress(*OUT_OF_REACH), house.reading(conversation) as visit:
        for booking in visit.diary.known() if visit.book.id == REAL_BOOK else ():
            if booking.reference == card["reference"]:
                card = card | {"link": private_path(booking), "calendar": f"{private_path(booking)}/calendar.ics"}
    return message | {"card": card}


def private_routes(pages: Pages) -> APIRouter:
    router, house = APIRouter(prefix="/booking", include_in_schema=False), pages.house

    def linked(link: str) -> Booking:
        with house.database.read() as connection:
            if booking := pages.book(connection).linked(link):
                return booking
        raise HTTPException(404, "No booking has that link. Check that all of it was copied, or ring us.")

    @router.get("/{link}")
    def page(request: Request, link: str) -> Response:
        booking = linked(link)
        return pages.render(request, "booking.html", booking=booking, has_begun=booking.has_begun(house.now()))

    @router.get("/{link}/calendar.ics")
    def calendar(request: Request, link: str) -> Response:
        booking = linked(link)
        content = calendars.for_the_guest(
            booking, house.restaurant, f"{pages.address(request)}/{private_path(booking)}"
        )
        return download(content, calendars.MEDIA_TYPE, f"booking-{booking.reference}.ics")

    return router
