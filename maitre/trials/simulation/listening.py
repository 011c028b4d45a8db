"""Read the bot's words as a guest would: the table that they describe, and the options that they offer."""

from __future__ import annotations

import datetime as dt
import re
from dataclasses import dataclass
from typing import Any

import phonenumbers

from evaluation.bots import Reply
from maitre.restaurant.description import Restaurant
from maitre.trials.simulation.goals import FIELDS, TABLE, Errand, Table
from maitre.trials.simulation.spelling import DAYS, MONTHS

PARTY = re.compile(r"\b(\d+) (?:people|person|guests?)\b")
DAY = re.compile(rf"\b(?:({'|'.join(DAYS)}),? )?(?:(\d\d?) ({'|'.join(MONTHS)})|({'|'.join(MONTHS)}) (\d\d?))\b")
TIME = re.compile(r"\b(\d\d?)(?::(\d\d))? ?([ap]m)\b")
NAME = re.compile(r"\b(?:for|under|name of) ([^\W\d][^,.]*)(?=[,.])")
PHONE = re.compile(r"[+(]?\d[\d ()./-]{5,}\d")
QUOTED = re.compile(r"[“\"](.*)[”\"]", re.DOTALL)
VERB = re.compile(r"\b(book|reserve|change|move|cancel)\b[^.?]*\?", re.IGNORECASE)
ERRANDS: dict[str, Errand] = {"change": "change", "move": "change", "cancel": "cancellation"}
REFUSAL = re.compile(r"\b(?:closed|no table|largest|don't seat|can't do|already passed|full)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Listener:
    restaurant: Restaurant
    today: dt.date

    def values(self, text: str) -> dict[str, Any]:
        """The last of each kind, since a change is read back after what it replaces."""
        plain = QUOTED.sub("", text)
        found: dict[str, Any] = {"note": quoted[1] if (quoted := QUOTED.search(text)) else ""}
        for size in PARTY.findall(plain):
            found["party_size"] = int(size)
        for weekday, day, month, month_first, day_last in DAY.findall(plain):
            found["date"] = self._day(weekday, int(day or day_last), MONTHS.index(month or month_first) + 1)
        for hour, minute, half in TIME.findall(plain):
            found["time"] = dt.time(int(hour) % 12 + 12 * (half == "pm"), int(minute or 0) % 60)
        for name in NAME.findall(plain):
            found["name"] = name
        for number in PHONE.findall(plain):
            found["phone"] = self._number(number)
        if found.get("date") and found.get("time") is not None:
            found["date"] = self.restaurant.service_day(dt.datetime.combine(found["date"], found["time"]))
        return found

    def mistakes(self, text: str, table: Table) -> dict[str, Any]:
        """Each value that isn't the table's, with what was said for it."""
        said = self.values(text)
        return {field: said.get(field) for field in (*FIELDS, "note") if not agrees(field, said.get(field), table)}

    def option(self, reply: Reply, table: Table) -> tuple[int, str] | None:
        """The place and payload of the one button that offers a value of the table's."""
        fitting = [
            (place, button["payload"])
            for place, button in enumerate(buttons_of(reply))
            for field, value in self.values(button["title"]).items()
            if field in TABLE and agrees(field, value, table)
        ]
        return fitting[0] if len(fitting) == 1 else None

    def _day(self, weekday: str, day: int, month: int) -> dt.date | None:
        """None where the weekday is not that day's."""
        dates = (self.today + dt.timedelta(days=ahead) for ahead in range(-7, 359))
        date = next((date for date in dates if (date.day, date.month) == (day, month)), None)
        return date if date and weekday in ("", DAYS[date.weekday()]) else None

    def _number(self, text: str) -> str | None:
        try:
            number = phonenumbers.parse(text, self.restaurant.phone_region)
        except phonenumbers.NumberParseException:
            return None
        return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)


def agrees(field: str, value: Any, table: Table) -> bool:
    """A name's capitals don't matter, and a note that was asked for may be in any words."""
    if field == "note":
        return table.note in (value or "").casefold() if table.note else not value
    return (value or "").casefold() == table.name.casefold() if field == "name" else value == getattr(table, field)


def errand_in(read_back: str) -> Errand | None:
    verbs = VERB.findall(QUOTED.sub("", read_back))
    return ERRANDS.get(verbs[-1].lower(), "booking") if verbs else None


def buttons_of(reply: Reply) -> list[dict[str, str]]:
    return [button for message in reply.messages for button in message.get("buttons", ())]


def text_of(reply: Reply) -> str:
    return "\n".join(message["text"] for message in reply.messages)
