"""Put a message's wishes into a draft. A later value replaces an earlier one, and a doubtful one is asked about."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Any

from maitre.booking.clock import possible_times, soon
from maitre.booking.diary import Diary
from maitre.booking.draft import FIELDS, Draft, Notice, Offer, numbered
from maitre.booking.naming import is_the_restaurants, renamed
from maitre.booking.numbers import place_number
from maitre.booking.wishes import Wishes
from maitre.language.calendar import possible_days
from maitre.language.notes import is_withdrawn
from maitre.language.phones import full_number
from maitre.language.phrasing import say_party, say_time
from maitre.language.readings import DayReading, Span, TimeReading
from maitre.language.values import read_values

MOST_NOTE_CHARACTERS = 1000


def fill(draft: Draft, wishes: Wishes, diary: Diary) -> tuple[Draft, list[Notice]]:
    restaurant = diary.restaurant
    # "We fly home on Sunday" may fill an empty day, but moves no table.
    spans = [s for s in _not_replaced(wishes) if not (wishes.only_mentions(s) and _is_settled(s.kind, draft))]
    offered_days = [offer.text for offer in draft.offers if draft.asking == "date"]
    spans = [_as_offered(span, offered_days, wishes) for span in spans if not _names_the_day_again(span, draft, wishes)]
    said: dict[str, list[Any]] = {kind: [s.reading for s in spans if s.kind == kind] for kind in (*FIELDS, "number")}
    draft, notices = replace(draft, asking=None, offers=()), []
    draft = _in_that_half(draft, wishes, diary) if wishes.half and not said["time"] else draft
    doubt = place_number(draft, said, wishes, diary)
    draft = _shifted(_without_rejected(draft, wishes, diary), wishes, said)

    if said["party_size"]:
        sizes = sorted(set(said["party_size"]))
        draft = _settle(draft, "party_size", {size: say_party(size) for size in sizes})
    if said["date"]:
        days = possible_days(said["date"], diary.now.date(), restaurant.date_order, draft.date or draft.wished_date)
        if len(said["date"]) > 1:  # In "oh, that's a Monday. The 24th then", only one can be the table's.
            days = [day for day in days if restaurant.seatings_on(day)] or days
        if wishes.shift.days and wishes.shift.from_a_named_day:
            days = [day + timedelta(days=wishes.shift.days) for day in days]
        draft = _settle(draft, "date", {day: diary.say_day(day) for day in days})
        if not days:
            notices.append(Notice("no_such_date"))
    if said["time"]:
        readings = [soon(reading, diary.now, restaurant) for reading in said["time"]]
        times = sorted(
            {at for reading in readings for at in possible_times(reading, restaurant, draft.date, draft.time)}
        )
        # In "we land at 3, so 7", only one can be the table's.
        seated = [at for at in times if restaurant.seats_at(at, draft.date)]
        if len(readings) == 1 and draft.half:
            seated = [at for at in seated if _half_of(at) == draft.half] or seated
        draft = _settle(draft, "time", {at: say_time(at) for at in seated or times})
    if said["date"]:
        draft = _in_the_small_hours(draft, diary)
    for span in spans:
        if span.kind == "name" and not is_the_restaurants(span, wishes, restaurant.name):
            draft = replace(draft, name=renamed(draft.name, span, wishes))
    own_number = full_number(restaurant.phone, restaurant.phone_region)  # "I couldn't get through on ..."
    said["phone"] = [
        one for one in said["phone"] if not own_number or full_number(one, restaurant.phone_region) != own_number
    ]
    if said["phone"]:
        number = full_number(said["phone"][-1], restaurant.phone_region)
        draft = _settle(draft, "phone", {number: number} if number else {})
        if not number:
            notices.append(Notice("phone_incomplete"))
    draft = noted(draft, wishes)
    if sum(map(len, draft.notes)) > MOST_NOTE_CHARACTERS:
        draft = replace(draft, notes=draft.notes[: len(draft.notes) - len(wishes.of("note"))])
        notices.append(Notice("notes_too_long"))
    if doubt and not draft.offers:
        draft = replace(draft, asking="choice", offers=numbered(doubt))
    return draft, notices


def noted(draft: Draft, wishes: Wishes) -> Draft:
    kept = [note for note in draft.notes if not is_withdrawn(note, wishes.withdrawn)]
    new = [str(span.reading).replace(";", ",") for span in wishes.of("note")]
    return replace(draft, notes=tuple({note.casefold(): note for note in (*kept, *new)}.values()))


def is_current(span: Span, draft: Draft, diary: Diary) -> bool:
    """Whether a value may be the one that the draft has. "Friday" is any Friday."""
    reading = span.reading
    if isinstance(reading, DayReading) and draft.date:
        days = {draft.date} if draft.time is None else {draft.date, diary.start_of(draft).date()}
        if reading == DayReading(weekday=reading.weekday):
            return reading.weekday in {day.weekday() for day in days}
        return bool(days & set(possible_days([reading], diary.now.date(), diary.restaurant.date_order)))
    if isinstance(reading, TimeReading) and draft.time is not None:
        hours = 12 if reading.either_half else 24
        return (reading.hour % hours, reading.minute) == (draft.time.hour % hours, draft.time.minute)
    if span.kind == "name" and draft.name:
        return bool(set(str(reading).casefold().split()) & set(draft.name.casefold().split()))
    return span.kind == "party_size" and reading == draft.party_size


def all_current(spans: Sequence[Span], draft: Draft, diary: Diary) -> bool:
    return all(is_current(span, draft, diary) for span in spans)


def _is_settled(kind: str, draft: Draft) -> bool:
    return getattr(draft, "party_size" if kind == "number" else kind) is not None


def _names_the_day_again(span: Span, draft: Draft, wishes: Wishes) -> bool:
    """With Sunday the 21st settled, "2:45 that Sunday" doesn't go back to the coming one."""
    is_its_weekday = draft.date is not None and span.reading == DayReading(draft.date.weekday())
    objects = wishes.says(r"\b(?:this|coming|no|not|instead|meant?|to \w+day|said|asked|wanted|wrong)\b")
    is_what_should_change = wishes.asked == "choice" and len(wishes.values) == 1 and not draft.offers
    return is_its_weekday and not (objects or is_what_should_change)


