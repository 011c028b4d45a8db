"""A lone number may be the party or the hour."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from maitre.booking.clock import possible_times
from maitre.booking.diary import Diary
from maitre.booking.draft import Draft
from maitre.booking.wishes import Wishes
from maitre.language.phrasing import say_party, say_time
from maitre.language.readings import Span, TimeReading
from maitre.language.times import bare_hour

# The reason that a guest gives shows which of the two a number is.
OF_THE_CLOCK = (
    r"\b(?:late|later|early|earlier|sooner|stuck|held up|delay\w*|traffic|overr[ua]n\w*|running|push\w*|postpon\w+)\b"
)
OF_THE_COMPANY = (
    r"\b(?:join\w*|(?:mis)?count\w*|dropp\w+ out|pull\w+ out|bailed|tagging|invited|bringing|"
    r"(?:also|are|is|not) coming|(?:more|others?) \w+ to come)\b"
)


def place_number(draft: Draft, said: dict[str, list[Any]], wishes: Wishes, diary: Diary) -> list[str]:
    """Move a lone number in `said` to the party or the time, if only one can be meant. Otherwise return both."""
    if len(set(said["number"])) != 1 or (wishes.asked == "party_size" and said["party_size"] and said["date"] == []):
        return []
    number, restaurant = said["number"][0], diary.restaurant
    hour = TimeReading(number % 24, either_half=1 <= number <= 12)
    at = possible_times(hour, restaurant, draft.date, draft.time)[0]
    is_hour = number < 24 and not said["time"] and restaurant.seats_at(at, draft.date)
    is_party = not said["party_size"] and 1 <= number <= restaurant.largest_party
    # "7 is tight, say 7:45" speaks of the time that there was.
    is_party &= not (said["time"] and draft.time is not None and number == draft.time.hour % 12)
    if meant := _field_meant(draft, wishes):
        is_hour, is_party = meant == "time" and number < 24 and not said["time"], meant != "time" and not said[meant]
    if is_hour and is_party and draft.party_size and draft.time is not None:
        if (number == draft.party_size) != (at == draft.time):
            if not wishes.says(
                r"\b(?:no|nope|not|but|make|actually|change|sorry|instead|now|should|said)\b|^\W*\w+\W*$"
            ):
                return []  # It says again what is there.
            is_hour, is_party = at != draft.time, number != draft.party_size
        else:  # Nobody moves a dinner to lunch with a bare "no, two".
            seatings = restaurant.seatings_on(draft.date) if draft.date else sum(restaurant.seatings, ())
            is_hour = any(seating.covers(at) and seating.covers(draft.time) for seating in seatings)
    if is_hour and is_party and (of_the_clock := wishes.says(OF_THE_CLOCK)) != wishes.says(OF_THE_COMPANY):
        is_hour, is_party = of_the_clock, not of_the_clock
    if is_hour and is_party:
        if draft.party_size is not None or said["date"]:
            return [say_party(number), say_time(at)]
        is_hour = False
    if is_hour:
        said["time"].append(hour)
    elif is_party:
        said["party_size"].append(number)
    return []


def _field_meant(draft: Draft, wishes: Wishes) -> str | None:
    """In "not 4, 6" and "from 4 to 6", the value that goes shows what the number is."""
    going = (
        wishes.rejected
        or [
            span
            for span, role in wishes.roles.items()
            if role == "old" and span.kind in ("party_size", "time", "number")
        ][-1:]
    )
    going_kinds = {span.kind for span, role in wishes.roles.items() if role == "old"} & {"party_size", "time"}
    meant = set()
    for span in going:
        if span.kind == "number":
            meant |= {"party_size"} if span.reading == draft.party_size else set()
            meant |= {"time"} if draft.time is not None and span.reading == (draft.time.hour % 12 or 12) else set()
        elif (
            span in wishes.rejected
            or len(going_kinds) == 1
            or re.match(r"\s*(?:people\s*)?to\b", wishes.text[span.end :])
        ):
            meant |= {span.kind} & {"party_size", "time"}
    meant = meant or {"party_size", "time"}.intersection(wishes.fields)
    if not meant and draft.standing:  # A second thought is about what was being changed.
        meant = {field for field in ("party_size", "time") if getattr(draft, field) != getattr(draft.standing, field)}
        meant = meant if wishes.says(r"\b(?:instead|actually|sorry)\b") else set()
    return meant.pop() if len(meant) == 1 else None


def hour_of(number: Span) -> Span:
    assert isinstance(number.reading, int)
    return replace(number, kind="time", reading=bare_hour(number.reading, "")) if number.reading <= 24 else number
