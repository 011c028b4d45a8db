"""An entry of a booking's history, in words."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from typing import Any

from maitre.language.phones import say_phone
from maitre.language.phrasing import say_day, say_list, say_time
from maitre.restaurant.description import Restaurant
from maitre.restaurant.history import Entry

ARRIVALS = {None: "Expected again", "seated": "Seated", "left": "Left", "no_show": "Marked as a no-show"}
LIMITS = {
    "past": "a time that had passed",
    "closed": "a closed day",
    "hours": "the seatings",
    "step": "the step between starts",
    "covers": "the limit on covers",
    "walk_ins": "a table held for walk-ins",
    "seats": "the table's seats",
    "no_table": "the lack of a free table",
}


def what_changed(entry: Entry, restaurant: Restaurant) -> list[str]:
    def when(instant: int) -> str:
        start = datetime.fromtimestamp(instant, restaurant.timezone)
        return f"{say_day(start.date(), restaurant.date_order)}, {say_time(start.time())}"

    fields: dict[str, tuple[str, Callable[[Any], str]]] = {
        "start": ("Time", when),
        "party_size": ("Party", str),
        "tables": ("Table", " + ".join),
        "name": ("Name", str),
        "phone": ("Phone", lambda number: say_phone(number, restaurant.phone_region)),
        "notes": ("Notes", str),
    }
    before, after = entry.before, entry.after
    if before is None:
        lines = [f"Booked for {after['party_size']} on {when(after['start'])}"]
    else:
        lines = ["Cancelled"] * (before["status"] != after["status"])
        lines += [ARRIVALS[after["arrival"]]] * (before["arrival"] != after["arrival"])
        lines += [
            f"{label}: {say(before[name]) or 'none'} → {say(after[name]) or 'none'}"
            for name, (label, say) in fields.items()
            if before[name] != after[name]
        ]
    stood = before["overruled"] if before and before["start"] == after["start"] else ()
    overruled = [LIMITS[limit] for limit in after["overruled"] if limit not in stood]
    return ([*lines, f"Overruled {say_list(overruled)}"] if overruled else lines) or ["Saved with no change"]
