"""Write and read how each reply was chosen. The caller owns the transaction."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.choosing.record import Considered
from evaluation.study.tables import choices

# A turn runs these, and building a statement costs more than running it.
_OF_A_CHAT = choices.c.conversation_id == sa.bindparam("conversation")
_REMOVE = choices.delete().where(_OF_A_CHAT, choices.c.message_id == sa.bindparam("message"))
_ADD = choices.insert()
_READ = sa.select(choices.c.message_id, choices.c.candidates).where(_OF_A_CHAT).order_by(choices.c.id)


def record_choice(
    connection: Connection, conversation_id: str, message_id: str, considered: Sequence[Considered]
) -> None:
    """The conversation must have its row. A message that is taken again after a crash replaces its choice."""
    connection.execute(_REMOVE, {"conversation": conversation_id, "message": message_id})
    candidates = [vars(one) for one in considered]
    connection.execute(_ADD, {"conversation_id": conversation_id, "message_id": message_id, "candidates": candidates})


def choices_in(connection: Connection, conversation_id: str) -> dict[str, list[Considered]]:
    """By message id, in order."""
    rows = connection.execute(_READ, {"conversation": conversation_id})
    return {message_id: candidates_of(stored) for message_id, stored in rows}


def candidates_of(stored: list[dict[str, Any]]) -> list[Considered]:
    return [Considered(**one) for one in stored]
