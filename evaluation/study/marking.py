"""Store a reader's marks on a chat and its turns. The caller owns the transaction."""

from __future__ import annotations

from collections.abc import Mapping

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.study.scopes import any_turn
from evaluation.study.tables import conversations, turns
from evaluation.study.terms import MESSAGE_MARKS, REPLY_MARKS

TURN_IS_MARKED = sa.or_(*(turns.c[name].is_not(None) for name in (*MESSAGE_MARKS, *REPLY_MARKS)))
IS_MARKED = conversations.c.marked_success.is_not(None) | any_turn(TURN_IS_MARKED)


def mark_success(connection: Connection, chat: str, success: bool | None) -> None:
    """None takes the mark away."""
    connection.execute(conversations.update().where(conversations.c.id == chat).values(marked_success=success))


def mark_turn(connection: Connection, chat: str, turn: int, marks: Mapping[str, bool | None]) -> None:
    """Marks that aren't named stay as they are, and so does a turn of another chat."""
    connection.execute(turns.update().where(turns.c.conversation_id == chat, turns.c.id == turn).values(dict(marks)))
