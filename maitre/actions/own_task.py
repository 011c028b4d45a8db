"""The action of every task that a project declares: it asks the next question, or runs the task."""

from __future__ import annotations

import contextlib
import inspect
from dataclasses import replace
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from evaluation.study.tables import REAL_BOOK
from maitre.actions import slots
from maitre.actions.current import current_house
from maitre.actions.house import House
from maitre.actions.jobs import read_job, record_job
from maitre.actions.saying import buttons_for, say
from maitre.actions.slots import Events
from maitre.actions.trouble import WaitingAction
from maitre.booking.draft import Notice
from maitre.restaurant.enquiries import note_request_for_staff
from maitre.tasks.definition import TaskRequest
from maitre.tasks.job import OWN_WORDS, Job


class OwnTask(WaitingAction):
    """`confirm` is true after a yes to the read-back, and false once the guest has given up."""

    def name(self) -> str:
        return "action_task"

    async def act_on(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any, house: House) -> Events:
        if (job := read_job(tracker)) is None:
            raise ValueError("There is no task under way.")
        say(dispatcher, tracker, slots.read_notices(tracker))
        if (confirm := tracker.get_slot("confirm")) is False:
            return _ended(dispatcher, tracker, job)
        with house.reading(tracker.sender_id) as visit:
            diary, is_real = visit.diary, visit.book.id == REAL_BOOK
        if job.next_question and not confirm:
            _say(dispatcher, tracker, job.question(diary))
            return [SlotSet("requested_slot", job.next_question), SlotSet("move", None)]
        request = TaskRequest(
            values=job.values,
            words=job.words(diary),
            notes=job.draft.notes,
            id=job.id,
            now=diary.now,
            home=house.database.home,
            is_real=is_real,
        )
        reply = job.task().run(request)
        reply = await reply if inspect.isawaitable(reply) else reply
        if not (isinstance(reply, str) and reply.strip()):
            raise TypeError(f"{job.task.__name__}.run must return what to tell the guest, as text.")
        effects = request._effects
        with house.writing(tracker.sender_id, tracker.get_latest_input_channel()) as visit:
            record_job(visit, job, "refused" if effects.refused else "completed")
            if effects.for_the_staff:
                who: slots.Json = {"name": job.draft.name, "phone": job.draft.phone, "reference": None, "earlier": []}
                text = " ".join([*effects.for_the_staff, *(f"Note: {note}" for note in job.draft.notes)])
                note_request_for_staff(visit.book, visit.log.id, text, who, once=job.id)
        dispatcher.utter_message(text=reply)
        return [SlotSet("turn_costs", effects.costs or None), *_ended(dispatcher, tracker, job)]

    def recover(self, dispatcher: CollectingDispatcher, tracker: Tracker) -> Events:
        say(dispatcher, tracker, [Notice("task_failed")])
        if job := read_job(tracker):
            channel = tracker.get_latest_input_channel()
            with contextlib.suppress(Exception), current_house().noting(tracker.sender_id, channel) as visit:
                record_job(visit, job, "failed")
        return [SlotSet("turn_tags", ["fallback"]), *_ended(dispatcher, tracker, job)]


def _say(dispatcher: CollectingDispatcher, tracker: Tracker, question: Notice) -> None:
    if question.name == OWN_WORDS:
        dispatcher.utter_message(text=question.values["text"], buttons=buttons_for(tracker, question.buttons))
    else:
        say(dispatcher, tracker, [question])


def _ended(dispatcher: CollectingDispatcher, tracker: Tracker, job: Job | None) -> Events:
    paused = job.paused if job else None
    if job and paused:
        if paused.errand == "booking":  # Its read-back will show them.
            paused = replace(paused, name=paused.name or job.draft.name, phone=paused.phone or job.draft.phone)
        say(dispatcher, tracker, [Notice("task_back_to_the_booking")])
    now = slots.draft_slots(paused) | dict.fromkeys(("job", "confirm", "requested_slot")) | slots.notice_slots(())
    return [*slots.changes(tracker, now), SlotSet("move", "book" if paused else None)]
