"""Times that the file lacks or that are put on the wrong day, and days wrongly called open or closed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from datetime import time

from maitre.responders.filters.days import Day, days_in
from maitre.responders.filters.figures import Figure
from maitre.responders.filters.reply import BLANK, Clause, Reply
from maitre.restaurant.description import Seating

OPEN = re.compile(r"\b(?:opens?|we seat|serve (?:lunch|dinner))\b")
INVITES = re.compile(r"\b(?:see(?:ing)? you|come|visit|join us|welcome|serve|seat|lunch|dinner)\b")
CLOSED = re.compile(r"\b(?:closed|shut)\b")
EXCEPT = re.compile(r"\b(?:except|apart from)\b")
STARTS = re.compile(r"\b(?:opens?(?: \w+){0,3} at|from|between|starts? at) $")
ENDS = re.compile(r"(?:\b(?:(?:close|shut)s?(?: \w+){0,3} at|until|till|to)|-) ?$")
NOW = re.compile(r"\b(?:now|currently|at the moment|still)\b")
MEALS = {"lunch": (time(12), time(13), time(14)), "dinner": (time(18), time(19), time(20), time(21))}


def false_hours(reply: Reply) -> Iterator[str]:
    for clause in reply.doubtful:
        times = [figure for figure in clause.figures if figure.kind == "time"]
        if (
            times
            or OPEN.search(clause.rest)
            or CLOSED.search(clause.rest)
            or (reply.free and INVITES.search(clause.rest))
        ):
            days = days_in(clause.text, reply.restaurant, reply.situation.today)
            days = [day for day in days if clause.rest[day.start : day.end].strip(BLANK)]  # Not in "Sunday roast".
            yield from (_of_free_text if reply.free else _of_a_template)(reply, clause, days, times)


def _of_a_template(reply: Reply, clause: Clause, days: Sequence[Day], times: Sequence[Figure]) -> Iterator[str]:
    """Only what can't be true in any year, since a date is worded without one."""
    says_open, says_closed = bool(OPEN.search(clause.rest)), bool(CLOSED.search(clause.rest))
    if says_open != says_closed and not clause.negated:
        for day in days:
            if not any(bool(seatings) == says_open for seatings in day.seatings):
                yield _wrongly(day, says_open=says_open)
    every = (*reply.restaurant.seatings, *reply.restaurant.special_hours.values())
    possible = [seatings for day in days for seatings in day.seatings] if days and not clause.negated else every
    for figure in times:
        is_seated = any(seating.covers(at) for at in _clock(figure) for seatings in possible for seating in seatings)
        if not (is_seated or _is_quoted(reply, figure)):
            yield _lacking(figure, days)


def _is_quoted(reply: Reply, figure: Figure) -> bool:
    hours = {int(number) % 12 for number in reply.guests_numbers if number <= 24}
    hours |= {at // 60 % 12 for said in reply.guests_figures if isinstance(said, frozenset) for at in said}
    return any(at.hour % 12 in hours for at in _clock(figure)) or figure.value in reply.facts.answer_figures


def _of_free_text(reply: Reply, clause: Clause, days: Sequence[Day], times: Sequence[Figure]) -> Iterator[str]:
    restaurant, today, text = reply.restaurant, reply.situation.today, clause.rest
    is_plain = bool(OPEN.search(text) or CLOSED.search(text))
    if is_plain and NOW.search(text):
        yield "It says whether the restaurant is open at this moment, which it can't know."
    if but := EXCEPT.search(text):
        excepted = [day for day in days if day.start > but.start()]
        yield from (_wrongly(day, says_open=False) for day in excepted if any(day.seatings))
        days = [day for day in days if day.name.rstrip("s") not in {each.name.rstrip("s") for each in excepted}]
    if not days and (times or is_plain):
        days = days_in(reply.message, restaurant, today)
    if not days and times:
        days = [day for day in days_in("daily", restaurant, today) if any(day.seatings)]
    elif not days and is_plain:
        days = days_in("today", restaurant, today)
    for figure in times:
        wrong = [day for day in days if not all(_is_an_edge(figure, text, seatings) for seatings in day.seatings)]
        if wrong or not days or clause.negated:
            yield _lacking(figure, wrong)
    says_open = bool(times) or bool(CLOSED.search(text)) == clause.negated
    meals = [hours for meal, hours in MEALS.items() if meal in text]
    for day in days:
        if not day.seatings or any(_serves(seatings, meals) != says_open for seatings in day.seatings):
            yield _wrongly(day, says_open=says_open)


def _serves(seatings: Sequence[Seating], meals: Sequence[Sequence[time]]) -> bool:
    return bool(seatings) and all(any(each.covers(at) for each in seatings for at in hours) for hours in meals)


def _is_an_edge(figure: Figure, text: str, seatings: Sequence[Seating]) -> bool:
    """Where the words before make it a start or an end, it must be that."""
    before = text[max(figure.start - 40, 0) : figure.start]
    firsts, lasts = [seating.first for seating in seatings], [seating.last for seating in seatings]
    edges = firsts if STARTS.search(before) else lasts if ENDS.search(before) else firsts + lasts
    if ENDS.search(before) and re.search(r"\b(?:close|shut)", before):
        edges = lasts[-1:]
    return any(at in edges for at in _clock(figure))


def _clock(figure: Figure) -> list[time]:
    return [time(*divmod(minutes, 60)) for minutes in figure.value] if isinstance(figure.value, frozenset) else []


def _lacking(figure: Figure, days: Sequence[Day]) -> str:
    when = f" for {days[0].name}" if days else ""
    return f"The restaurant's file has no such time as {figure.said}{when}."


def _wrongly(day: Day, *, says_open: bool) -> str:
    return f"It has the restaurant {'open' if says_open else 'closed'} for {day.name}, and the file doesn't."
