"""Opening hours, for the days asked about or for the week."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from itertools import groupby

from maitre.language.phrasing import say_day, say_list, say_seatings, say_weekday
from maitre.responders.lines import Line
from maitre.restaurant.description import Restaurant

UNUSUAL_AHEAD_DAYS = 30
MOST_SPECIAL_DAYS = 5


def answer_hours(restaurant: Restaurant, days: Sequence[date], today: date) -> list[Line]:
    if days:
        return [_one_day(restaurant, day) for day in days[:3]]
    lines = []
    for seatings, run in groupby(range(7), key=lambda weekday: restaurant.seatings[weekday]):
        first, *rest = map(say_weekday, run)
        names = f"{first} to {rest[-1]}" if len(rest) > 1 else say_list([first, *rest])
        lines.append(f"{names}: {say_seatings(seatings) if seatings else 'closed'}")
    answers = [Line("hours_week", {"week": "\n".join(lines)})]
    soon = restaurant.unusual_days(today, UNUSUAL_AHEAD_DAYS)
    answers += [_one_day(restaurant, day) for day in soon if restaurant.seatings_on(day)][:MOST_SPECIAL_DAYS]
    if closed := [say_day(day, restaurant.date_order) for day in soon if not restaurant.seatings_on(day)]:
        answers.append(Line("hours_closed", {"day": say_list(closed)}))
    return answers


def _one_day(restaurant: Restaurant, day: date) -> Line:
    said = say_day(day, restaurant.date_order)
    if seatings := restaurant.seatings_on(day):
        return Line("hours_day", {"day": said, "seatings": say_seatings(seatings)})
    weekly = not restaurant.seatings[day.weekday()]
    return Line("hours_closed", {"day": f"{say_weekday(day.weekday())}s" if weekly else said})
