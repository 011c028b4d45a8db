"""Say why the desk objects to a booking."""

from __future__ import annotations

from maitre.language.phrasing import say_list, say_seatings, say_time
from maitre.restaurant.description import Restaurant
from maitre.restaurant.desk import Objection
from maitre.restaurant.records import Request


def reasons(objection: Objection, request: Request, restaurant: Restaurant) -> list[str]:
    at, tables, party = say_time(request.start.time()), " + ".join(objection.tables), request.party_size
    if objection.by_the_system:
        return [f"The booking system has no table for {party} at {at}, and only it can make room."]
    if not objection.limits:
        free = [f"Tables free for all of it: {', '.join(objection.free)}."] * bool(objection.free)
        return [f"Another party has table {say_list(objection.tables, 'and table')} during that stay.", *free]
    seatings = restaurant.seatings_on(restaurant.service_day(request.start))
    seats = restaurant.room.seats(objection.tables)
    worded = {
        "past": "That time has passed.",
        "closed": "The restaurant is closed that day, and has no seatings.",
        "hours": f"{at} is outside that day's seatings, which are {seatings and say_seatings(seatings)}.",
        "step": f"The seatings start a table every {restaurant.step_minutes} minutes, and {at} is in between.",
        "covers": f"That makes {objection.covers} covers at {at}, and the limit is {restaurant.most_covers}.",
        "walk_ins": f"Table {tables} is held for walk-ins.",
        "seats": f"Table {tables} seats {seats}, not {party}."
        if seats
        else f"Tables {tables} aren't listed as joining.",
        "no_table": f"No table for {party} is free at {at}.",
    }
    return [worded[limit] for limit in objection.limits]
