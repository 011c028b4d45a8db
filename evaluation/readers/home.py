"""Read the study tables of a Maitre home."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from itertools import chain
from operator import attrgetter
from typing import Any

import pandas as pd
import sqlalchemy as sa

from evaluation.coding.verdicts import VERDICT_COLUMNS, with_verdicts
from evaluation.corpus import (
    ANSWER_COLUMNS,
    DIALOGUE_COLUMNS,
    EVENT_COLUMNS,
    TASK_COLUMNS,
    TURN_COLUMNS,
    Corpus,
    Reading,
    Step,
)
from evaluation.progress import Progress
from evaluation.questionnaires.instruments import INSTRUMENTS
from evaluation.readers.database import Database
from evaluation.readers.home_rows import rows_of
from evaluation.readers.home_studies import StudyRows, with_studies
from evaluation.readers.home_turns import with_particulars
from evaluation.readers.pages import Selection
from evaluation.readers.rasa.rows import event_columns
from evaluation.readers.rasa.shares import by_senders
from evaluation.readers.rasa.store import read_event_table
from evaluation.readers.rasa.transcript import Message
from evaluation.readers.rasa.values import shallow, text_of
from evaluation.readers.rasa.whole_chats import Told, whole_chats
from evaluation.study import tables
from evaluation.study.terms import CRASHED, MISHEARD, READER, SHOWN, SUCCESSES

# The bot's rules branch on it. Its value is often "book", which looks like one that the guest gave.
STEERING_SLOT = "move"
IN_EVERY_HOME = (tables.conversations, tables.turns, tables.tasks, tables.answers)
READING = Reading("Maitre home", "Each chat in which the guest wrote something is one dialogue.")


def is_home(database: Database) -> bool:
    """A view doesn't count, since one can be made to run for ever."""
    return {table.name for table in IN_EVERY_HOME} <= set(sa.inspect(database.connection).get_table_names())


def read_home(database: Database, progress: Progress, executor: Executor | None) -> Corpus:
    chats, all_exchanges, tasks, answers = _read_rows(database)
    studies = StudyRows.of(database)
    exchanges = defaultdict(list)
    for exchange in all_exchanges:
        exchanges[exchange.conversation_id].append(exchange)
    transcripts = _transcripts(database, progress, executor)
    dialogues, turns, events, unjoined = [], [], [], 0
    for chat in chats:
        if chat.id not in exchanges:
            continue
        models = Counter(exchange.model_id for exchange in exchanges[chat.id] if exchange.model_id)
        model = max(models, key=models.__getitem__, default=None)
        dialogues.append((chat.id, chat.id, None, chat.origin, chat.channel, model, chat.started_at))
        messages = list(_messages(exchanges[chat.id]))
        if (transcript := transcripts.get(chat.id)) and (joined := _joined(messages, transcript)):
            messages = joined
            events += [(chat.id, *event) for event in transcript.events]
        elif transcript:
            unjoined += 1
        turns += [(chat.id, *message) for message in messages]
    silent = len(chats) - len(dialogues)
    notes = [f"Left out: {silent} of the chats, in which the guest wrote nothing."] if silent else []
    if unjoined:
        notes.append(f"{unjoined} of the chats differ from Rasa's events, so their actions and slots are missing.")
    scored = [
        (a.conversation_id, *_higher_is_better(a.instrument, a.score), a.wording)
        for a in answers
        if a.score is not None
    ]
    table = pd.DataFrame(turns, columns=TURN_COLUMNS).astype(dict.fromkeys(["at", "delay", "confidence"], float))
    corpus = Corpus(
        pd.DataFrame(dialogues, columns=DIALOGUE_COLUMNS),
        with_particulars(table, [exchange for chat in chats for exchange in exchanges.get(chat.id, ())]),
        pd.DataFrame(
            [
                (task.conversation_id, task.kind, task.outcome, float(task.outcome in SUCCESSES), task.source)
                for task in tasks
                if task.conversation_id in exchanges
            ],
            columns=TASK_COLUMNS,
        ),
        # A guest who answers again has changed their mind.
        pd.DataFrame(scored, columns=ANSWER_COLUMNS[:4]).drop_duplicates(["dialogue_id", "instrument"], keep="last"),
        tuple(notes),
        events=pd.DataFrame(events, columns=EVENT_COLUMNS, dtype=object).astype({"turn": int}),
        steps=(Step("chats logged", len(chats)), Step("dialogues", len(dialogues), silent, "the guest wrote nothing")),
        _reading=READING,
    )
    corpus = with_studies(corpus, studies, answers, database.name)
    verdicts = [(c.id, READER, float(c.marked_success)) for c in chats if c.marked_success is not None]
    return with_verdicts(corpus, pd.DataFrame(verdicts, columns=VERDICT_COLUMNS)) if verdicts else corpus


def _higher_is_better(name: str, score: float) -> tuple[str, float]:
    known = INSTRUMENTS.get(name)
    return (known.rising_name, known.rising(score)) if known else (name, score)


def _read_rows(database: Database) -> list[list[Any]]:
    if database.is_sqlite:
        database.connection.exec_driver_sql("BEGIN")  # One snapshot for all the tables, while a server goes on writing.
    # Sorted here, since databases differ in how they break ties and compare text.
    return [
        sorted(rows_of(database, tables.conversations), key=attrgetter("started_at", "id")),
        sorted(rows_of(database, tables.turns), key=attrgetter("id")),
        sorted(rows_of(database, tables.tasks), key=attrgetter("started_at", "id")),
        sorted(rows_of(database, tables.answers), key=attrgetter("id")),
    ]


def _messages(exchanges: Sequence[Any]) -> Iterator[Message]:
    for exchange in exchanges:
        tags = tuple(tag for tag in exchange.tags if tag not in (MISHEARD, CRASHED) and "=" not in tag)
        in_vain = exchange.delay if CRASHED in exchange.tags else None  # The wait has no reply to go on.
        yield Message("user", exchange.text, exchange.received_at, in_vain, tags, exchange.intent, exchange.confidence)
        for position, message in enumerate(exchange.messages):
            extras = {key: value for key, value in message.items() if key not in ("text", *SHOWN) and value}
            payload = text_of(json.dumps(shallow(extras), ensure_ascii=False, sort_keys=True)) if extras else None
            delay = None if position else exchange.delay
            yield Message("system", text_of(message.get("text") or ""), exchange.replied_at, delay, payload=payload)


def _transcripts(database: Database, progress: Progress, executor: Executor | None) -> dict[str, Told]:
    """Each chat as Rasa's events tell it."""
    has_events = "events" in sa.inspect(database.connection).get_table_names()
    if not has_events or not (columns := event_columns(database.columns(None, "events"))):
        return {}
    log = read_event_table(database, Selection(None, "events", columns), progress, executor)
    return dict(chain.from_iterable(by_senders([log], whole_chats, progress, executor)))


def _joined(messages: Sequence[Message], transcript: Told) -> list[Message] | None:
    """The messages with what the events add. None where they differ, as after a turn that failed."""
    if [message.speaker for message in messages] != [speaker for speaker, *_ in transcript.turns]:
        return None
    return [
        message._replace(
            response=response,
            attributes=tuple(slot for slot in attributes if slot != STEERING_SLOT),
            repaired=repaired if "repair" in message.tags else (),
        )
        for message, (_, response, attributes, repaired) in zip(messages, transcript.turns, strict=True)
    ]
