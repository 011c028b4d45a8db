"""The part of `action_hear` for what a project has added: its tasks, intents and forms."""

from __future__ import annotations

import uuid
from dataclasses import replace
from typing import Any, NamedTuple

from rasa_sdk import Tracker

from maitre.actions import context, slots
from maitre.actions.form import FORM
from maitre.actions.house import House, Visit
from maitre.actions.jobs import job_slots, read_job, record_job
from maitre.actions.passing_on import pass_on
from maitre.actions.situation import Aside, aside_slots
from maitre.actions.tasks import record
from maitre.booking.draft import Draft, Notice, Step
from maitre.booking.intent import BUILT_IN, CERTAIN, LIKELY, POSSIBLE, TASK_INTENTS
from maitre.booking.wishes import Wishes
from maitre.language import errands
from maitre.tasks.definition import Task, declared, is_named_in
from maitre.tasks.hearing import begin, hear, turns_to_a_booking
from maitre.tasks.job import Heard, Job

RASAS_OWN = ("nlu_fallback", "restart", "session_start", "back")


class Own(NamedTuple):
    """With no `move`, the project's rules and stories decide."""

    move: str | None
    slots: dict[str, Any]
    tags: tuple[str, ...] = ()


def hear_own(message: context.Message, draft: Draft | None, tracker: Tracker, house: House) -> Own | None:
    """None if the message is for the built-in bot. A task that it leaves is still in the slots: see `left`."""
    if tracker.active_loop_name not in (None, FORM):
        return Own(None, {})
    job, intent = read_job(tracker), _own_intent(message, tracker)
    if not (job or intent) or (draft and _was_written(tracker, house)):
        return None
    task = declared().get(intent or "")
    if not (job or task):
        return Own(None, {}, ("digression",) if draft else ())
    if intent and not task:
        # A yes to what the project's rule says next must not pass for one to the read-back.
        return Own(None, {"requested_slot": None} if message.said.asked == "confirm" else {}, ("digression",))
    meaning = context.meaning_of(message, None, house.restaurant)
    if job and not task and turns_to_a_booking(job, meaning, certain=max(message.ranking.values()) >= CERTAIN):
        return None
    with house.noting(tracker.sender_id, tracker.get_latest_input_channel()) as visit:
        if task and (job is None or job.task is not task):
            heard = _begun(task, job, draft, message, tracker, visit)
        else:
            assert job
            heard = hear(job, meaning, visit.diary, message.said.asked)
            if not heard.agreed and visit.log.outcome_of(job.id) == "completed":  # and its reply was lost
                heard = Heard(job, (Notice("task_was_done"),), given_up=True)
    if "help" in heard.tags:
        pass_on(message, Step(None, heard.job.draft), tracker, house)
    now = {
        **job_slots(heard.job),
        **slots.notice_slots(heard.notices),
        **aside_slots(Aside(message.subject, message.said.asked) if heard.answers else None),
        "confirm": False if heard.given_up else heard.agreed or None,
        "turn_costs": None,
    }
    return Own("respond_and_task" if heard.answers else "task", now, heard.tags)


def left(tracker: Tracker) -> tuple[Draft | None, dict[str, Any]]:
    """The booking that a task had interrupted, and the slots that end the task. Its row says "abandoned" already."""
    job = read_job(tracker)
    return job.paused if job else None, {"job": None, "requested_slot": None}


def _was_written(tracker: Tracker, house: House) -> bool:
    """Whether the reply to a yes was lost. The guest must hear of that booking first."""
    if not (read_back := tracker.get_slot("read_back")):
        return False
    with house.reading(tracker.sender_id) as visit:
        return visit.book.made_by(read_back["operation"]) is not None


def _own_intent(message: context.Message, tracker: Tracker) -> str | None:
    """What answers the bot's question must be more plainly something else, to be taken for it."""
    said, is_in_a_job = message.said, bool(tracker.slots.get("job"))
    intent, chance = max(message.ranking.items(), key=lambda pair: pair[1])
    if "job" in tracker.slots and not is_in_a_job and (named := _named_task(said, intent, chance)):
        return named
    needed = CERTAIN if is_in_a_job else LIKELY if said.of(said.asked or "") else POSSIBLE
    return intent if intent not in (*BUILT_IN, *RASAS_OWN) and chance >= needed else None


def _named_task(said: Wishes, intent: str, chance: float) -> str | None:
    """By a keyword. "A table for four, we're bringing a cake" orders none, and nor does "cancel the cake"."""
    is_of_a_table = intent in TASK_INTENTS and chance >= CERTAIN and said.says(r"\b(?:table|book\w*|reserv\w+)\b")
    if is_of_a_table or errands.asks_to_cancel(said.text):
        return None
    return next((name for name, task in declared().items() if is_named_in(task, said.text)), None)


def _begun(
    task: type[Task], before: Job | None, draft: Draft | None, message: context.Message, tracker: Tracker, visit: Visit
) -> Heard:
    """A booking that couldn't be had ends here, as for a waiting list. Any other waits."""
    paused = before.paused if before else draft if draft and not draft.refused else None
    if draft and not paused:
        record(visit, draft, "refused")
    known = draft or slots.read_memory(tracker).enquiry
    for booking in visit.diary.known()[-1:]:
        known = replace(known, name=known.name or booking.name, phone=known.phone or booking.phone)
    heard = begin(Job(task, uuid.uuid4().hex, paused=paused), known, message.said, visit.diary)
    record_job(visit, heard.job, "abandoned")
    return heard
