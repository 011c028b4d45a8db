"""A notice in words. The headline holds nothing that a guest wrote, so it is safe in a header or a chat room."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from maitre.language.notes import tells_of_an_allergy
from maitre.language.phones import say_phone
from maitre.language.phrasing import say_day, say_party, say_time
from maitre.restaurant.description import Restaurant
from maitre.restaurant.outbox import Queued

TITLES = {"booking": "New booking", "change": "Changed booking", "cancellation": "Cancelled booking"}
AUTHORS = {"bot": "By the guest, through the bot.", "staff": "By the staff."}


def headline(notice: Queued, restaurant: Restaurant) -> str:
    if notice.event == "test":
        return "A test: notices reach you"
    if notice.event == "staff_request":
        return "A guest's request" if "task" in notice.facts["request"] else "A guest asked for a person"
    booking = notice.facts["booking"]
    fields = _fields(booking, restaurant)
    allergy = ", ALLERGY" * (notice.event != "cancellation" and tells_of_an_allergy(booking["notes"]))
    return f"{TITLES[notice.event]}: {fields['Party']}, {fields['When']}{allergy} ({booking['reference']})"


def details(notice: Queued, restaurant: Restaurant) -> str:
    """Plain text. A guest's words stay on their own line, so that they can't pass for another field."""
    if notice.event == "test":
        return "Each booking, change, cancellation and request for staff will come here."
    if notice.event == "staff_request":
        return _request(notice.facts["request"], restaurant)
    now = _fields(notice.facts["booking"], restaurant)
    was = _fields(notice.facts["before"], restaurant) if notice.facts["before"] else now
    lines = [
        f"{label}: {value or 'none'}" + f" (was {was[label] or 'none'})" * (value != was[label])
        for label, value in now.items()
        if value or was[label]
    ]
    return "\n".join([*lines, "", AUTHORS[notice.facts["by"]]])


def _fields(booking: dict[str, Any], restaurant: Restaurant) -> dict[str, str]:
    start = datetime.fromisoformat(booking["start"])
    return {
        "When": f"{say_day(start.date(), restaurant.date_order)} at {say_time(start.time())}",
        "Party": say_party(booking["party_size"]),
        "Name": _one_line(booking["name"]),
        "Phone": say_phone(booking["phone"], restaurant.phone_region),
        "Notes": _one_line(booking["notes"]),
        "Table": " + ".join(booking["tables"]),
        "Reference": booking["reference"],
    }


def _request(request: dict[str, Any], restaurant: Restaurant) -> str:
    phone = say_phone(request["phone"], restaurant.phone_region)
    known = {"Name": request["name"], "Phone": phone, "Reference": request["reference"]}
    lines = [f"{label}: {_one_line(value)}" for label, value in known.items() if value]
    if "task" in request:  # One of the project's own, which has put it into words.
        return "\n".join([*lines, _one_line(request["text"])])
    told = "The bot gave them your number." + " They left none of their own." * (not phone)
    said = [f"> {_one_line(text)}" for text in (*request["earlier"], request["text"])]
    return "\n".join([*lines, told, "", "Their latest messages:", *said])


def _one_line(text: str) -> str:
    return " ".join(text.split())
