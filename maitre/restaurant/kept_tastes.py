"""The text that a chat's browser keeps of the guest's tastes. The caller owns the transaction."""

from __future__ import annotations

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from maitre.database.tables import kept_tastes

FORGOTTEN = ""
_ITS_OWN = kept_tastes.c.conversation_id == sa.bindparam("conversation")
_KEPT = sa.select(kept_tastes.c.tastes).where(_ITS_OWN)


def kept_for(connection: Connection, conversation: str) -> str | None:
    """None where the browser brought nothing, and nothing has been said of it since."""
    return connection.execute(_KEPT, {"conversation": conversation}).scalar()


def keep_for(connection: Connection, conversation: str, tastes: str) -> None:
    connection.execute(kept_tastes.delete().where(_ITS_OWN), {"conversation": conversation})
    connection.execute(kept_tastes.insert(), {"conversation_id": conversation, "tastes": tastes})
