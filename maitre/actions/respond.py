"""The one action for all that is no step of a booking."""

from __future__ import annotations

import uuid
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from evaluation.choosing.log import record_choice
from evaluation.choosing.policy import FALLBACK
from evaluation.metrics.encoder import load_encoder
from maitre.actions import guest, slots
from maitre.actions.house import House, Visit
from maitre.actions.saying import buttons_for
from maitre.actions.situation import latest_pictures, read_aside, situation_of
from maitre.actions.slots import Events
from maitre.actions.trouble import WaitingAction
from maitre.database.offsets import offsets_in_force
from maitre.responders.acquaintance import OFFER, Acquaintance
from maitre.responders.candidate import Candidate, Situation
from maitre.responders.choices import OF_A_PICTURE
from maitre.responders.clauses import ASKING
from maitre.responders.fallback import NOT_UNDERSTOOD, fallback_for
from maitre.responders.framing import framed
from maitre.responders.lines import DONT_KNOW, Line, is_a_refusal
from maitre.responders.panel import Verdict
from maitre.responders.pictures import illustrate
from maitre.responders.wording import Wording
from maitre.restaurant.enquiries import note_question

ANSWERING = ("retrieval", "recommendation")


class Respond(WaitingAction):
    def name(self) -> str:
        return "action_respond"

    async def act_on(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any, house: House) -> Events:
        restaurant, panel, channel = house.restaurant, house.panel, tracker.get_latest_input_channel()
        with house.reading(tracker.sender_id) as visit:
            today, offsets = visit.diary.now.date(), offsets_in_force(visit.log.connection)
            # A test must get the same reply each time, and a study's arm must be what its plan says.
            is_a_real_guest = visit.conversation.origin == "human" and visit.conversation.settings is None
        known, in_task = guest.read_acquaintance(tracker) or Acquaintance(), bool(tracker.get_slot("task"))
        situation = situation_of(tracker, restaurant, today, known, read_aside(tracker), in_task=in_task)
        wording = Wording(domain.get("responses", {}), tracker.slots, [said.bot for said in situation.earlier], channel)
        dice, explore = Random(f"{tracker.sender_id} {slots.message_key(tracker)}"), restaurant.replies.explore
        fallback = fallback_for(situation, _left_by_the_booking(tracker))
        verdict = await panel.reply(situation, fallback, wording, offsets, explore * is_a_real_guest, dice)
        lines = framed(verdict.winner, verdict.text, situation)
        with house.noting(tracker.sender_id, channel) as visit:
            _record(verdict, situation, slots.message_key(tracker), visit)
        _say(dispatcher, tracker, lines, wording, situation)
        if any(line.name == OFFER for line in lines) and known.keeping == "unasked":
            known = replace(known, keeping="offered")
        return slots.changes(tracker, guest.acquaintance_slots(known) | _after(verdict.winner, tracker))


def _left_by_the_booking(tracker: Tracker) -> list[Line]:
    """In a task, or with any other move, another action says the notices."""
    notices = (
        slots.read_notices(tracker) if tracker.get_slot("move") == "respond" and not tracker.get_slot("task") else []
    )
    return [Line(notice.name, {name: str(value) for name, value in notice.values.items()}) for notice in notices]


def _is_stumped(winner: Candidate) -> bool:
    return any(line == DONT_KNOW or line.name in NOT_UNDERSTOOD or is_a_refusal(line.name) for line in winner.lines)


def _after(winner: Candidate, tracker: Tracker) -> dict[str, Any]:
    """The booking may have counted as a failure a message that a responder then understood."""
    tags, after = list(tracker.get_slot("turn_tags")), slots.subject_slots(winner.subject) if winner.subject else {}
    if _is_stumped(winner):
        return after | {"turn_tags": list(dict.fromkeys([*tags, "fallback"]))}
    if tracker.get_slot("move") != "respond":
        return after
    tags = [tag for tag in tags if tag != "fallback"]
    if any(line.name == "help" for line in winner.lines):
        tags = list(dict.fromkeys([*tags, "help"]))
    return after | {"turn_tags": tags} | slots.memory_slots(replace(slots.read_memory(tracker), misunderstood=0))


def _record(verdict: Verdict, situation: Situation, message: str, visit: Visit) -> None:
    winner, chat = verdict.winner, visit.log.id
    record_choice(visit.log.connection, chat, message, verdict.considered)
    is_stumped, is_a_question = _is_stumped(winner), verdict.responder in ANSWERING or DONT_KNOW in winner.lines
    if is_a_question or (is_stumped and not situation.in_task):
        visit.log.set_task(uuid.uuid4().hex, "question", "failed" if is_stumped else "completed", source="log")
    for question, follows in winner.unanswered:
        note_question(visit.book, chat, question, follows=follows)
    is_lost = is_stumped and not winner.unanswered and (verdict.responder == FALLBACK or winner.fit < 0.5)
    if is_lost and ASKING.search(situation.text):
        note_question(visit.book, chat, situation.text, intent=situation.intent)


def _say(
    dispatcher: CollectingDispatcher, tracker: Tracker, lines: Sequence[Line], wording: Wording, situation: Situation
) -> None:
    restaurant, texts = situation.restaurant, [wording.of(line) for line in lines]
    unwanted = [dish.name for dish in restaurant.menu if dish.picture and situation.tastes.bar(dish, restaurant.menu)]
    unwanted = [] if OF_A_PICTURE.search(situation.text) else [*unwanted, *latest_pictures(tracker)]
    pictures = illustrate(texts, restaurant, asked=situation.text, encoder=load_encoder(), unwanted=unwanted)
    for line, text, shown in zip(lines, texts, pictures, strict=True):
        if line.text is not None:
            dispatcher.utter_message(text=text, **shown)
        else:
            chosen = text if wording.has_variants(line) else None
            buttons = buttons_for(tracker, line.buttons)
            dispatcher.utter_message(chosen, response=f"utter_{line.name}", buttons=buttons, **line.values, **shown)
