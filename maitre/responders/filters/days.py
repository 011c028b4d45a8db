"""The days that a plain text names, each with the seatings that it may have."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from maitre.language.words import MONTHS, WEEKDAYS
from maitre.restaurant.description import Restaurant, Seating

FEASTS = {"christmas eve": (12, 24), "christmas day": (12, 25), "boxing day": (12, 26), "new year's eve": (12, 31)}
FEASTS |= {"new year's day": (1, 1), "christmas": (12, 25)}
AHEAD = {"today": 0, "tonight": 0, "this evening": 0, "tomorrow": 1}
RUNS = {"weekend": range(5, 7), "weekday": range(5)}

_WEEKDAY, _MONTH = "|".join(WEEKDAYS), "|".join(MONTHS)
_ORDINAL = r"(?:st|nd|rd|th)?\b"
DATE = (
    rf"(?:(?P<weekday>{_WEEKDAY}),? )?(?:(?:the )?(?P<day>\d\d?){_ORDINAL} (?:of )?(?P<month>{_MONTH})"
    rf"|(?P<month_first>{_MONTH}) (?P<day_last>\d\d?){_ORDINAL})(?:,? (?P<year>20\d\d))?"
)
RUN = (
    rf"(?P<first>{_WEEKDAY})(?P<plural>s)?(?: ?(?:-|to|through|until) ?(?P<last>{_WEEKDAY})s?\b(?!,? \d+ [a-z]{{3}}))?"
)
WHOLE_WEEK = r"every ?(?:single )?(?:day|night|evening)|daily|all week|7 days(?: a week)?|any day|always"
DAY = re.compile(rf"\b(?:{DATE}|{RUN}|(?P<word>{'|'.join([*FEASTS, *AHEAD, *RUNS])})s?|{WHOLE_WEEK})\b")


class Day(NamedTuple):
    """It has several `seatings` where the year is not given, or where this Friday is unlike the others."""

    name: str
    seatings: tuple[tuple[Seating, ...], ...]
    start: int
    end: int


def days_in(text: str, restaurant: Restaurant, today: date) -> list[Day]:
    return [
        Day(name, seatings, *said.span())
        for said in DAY.finditer(text)
        for name, seatings in _meant(said, restaurant, today)
    ]


def _meant(
    said: re.Match[str], restaurant: Restaurant, today: date
) -> Iterator[tuple[str, tuple[tuple[Seating, ...], ...]]]:
    word = said["word"]
    if said["month"] or said["month_first"] or word in FEASTS:
        yield said[0].title(), _on_a_date(said, restaurant, today)
    elif word in AHEAD:
        yield word, (restaurant.seatings_on(today + timedelta(days=AHEAD[word])),)
    elif said["first"] and not (said["last"] or said["plural"]):
        weekday = WEEKDAYS.index(said["first"])
        coming = today + timedelta(days=(weekday - today.weekday()) % 7)
        yield said[0].title(), (restaurant.seatings[weekday], restaurant.seatings_on(coming))
    else:
        yield from ((f"{WEEKDAYS[day % 7].title()}s", (restaurant.seatings[day % 7],)) for day in _run(said))


def _run(said: re.Match[str]) -> range:
    if not said["first"]:
        return RUNS.get(said["word"], range(7))
    first, last = WEEKDAYS.index(said["first"]), WEEKDAYS.index(said["last"] or said["first"])
    return range(first, first + (last - first) % 7 + 1)


def _on_a_date(said: re.Match[str], restaurant: Restaurant, today: date) -> tuple[tuple[Seating, ...], ...]:
    """The next such date's. With a weekday, those of every year in which it falls on that one."""
    if said["word"]:
        month, day = FEASTS[said["word"]]
    else:
        month, day = MONTHS.index(said["month"] or said["month_first"]) + 1, int(said["day"] or said["day_last"])
    found = []
    for year in [int(said["year"])] if said["year"] else (today.year, today.year + 1):
        with contextlib.suppress(ValueError):
            found.append(date(year, month, day))
    coming = [each for each in found if each >= today][:1] or found
    if not said["weekday"]:
        return tuple(map(restaurant.seatings_on, coming))
    weekday = WEEKDAYS.index(said["weekday"])
    unusual = (*restaurant.closed, *restaurant.special_hours)
    alike = [each for each in unusual if (each.month, each.day, each.weekday()) == (month, day, weekday)]
    coming = [each for each in coming if each.weekday() == weekday]
    return (*map(restaurant.seatings_on, coming), *map(restaurant.seatings_on, alike), restaurant.seatings[weekday])
