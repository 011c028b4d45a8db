"""The one slot mapping. Rasa's own mappings fill each slot blind to the others, the root of most form bugs."""

from __future__ import annotations

import uuid
from dataclasses import asdict
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from evaluation.study.terms import Outcome
from maitre.actions.house import House
from maitre.actions.slots import Events, changes, draft_slots, read_draft, read_message, restaurant_slots, was_read_back
from maitre.actions.trouble import GuardedAction
from maitre.booking.draft import Draft
from maitre.booking.hearing import Step, hear
from maitre.booking.meaning import understand


class Hear(GuardedAction):
    def name(self) -> str:
        return "action_hear"

    def act(self, dispatcher: CollectingDispatcher, tracker: Tracker, house: House) -> Events:
        if tracker.get_slot("heard") == message_key(tracker):
            return []  # A form that starts runs the mappings again.
        before = read_draft(tracker)
        step = _step(before, tracker, house)
        slots: dict[str, Any] = {
            **restaurant_slots(house.restaurant),
            "can_tap": tracker.get_latest_input_channel() != "cmdline",
            "confirm": step.confirmed or None,
            # Rasa drops what a mapping utters, so the form says these before its next question.
            "notices": [asdict(notice) for notice in step.notices],
        }
        if step.draft:
            slots |= draft_slots(step.draft) | {"task": tracker.get_slot("task") or uuid.uuid4().hex}
            if before is None or before.refused != step.draft.refused:
                _record(house, tracker, slots["task"], "booking", "refused" if step.draft.refused else "abandoned")
        elif "fallback" in step.tags:
            _record(house, tracker, uuid.uuid4().hex, "question", "failed")
        return [*changes(tracker, slots), *_turn_slots(tracker, step.move, list(step.tags))]

    def recover(self, dispatcher: CollectingDispatcher, tracker: Tracker) -> Events:
        return [*changes(tracker, {"confirm": None, "notices": []}), *_turn_slots(tracker, "trouble", [])]


def message_key(tracker: Tracker) -> str:
    return tracker.latest_message.get("message_id") or str(sum(event["event"] == "user" for event in tracker.events))


def _step(draft: Draft | None, tracker: Tracker, house: House) -> Step:
    text, intent, confidence, spans = read_message(tracker)
    questions = [question.place for question in house.answerer.questions(text, intent, spans)]
    meaning = understand(text, intent, confidence, spans, questions)
    asked, read_back = tracker.get_slot("requested_slot"), tracker.get_slot("read_back")
    if asked == "confirm" and not (draft and was_read_back(tracker, draft)):
        asked = None  # The read-back failed, so a yes would be to something that the guest never saw.
    with house.reading(tracker.sender_id) as visit:
        if draft and read_back and visit.book.made_by(read_back["operation"]):
            # The table was booked but the reply was lost. Whatever they say now, they must hear of it first.
            return Step("book", draft, confirmed=True)
        has_booked = draft is None and bool(visit.book.standing_from(tracker.sender_id))
        return hear(draft, meaning, visit.diary, asked=asked, has_booked=has_booked)


def _record(house: House, tracker: Tracker, task: str, kind: str, outcome: Outcome) -> None:
    with house.writing(tracker.sender_id, tracker.get_latest_input_channel()) as visit:
        visit.log.set_task(task, kind, outcome, source="book" if kind == "booking" else "log")


def _turn_slots(tracker: Tracker, move: str | None, tags: list[str]) -> Events:
    return [SlotSet("heard", message_key(tracker)), SlotSet("move", move), SlotSet("turn_tags", tags)]
