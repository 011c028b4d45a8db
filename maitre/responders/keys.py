"""Answers that the restaurant file's own keys give, with no FAQ entry."""

from __future__ import annotations

from evaluation.text import say_count
from maitre.language.phrasing import say_minutes
from maitre.responders.lines import DONT_KNOW, Line
from maitre.restaurant.description import Restaurant


def answer_from_the_keys(restaurant: Restaurant, topic: str) -> Line:
    notice = restaurant.notice_minutes
    reach = {"days": say_count(restaurant.horizon_days, "day"), "notice": say_minutes(notice)}
    answers = {
        "time at the table": Line("stay", {"minutes": str(restaurant.stay_minutes)}),
        "address": Line("address", {"address": restaurant.address}),
        "phone": Line("phone"),
        "large groups": Line("party_too_large", {"largest": str(restaurant.largest_party)}),
        "booking in advance": Line("horizon_and_notice" if notice else "horizon", reach),
        # A restaurant that holds no table for them may still take walk-ins.
        "walk-ins": Line("walk_ins") if restaurant.room.walk_ins else DONT_KNOW,
    }
    return answers.get(topic, DONT_KNOW)
