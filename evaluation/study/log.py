"""Write and look up one conversation's rows in the study tables. The caller owns the transaction."""

from __future__ import annotations

import hashlib
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.bots import Reply
from evaluation.questionnaires.instruments import Instrument
from evaluation.study.tables import REAL_BOOK, answers, conversations, tasks, turns
from evaluation.study.terms import Origin, Outcome, Reaction


@dataclass(frozen=True)
class Conversation:
    id: str
    channel: str
    origin: Origin = "human"
    token_hash: str | None = None
    book_id: str = REAL_BOOK
    clock: str | None = None
    settings: dict[str, Any] | None = None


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
    reaction: Reaction | None = None


class Erased(Exception):
    """A conversation was erased in the middle of a turn, which must not bring it back."""


# Each turn runs these, and building a statement costs more than running it.
_ID = sa.bindparam("conversation")
_CONVERSATION = sa.select(*(conversations.c[name] for name in Conversation.__dataclass_fields__)).where(
    conversations.c.id == _ID
)
_ITS_TURNS = turns.c.conversation_id == _ID
_ONE_TURN = _ITS_TURNS & (turns.c.message_id == sa.bindparam("message"))
_TURNS, _TURN = (sa.select(turns).where(which).order_by(turns.c.id) for which in (_ITS_TURNS, _ONE_TURN))
_COUNT = sa.select(sa.func.count()).select_from(turns).where(_ITS_TURNS)
_LATEST = sa.select(turns.c.message_id).where(_ITS_TURNS).order_by(turns.c.id.desc()).limit(1)
_ADD_TURN, _SET_TURN = turns.insert(), turns.update().where(_ONE_TURN)


@dataclass(frozen=True)
class ConversationLog:
    connection: Connection
    id: str

    def conversation(self) -> Conversation | None:
        row = self._run(_CONVERSATION).first()
        return Conversation(*row) if row else None

    def existing(self) -> Conversation:
        if known := self.conversation():
            return known
        raise Erased(self.id)

    def start(
        self,
        channel: str,
        *,
        origin: Origin = "human",
        token_hash: str | None = None,
        book_id: str = REAL_BOOK,
        clock: str | None = None,
        settings: dict[str, Any] | None = None,
    ) -> Conversation:
        """Return the conversation, adding it if it is new."""
        if known := self.conversation():
            return known
        conversation = Conversation(self.id, channel, origin, token_hash, book_id, clock, settings)
        self.connection.execute(conversations.insert(), vars(conversation) | {"started_at": time.time()})
        return conversation

    def add_turn(self, turn: Turn) -> None:
        values = vars(turn) | {"conversation_id": self.id}
        values |= vars(values.pop("reply"))
        self.connection.execute(_ADD_TURN, values)

    def set_delay(self, message_id: str, seconds: float) -> None:
        self._run(_SET_TURN, message=message_id, delay=seconds)

    def set_spoken(self, message_id: str, confidence: float | None) -> None:
        self._run(_SET_TURN, message=message_id, spoken=True, speech_confidence=confidence)

    def set_reaction(self, message_id: str, reaction: Reaction | None) -> None:
        self._run(_SET_TURN, message=message_id, reaction=reaction)

    def _run(self, statement: Any, **values: Any) -> Any:
        return self.connection.execute(statement, {"conversation": self.id, **values})

    def count_turns(self) -> int:
        return self._run(_COUNT).scalar_one()

    def latest_message_id(self) -> str | None:
        return self._run(_LATEST).scalar()

    def turns(self, *, message_id: str | None = None) -> list[Turn]:
        rows = self._run(_TURNS) if message_id is None else self._run(_TURN, message=message_id)
        return [_turn(row) for row in rows]

    def outcome_of(self, task: str) -> Outcome | None:
        return self.connection.execute(sa.select(tasks.c.outcome).where(tasks.c.id == task)).scalar()

    def set_task(self, task: str, kind: str, outcome: Outcome, *, source: str, reference: str | None = None) -> None:
        """Record how a task stands. A completed task stays completed, whatever goes wrong afterwards."""
        now = time.time()
        state = {"kind": kind, "outcome": outcome, "reference": reference, "updated_at": now}
        standing = self.outcome_of(task)
        if standing is None:
            new = {"id": task, "conversation_id": self.id, "source": source, "started_at": now}
            self.connection.execute(tasks.insert(), new | state)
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


def hashed(token: str) -> str:
    """As `token_hash` is stored."""
    return hashlib.sha256(token.encode()).hexdigest()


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
        row.reaction,
    )
