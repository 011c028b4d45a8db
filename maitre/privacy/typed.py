"""What a chat that booked nothing tells of its guest."""

from __future__ import annotations

import json

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.study.tables import turns
from maitre.database.tables import events
from maitre.language.phones import full_number
from maitre.privacy.details import numbers_in
from maitre.privacy.guests import Name, name_of
from maitre.restaurant.description import Restaurant


def own_number(restaurant: Restaurant) -> str | None:
    return full_number(restaurant.phone, restaurant.phone_region)


def last_number(connection: Connection, restaurant: Restaurant, chat: str) -> str | None:
    """An earlier one was put right."""
    said = sa.select(turns.c.text).where(turns.c.conversation_id == chat).order_by(turns.c.id.desc())
    texts, ours = connection.execute(said).scalars().all(), own_number(restaurant)
    numbers = (number for text in texts for number in reversed(numbers_in(text, restaurant.phone_region).values()))
    return next((number for number in numbers if number != ours), None)


def last_name(connection: Connection, chat: str) -> Name:
    """Empty where the bot heard none."""
    slots = sa.select(events.c.data).where(
        events.c.sender_id == chat, events.c.type_name == "slot", events.c.action_name == "name"
    )
    values = (
        json.loads(data).get("value") for data in connection.execute(slots.order_by(events.c.id.desc())).scalars()
    )
    return name_of(next(iter([value for value in values if isinstance(value, str)]), ""))
