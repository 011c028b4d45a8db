"""Write and look up a study's participants and their chats. The caller owns the transaction."""

from __future__ import annotations

import secrets
import time
import uuid
from dataclasses import asdict, dataclass, replace
from random import Random
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.study.assigning import deal, draw_sequence
from evaluation.study.plan import Plan
from evaluation.study.tables import assignments, participants, studies
from evaluation.study.terms import REFERENCE_DIGITS, REFERENCE_LETTERS, Origin

CODE_SIGNS, CODE_LENGTH = REFERENCE_LETTERS + REFERENCE_DIGITS, 8


@dataclass(frozen=True)
class Participant:
    id: str
    study: str
    label: str | None
    secret: str
    origin: Origin
    sequence: int
    consent: int | None
    code: str
    joined_at: float


@dataclass(frozen=True)
class Assignment:
    conversation_id: str
    participant_id: str
    position: int
    arm: str
    card: str | None = None
    goal: str | None = None
    key: dict[str, str] | None = None
    booked: dict[str, str | None] | None = None
    reported: dict[str, str | None] | None = None
    ended_at: float | None = None
    finished_at: float | None = None


class PlanChanged(Exception):
    """Its argument names the parts that differ from those that earlier participants met."""


@dataclass(frozen=True)
class Register:
    connection: Connection
    plan: Plan

    def open(self, consent: str, keep_days: int | None) -> int:
        """Store the plan, and return the consent text's number. Once anyone has joined, only the sample may change."""
        plan, ours = self.plan, studies.c.name == self.plan.name
        row = self.connection.execute(sa.select(studies).where(ours)).first()
        if row is None:
            blank = {"amendments": [], "consents": [], "erased": {}, "started_at": time.time()}
            self.connection.execute(studies.insert().values(name=plan.name, plan=asdict(plan), **blank))
            return self.open(consent, keep_days)
        before, amendments, joined = Plan.from_json(row.plan), row.amendments, sum(self._drawn().values())
        now = vars(replace(plan, participants=before.participants))
        if joined and (changed := [part for part, value in vars(before).items() if now[part] != value]):
            raise PlanChanged(changed)
        if joined and before.participants != plan.participants:
            amendments += [{"at": time.time(), "from": before.participants, "to": plan.participants, "joined": joined}]
        consents = list(dict.fromkeys([*row.consents, consent]))
        values = {"plan": asdict(plan), "amendments": amendments, "consents": consents, "keep_days": keep_days}
        self.connection.execute(studies.update().where(ours).values(values))
        return consents.index(consent)

    def give_code(self, code: str) -> None:
        """To all who have yet to be shown theirs."""
        waiting = assignments.c.finished_at.is_(None) & (assignments.c.position < self.plan.chats)
        unfinished = participants.c.id.in_(sa.select(assignments.c.participant_id).where(waiting))
        self.connection.execute(participants.update().where(self._ours, unfinished).values(code=code))

    def enrol(
        self, label: str | None, dice: Random, *, origin: Origin, consent: int | None = None, code: str | None = None
    ) -> Participant:
        """Whoever has this label already, or else a new participant. Each origin is balanced on its own."""
        if label and (known := self.labelled(label)):
            return known
        person = Participant(
            id=uuid.uuid4().hex,
            study=self.plan.name,
            label=label,
            secret=secrets.token_urlsafe(24),
            origin=origin,
            sequence=draw_sequence(self.plan, self._drawn(participants.c.origin == origin), dice),
            consent=consent,
            code=code or "".join(secrets.choice(CODE_SIGNS) for _ in range(CODE_LENGTH)),
            joined_at=time.time(),
        )
        self.connection.execute(participants.insert(), vars(person))
        for position, (arm, card) in enumerate(deal(self.plan, person.sequence, dice)):
            self.assign(person, position, arm, card)
        return person

    def assign(self, person: Participant, position: int, arm: str, card: str | None = None) -> Assignment:
        chat = Assignment(uuid.uuid4().hex, person.id, position, arm, card)
        self.connection.execute(assignments.insert(), vars(chat))
        return chat

    def update(self, chat: Assignment, **values: Any) -> Assignment:
        which = assignments.c.conversation_id == chat.conversation_id
        self.connection.execute(assignments.update().where(which).values(values))
        return replace(chat, **values)

    def labelled(self, label: str) -> Participant | None:
        return self._participant(participants.c.label == label)

    def holding(self, secret: str) -> Participant | None:
        return self._participant(participants.c.secret == secret)

    def chats_of(self, person: Participant) -> list[Assignment]:
        theirs = sa.select(assignments).where(assignments.c.participant_id == person.id)
        return [Assignment(*row) for row in self.connection.execute(theirs.order_by(assignments.c.position))]

    def chat(self, conversation: str) -> Assignment | None:
        """None for a chat of another study, or of none."""
        query = sa.select(assignments).join(participants).where(self._ours)
        row = self.connection.execute(query.where(assignments.c.conversation_id == conversation)).first()
        return Assignment(*row) if row else None

    @property
    def _ours(self) -> Any:
        return participants.c.study == self.plan.name

    def _participant(self, which: Any) -> Participant | None:
        row = self.connection.execute(sa.select(participants).where(self._ours, which)).first()
        return Participant(*row) if row else None

    def _drawn(self, *which: Any) -> dict[int, int]:
        sequence = participants.c.sequence
        query = sa.select(sequence, sa.func.count()).where(self._ours, *which).group_by(sequence)
        return {row[0]: row[1] for row in self.connection.execute(query)}
