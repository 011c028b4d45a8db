"""The next question, with its buttons and what the widget shows for it."""

from __future__ import annotations

from dataclasses import replace
from datetime import timedelta

from maitre.booking import showing
from maitre.booking.availability import MOST_DAYS, time_buttons
from maitre.booking.diary import Diary
from maitre.booking.draft import Draft, Notice
from maitre.language.phrasing import say_list, say_seatings

MOST_PARTY_BUTTONS = 6
OFFERING = {"date": "which_other_day", "time": "which_other_time", "choice": "which_one"}


def ask(draft: Draft, diary: Diary) -> Notice:
    if draft.echoing:
        return _echo(draft.echoing, draft, diary)
    question = draft.next_question
    offering = _offering(question, draft)
    if question == "party_size":
        sizes = range(1, min(diary.restaurant.largest_party, MOST_PARTY_BUTTONS) + 1)
        return Notice("how_many", {}, tuple(map(str, sizes)), showing.party_picker(diary))
    if question == "date":
        return replace(offering or _which_day(draft, diary), shown=showing.day_picker(draft))
    if question == "time" and draft.date:
        free, seatings = diary.free_starts(draft.date, draft), diary.restaurant.seatings_on(draft.date)
        notice = offering or Notice("what_time_that_day", {"seatings": say_seatings(seatings)}, time_buttons(free))
        return replace(notice, shown=showing.time_picker(free))
    if question == "confirm":
        return replace(read_back(draft, diary), shown=showing.read_back_card(draft, diary))
    if question == "phone" and draft.seeking:
        return Notice("what_phone_was_given")
    return offering or Notice("what_to_change" if question == "choice" else f"what_{question}")


def _echo(field: str, draft: Draft, diary: Diary) -> Notice:
    alone = diary.describe(replace(Draft(), **{field: getattr(draft, field)}))
    words = {"name": f"the name {alone['guest']}", "phone": f"the number {alone['number']}"}
    return Notice("is_that_right", {"value": words.get(field, f"a table {alone['table']}")}, ("Yes", "No"))


def _offering(question: str, draft: Draft) -> Notice | None:
    if not (draft.offers and question in OFFERING):
        return None
    options = tuple(offer.text for offer in draft.offers)
    return Notice(OFFERING[question], {"options": say_list(options, "or")}, options)


def _which_day(draft: Draft, diary: Diary) -> Notice:
    days = diary.free_days(diary.now.date() - timedelta(days=1), draft, MOST_DAYS)
    return Notice("which_day", {}, tuple(map(diary.say_day, days)))


def read_back(draft: Draft, diary: Diary) -> Notice:
    values = diary.describe(draft)
    if draft.errand == "cancellation":
        return Notice("read_back_cancellation", values)
    if draft.standing:
        values["before"] = diary.say_table(draft.standing)
    drops_notes = draft.standing and draft.standing.notes and not draft.notes
    suffix = "_with_notes" if draft.notes else "_without_notes" if drops_notes else ""
    return Notice(f"read_back_{draft.errand}{suffix}", values)
