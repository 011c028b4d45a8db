"""Find a home's chats by their words, arm, rating, outcome, reactions and marks. The database does the work."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.questionnaires.instruments import INSTRUMENTS, Instrument
from evaluation.study.marking import IS_MARKED
from evaluation.study.outcomes import outcome_of, replaces_tasks
from evaluation.study.scopes import CHATS, Scope, any_turn
from evaluation.study.tables import answers, assignments, conversations, participants, tasks, turns

ANY, NONE = "any", "none"
# Shares of the way from a scale's worst score to its best. They split five stars into 1 and 2, 3, and 4 and 5.
RATINGS = {"low": (0.0, 0.5), "middling": (0.5, 0.75), "high": (0.75, 2.0)}
NEWEST_FIRST = (conversations.c.started_at.desc(), conversations.c.id.desc())
# PostgreSQL stores a null character or half of a surrogate pair in JSON, but refuses to read one out.
UNREADABLE = r"\\u0000|\\ud[89ab]..(?!\\ud[c-f])|(?<!\\ud[89ab]..)\\ud[c-f].."


@dataclass(frozen=True)
class Search:
    """An empty field lets every chat through.

    text: in a message of either side's, in any case. rating: one of `RATINGS`, or `NONE`.
    outcome: of any of its tasks, or `NONE`. reaction: to any reply, or `ANY`. participant: their row's id.
    """

    text: str = ""
    arm: str = ""
    rating: str = ""
    outcome: str = ""
    reaction: str = ""
    participant: str = ""
    unmarked: bool = False


@dataclass(frozen=True)
class Finder:
    connection: Connection
    scope: Scope
    search: Search

    def page(self, start: int, size: int) -> tuple[list[str], int]:
        """Some of the chats' ids, the newest first, and the count of all."""
        query = self._query().add_columns(sa.func.count().over()).order_by(*NEWEST_FIRST)
        rows = self.connection.execute(query.offset(start).limit(size)).all()
        return [chat for chat, _ in rows], rows[0][1] if rows else 0

    def next_unmarked(self, after: str = "") -> str | None:
        """The one below this chat in the list, or else the first. Never this chat itself."""
        finder = replace(self, search=replace(self.search, unmarked=True))
        started = sa.select(conversations.c.started_at).where(conversations.c.id == after)
        order: tuple[Any, ...] = NEWEST_FIRST
        if (moment := self.connection.execute(started).scalar()) is not None:
            order = (sa.tuple_(conversations.c.started_at, conversations.c.id) > sa.tuple_(moment, after), *order)
        query = finder._query().where(conversations.c.id != after).order_by(*order)
        return self.connection.execute(query.limit(1)).scalar()

    def excerpts(self, chats: Sequence[str]) -> dict[str, int]:
        """The id of each chat's first turn, or of the first that has the text."""
        query = sa.select(turns.c.conversation_id, sa.func.min(turns.c.id)).where(turns.c.conversation_id.in_(chats))
        query = query.where(self._says()) if self.search.text else query
        return {row[0]: row[1] for row in self.connection.execute(query.group_by(turns.c.conversation_id))}

    def _query(self) -> Any:
        return sa.select(conversations.c.id).select_from(CHATS).where(self.scope.holds, *self._conditions())

    def _conditions(self) -> Iterator[Any]:
        search = self.search
        if search.arm:
            yield assignments.c.arm == search.arm
        if search.participant:
            yield participants.c.id == search.participant
        if search.rating:
            yield _rated(search.rating)
        if search.outcome:
            yield self._ended(search.outcome)
        if search.reaction:
            reaction = turns.c.reaction
            yield any_turn(reaction.is_not(None) if search.reaction == ANY else reaction == search.reaction)
        if search.unmarked:
            yield ~IS_MARKED
        if search.text:
            yield any_turn(self._says())

    def _ended(self, outcome: str) -> Any:
        if not (plan := self.scope.plan) or not replaces_tasks(plan):
            any_task = sa.exists().where(tasks.c.conversation_id == conversations.c.id)
            return ~any_task if outcome == NONE else any_task.where(tasks.c.outcome == outcome)
        # SQL can't tell that "7:00" is "07:00". The ids are written out, since a statement takes only so many values.
        rows = self.connection.execute(sa.select(assignments).select_from(CHATS).where(self.scope.holds))
        ids = [row.conversation_id for row in rows if (outcome_of(plan, row) or NONE) == outcome]
        return conversations.c.id.in_(sa.bindparam("ended", ids, literal_execute=True)) if ids else sa.false()

    def _says(self) -> Any:
        """Each letter is given in both cases, since a database may know only the cases of ASCII."""
        letters = [
            {sign, *(case for case in (sign.lower(), sign.upper()) if len(case) == 1)} for sign in self.search.text
        ]
        if self.connection.dialect.name == "sqlite":
            messages = sa.func.json_each(turns.c.messages).table_valued("value")
            reply, operator = sa.func.json_extract(messages.c.value, "$.text"), "GLOB"
            sets = (f"[{''.join(cases)}]" if cases - {"^", "]"} else min(cases) for cases in letters)
            pattern = f"*{''.join(sets)}*"
        else:
            readable = sa.func.regexp_replace(sa.cast(turns.c.messages, sa.Text), UNREADABLE, r"\\u0020", "g")
            messages = sa.func.json_array_elements(sa.cast(readable, sa.JSON)).table_valued("value")
            reply, operator = sa.func.json_extract_path_text(messages.c.value, "text"), "~"
            pattern = "".join("[{}]".format("".join(rf"\U{ord(case):08x}" for case in cases)) for cases in letters)
        in_reply = sa.exists().select_from(messages).where(reply.bool_op(operator)(pattern)).correlate(turns)
        return turns.c.text.bool_op(operator)(pattern) | in_reply


def _rated(band: str) -> Any:
    """By the latest form that has a score."""
    level = sa.case({name: _level(instrument) for name, instrument in INSTRUMENTS.items()}, value=answers.c.instrument)
    scored = sa.select(level).where(answers.c.conversation_id == conversations.c.id, answers.c.score.is_not(None))
    latest = scored.order_by(answers.c.id.desc()).limit(1).scalar_subquery()
    return latest.is_(None) if band == NONE else (latest >= RATINGS[band][0]) & (latest < RATINGS[band][1])


def _level(instrument: Instrument) -> Any:
    worst, best = instrument.score_range[:: 1 if instrument.higher_is_better else -1]
    return (answers.c.score - worst) / (best - worst)
