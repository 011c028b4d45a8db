"""Task cards, as a study file gives them."""

from __future__ import annotations

import datetime as dt
import hashlib
import re
from dataclasses import dataclass, field

from evaluation.readers.yaml_values import Value

BOOKING = ("party_size", "date", "time", "name", "phone")
IN_THE_BOOK = (*BOOKING, "status")
STATUSES = ("confirmed", "cancelled")
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
BLANK = re.compile(r"\{(\w+)\}")
NAME = re.compile(r"\w[\w .+-]{0,63}")
ATTRIBUTE = re.compile(r"[a-z][a-z0-9_]{0,39}")
MOST_ATTRIBUTES, LONGEST_VALUE = 12, 200


@dataclass(frozen=True)
class Card:
    """A date is a weekday's name or an ISO day, and a time is as in 19:00.

    goal: what the participant reads, with a blank such as {date} for any value of the key.
    booked: a booking that they have already. taken: a time on the key's day at which every table is gone.
    """

    name: str
    goal: str
    key: dict[str, str]
    booked: dict[str, str] | None
    taken: str | None
    source: Value = field(repr=False, compare=False)

    @property
    def digest(self) -> str:
        terms = (self.goal.split(), sorted(self.key.items()), sorted((self.booked or {}).items()), self.taken)
        return hashlib.sha256(repr(terms).encode()).hexdigest()[:12]

    @property
    def needs_our_book(self) -> bool:
        return bool(self.booked or self.taken)


def read_card(value: Value) -> Card:
    fields = value.fields(["name", "goal", "key"], ["booked", "taken"], strict=True)
    key = {_attribute(name): given for name, given in fields["key"].pairs()}
    if not 0 < len(key) <= MOST_ATTRIBUTES:
        raise fields["key"].error(f"a key has 1 to {MOST_ATTRIBUTES} values, such as party_size, date and time.")
    booked = fields["booked"].fields(BOOKING, strict=True) if "booked" in fields else {}
    if "taken" in fields and "date" not in key:
        raise fields["taken"].error('this needs a day. Add "date" to the key.')
    goal, blanks = fields["goal"].prose(), [*key, *(f"booked_{name}" for name in booked), *["reference"] * bool(booked)]
    for blank in BLANK.findall(goal):
        if blank not in blanks:
            raise fields["goal"].error(f"nothing fills {{{blank}}}. Choose from {', '.join(blanks)}.")
    return Card(
        name=read_name(fields["name"]),
        goal=goal,
        key={name: _value(name, given) for name, given in key.items()},
        booked={name: _value(name, given) for name, given in booked.items()} or None,
        taken=_value("time", fields["taken"]) if "taken" in fields else None,
        source=value,
    )


def read_name(value: Value) -> str:
    if not NAME.fullmatch(name := value.text()):
        raise value.error("a name has up to 64 letters, digits, spaces, dots, hyphens and plus signs. Choose another.")
    return name


def _attribute(value: Value) -> str:
    if not ATTRIBUTE.fullmatch(name := value.text().lower().replace(" ", "_")):
        raise value.error("name it in up to 40 plain letters, digits and underscores, as in party_size.")
    return name


def _value(attribute: str, value: Value) -> str:
    text = value.text()
    if attribute == "party_size":
        return str(value.whole_number(1, 999))
    if attribute == "status" and text.lower() not in STATUSES:
        raise value.error(f'"{text}" won\'t do. Write {" or ".join(STATUSES)}.')
    try:
        if attribute == "date":
            return text.lower() if text.lower() in WEEKDAYS else dt.date.fromisoformat(text).isoformat()
        if attribute == "time":
            return f"{dt.datetime.strptime(text.replace('.', ':'), '%H:%M'):%H:%M}"
    except ValueError:
        example = "a weekday, or a day as in 2027-03-12" if attribute == "date" else "it as in 19:30"
        raise value.error(f'"{text}" won\'t do. Write {example}.') from None
    if len(text) > LONGEST_VALUE:
        raise value.error(f"this is over the limit of {LONGEST_VALUE} characters. Shorten it.")
    return text.lower() if attribute == "status" else text
