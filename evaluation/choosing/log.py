"""Write and read how each reply was chosen. The caller owns the transaction."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.choosing.record import Considered
from evaluation.study.tables import assignments, choices, conversations, turns
from evaluation.study.terms import ORIGINS
from evaluation.text import encodable

STUDIES = "studies"
ROWS_AT_ONCE = 1000

# A turn runs these, and building a statement costs more than running it.
_OF_A_CHAT = choices.c.conversation_id == sa.bindparam("conversation")
_REMOVE = choices.delete().where(_OF_A_CHAT, choices.c.message_id == sa.bindparam("message"))
_ADD = choices.insert()

_CANDIDATES = sa.cast(choices.c.candidates, sa.Text)  # So that one damaged cell doesn't fail the whole query.
_READ = sa.select(choices.c.message_id, _CANDIDATES).where(_OF_A_CHAT).order_by(choices.c.id)
_SENT = choices.join(conversations).join(
    turns, (turns.c.conversation_id == choices.c.conversation_id) & (turns.c.message_id == choices.c.message_id)
)
_IN_A_STUDY = sa.exists().where(assignments.c.conversation_id == conversations.c.id)


@dataclass(frozen=True)
class ChosenReply:
    """`candidates` is empty where the row is damaged."""

    chat: str
    candidates: Sequence[Considered]
    reaction: str | None


def record_choice(
    connection: Connection, conversation_id: str, message_id: str, considered: Sequence[Considered]
) -> None:
    """The conversation must have its row. A message that is taken again after a crash replaces its choice."""
    connection.execute(_REMOVE, {"conversation": conversation_id, "message": message_id})
    candidates = [vars(one) for one in considered]
    connection.execute(_ADD, {"conversation_id": conversation_id, "message_id": message_id, "candidates": candidates})


def choices_in(connection: Connection, conversation_id: str) -> dict[str, list[Considered]]:
    """By message id, in order. A row that is not as `record_choice` writes it has no candidates."""
    rows = connection.execute(_READ, {"conversation": conversation_id})
    return {message_id: _candidates(stored) for message_id, stored in rows}


def replies_of(connection: Connection, origin: str) -> Iterator[ChosenReply]:
    """Those that were sent in the chats of one origin, outside any study."""
    query = sa.select(choices.c.conversation_id, _CANDIDATES, turns.c.reaction).select_from(_SENT)
    query = query.where(conversations.c.origin == origin, ~_IN_A_STUDY).order_by(choices.c.id)
    for rows in connection.execute(query.execution_options(stream_results=True)).partitions(ROWS_AT_ONCE):
        yield from (ChosenReply(chat, _candidates(stored), reaction) for chat, stored, reaction in rows)


def count_others(connection: Connection, origin: str) -> dict[str, int]:
    """The replies that `replies_of` leaves out: those of studies, and the rest by origin."""
    counting = sa.select(sa.func.count()).select_from(_SENT)
    kinds = {other: (conversations.c.origin == other) & ~_IN_A_STUDY for other in ORIGINS if other != origin}
    kinds[STUDIES] = _IN_A_STUDY
    counts = {kind: connection.execute(counting.where(which)).scalar_one() for kind, which in kinds.items()}
    return {kind: count for kind, count in counts.items() if count}


def _candidates(stored: Any) -> list[Considered]:
    """SQLite lets a cell hold anything."""
    try:
        candidates = [Considered(**one) for one in json.loads(stored, object_hook=_encodable)]
        is_sound = all(map(_is_sound, candidates)) and sum(one.chosen for one in candidates) == 1
    except (TypeError, ValueError, OverflowError, RecursionError):
        return []
    return candidates if is_sound else []


def _encodable(fields: dict[str, Any]) -> dict[str, Any]:
    """A generator's JSON can hold half of a surrogate pair, and UTF-8 can't."""
    return {name: encodable(x) if isinstance(x, str) else x for name, x in fields.items()}


def _is_sound(one: Considered) -> bool:
    texts = (one.responder, one.text, one.dropped or "", one.reason or "")
    return (
        all(isinstance(text, str) for text in texts)
        and all(math.isfinite(part or 0) for part in (one.relevance, one.judge, one.offset))
        and 0 <= one.propensity <= 1
        and (not one.chosen or (one.contends and one.propensity > 0))
    )
