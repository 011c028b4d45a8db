"""Values as the bot says them. Days and times are worded so that the grammars read them back unchanged."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import date, time
from decimal import Decimal

from babel.numbers import format_currency

from evaluation.text import say_count
from evaluation.text import say_list as say_list
from maitre.language.words import MONTHS, WEEKDAYS


def say_weekday(weekday: int) -> str:
    return WEEKDAYS[weekday].title()


def say_day(day: date, date_order: str) -> str:
    month = MONTHS[day.month - 1].title()
    weekday = say_weekday(day.weekday())
    return f"{weekday} {day.day} {month}" if date_order == "DMY" else f"{weekday}, {month} {day.day}"


def say_time(at: time) -> str:
    minutes = f":{at.minute:02}" if at.minute else ""
    return f"{at.hour % 12 or 12}{minutes} {'am' if at.hour < 12 else 'pm'}"


def say_seatings(seatings: Iterable[tuple[time, time]]) -> str:
    return say_list(" to ".join(map(say_time, dict.fromkeys(ends))) for ends in seatings)


def say_party(size: int) -> str:
    return f"{size} {'person' if size == 1 else 'people'}"


def say_minutes(minutes: int) -> str:
    return say_count(minutes // 60, "hour") if minutes % 60 == 0 else say_count(minutes, "minute")


def say_price(price: Decimal, currency: str) -> str:
    return re.sub(r"\.0+$", "", format_currency(price, currency, locale="en"))
