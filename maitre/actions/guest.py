"""What is known of the guest's tastes: in a slot for this chat, and in their browser if they agree."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rasa_sdk import Tracker

from evaluation.errors import InputError
from maitre.actions.house import House, Visit
from maitre.booking.draft import Draft, Memory, Notice, Step
from maitre.language.phrasing import say_list
from maitre.responders.acquaintance import Acquaintance, News
from maitre.responders.tastes import stored
from maitre.responders.tastes.memory import Tastes
from maitre.responders.tastes.reading import read_statements
from maitre.restaurant.description import Restaurant
from maitre.restaurant.kept_tastes import FORGOTTEN, keep_for, kept_for

WITH_A_BROWSER = ("web", "trial")  # A conversation test stands in for the widget.


def read_acquaintance(tracker: Tracker) -> Acquaintance | None:
    slot = tracker.get_slot("acquaintance")
    return slot and Acquaintance(Tastes.from_json(slot["tastes"]), slot["keeping"], tuple(slot["noted"]))


def acquaintance_slots(known: Acquaintance) -> dict[str, Any]:
    return {"acquaintance": {"tastes": known.tastes.as_json(), "keeping": known.keeping, "noted": list(known.noted)}}


def on_arrival(visit: Visit) -> Acquaintance:
    """A study's guest plays a part, so nothing of it is kept."""
    if visit.conversation.channel not in WITH_A_BROWSER or visit.conversation.settings is not None:
        return Acquaintance()
    try:
        brought = kept_for(visit.log.connection, visit.log.id)
        return Acquaintance(stored.loads(brought), "agreed") if brought else Acquaintance(keeping="unasked")
    except InputError:
        return Acquaintance(keeping="unasked")


def tell_the_browser(before: Acquaintance, after: Acquaintance, news: News, tracker: Tracker, house: House) -> None:
    """To be forgotten also clears the name and number that the browser may keep."""
    was, now = (stored.dumps(one.tastes) if one.keeping == "agreed" else FORGOTTEN for one in (before, after))
    if now != was or (news.request == "forget all" and after.keeping != "impossible"):
        with house.noting(tracker.sender_id, tracker.get_latest_input_channel()) as visit:
            keep_for(visit.log.connection, tracker.sender_id, now)


def with_allergies(
    step: Step, known: Acquaintance, memory: Memory, restaurant: Restaurant
) -> tuple[Step, Acquaintance]:
    """Allergies go into a new booking's notes, where the read-back shows them and the guest may take them off."""
    draft, allergies = step.draft, known.tastes.allergies
    if not (allergies and draft and draft.errand == "booking") or step.confirmed:
        return step, known
    in_the_notes = _allergies_in(draft, restaurant)
    missing = [allergy for allergy in allergies if allergy not in in_the_notes]
    starts = draft.task is None or any(notice.name == "starting_over" for notice in step.notices)
    unoffered, notices = [allergy for allergy in missing if starts or allergy not in known.noted], []
    if unoffered and starts and memory.has_booked and set(unoffered) <= set(known.noted):
        notices = [Notice("allergy_not_carried_over", {"topics": say_list(unoffered)})]  # It may be for other people.
    elif unoffered:
        draft = replace(draft, notes=(*draft.notes, f"Allergy to {say_list(unoffered).replace(';', ',')}"))
        notices = [Notice("allergy_in_the_notes", {"topics": say_list(unoffered)})]
    return replace(step, draft=draft, notices=(*step.notices, *notices)), replace(known, noted=allergies)


def without_the_forgotten(step: Step, memory: Memory, news: News, restaurant: Restaurant) -> tuple[Step, Memory]:
    """A note that isn't in the book yet goes when the taste that it tells of is forgotten or taken back."""
    gone = {*news.forgotten, *(one.topic for one in news.told if one.stance in ("no allergy", "no diet"))}
    if not gone:
        return step, memory

    def without(draft: Draft) -> Draft:
        topics = {note: {one.topic for one in read_statements(note, restaurant.menu)} for note in draft.notes}
        return replace(draft, notes=tuple(note for note, its in topics.items() if not (its and its <= gone)))

    if step.draft and step.draft.errand == "booking" and not step.confirmed:
        step = replace(step, draft=without(step.draft))
    return step, replace(memory, enquiry=without(memory.enquiry))


def _allergies_in(draft: Draft, restaurant: Restaurant) -> set[str]:
    told = (one for note in draft.notes for one in read_statements(note, restaurant.menu))
    return {one.topic for one in told if one.stance == "allergy"}
