"""Day readings to real days. More than one result means that the guest must be asked."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date, timedelta

from dateutil.easter import easter

from maitre.language.readings import DayReading

RECENT_DAYS = 60


def possible_days(readings: Sequence[DayReading], today: date, date_order: str, last: date | None = None) -> list[date]:
    """The days that one message's readings can mean. "Tomorrow, Thursday" is one day. `last` was spoken of last."""
    if last and readings and all(reading.week == "later" for reading in readings):
        return sorted({_coming(reading.weekday or 0, last) for reading in readings})
    exact = {day for r in readings if r.day or r.weekday is None for day in _days(r, today, date_order)}
    named = [r for r in readings if not r.day and r.weekday not in (None, *(day.weekday() for day in exact))]
    return sorted(exact.union(*(_days(reading, today, date_order) for reading in named)))


def _days(reading: DayReading, today: date, date_order: str) -> list[date]:
    if reading.days_ahead is not None:
        return [today + timedelta(days=reading.days_ahead)]
    if reading.after_easter is not None:
        feasts = (easter(year) + timedelta(days=reading.after_easter) for year in (today.year, today.year + 1))
        return [next(day for day in feasts if day >= today)]
    if reading.nth and (reading.month or reading.months_ahead is not None):
        number = reading.month or (today.month + (reading.months_ahead or 0) - 1) % 12 + 1
        month = filter(None, (_date(today.year + (number < today.month), number, day) for day in range(1, 32)))
        fitting = [day for day in month if reading.weekday in (None, day.weekday())]
        return fitting[-1:] if reading.nth < 0 else fitting[reading.nth - 1 : reading.nth]
    if reading.day is None:
        return _weekdays(reading, today)
    day = _calendar_day(reading, today, date_order)
    if day is None or reading.weekday in (None, day.weekday()):
        return [day] if day else []
    assert reading.weekday is not None
    nearest = day + timedelta(days=(reading.weekday - day.weekday() + 3) % 7 - 3)
    return [day, nearest if nearest >= today else nearest + timedelta(days=7)]


def _weekdays(reading: DayReading, today: date) -> list[date]:
    assert reading.weekday is not None
    coming = _coming(reading.weekday, today) + timedelta(weeks=(reading.nth or 1) - 1)
    in_next_week = today + timedelta(days=7 + reading.weekday - today.weekday())
    if reading.week == "next":
        return [coming, in_next_week]  # One and the same, once this week's has gone.
    if reading.week in ("after", "later"):
        return [coming + timedelta(days=7)]
    return [in_next_week if reading.week == "following" else coming]


def _coming(weekday: int, after: date) -> date:
    return after + timedelta(days=(weekday - after.weekday() - 1) % 7 + 1)


def _calendar_day(reading: DayReading, today: date, date_order: str) -> date | None:
    day, month = reading.day or 0, reading.month
    if month is None:
        months = (
            divmod(today.year * 12 + today.month - 1 + ahead, 12) for ahead in range(reading.months_ahead or 0, 3)
        )
        return next((d for year, m in months if (d := _date(year, m + 1, day)) and d >= today), None)
    orders = [(month, day)]
    if reading.either_order:
        orders = [(month, day), (day, month)][:: 1 if date_order == "DMY" else -1]
    years = [reading.year] if reading.year else [today.year - 1, today.year, today.year + 1]
    # A date just gone is more likely a slip than a wish for next year.
    earliest = date.min if reading.year else today - timedelta(days=RECENT_DAYS)
    return next((d for order in orders for year in years if (d := _date(year, *order)) and d >= earliest), None)


def _date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None
