"""Phone numbers, links, e-mail addresses and other figures that the file lacks."""

from __future__ import annotations

import re
from collections.abc import Iterator

from maitre.language.phones import full_number
from maitre.responders.filters.days import DAY
from maitre.responders.filters.figures import Figure, digits
from maitre.responders.filters.reply import Clause, Reply
from maitre.responders.filters.roles import is_pleasantry

CALLED = {"link": "address", "phone": "phone number", "number": "figure"}
STAY = re.compile(r"\b(?:table|stay)\b")
HORIZON = re.compile(r" days (?:ahead|in advance)")


def false_details(reply: Reply) -> Iterator[str]:
    for clause in reply.doubtful:
        for figure in clause.figures:
            if figure.kind in CALLED and not (_holds if reply.free else _may_hold)(reply, clause, figure):
                yield f"The restaurant's file has no such {CALLED[figure.kind]} as {figure.said}."


def _holds(reply: Reply, clause: Clause, figure: Figure) -> bool:
    restaurant, text = reply.restaurant, clause.rest
    if figure.kind != "number":
        return _is_on_file(reply, figure)
    if text.startswith(" minutes", figure.end) and STAY.search(text):
        return figure.value == str(restaurant.stay_minutes)
    if HORIZON.match(text, figure.end):
        return figure.value == str(restaurant.horizon_days)
    if any(day.start() <= figure.start < day.end() for day in DAY.finditer(text)):
        return True
    return is_pleasantry(reply, clause) and figure.said in re.findall(r"\d+", reply.guests_words)


def _may_hold(reply: Reply, clause: Clause, figure: Figure) -> bool:
    """Templates count dishes, days and minutes, so a bare number passes."""
    if figure.kind == "number" and not str(figure.value).endswith("%"):
        return True
    is_quoted = figure.said in reply.guests_words or (
        figure.kind == "phone" and str(figure.value)[-7:] in digits(reply.guests_words)
    )
    return is_quoted or _is_on_file(reply, figure)


def _is_on_file(reply: Reply, figure: Figure) -> bool:
    phone, region = reply.restaurant.phone, reply.restaurant.phone_region
    if figure.kind == "phone":
        whole = full_number(figure.said, region)
        if figure.value == digits(phone) or (whole and whole == full_number(phone, region)):
            return True
    return figure.value in reply.facts.answer_figures
