"""Who joined a study and how far they got, for paying them. It names no arm, and holds nothing that signs anyone in."""

from __future__ import annotations

from dataclasses import dataclass

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.study.plan import Plan
from evaluation.study.tables import assignments, participants, turns


@dataclass(frozen=True)
class Entry:
    """`started` and `finished` count the chats that the plan asks for. `finished_at` is None until all are."""

    id: str
    label: str | None
    joined_at: float
    code: str
    started: int
    finished: int
    finished_at: float | None


def roster(connection: Connection, plan: Plan, origin: str) -> list[Entry]:
    """The latest to join come first."""
    person = [participants.c[name] for name in ("id", "label", "joined_at", "code")]
    wrote = sa.exists().where(turns.c.conversation_id == assignments.c.conversation_id)
    finished = sa.func.count(assignments.c.finished_at)
    query = (
        sa.select(
            *person,
            sa.func.count(sa.case((wrote, 1))),
            finished,
            sa.case((finished == plan.chats, sa.func.max(assignments.c.finished_at))),
        )
        .select_from(participants.join(assignments))
        .where(participants.c.study == plan.name, participants.c.origin == origin, assignments.c.position < plan.chats)
    )
    order = (participants.c.joined_at.desc(), participants.c.id)
    return [Entry(*row) for row in connection.execute(query.group_by(*person).order_by(*order))]
