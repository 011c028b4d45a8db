"""Tell cheaply whether anything that an analysis reads has changed."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.study.marking import TURN_IS_MARKED
from evaluation.study.tables import answers, assignments, conversations, studies, tasks, turns

_count, _latest = sa.func.count, sa.func.max
# The lengths change when someone's details are blotted out of other people's turns.
_LENGTHS = [sa.func.sum(sa.func.length(sa.cast(column, sa.Text))) for column in (turns.c.text, turns.c.messages)]
_TURNS = sa.select(_count(), _count(turns.c.delay), _count(turns.c.spoken), _latest(turns.c.replied_at), *_LENGTHS)
# A row that is added moves the latest time, and one that is only deleted moves the count. Marks and reports
# are read whole, since two changes could cancel out in a sum.
_OTHERS = (
    sa.select(_count(), _latest(conversations.c.started_at)),
    sa.select(_count(), _latest(tasks.c.updated_at)),
    sa.select(_count(), _latest(answers.c.answered_at)),
    sa.select(conversations.c.id, conversations.c.marked_success)
    .where(conversations.c.marked_success.is_not(None))
    .order_by(conversations.c.id),
    sa.select(turns.c.id, turns.c.reaction, turns.c.misunderstood, turns.c.sensible, turns.c.specific)
    .where(turns.c.reaction.is_not(None) | TURN_IS_MARKED)
    .order_by(turns.c.id),
    *(
        sa.select(*(sa.cast(column, sa.Text) for column in table.c)).order_by(*table.primary_key)
        for table in (assignments, studies)
    ),
)


@dataclass(frozen=True)
class Fingerprint:
    turns: int
    digest: str


def fingerprint(connection: Connection) -> Fingerprint:
    totals = connection.execute(_TURNS).one()
    rows = [totals, *(row for query in _OTHERS for row in connection.execute(query))]
    return Fingerprint(totals[0], hashlib.sha256(ascii(list(map(tuple, rows))).encode()).hexdigest())
