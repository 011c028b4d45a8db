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
    return replace(_question(draft, diary), shown=_shown(draft, diary))


def _shown(draft: Draft, diary: Diary) -> showing.Shown:
    match draft.next_question:
        case "party_size":
            return showing.party_picker(diary)
        case "date":
            return showing.day_picker(draft)
        case "time" if draft.date:
            return showing.time_picker(diary.free_starts(draft.date, draft))
        case "confirm":
            return showing.read_back_card(draft, diary)
    return {}


def _question(draft: Draft, diary: Diary) -> Notice:
    question = draft.next_question
    if draft.offers and question in OFFERING:
        options = tuple(offer.text for offer in draft.offers)
        return Notice(OFFERING[question], {"options": say_list(options, "or")}, options)
    if question == "party_size":
        sizes = range(1, min(diary.restaurant.largest_party, MOST_PARTY_BUTTONS) + 1)
        return Notice("how_many", {}, tuple(map(str, sizes)))
    if question == "date":
        days = diary.free_days(diary.now.date() - timedelta(days=1), draft, MOST_DAYS)
        return Notice("which_day", {}, tuple(map(diary.say_day, days)))
    if question == "time" and draft.date:
        seatings = say_seatings(diary.restaurant.seatings_on(draft.date))
        return Notice("what_time_that_day", {"seatings": seatings}, time_buttons(diary.free_starts(draft.date, draft)))
    if question == "confirm":
        return read_back(draft, diary)
    if question == "phone" and draft.seeking:
        return Notice("what_phone_was_given")
    return Notice("what_to_change" if question == "choice" else f"what_{question}")


def read_back(draft: Draft, diary: Diary) -> Notice:
    values = diary.describe(draft)
    if draft.errand == "cancellation":
        return Notice("read_back_cancellation", values)
    if draft.standing:
        values["before"] = diary.say_table(draft.standing)
    drops_notes = draft.standing and draft.standing.notes and not draft.notes
    suffix = "_with_notes" if draft.notes else "_without_notes" if drops_notes else ""
    return Notice(f"read_back_{draft.errand}{suffix}", values)