def _as_offered(span: Span, offered_days: list[str], wishes: Wishes) -> Span:
    """When Saturday 27 March is on offer, "Saturday then" is that one."""
    if (
        isinstance(span.reading, DayReading)
        and span.reading == DayReading(span.reading.weekday)
        and not wishes.says(r"\bthis\b")
    ):
        for offered in (one.reading for text in offered_days for one in read_values(text)):
            if isinstance(offered, DayReading) and offered.weekday == span.reading.weekday:
                return replace(span, reading=offered)
    return span


def _not_replaced(wishes: Wishes) -> list[Span]:
    """Less the 7 of "from 7 to 8"."""
    new = {span.kind for span, role in wishes.roles.items() if role == "new"}
    return [
        span
        for span, role in wishes.roles.items()
        if not (
            role == "old"
            and (span.kind in new or (span.kind in ("number", "party_size", "time") and _bare_wish(wishes, span)))
        )
    ]


def _bare_wish(wishes: Wishes, old: Span) -> bool:
    """Whether a later number may be what takes this value's place."""
    later = [span for span in wishes.values if span.start > old.start and wishes.roles[span] == "new"]
    return any("number" in (span.kind, old.kind) for span in later)


def _without_rejected(draft: Draft, wishes: Wishes, diary: Diary) -> Draft:
    """After "not Friday" the day is asked for again."""
    replaced = {span.kind for span in wishes.values}
    for span in wishes.rejected:
        if span.kind not in replaced and "number" not in replaced and is_current(span, draft, diary):
            cleared: dict[str, Any] = {span.kind: None}
            draft = replace(draft, **cleared)
    return draft


def _shifted(draft: Draft, wishes: Wishes, said: dict[str, list[Any]]) -> Draft:
    shift, day = wishes.shift, draft.date or draft.wished_date
    at = draft.wished_time if draft.time is None else draft.time
    if shift.heads and draft.party_size:
        draft = replace(draft, party_size=draft.party_size + shift.heads)
    if day and (shift.days or "date" in shift.same) and not said["date"]:
        draft = replace(draft, date=day + timedelta(days=shift.days))
    if at is not None and (shift.minutes or "time" in shift.same) and not said["time"]:
        draft = replace(draft, time=(datetime.combine(date(2000, 1, 2), at) + timedelta(minutes=shift.minutes)).time())
    return draft


def _in_that_half(draft: Draft, wishes: Wishes, diary: Diary) -> Draft:
    """After "I meant pm", or "dinner, not breakfast"."""
    corrects = wishes.says(r"\b(?:meant?|not|instead|should|actually|no)\b") and not wishes.of("date", "number")
    if draft.time is None or _half_of(draft.time) == wishes.half or not corrects:
        return replace(draft, half=wishes.half)
    other = draft.time.replace(hour=(draft.time.hour + 12) % 24)
    return replace(draft, half=wishes.half, time=other if diary.restaurant.seats_at(other, draft.date) else None)


def _half_of(at: time) -> str:
    return "am" if 4 <= at.hour < 12 else "pm"


def _in_the_small_hours(draft: Draft, diary: Diary) -> Draft:
    """ "Sunday at 12:30 am" is in Saturday's service, if Sunday's doesn't run so late or Saturday's is on now."""
    if not draft.date or draft.time is None:
        return draft
    restaurant, eve = diary.restaurant, draft.date - timedelta(days=1)
    on_the_eve = restaurant.start_at(eve, draft.time)
    if on_the_eve and on_the_eve.date() == draft.date and on_the_eve > diary.now:
        under_way = restaurant.service_day(diary.now) == eve and diary.now.date() == draft.date
        if under_way or not restaurant.seats_at(draft.time, draft.date):
            return replace(draft, date=eve)
    return draft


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
