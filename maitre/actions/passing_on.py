"""Keep for the owner the messages that the bot leaves to people, other than those that a responder gave up on."""

from __future__ import annotations

from typing import Any

from rasa_sdk import Tracker

from maitre.actions.context import Message
from maitre.actions.house import House, Visit
from maitre.booking.draft import Draft, Notice, Step
from maitre.booking.intent import ERRANDS, trusted
from maitre.language.phones import full_number, say_phone
from maitre.responders.clauses import ASKING
from maitre.restaurant.enquiries import note_question, note_request_for_staff
from maitre.restaurant.records import Booking

EARLIER_MESSAGES = 4
MESSAGES_TO_LEAVE_IT = 2
PASSED_ON = "number_passed_on"


def number_to_ring(message: Message, tracker: Tracker, house: House) -> Step | None:
    """Outside a task, a phone number that comes with a request for a person, or just after one, is for the staff."""
    said = message.said
    numbers = [full_number(str(span.reading), house.restaurant.phone_region) for span in said.of("phone")]
    if not (numbers and numbers[-1]):
        return None
    heard = [event for event in tracker.events if event["event"] == "user"][-1 - MESSAGES_TO_LEAVE_IT :]
    intents = [((event.get("parse_data") or {}).get("intent") or {}).get("name") for event in heard]
    has_an_errand = said.of("reference", "party_size") or intents[-1] in ("book_table", *ERRANDS)
    if "ask_human" not in intents or has_an_errand:
        return None
    return Step("tell", notices=(Notice(PASSED_ON, {"number": say_phone(numbers[-1], house.restaurant.phone_region)}),))


def pass_on(message: Message, step: Step, tracker: Tracker, house: House) -> None:
    text, sender = message.said.text, tracker.sender_id
    # With no move, a rule answers by the intent. A responder may give the phone number instead.
    wants_a_person = step.move in (None, "respond") and next(iter(message.ranking)) == "ask_human"
    wants_a_person |= any(notice.name == PASSED_ON for notice in step.notices)
    if wants_a_person or ("fallback" in step.tags and ASKING.search(text) and not step.responds):
        with house.noting(sender, tracker.get_latest_input_channel()) as visit:
            if wants_a_person:
                note_request_for_staff(visit.book, sender, text, _who(message, step, tracker, visit))
            else:
                note_question(visit.book, sender, text, intent=trusted(text, message.ranking))


def _who(message: Message, step: Step, tracker: Tracker, visit: Visit) -> dict[str, Any]:
    """All that the chat has told of the guest, so that the staff can ring back."""
    known: list[Booking | Draft] = [*visit.diary.known()[-1:], *filter(None, [step.draft])]
    region = visit.diary.restaurant.phone_region
    phones = [one.phone for one in known] + [full_number(str(s.reading), region) for s in message.said.of("phone")]
    names = [one.name for one in known] + [str(s.reading) for s in message.said.of("name") if not s.guessed]
    said = [event["text"] for event in tracker.events if event["event"] == "user"]
    return {
        "name": next(filter(None, reversed(names)), None),
        "phone": next(filter(None, reversed(phones)), None),
        "reference": next(filter(None, (one.reference for one in known)), None),
        "earlier": said[-1 - EARLIER_MESSAGES : -1],
    }
