"""For a study's arm: take a party, day or time for its neighbour, as a speech recogniser might."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from maitre.booking.wishes import TABLE, Wishes
from maitre.language.readings import DayReading, Reading, Span, TimeReading

SHORTEST_MONTH = 28


def misheard(said: Wishes, rate: float, dice: Random, questions: Sequence[range] = ()) -> Wishes:
    """Each value on its own, at that rate. Those inside a question are left, since they go into no booking."""

    def heard(span: Span) -> Span:
        is_for_the_table = span.kind in (*TABLE, "number") and not any(span.start in place for place in questions)
        if not is_for_the_table or dice.random() >= rate:
            return span
        return replace(span, reading=_neighbour(span.reading, dice.choice((-1, 1))))

    return said.keeping([heard(span) for span in said.values])


def _neighbour(reading: Reading, step: int) -> Reading:
    match reading:
        case int():
            return reading + (step if reading > 1 else 1)
        case TimeReading(hour=hour):
            return replace(reading, hour=hour + (1 if hour <= 1 else -1 if hour in (12, 23) else step))
        case DayReading():
            return _next_day(reading, step)
    return reading


def _next_day(day: DayReading, step: int) -> DayReading:
    """Every part that names the day moves together, so that the reading still makes sense."""
    if day.day is not None:
        step = 1 if day.day == 1 else -1 if day.day >= SHORTEST_MONTH else step
    elif day.days_ahead == 0:
        step = 1
    moved = {
        "weekday": None if day.weekday is None else (day.weekday + step) % 7,
        "day": None if day.day is None else day.day + step,
        "days_ahead": None if day.days_ahead is None or day.weekday is not None else day.days_ahead + step,
        "after_easter": None if day.after_easter is None else day.after_easter + step,
    }
    return replace(day, **{part: value for part, value in moved.items() if value is not None})  # type: ignore[arg-type]
