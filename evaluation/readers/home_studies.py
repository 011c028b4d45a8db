"""Add a home's studies to its corpus: each chat's arm and participant, and its success by its task card."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

import pandas as pd
import sqlalchemy as sa

from evaluation.corpus import ANSWER_COLUMNS, TASK_COLUMNS, Corpus
from evaluation.errors import InputError
from evaluation.questionnaires.instruments import INSTRUMENTS
from evaluation.readers.database import Database
from evaluation.readers.home_rows import rows_of
from evaluation.readers.table import column_key
from evaluation.study import tables
from evaluation.study.outcomes import observed, outcome_of, replaces_tasks
from evaluation.study.plan import Plan
from evaluation.study.record import CHAT_COLUMNS, FORM_COLUMNS, StudyRecord
from evaluation.study.terms import SUCCESSES

KEY_COLUMNS = ["dialogue_id", "attribute", "key", "observed"]


@dataclass(frozen=True)
class StudyRows:
    studies: list[Any]
    participants: list[Any]
    assignments: list[Any]

    @classmethod
    def of(cls, database: Database) -> StudyRows:
        """A home that no later Maitre has served lacks these tables."""
        wanted = (tables.studies, tables.participants, tables.assignments)
        present = set(sa.inspect(database.connection).get_table_names())
        is_whole = all(table.name in present for table in wanted)
        return cls(*(rows_of(database, table) if is_whole else [] for table in wanted))


@dataclass(frozen=True)
class _Chat:
    row: Any
    person: Any
    plan: Plan

    @property
    def id(self) -> str:
        return self.row.conversation_id

    @property
    def participant(self) -> str:
        """The id from the link, so that a survey or a filter can name them."""
        return self.person.label or self.person.id


def with_studies(corpus: Corpus, rows: StudyRows, answers: Sequence[Any], source: str) -> Corpus:
    if not rows.studies:
        return corpus
    try:
        return _with_studies(corpus, rows, answers)
    except (KeyError, TypeError, ValueError, AttributeError):
        raise InputError(
            f"{source}: its studies are not as Maitre writes them. Undo the change to them, or restore a backup."
        ) from None


def _with_studies(corpus: Corpus, rows: StudyRows, answers: Sequence[Any]) -> Corpus:
    studies = sorted(rows.studies, key=attrgetter("started_at", "name"))
    plans = {study.name: Plan.from_json(study.plan) for study in studies}
    people = {person.id: person for person in rows.participants}
    chats = [_Chat(row, person := people[row.participant_id], plans[person.study]) for row in rows.assignments]
    chats.sort(key=lambda chat: (chat.person.joined_at, chat.person.id, chat.row.position))
    ids = corpus.dialogues["dialogue_id"]
    logged = set(ids)
    had = {chat.id: chat for chat in chats if chat.id in logged}
    scored = {(a.conversation_id, a.instrument): a for a in answers if a.score is not None and a.conversation_id in had}
    forms = pd.DataFrame([(*of, form.wording, form.answers) for of, form in scored.items()], columns=FORM_COLUMNS)

    def column(attribute: str) -> pd.Series:
        return pd.Series([attrgetter(attribute)(had[d]) if d in had else None for d in ids], ids.index, object)

    who = column("participant")
    dialogues = corpus.dialogues.assign(
        sender_id=who.where(who.notna(), ids),
        user_id=who,
        study=column("plan.name"),
        arm=column("row.arm"),
        card=column("row.card"),
    )
    keys = pd.DataFrame([pair for chat in had.values() for pair in _pairs(chat)], columns=KEY_COLUMNS, dtype=object)
    records = tuple(_record(study, plans[study.name], chats, forms) for study in studies)
    return replace(
        corpus,
        dialogues=dialogues,
        tasks=_tasks(corpus.tasks, had),
        answers=_joined(corpus.answers, pd.DataFrame(_scales(forms), columns=ANSWER_COLUMNS)),
        _added=replace(corpus._added, studies=records, keys=keys if len(keys) else None),
    )


def _record(study: Any, plan: Plan, chats: Sequence[_Chat], forms: pd.DataFrame) -> StudyRecord:
    if plan.questionnaire not in INSTRUMENTS or not all(chat.row.arm in chat.plan.names for chat in chats):
        raise ValueError
    rows = [
        (c.id, c.participant, c.person.origin, c.row.position, c.row.arm, c.row.card, c.row.goal, c.row.finished_at)
        for c in chats
        if c.plan is plan
    ]
    table = pd.DataFrame(rows, columns=CHAT_COLUMNS).astype({"position": int, "finished_at": float})
    its_forms = forms[forms["dialogue_id"].isin(table["dialogue_id"])].reset_index(drop=True)
    return StudyRecord(plan, study.started_at, table, its_forms, study.amendments, study.erased)


def _pairs(chat: _Chat) -> Iterator[tuple[str, str, str, str | None]]:
    if chat.row.key and (values := observed(chat.plan, chat.row)) is not None:
        yield from ((chat.id, attribute, key, values.get(attribute)) for attribute, key in chat.row.key.items())


def _tasks(logged: pd.DataFrame, had: dict[str, _Chat]) -> pd.DataFrame:
    """A card or a report stands in place of the tasks that the bot logged, so that all arms have one source."""
    replaced = [chat for chat in had.values() if replaces_tasks(chat.plan)]
    rows = [
        (
            c.id,
            c.row.card or "task",
            outcome,
            float(outcome in SUCCESSES),
            "self-report" if c.plan.self_report else "book",
        )
        for c in replaced
        if (outcome := outcome_of(c.plan, c.row))
    ]
    kept = logged[~logged["dialogue_id"].isin([chat.id for chat in replaced])]
    return _joined(kept, pd.DataFrame(rows, columns=TASK_COLUMNS))


def _scales(forms: pd.DataFrame) -> Iterator[tuple[str, str, float, str, None]]:
    for dialogue, name, wording, answers in forms.itertuples(index=False):
        for scale in INSTRUMENTS[name].scales:
            yield dialogue, f"{name}_{column_key(scale)}", INSTRUMENTS[name].score(answers, scale), wording, None


def _joined(first: pd.DataFrame, second: pd.DataFrame) -> pd.DataFrame:
    """An empty table would decide the columns' types."""
    return pd.concat([table for table in (first, second) if len(table)] or [first], ignore_index=True)
