"""The parts of a home that are never pooled: each study and the chats outside any, by origin."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.study.plan import Plan
from evaluation.study.tables import assignments, conversations, participants, studies, turns
from evaluation.study.terms import NO_STUDY, ORIGINS

CHATS = conversations.outerjoin(assignments, assignments.c.conversation_id == conversations.c.id).outerjoin(
    participants, participants.c.id == assignments.c.participant_id
)


@dataclass(frozen=True)
class Scope:
    """`plan` is None outside any study. `chats` counts those in which the user wrote something."""

    plan: Plan | None
    origin: str
    chats: int = 0
    joined: int = 0

    @property
    def study(self) -> str:
        return self.plan.name if self.plan else NO_STUDY

    @property
    def holds(self) -> Any:
        """A condition on `CHATS`."""
        study = participants.c.study == self.plan.name if self.plan else participants.c.study.is_(None)
        return study & (conversations.c.origin == self.origin) & any_turn()


def any_turn(*which: Any) -> Any:
    return sa.exists().where(turns.c.conversation_id == conversations.c.id, *which).correlate(conversations)


def scopes_in(connection: Connection) -> list[Scope]:
    """Chats outside any study come first, and then the latest study. Each has people's, even if there are none."""
    kinds = (participants.c.study, conversations.c.origin)
    chats = _counts(
        connection, sa.select(*kinds, sa.func.count()).select_from(CHATS).where(any_turn()).group_by(*kinds)
    )
    kinds = (participants.c.study, participants.c.origin)
    joined = _counts(connection, sa.select(*kinds, sa.func.count()).group_by(*kinds))
    stored = connection.execute(sa.select(studies.c.plan).order_by(studies.c.started_at.desc())).scalars()
    plans = {None: None} | {plan.name: plan for plan in map(Plan.from_json, stored)}
    return [
        Scope(plan, origin, chats[name, origin], joined[name, origin])
        for name, plan in plans.items()
        for origin in ORIGINS
        if origin == "human" or chats[name, origin] or joined[name, origin]
    ]


def _counts(connection: Connection, query: Any) -> Counter[tuple[str | None, str]]:
    return Counter({(study, origin): count for study, origin, count in connection.execute(query)})
