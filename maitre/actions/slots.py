"""Rasa's slots and messages to the dialogue's own types, and back."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from datetime import date, time
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.events import SlotSet

from maitre.booking.draft import FIELDS, Draft, Memory, Notice, Offer
from maitre.booking.intent import UNCLEAR, Ranking
from maitre.booking.wishes import Wishes
from maitre.language.notes import is_a_diet
from maitre.language.readings import Span
from maitre.language.values import MOST_CHARACTERS
from maitre.responders.choices import is_a_dish
from maitre.responders.subject import Choice, Subject
from maitre.restaurant.description import Restaurant

Events = list[dict[str, Any]]
Json = dict[str, Any]
# Each of these is a slot of its own. The rest of a draft is in `progress`.
OWN_SLOTS = (*FIELDS, "notes", "reference", "task")
TASK_SLOTS = (*OWN_SLOTS, "confirm", "progress", "read_back")


def read_draft(tracker: Tracker) -> Draft | None:
    """A project's own task has an id in `task` too, but no `progress`."""
    slots = tracker.slots
    if not slots.get("task") or slots.get("progress") is None:
        return None
    return draft_from({**slots["progress"], **{name: slots.get(name) for name in OWN_SLOTS}})


def draft_slots(draft: Draft | None) -> Json:
    """With no draft, all are emptied: no value may survive into the next task."""
    if draft is None:
        return dict.fromkeys(TASK_SLOTS)
    stored = stored_draft(draft)
    return {name: stored.pop(name, None) for name in OWN_SLOTS} | {"progress": stored}


def read_memory(tracker: Tracker) -> Memory:
    stored = tracker.get_slot("memory") or {}
    enquiry, latest = draft_from(stored.get("enquiry", {})), stored.get("latest")
    return Memory(stored.get("misunderstood", 0), enquiry, latest, stored.get("has_booked", latest is not None))


def memory_slots(memory: Memory) -> Json:
    return {"memory": vars(memory) | {"enquiry": stored_draft(memory.enquiry)}}


def read_subject(tracker: Tracker) -> Subject | None:
    return subject_from(tracker.get_slot("subject"))


def subject_from(stored: Json | None) -> Subject | None:
    if not stored:
        return None
    choice = Choice(**{name: tuple(words) for name, words in stored["choice"].items()})
    day = stored["day"] and date.fromisoformat(stored["day"])
    return Subject(stored["topic"], stored["is_entry"], day, choice, stored["age"])


def subject_slots(subject: Subject | None) -> Json:
    return {"subject": _json(subject)}


def terms(draft: Draft) -> Json:
    """All that a yes agrees to."""
    return stored_draft(draft.bare) | {
        "errand": draft.errand,
        "reference": draft.reference,
        "standing": draft.standing and stored_draft(draft.standing),
    }


def was_read_back(tracker: Tracker, draft: Draft) -> bool:
    """Whether the latest read-back was of exactly these terms."""
    read_back = tracker.get_slot("read_back")
    return bool(read_back) and read_back["values"] == terms(draft)


def read_notices(tracker: Tracker) -> list[Notice]:
    stored = tracker.get_slot("notices") or ()
    return [Notice(n["name"], n["values"], tuple(n.get("buttons", ())), n.get("shown", {})) for n in stored]


def notice_slots(notices: Iterable[Notice]) -> Json:
    return {"notices": [asdict(notice) | {"buttons": list(notice.buttons)} for notice in notices]}


def restaurant_slots(restaurant: Restaurant) -> Json:
    return {"restaurant": restaurant.name, "restaurant_phone": restaurant.phone}


def changes(tracker: Tracker, slots: Json) -> Events:
    return [SlotSet(name, value) for name, value in slots.items() if tracker.get_slot(name) != value]


def message_key(tracker: Tracker) -> str:
    return tracker.latest_message.get("message_id") or str(sum(event["event"] == "user" for event in tracker.events))


def read_message(tracker: Tracker, restaurant: Restaurant) -> tuple[str, Ranking, list[Span]]:
    """The latest message's text, intents and values."""
    message = tracker.latest_message
    intents = [message.get("intent") or {}, *(message.get("intent_ranking") or ())]
    ranking = {intent.get("name") or UNCLEAR: intent.get("confidence") or 0.0 for intent in intents}
    # Entities from a project's own extractors, or typed as /intent{...}, are not readings.
    spans = [Span.from_entity(entity) for entity in message.get("entities", []) if "guessed" in entity]
    text = (message.get("text") or "")[:MOST_CHARACTERS]
    return text, ranking, [span for span in spans if not (is_a_dish(restaurant, text, span) or is_a_diet(span))]


def stored_draft(draft: Draft) -> Json:
    """As JSON, less whatever is as in a new draft."""
    blank = Draft()
    return {name: _json(value) for name, value in vars(draft).items() if value != getattr(blank, name)}


def _json(value: Any) -> Any:
    match value:
        case tuple():
            return [_json(item) for item in value]
        case date():
            return value.isoformat()
        case time():
            return value.isoformat("minutes")
        case Draft():
            return stored_draft(value)
        case Subject() | Choice():
            return {name: _json(part) for name, part in vars(value).items()}
        case Offer():
            return {"text": value.text, "picks": list(value.picks)}
        case Wishes():
            return {"text": value.text, "values": [span.as_entity() for span in value.values]}
    return value


def draft_from(stored: Mapping[str, Any]) -> Draft:
    readers: Json = {
        **dict.fromkeys(("date", "wished_date"), date.fromisoformat),
        **dict.fromkeys(("time", "wished_time"), time.fromisoformat),
        **dict.fromkeys(("standing", "then"), draft_from),
        **dict.fromkeys(("notes", "unechoed"), tuple),
        "offers": lambda offers: tuple(Offer(offer["text"], tuple(offer["picks"])) for offer in offers),
        "held": lambda held: tuple(Wishes(one["text"], tuple(map(Span.from_entity, one["values"]))) for one in held),
    }
    given = {name: value for name, value in stored.items() if value is not None}
    return Draft(**{name: readers[name](value) if name in readers else value for name, value in given.items()})
