"""A project's task in Rasa's slots, and in the study tables."""

from __future__ import annotations

from rasa_sdk import Tracker

from evaluation.study.terms import Outcome
from maitre.actions import slots
from maitre.actions.house import Visit
from maitre.tasks.definition import declared
from maitre.tasks.job import Job


def read_job(tracker: Tracker) -> Job | None:
    """None too for a task that the project has removed since."""
    stored = tracker.slots.get("job")
    if not (stored and (task := declared().get(stored["name"]))):
        return None
    paused = None if stored["paused"] is None else slots.draft_from(stored["paused"])
    return Job(task, tracker.get_slot("task"), slots.draft_from(stored["draft"]), stored["texts"], paused)


def job_slots(job: Job) -> slots.Json:
    """No booking is under way meanwhile."""
    stored = {
        "name": job.task.name,
        "draft": slots.stored_draft(job.draft),
        "texts": dict(job.texts),
        "paused": job.paused and slots.stored_draft(job.paused),
    }
    return slots.draft_slots(None) | {"task": job.id, "job": stored}


def record_job(visit: Visit, job: Job, outcome: Outcome) -> None:
    """With the book's rank, since it rests on what the action did and not on what the bot said."""
    visit.log.set_task(job.id, job.task.name, outcome, source="book")
