"""What every staff page has around it, and reads from its request."""

from __future__ import annotations

import re
from datetime import date, datetime, time, timedelta
from typing import Any

from fastapi import Request, Response

from evaluation.errors import InputError
from maitre.actions.house import House
from maitre.restaurant import outbox
from maitre.restaurant.outside.unsettled import unsettled
from maitre.restaurant.stranded import find_stranded
from maitre.web.rendering import Pages

A_DAY = re.compile(r"2[0-9]{3}-[0-9]{2}-[0-9]{2}")


def staff_page(pages: Pages, request: Request, name: str, status: int = 200, **values: Any) -> Response:
    """Each page tells of whatever needs the owner's attention."""
    house = pages.house
    with house.database.read() as connection:
        stranded = find_stranded(pages.book(connection), house.now())
        backlogs = [outbox.backlog(connection, channel) for channel in outbox.channels(house.restaurant)]
        writes = unsettled(pages.book(connection)) if house.system else []
    around = {"seal": request.state.seal, "mistake": house.mistake, "stranded": stranded, "backlogs": backlogs}
    around["unsettled"] = [write for write in writes if write.failures]
    return pages.render(request, f"staff/{name}.html", status, today=today(house), **around, **values)


def today(house: House) -> date:
    """An evening that runs past midnight lasts until its last table has had its stay."""
    now, restaurant = house.now(), house.restaurant
    before = now.date() - timedelta(days=1)
    late = [start for start in restaurant.starts(before) if start.date() > before]
    return before if late and now.timestamp() < restaurant.stay(late[-1]).stop else now.date()


def read_day(text: object) -> date:
    try:
        return date.fromisoformat(text if isinstance(text, str) and A_DAY.fullmatch(text) else "")
    except ValueError:
        raise InputError("That is not a day. Write it as in 2027-03-12.") from None


def read_time(text: object) -> time:
    try:
        return datetime.strptime(str(text).strip().replace(".", ":")[:5], "%H:%M").time()
    except ValueError:
        raise InputError("That is not a time. Write it as in 19:30.") from None
