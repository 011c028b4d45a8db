"""What the widget shows beside the words: cards and pickers. Neither says anything that the words don't allow."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime

from maitre.booking.diary import Diary
from maitre.booking.draft import Draft
from maitre.language.phrasing import say_party, say_time
from maitre.restaurant.records import Booking

Shown = dict[str, object]
MOST_PARTY_OPTIONS = 30


def read_back_card(draft: Draft, diary: Diary) -> Shown:
    card: Shown = {"kind": draft.errand, **_terms(draft, diary)}
    if draft.errand == "change" and draft.standing:
        card["before"] = _terms(draft.standing, diary)
    return {"card": card}


def booking_card(booking: Booking, diary: Diary) -> Shown:
    return {"card": {"kind": booking.status, "reference": booking.reference, **_terms(diary.as_draft(booking), diary)}}


def party_picker(diary: Diary) -> Shown:
    sizes = range(1, min(diary.restaurant.largest_party, MOST_PARTY_OPTIONS) + 1)
    return {"picker": {"kind": "party_size", "options": list(map(str, sizes))}}


def day_picker(draft: Draft) -> Shown:
    """The widget asks for a month's free days only if the guest opens the calendar."""
    moving = {"moving": draft.reference} if draft.standing else {}
    return {"picker": {"kind": "date", "party_size": draft.party_size or 1, **moving}}


def time_picker(free: Sequence[datetime]) -> Shown:
    return {"picker": {"kind": "time", "options": [say_time(start.time()) for start in free]}}


def _terms(draft: Draft, diary: Diary) -> Shown:
    assert draft.party_size and draft.time is not None
    words = diary.describe(draft)
    return {
        "party": say_party(draft.party_size),
        "day": diary.say_day(diary.start_of(draft).date()),
        "time": say_time(draft.time),
        "name": words["guest"],
        "phone": words["number"],
        "notes": words["noted"],
    }
