"""The one slot mapping. Rasa's own mappings fill each slot blind to the others, the root of most form bugs."""

from __future__ import annotations

import uuid
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from evaluation.study.terms import MISHEARD
from maitre.actions import context, slots
from maitre.actions.beside import settle
from maitre.actions.current import current_house
from maitre.actions.hear_own import hear_own, left
from maitre.actions.house import House, Visit
from maitre.actions.passing_on import number_to_ring, pass_on
from maitre.actions.situation import latest_responses
from maitre.actions.slots import Events, message_key
from maitre.actions.tasks import record, with_id
from maitre.actions.trouble import WaitingAction
from maitre.booking.draft import Draft, Memory, Step
from maitre.booking.echoing import answer_to_an_echo, with_echoes
from maitre.booking.hearing import hear
from maitre.booking.intent import trusted
from maitre.booking.meaning import Meaning
from maitre.booking.mishearing import misheard
from maitre.booking.wishes import TABLE, Wishes
from maitre.language import consent, replies
from maitre.responders.cues import asks_if_it_is_free

INVITING = ("joke", "their_joke", "suggest_", "tastes_noted")  # responses
AWAY_SECONDS = 30 * 60


class Hear(WaitingAction):
    def name(self) -> str:
        return "action_hear"

    async def act_on(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any, house: House) -> Events:
        if tracker.get_slot("heard") == message_key(tracker):
            return []  # A form that starts runs the mappings again.
        before = slots.read_draft(tracker)
        said = _message(before, tracker, house)
        if own := hear_own(said, before, tracker, house):
            now = _whatever_is_said(tracker, house) | slots.notice_slots(()) | {"confirm": None} | own.slots
            return [*slots.changes(tracker, now), *_turn_slots(tracker, own.move, list(own.tags))]
        ending: dict[str, Any] = {}
        if tracker.slots.get("job"):
            before, ending = left(tracker)
            said = replace(said, said=replace(said.said, asked=None))
        with house.reading(tracker.sender_id) as visit:
            message = _as_heard(said, visit, tracker)
            step, memory = _step(before, message, tracker, house, visit)
        step, memory, beside = await settle(message, step, memory, tracker, house, visit.diary.now.date())
        step = replace(step, draft=step.draft and with_id(step.draft))
        if step.move == "close" and not tracker.active_loop_name:  # A project's own task or form took its place.
            step = replace(step, move="tell")
        if _affects_a_task(before, step):
            with house.noting(tracker.sender_id, tracker.get_latest_input_channel()) as visit:
                _record(visit, step)
        pass_on(message, step, tracker, house)
        now = {
            **_whatever_is_said(tracker, house),
            **ending,
            **slots.draft_slots(step.draft),
            **slots.memory_slots(memory),
            **beside,
            **slots.subject_slots(context.subject_after(message, step)),
            # Rasa drops what a mapping utters, so the action that follows says these.
            **slots.notice_slots(step.notices),
            "confirm": step.confirmed or None,
        }
        if before and step.draft and step.draft.task != before.task:
            now["read_back"] = None
        move = f"respond_and_{step.move}" if step.answers else step.move
        tags = [*step.tags, *[MISHEARD] * (message.said != said.said)]
        return [*slots.changes(tracker, now), *_turn_slots(tracker, move, tags)]

    def recover(self, dispatcher: CollectingDispatcher, tracker: Tracker) -> Events:
        now: dict[str, Any] = {"confirm": None, "notices": []}
        with suppress(Exception):  # The house may be what failed. If not, the apology can give its number.
            now |= _whatever_is_said(tracker, current_house())
        return [*slots.changes(tracker, now), *_turn_slots(tracker, "trouble", [])]


def _whatever_is_said(tracker: Tracker, house: House) -> dict[str, Any]:
    return slots.restaurant_slots(house.restaurant) | {"can_tap": tracker.get_latest_input_channel() != "cmdline"}


def _message(draft: Draft | None, tracker: Tracker, house: House) -> context.Message:
    text, ranking, spans = slots.read_message(tracker, house.restaurant)
    asked = tracker.get_slot("requested_slot") if tracker.get_slot("task") else None
    if asked == "confirm" and draft and not slots.was_read_back(tracker, draft):
        asked = None  # The read-back failed, so a yes would be to something that the guest never saw.
    subject = slots.read_subject(tracker) if _silence(tracker) <= AWAY_SECONDS else None
    questions = house.answerer.questions(text, trusted(text, ranking), spans, subject, asked)
    if len({span.kind for span in spans if span.kind in TABLE}) > 1 and not replies.asks(text):
        questions = [one for one in questions if one.topic != "menu"]  # "I fancy some fish on Friday at 7"
    return context.Message(Wishes(text, tuple(spans), asked), ranking, questions, subject)


def _as_heard(message: context.Message, visit: Visit, tracker: Tracker) -> context.Message:
    if not (rate := visit.settings.get("mishear")):
        return message
    dice, questions = Random(f"{tracker.sender_id} {message_key(tracker)}"), [q.place for q in message.questions]
    return replace(message, said=misheard(message.said, rate, dice, questions))


def _step(
    draft: Draft | None, message: context.Message, tracker: Tracker, house: House, visit: Visit
) -> tuple[Step, Memory]:
    memory, read_back, asked = slots.read_memory(tracker), tracker.get_slot("read_back"), message.said.asked
    if draft is None and (step := number_to_ring(message, tracker, house)):
        return step, replace(memory, misunderstood=0)
    meaning = context.meaning_of(message, draft, house.restaurant)
    invites_a_reaction = any(name.startswith(INVITING) for name in latest_responses(tracker))
    if asked == "confirm" and meaning.yes and invites_a_reaction and consent.may_be_a_reaction(meaning.text):
        meaning = Meaning("affirm", Wishes())  # The form then asks for a clear yes.
    if draft and read_back and visit.book.made_by(read_back["operation"]):
        # The book was written but the reply was lost. Whatever they say now, they must hear of it first.
        return Step("book", draft, confirmed=True), memory
    if answer := answer_to_an_echo(draft, meaning):
        step, memory = answer, replace(memory, misunderstood=0)
    elif asks_if_it_is_free(message.said.text) and not message.follows:
        step, memory = context.whether_free(draft, memory, message.subject, visit.diary, asked)
    else:
        step, memory = hear(draft, memory, meaning, visit.diary, asked=asked, returned=_silence(tracker) > AWAY_SECONDS)
    return with_echoes(draft, meaning, step) if visit.settings.get("confirm_each") else step, memory


def _silence(tracker: Tracker) -> float:
    """Seconds between the guest's last two messages."""
    times = [event["timestamp"] for event in tracker.events if event["event"] == "user"][-2:]
    return times[-1] - times[0]


def _affects_a_task(before: Draft | None, step: Step) -> bool:
    if step.ended or not step.draft:
        return bool(step.ended) or ("fallback" in step.tags and not step.responds)
    return before is None or any(getattr(before, n) != getattr(step.draft, n) for n in ("task", "errand", "refused"))


def _record(visit: Visit, step: Step) -> None:
    """A task's row always says how it stands if the guest says no more."""
    if step.ended:
        record(visit, with_id(step.ended[0]), step.ended[1])
    if step.draft:
        record(visit, step.draft, "refused" if step.draft.refused else "abandoned")
    elif not step.ended:
        visit.log.set_task(uuid.uuid4().hex, "question", "failed", source="log")


def _turn_slots(tracker: Tracker, move: str | None, tags: list[str]) -> Events:
    return [SlotSet("heard", message_key(tracker)), SlotSet("move", move), SlotSet("turn_tags", tags)]
