"""Answer the questions in a message."""

from __future__ import annotations

import uuid

from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from maitre.actions.house import House
from maitre.actions.slots import Events, changes, read_message, read_subject, subject_slots
from maitre.actions.trouble import GuardedAction
from maitre.booking.intent import trusted
from maitre.responders.lines import DONT_KNOW
from maitre.restaurant.enquiries import note_question


class Respond(GuardedAction):
    def name(self) -> str:
        return "action_respond"

    def act(self, dispatcher: CollectingDispatcher, tracker: Tracker, house: House) -> Events:
        text, ranking, spans = read_message(tracker, house.restaurant)
        subject = read_subject(tracker)
        followed = subject if subject and not subject.age else None  # action_hear has aged or dropped any other.
        with house.reading(tracker.sender_id) as visit:
            today = visit.diary.now.date()
        answers, subject, unanswered = house.answerer.answers(text, trusted(text, ranking), spans, today, followed)
        stumped = DONT_KNOW in answers
        with house.noting(tracker.sender_id, tracker.get_latest_input_channel()) as visit:
            visit.log.set_task(uuid.uuid4().hex, "question", "failed" if stumped else "completed", source="log")
            for place, follows in unanswered:
                note_question(visit.book, tracker.sender_id, text[place.start : place.stop].strip(), follows=follows)
        for answer in answers:
            if answer.text is not None:
                dispatcher.utter_message(text=answer.text)
            else:
                dispatcher.utter_message(response=f"utter_{answer.name}", **answer.values)
        tags = list(dict.fromkeys([*tracker.get_slot("turn_tags"), *["fallback"] * stumped]))
        return changes(tracker, {"turn_tags": tags, **subject_slots(subject)})
