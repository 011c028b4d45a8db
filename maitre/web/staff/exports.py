"""The book as CSV and as iCalendar."""

from datetime import date

from fastapi import APIRouter, Request, Response

from evaluation.errors import InputError
from maitre.language.notes import tells_of_an_allergy
from maitre.language.phones import say_phone
from maitre.restaurant.description import Restaurant
from maitre.restaurant.records import Booking, local_time
from maitre.web import calendars
from maitre.web.rendering import Pages, download, spreadsheet
from maitre.web.staff.frame import read_day, staff_page, today

COLUMNS = [
    "reference", "date", "time", "party_size", "name", "phone", "tables", "notes", "allergy", "status", "arrival",
    "made_by",
]  # fmt: skip


def export_routes(router: APIRouter, pages: Pages) -> None:
    house = pages.house

    def chosen(first: str, last: str) -> tuple[list[Booking], str]:
        """An end that is left out is open."""
        days = read_day(first) if first else date(2000, 1, 1), read_day(last) if last else date(2999, 12, 31)
        if days[0] > days[1]:
            raise InputError("The first day is after the last. Swap them.")
        with house.database.read() as connection:
            return pages.book(connection).served(*days), "-".join(
                dict.fromkeys(filter(None, ("bookings", first, last)))
            )

    @router.get("/export")
    def export_page(request: Request, day: str = "") -> Response:
        return staff_page(pages, request, "export", day=read_day(day) if day else today(house))

    @router.get("/bookings.csv")
    def as_a_spreadsheet(first: str = "", last: str = "") -> Response:
        bookings, name = chosen(first, last)
        return spreadsheet(COLUMNS, [_row(booking, house.restaurant) for booking in bookings], name)

    @router.get("/bookings.ics")
    def as_a_calendar(first: str = "", last: str = "") -> Response:
        bookings, name = chosen(first, last)
        return download(calendars.for_the_staff(bookings, house.restaurant), calendars.MEDIA_TYPE, f"{name}.ics")


def _row(booking: Booking, restaurant: Restaurant) -> list[object]:
    return [
        booking.reference,
        *local_time(booking.start).split("T"),
        booking.party_size,
        booking.name,
        say_phone(booking.phone, restaurant.phone_region),
        " + ".join(f"Table {table}" for table in booking.tables),  # A spreadsheet would take a bare 4-1 for a date.
        booking.notes,
        "yes" * tells_of_an_allergy(booking.notes),
        booking.status,
        booking.arrival or "",
        booking.made_by,
    ]
