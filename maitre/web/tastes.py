"""Tell a browser of its guest's tastes only when they change, so that a stale tab can't bring back forgotten ones."""

from __future__ import annotations

from sqlalchemy.engine import Connection

from maitre.restaurant.kept_tastes import kept_for

MOST_WAITING = 1000


class TasteChanges:
    """A turn may fail after it has changed them. Then the next one that gets through tells of the change."""

    def __init__(self) -> None:
        self._before: dict[str, str | None] = {}

    def before_turn(self, connection: Connection, conversation: str) -> None:
        if conversation not in self._before:
            self._before[conversation] = kept_for(connection, conversation)
        if len(self._before) > MOST_WAITING:
            del self._before[next(iter(self._before))]

    def after_turn(self, connection: Connection, conversation: str) -> str | None:
        tastes = kept_for(connection, conversation)
        return None if tastes == self._before.pop(conversation, tastes) else tastes
