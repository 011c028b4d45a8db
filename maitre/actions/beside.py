"""What a message does beside its step of a task: to the memory of tastes, and to whether a responder is to speak."""

from __future__ import annotations

from datetime import date
from typing import Any, NamedTuple

from rasa_sdk import Tracker

from maitre.actions import context, guest, slots
from maitre.actions.house import House
from maitre.actions.routing import Hearing, Route
from maitre.actions.situation import Aside, aside_slots, latest_responses, message_before, situation_of
from maitre.booking.draft import Memory, Step
from maitre.booking.hearing import hear
from maitre.booking.wishes import Wishes
from maitre.responders.acquaintance import Acquaintance, Context, take_in


class Settled(NamedTuple):
    step: Step
    memory: Memory
    slots: dict[str, Any]


async def settle(
    message: context.Message, step: Step, memory: Memory, tracker: Tracker, house: House, today: date
) -> Settled:
    """`step` and `memory` are what the booking made of the message."""
    restaurant, before = house.restaurant, slots.read_draft(tracker)
    met = guest.read_acquaintance(tracker) or _on_arrival(tracker, house)
    known, news = take_in(met, message.said.text, restaurant, _context(message, tracker, house))
    hearing, aside = Hearing(message, before, step, news), Aside(message.subject, message.said.asked, news)
    if not hearing.is_plainly_a_step:
        situation = situation_of(tracker, restaurant, today, known, aside, in_task=before is not None)
        way = hearing.route(await house.panel.quick_offers(situation))
        step, memory = _as_an_aside(hearing, tracker, house) if way is Route.INSTEAD else (hearing.taken(way), memory)
    step, memory = guest.without_the_forgotten(step, memory, news, restaurant)
    step, known = guest.with_allergies(step, known, memory, restaurant)
    guest.tell_the_browser(met, known, news, tracker, house)
    return Settled(step, memory, guest.acquaintance_slots(known) | aside_slots(aside if step.responds else None))


def _on_arrival(tracker: Tracker, house: House) -> Acquaintance:
    with house.reading(tracker.sender_id) as visit:
        return guest.on_arrival(visit)


def _context(message: context.Message, tracker: Tracker, house: House) -> Context:
    spoken_of = message.subject.choice.dishes if message.subject and not message.subject.age else ()
    in_view = [dish for dish in house.restaurant.menu if dish.name in spoken_of]
    return Context(in_view, latest_responses(tracker), bool(tracker.get_slot("task")), message_before(tracker))


def _as_an_aside(hearing: Hearing, tracker: Tracker, house: House) -> tuple[Step, Memory]:
    """ "What am I allergic to?" is no note for the kitchen."""
    said, draft = hearing.message.said, hearing.before
    meaning = context.only_asking(Wishes() if hearing.news.request or draft else said)
    with house.reading(tracker.sender_id) as visit:
        return hear(draft, slots.read_memory(tracker), meaning, visit.diary, asked=said.asked)
