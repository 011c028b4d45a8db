"""Rasa's slots and messages to the dialogue's own types, and back."""

from __future__ import annotations

from dataclasses import asdict
from datetime import date, time
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.events import SlotSet

from maitre.booking.draft import FIELDS, Draft, Offer
from maitre.language.readings import Span
from maitre.restaurant.description import Restaurant

Events = list[dict[str, Any]]
TASK_SLOTS = (*FIELDS, "confirm", "task", "progress", "read_back")


def read_draft(tracker: Tracker) -> Draft | None:
    slots = tracker.slots
    if not slots.get("task"):
        return None
    progress = slots["progress"]
    return Draft(
        party_size=slots["party_size"],
        date=date.fromisoformat(slots["date"]) if slots["date"] else None,
        time=time.fromisoformat(slots["time"]) if slots["time"] else None,
        name=slots["name"],
        phone=slots["phone"],
        asking=progress["asking"],
        offers=tuple(Offer(offer["text"], tuple(offer["picks"])) for offer in progress["offers"]),
        wished_time=time.fromisoformat(progress["wished_time"]) if progress["wished_time"] else None,
        sidetracked=progress["sidetracked"],
        refused=progress["refused"],
    )


def value_slots(draft: Draft) -> dict[str, Any]:
    return {
        "party_size": draft.party_size,
        "date": draft.date.isoformat() if draft.date else None,
        "time": None if draft.time is None else draft.time.isoformat("minutes"),
        "name": draft.name,
        "phone": draft.phone,
    }


def was_read_back(tracker: Tracker, draft: Draft) -> bool:
    """Whether the latest read-back was of exactly these values."""
    read_back = tracker.get_slot("read_back")
    return bool(read_back) and read_back["values"] == value_slots(draft)


def draft_slots(draft: Draft) -> dict[str, Any]:
    offers = [asdict(offer) | {"picks": list(offer.picks)} for offer in draft.offers]
    wished_time = None if draft.wished_time is None else draft.wished_time.isoformat("minutes")
    progress = {name: getattr(draft, name) for name in ("asking", "sidetracked", "refused")}
    return value_slots(draft) | {"progress": progress | {"offers": offers, "wished_time": wished_time}}


def restaurant_slots(restaurant: Restaurant) -> dict[str, Any]:
    return {"restaurant": restaurant.name, "restaurant_phone": restaurant.phone}


def changes(tracker: Tracker, slots: dict[str, Any]) -> Events:
    return [SlotSet(name, value) for name, value in slots.items() if tracker.get_slot(name) != value]


def end_task(tracker: Tracker) -> Events:
    """No value may survive into the next booking."""
    return [*changes(tracker, dict.fromkeys(TASK_SLOTS)), SlotSet("move", None)]


def read_message(tracker: Tracker) -> tuple[str, str, float, list[Span]]:
    """The latest message's text, intent, confidence and values."""
    message = tracker.latest_message
    intent = message.get("intent") or {}
    # Entities from a project's own extractors, or typed as /intent{...}, are not readings.
    spans = [Span.from_entity(entity) for entity in message.get("entities", []) if "guessed" in entity]
    return message.get("text") or "", intent.get("name") or "nlu_fallback", intent.get("confidence") or 0.0, spans
