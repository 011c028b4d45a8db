"""Write and look up one conversation's rows in the study tables. The caller owns the transaction."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.bots import Reply
from evaluation.questionnaires.instruments import Instrument
from evaluation.study.tables import REAL_BOOK, answers, conversations, tasks, turns
from evaluation.study.terms import Origin, Outcome


@dataclass(frozen=True)
class Conversation:
    id: str
    channel: str
    origin: Origin = "human"
    token_hash: str | None = None
    book_id: str = REAL_BOOK
    clock: str | None = None


@dataclass(frozen=True)
class Turn:
    """One message of the guest's, and the reply to it."""

    message_id: str
    text: str
    reply: Reply
    received_at: float
    replied_at: float
    intent: str | None = None
    confidence: float | None = None
    tags: Sequence[str] = ()
    model_id: str | None = None


@dataclass(frozen=True)
class ConversationLog:
    connection: Connection
    id: str

    def conversation(self) -> Conversation | None:
        columns = [conversations.c[name] for name in Conversation.__dataclass_fields__]
        row = self.connection.execute(sa.select(*columns).where(conversations.c.id == self.id)).first()
        return Conversation(*row) if row else None

    def start(
        self,
        channel: str,
        *,
        origin: Origin = "human",
        token_hash: str | None = None,
        book_id: str = REAL_BOOK,
        clock: str | None = None,
    ) -> Conversation:
        """Return the conversation, adding it if it is new."""
        if known := self.conversation():
            return known
        conversation = Conversation(self.id, channel, origin, token_hash, book_id, clock)
        self.connection.execute(conversations.insert().values(**asdict(conversation), started_at=time.time()))
        return conversation

    def add_turn(self, turn: Turn) -> None:
        values = asdict(turn)
        values.update(values.pop("reply"), conversation_id=self.id)
        self.connection.execute(turns.insert().values(values))

    def set_delay(self, message_id: str, seconds: float) -> None:
        self._set(message_id, delay=seconds)

    def set_spoken(self, message_id: str, confidence: float | None) -> None:
        self._set(message_id, spoken=True, speech_confidence=confidence)

    def _set(self, message_id: str, **values: Any) -> None:
        mine = (turns.c.conversation_id == self.id) & (turns.c.message_id == message_id)
        self.connection.execute(turns.update().where(mine).values(values))

    def count_turns(self) -> int:
        query = sa.select(sa.func.count()).select_from(turns).where(turns.c.conversation_id == self.id)
        return self.connection.execute(query).scalar_one()

    def latest_message_id(self) -> str | None:
        query = sa.select(turns.c.message_id).where(turns.c.conversation_id == self.id).order_by(turns.c.id.desc())
        return self.connection.execute(query.limit(1)).scalar()

    def turns(self, *, message_id: str | None = None) -> list[Turn]:
        query = sa.select(turns).where(turns.c.conversation_id == self.id).order_by(turns.c.id)
        if message_id is not None:
            query = query.where(turns.c.message_id == message_id)
        return [_turn(row) for row in self.connection.execute(query)]

    def set_task(self, task: str, kind: str, outcome: Outcome, *, source: str, reference: str | None = None) -> None:
        """Record how a task stands. A completed task stays completed, whatever goes wrong afterwards."""
        now = time.time()
        state = {"kind": kind, "outcome": outcome, "reference": reference, "updated_at": now}
        standing = self.connection.execute(sa.select(tasks.c.outcome).where(tasks.c.id == task)).scalar()
        if standing is None:
            new = {"id": task, "conversation_id": self.id, "source": source, "started_at": now}
            self.connection.execute(tasks.insert().values(**new, **state))
        elif standing != "completed":
            self.connection.execute(tasks.update().where(tasks.c.id == task).values(state))

    def add_answers(
        self, instrument: Instrument, given: Sequence[float | None], *, finished: bool = True
    ) -> float | None:
        """Store a form and return its score, if it has one. An unfinished form is replaced by the next."""
        instrument.check(given)
        score = instrument.score(given) if finished and instrument.is_scorable(given) else None
        mine = (answers.c.conversation_id == self.id) & (answers.c.instrument == instrument.name)
        if any(answer is not None for answer in given):
            self.connection.execute(answers.delete().where(mine & answers.c.score.is_(None)))
        self.connection.execute(
            answers.insert().values(
                conversation_id=self.id,
                instrument=instrument.name,
                wording=instrument.wording,
                answers=list(given),
                score=score,
                answered_at=time.time(),
            )
        )
        return score


def _turn(row: Any) -> Turn:
    reply = Reply(row.messages, row.expects, row.task_ended)
    return Turn(
        row.message_id,
        row.text,
        reply,
        row.received_at,
        row.replied_at,
        row.intent,
        row.confidence,
        row.tags,
        row.model_id,
    )
