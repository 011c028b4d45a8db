"""Hold a draft against the restaurant and its book. What can't be had is explained and asked for again."""

from __future__ import annotations

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Any

from maitre.booking.clock import minutes_apart
from maitre.booking.diary import Diary
from maitre.booking.draft import Draft, Notice, Offer, numbered
from maitre.language.phrasing import say_minutes, say_party, say_seatings, say_time, say_weekday
from maitre.restaurant.description import Restaurant

Refusal = tuple[Notice, tuple[Offer, ...]]
MOST_OFFERS = 3
PARTS_OF_THE_HOUR = {0: "on the hour", 15: "quarter past", 30: "half past", 45: "quarter to"}


def check(draft: Draft, diary: Diary) -> tuple[Draft, list[Notice]]:
    notices: list[Notice] = []
    if draft.seeking or (draft.standing and draft.values[:3] == draft.standing.values[:3]):
        return draft, notices  # A booking keeps its table, whatever the restaurant's file says now.
    for field, refusal_of in (("party_size", _party_refusal), ("date", _day_refusal), ("time", _time_refusal)):
        if getattr(draft, field) is None or not (refusal := refusal_of(draft, diary)):
            continue
        notice, offers = refusal
        notices.append(notice)
        changes: dict[str, Any] = {field: None, "refused": True}
        if field != "party_size":
            changes[f"wished_{field}"] = getattr(draft, field)
        if not draft.asking:
            changes |= {"asking": field, "offers": offers}
        draft = replace(draft, **changes)
    if draft.standing and any(notice.name.endswith(("_too_soon", "_stopped")) for notice in notices):
        notices.append(Notice("still_stands", diary.describe(draft.standing)))  # Or it sounds as if the table is lost.
    return draft, notices


def why_refused(draft: Draft, diary: Diary) -> list[Notice]:
    """The reason once more, while the guest is being asked for another day or time."""
    if not (draft.refused and draft.asking in ("date", "time")):
        return []
    wish: dict[str, Any] = {draft.asking: getattr(draft, f"wished_{draft.asking}")}
    return check(replace(draft, **wish), diary)[1]


def _party_refusal(draft: Draft, diary: Diary) -> Refusal | None:
    assert draft.party_size is not None
    if draft.party_size < 1:
        return Notice("party_too_small"), ()
    if draft.party_size > diary.restaurant.largest_party:
        return Notice("party_too_large", {"largest": diary.restaurant.largest_party}), ()
    return None


def _day_refusal(draft: Draft, diary: Diary) -> Refusal | None:
    restaurant, day, party_size = diary.restaurant, draft.date, draft.party_size or 1
    assert day is not None
    values = {"day": diary.say_day(day), "weekday": say_weekday(day.weekday()), "party": say_party(party_size)}
    starts = restaurant.starts(day)
    if day > restaurant.last_day(diary.now):
        return Notice("date_too_far", {"day": diary.say_day(restaurant.last_day(diary.now))}), ()
    if day < diary.now.date() and (not starts or diary.has_passed(starts[-1])):
        return Notice("date_past", values), ()
    if not starts:
        name = "closed_date" if restaurant.seatings[day.weekday()] else "closed_weekday"
    elif diary.has_passed(starts[-1]):
        name = "day_over"
    elif diary.free_starts(day, draft):
        return None
    elif len(closed := diary.closed_starts(day, draft)) == len(starts):
        name = f"day_{closed[starts[-1]]}"
        values["notice"] = say_minutes(restaurant.notice_minutes)
    else:
        name = "day_full"
    eve = max(day - timedelta(days=MOST_OFFERS), diary.now.date() - timedelta(days=1))
    nearest = sorted(diary.free_days(eve, draft, 2 * MOST_OFFERS), key=lambda free: (abs(free - day), free < day))
    return Notice(name, values), numbered([diary.say_day(free) for free in sorted(nearest[:MOST_OFFERS])])


def _time_refusal(draft: Draft, diary: Diary) -> Refusal | None:
    restaurant, day, at = diary.restaurant, draft.date, draft.time
    assert at is not None
    if day is None:
        special = (special for special in restaurant.special_hours if special >= diary.now.date())
        if restaurant.seats_at(at) or any(restaurant.seats_at(at, day) for day in special):
            return None
        return Notice("time_never", {"at": say_time(at)}), ()
    start = restaurant.start_at(day, at)
    free = diary.free_starts(day, draft)
    if start in free:
        return None
    if start is None:
        name = "time_between" if restaurant.seats_at(at, day) else "time_outside"
    else:
        name = f"time_{diary.closed_starts(day, draft).get(start, 'full')}"
    offers = _nearest(free, start or _moment(restaurant, day, at))
    values = {
        "at": say_time(at),
        "day": diary.say_day(day),
        "party": say_party(draft.party_size or 1),
        "seatings": say_seatings(restaurant.seatings_on(day)),
        "step": restaurant.step_minutes,
        "notice": say_minutes(restaurant.notice_minutes),
    }
    return Notice(name, values), offers


def _moment(restaurant: Restaurant, day: date, at: time) -> datetime:
    """A time with no seating. In the small hours it follows that day's evening."""
    small_hours = minutes_apart(at, time(2)) <= 120
    return datetime.combine(day + timedelta(days=small_hours), at, restaurant.timezone)


def _nearest(free: list[datetime], wanted: datetime) -> tuple[Offer, ...]:
    """The nearest free times, with the one before and the one after always among them."""
    sides = {"earlier": [start for start in free if start < wanted][-1:], "later": [s for s in free if s > wanted][:1]}
    by_nearness = sorted(free, key=lambda start: abs(start - wanted))
    chosen = sorted(list(dict.fromkeys([*sides["earlier"], *sides["later"], *by_nearness]))[:MOST_OFFERS])
    # Where all are on one side, "the earlier one" can only mean the earliest of them.
    sides = sides if all(sides.values()) else {"earlier": chosen[:1], "later": chosen[-1:]}
    for start in sorted(chosen, key=lambda start: abs(start - wanted), reverse=True):  # "Half past" is the nearest.
        sides[PARTS_OF_THE_HOUR.get(start.minute, "")] = [start]
    return tuple(
        Offer(offer.text, offer.picks + tuple(side for side, starts in sides.items() if start in starts))
        for start, offer in zip(chosen, numbered([say_time(start.time()) for start in chosen]), strict=True)
    )
