"""Put a message's values into a draft. A later value replaces an earlier one, and a doubtful one is asked about."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from maitre.booking.clock import possible_times
from maitre.booking.draft import FIELDS, Diary, Draft, Notice, Offer, numbered
from maitre.language.calendar import possible_days
from maitre.language.phones import full_number
from maitre.language.phrasing import say_party, say_time
from maitre.language.readings import Span, TimeReading


def fill(draft: Draft, spans: Sequence[Span], diary: Diary) -> tuple[Draft, list[Notice]]:
    restaurant = diary.restaurant
    said: dict[str, list[Any]] = {kind: [s.reading for s in spans if s.kind == kind] for kind in (*FIELDS, "number")}
    draft, notices = replace(draft, asking=None, offers=()), []
    doubt = _place_number(draft, said, diary)

    if said["party_size"]:
        sizes = sorted(set(said["party_size"]))
        draft = _settle(draft, "party_size", {size: say_party(size) for size in sizes})
    if said["date"]:
        days = possible_days(said["date"], diary.now.date(), restaurant.date_order)
        draft = _settle(draft, "date", {day: diary.say_day(day) for day in days})
        if not days:
            notices.append(Notice("no_such_date"))
    if said["time"]:
        times = sorted({at for reading in said["time"] for at in possible_times(reading, restaurant, draft.date)})
        # In "we land at 3, so 7", only one can be the table's.
        seated = [at for at in times if restaurant.seats_at(at, draft.date)]
        draft = _settle(draft, "time", {at: say_time(at) for at in seated or times})
    if said["name"]:
        draft = replace(draft, name=said["name"][-1])
    if said["phone"]:
        number = full_number(said["phone"][-1], restaurant.phone_region)
        draft = _settle(draft, "phone", {number: number} if number else {})
        if not number:
            notices.append(Notice("phone_incomplete"))
    if doubt and not draft.offers:
        draft = replace(draft, asking="choice", offers=numbered(doubt))
    return draft, notices


def _settle(draft: Draft, field: str, options: dict[Any, str]) -> Draft:
    """Take the only option. With none or several, the old value goes too: the guest no longer wants it."""
    value: dict[str, Any] = {field: next(iter(options)) if len(options) == 1 else None}
    draft = replace(draft, **value)
    if len(options) == 1 or draft.asking:
        return draft
    if not options:
        return replace(draft, asking=field)
    offers = numbered(list(options.values())[:4])
    first, *middle, last = offers
    offers = (Offer(first.text, (*first.picks, "earlier")), *middle, Offer(last.text, (*last.picks, "later")))
    if field == "time":
        offers = tuple(Offer(offer.text, (*offer.picks, offer.text[-2:])) for offer in offers)  # "am" or "pm"
    return replace(draft, asking="choice", offers=offers)


def _place_number(draft: Draft, said: dict[str, list[Any]], diary: Diary) -> list[str]:
    """Move a lone number to the party or the time, if only one can be meant. Otherwise return both readings."""
    if len(said["number"]) != 1:
        return []
    (number,) = said["number"]
    restaurant = diary.restaurant
    hour = TimeReading(number % 24, either_half=1 <= number <= 12)
    at = possible_times(hour, restaurant, draft.date)[0]
    is_hour = number < 24 and not said["time"] and restaurant.seats_at(at)
    is_party = not said["party_size"] and 1 <= number <= restaurant.largest_party
    if is_hour and is_party:
        if draft.party_size is not None or said["date"]:
            return [say_party(number), say_time(at)]
        is_hour = False
    if is_hour:
        said["time"].append(hour)
    elif is_party:
        said["party_size"].append(number)
    return []
