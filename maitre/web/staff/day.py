"""The day's page, and stopping its online bookings."""

from datetime import date, datetime, time, timedelta
from itertools import groupby

from fastapi import APIRouter, Request, Response

from maitre.restaurant import stops
from maitre.restaurant.description import Restaurant
from maitre.web.rendering import Form, Pages, redirect
from maitre.web.staff.frame import read_day, read_time, staff_page, today
from maitre.web.staff.plan import plans_for

EVENING = time(16)


def day_routes(router: APIRouter, pages: Pages) -> None:
    house = pages.house

    @router.get("")
    def day_page(request: Request, day: str = "", view: str = "", saved: str = "") -> Response:
        shown, restaurant = read_day(day) if day else today(house), house.restaurant
        with house.database.read() as connection:
            book = pages.book(connection)
            bookings, stopped = book.served(shown, shown), stops.stopped_from(book, shown)
        standing = [booking for booking in bookings if booking.status == "confirmed"]
        return staff_page(
            pages,
            request,
            "day",
            day=shown,
            neighbours=[shown + timedelta(days=step) for step in (-1, 1)],
            by_table=view == "tables",
            now=house.now(),
            slots=[list(slot) for _, slot in groupby(standing, key=lambda booking: booking.start.timestamp())],
            expected=[booking for booking in standing if booking.arrival != "no_show"],
            cancelled=[booking for booking in bookings if booking.status == "cancelled"],
            plans=plans_for(shown, bookings, restaurant) if view == "tables" else [],
            stopped=stopped,
            stoppable=_stoppable(shown, house.now(), restaurant),
            saved=next((booking for booking in bookings if booking.reference == saved), None),
        )

    @router.post("/days/{day}/stop")
    def stop(request: Request, day: str, form: Form) -> Response:
        """From `since`, or for the whole day."""
        which, since = read_day(day), form.get("since")
        midnight = datetime.combine(which, time(), house.restaurant.timezone)
        with house.database.write() as connection:
            stops.stop(
                pages.book(connection), which, house.restaurant.moment(which, read_time(since)) if since else midnight
            )
        return redirect(request, f"staff?day={which}")

    @router.post("/days/{day}/resume")
    def resume(request: Request, day: str) -> Response:
        with house.database.write() as connection:
            stops.resume(pages.book(connection), which := read_day(day))
        return redirect(request, f"staff?day={which}")


def _stoppable(day: date, now: datetime, restaurant: Restaurant) -> dict[str, time | None]:
    """What is left of the day to stop: its `evening`, from some time, and `all` of it."""
    to_come = [start for start in restaurant.starts(day) if start.timestamp() > now.timestamp()]
    evening = [start for start in to_come if start >= datetime.combine(day, EVENING, restaurant.timezone)]
    dinners = [seating.first for seating in restaurant.seatings_on(day) if seating.first >= EVENING]
    if not (evening and (dinners or evening[-1].time() >= time(19) or evening[-1].date() > day)):
        return {"all": None} if to_come else {}
    return {"evening": min(dinners, default=EVENING)} | ({"all": None} if evening != to_come else {})
