"""The pages that add, find and change a booking."""

from dataclasses import replace
from typing import Any, get_args

from fastapi import APIRouter, HTTPException, Request, Response

from evaluation.errors import InputError
from maitre.restaurant import records
from maitre.restaurant.book import Book
from maitre.restaurant.desk import Desk, Objection
from maitre.restaurant.history import as_it_was, history_of
from maitre.restaurant.records import Arrival, Booking
from maitre.restaurant.search import matching
from maitre.restaurant.stranded import cause_of
from maitre.web.private import private_path
from maitre.web.rendering import Form, Pages, redirect
from maitre.web.staff.changes import what_changed
from maitre.web.staff.entry import Entry
from maitre.web.staff.frame import read_day, staff_page, today
from maitre.web.staff.objections import reasons
from maitre.web.staff.writing import Unanswered, write

MOST_RESULTS = 100
MOST_QUERY_CHARACTERS = 100
ARRIVALS: dict[str, Arrival | None] = {"expected": None, **{arrival: arrival for arrival in get_args(Arrival)}}
OVERTAKEN = "This booking has changed since you opened it. The form now has that change and yours. Check it, and save."


def booking_routes(router: APIRouter, pages: Pages) -> None:
    house = pages.house

    def form_page(request: Request, entry: Entry, booking: Booking | None, status: int = 200, **more: Any) -> Response:
        with house.database.read() as connection:
            history = history_of(pages.book(connection), booking) if booking else []
        values: dict[str, Any] = {
            "history": [(one, what_changed(one, house.restaurant)) for one in reversed(history)],
            "link": booking and f"{pages.address(request)}/{private_path(booking)}",
            **{"errors": {}, "reasons": [], "limits": (), "free": [], "unsaved": True},
        }
        return staff_page(pages, request, "booking", status, entry=entry, booking=booking, **values | more)

    def to_its_day(request: Request, booking: Booking) -> Response:
        day = house.restaurant.service_day(booking.start)
        return redirect(request, f"staff?day={day}&saved={booking.reference}#{booking.reference}")

    def save(request: Request, form: Form, reference: str | None) -> Response:
        entry, before = Entry.sent(form), None

        def saving(book: Book) -> Response:
            nonlocal entry, before
            before = _found(book, reference) if reference else None
            wish = entry.request(book.restaurant, before)
            done = book.made_by(entry.operation)
            if done and (done.request == wish or book.has_just_sent(entry.operation)):
                return to_its_day(request, done)  # The button was pressed twice, or the booking system has said yes.
            entry = replace(entry, operation=Entry().operation) if done else entry
            if before and not before.holds_its_tables:
                raise HTTPException(409, "That booking is cancelled or over, so it can't be changed. Add a new one.")
            if before and entry.version != str(before.version):
                return form_page(request, _caught_up(entry, before, book), before, 409, reasons=[OVERTAKEN])
            if isinstance(wish, dict):
                return form_page(request, entry, before, 422, errors=wish)
            overrule = str(form.get("overrule", "")).split()
            result = Desk(book, house.now()).write(
                wish, operation=entry.operation, before=before, tables=entry.tables, overrule=overrule
            )
            if not isinstance(result, Objection):
                return to_its_day(request, result)
            wants_a_time = result.limits or result.by_the_system
            free = book.free_starts(read_day(entry.day), wish.party_size, reference) if wants_a_time else []
            said = _objecting(result, wish, book)
            return form_page(request, entry, before, 409, **said, free=[s for s in free if s >= house.now()])

        try:
            return write(house, saving)
        except Unanswered as error:
            return form_page(request, entry, before, error.status_code, reasons=[error.detail])

    @router.get("/bookings/new")
    def new_page(request: Request, day: str = "") -> Response:
        return form_page(request, Entry(day=str(read_day(day) if day else today(house))), None)

    @router.post("/bookings/new")
    def add(request: Request, form: Form) -> Response:
        return save(request, form, None)

    @router.get("/bookings/{reference}")
    def booking_page(request: Request, reference: str) -> Response:
        with house.database.read() as connection:
            book = pages.book(connection)
            booking = _found(book, reference)
            is_stranded = cause_of(booking, book.restaurant, house.now())
            to_keep = Desk(book).weigh(booking.request, booking) if is_stranded else None
        said = _objecting(to_keep, booking.request, book) if isinstance(to_keep, Objection) else {}
        return form_page(request, Entry.of(booking, house.restaurant), booking, **said, unsaved=False)

    @router.post("/bookings/{reference}")
    def change(request: Request, reference: str, form: Form) -> Response:
        return save(request, form, reference)

    @router.post("/bookings/{reference}/cancel")
    def cancel(request: Request, reference: str) -> Response:
        return to_its_day(request, write(house, lambda book: book.cancel(reference) or _found(book, reference)))

    @router.post("/bookings/{reference}/arrival")
    def mark(request: Request, reference: str, form: Form) -> Response:
        if (arrival := str(form.get("arrival"))) not in ARRIVALS:
            raise InputError(f"arrival: choose from {', '.join(ARRIVALS)}.")

        def marking(book: Book) -> Booking:
            booking = _found(book, reference)
            if booking.status != "confirmed":
                raise HTTPException(409, "That booking has been cancelled. To seat the party, add a new one.")
            if not Desk(book).mark(booking, ARRIVALS[arrival]):
                raise HTTPException(
                    409, "Their table has gone to another party, and no other is free. Add a new booking."
                )
            return booking

        return to_its_day(request, write(house, marking))

    @router.get("/search")
    def search(request: Request, q: str = "") -> Response:
        query, now = q.strip()[:MOST_QUERY_CHARACTERS], today(house)
        with house.database.read() as connection:
            found = matching(pages.book(connection).all(), query) if query else []
        coming = [booking for booking in found if booking.start.date() >= now]
        in_order = coming + [booking for booking in reversed(found) if booking.start.date() < now]
        return staff_page(pages, request, "search", query=query, found=in_order[:MOST_RESULTS], count=len(found))


def _found(book: Book, reference: str) -> Booking:
    if booking := book.find(reference):
        return booking
    raise HTTPException(404, "No booking has that reference. Search for the guest's name instead.")


def _objecting(objection: Objection, wish: records.Request, book: Book) -> dict[str, Any]:
    return {"reasons": reasons(objection, wish, book.restaurant), "limits": objection.limits}


def _caught_up(entry: Entry, booking: Booking, book: Book) -> Entry:
    version = next((version for version in range(booking.version) if str(version) == entry.version), booking.version)
    opened = as_it_was(book, booking, version)
    return entry.merged(Entry.of(opened, book.restaurant), Entry.of(booking, book.restaurant))
