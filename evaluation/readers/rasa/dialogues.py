"""Turn logs of events into a Corpus, and account for every event on the way."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from operator import itemgetter
from typing import Any

import numpy as np
import pandas as pd

from evaluation.corpus import DIALOGUE_COLUMNS, EVENT_COLUMNS, TURN_COLUMNS, Corpus, Reading, Step
from evaluation.errors import InputError
from evaluation.progress import Progress
from evaluation.readers.rasa import asked_ratings
from evaluation.readers.rasa.batches import Batch, Columns, batch_of
from evaluation.readers.rasa.shares import by_senders
from evaluation.readers.rasa.splitting import RULE
from evaluation.readers.rasa.trails import MOST_NAMED, EventLog, Places, abridged

COLUMN_TYPES = {"started_at": float, "at": float, "delay": float, "confidence": float, "turn": int}


def corpus_of(logs: Sequence[EventLog], progress: Progress, executor: Executor | None) -> Corpus:
    """This empties the logs as it goes, so that a large one is not held twice."""
    whole = Batch()
    for batch in by_senders(logs, batch_of, progress, executor):
        whole += batch
    # In the order of their senders, however those were shared out.
    order = np.array(sorted(range(len(whole.senders)), key=whole.senders.__getitem__), int)
    ids = _array(whole.ids, object)[order]
    dialogues = _frame(whole.dialogues, DIALOGUE_COLUMNS, ids, order)
    if dialogues.empty and any(log.passed_over for log in logs):
        raise InputError(
            f'{logs[0].name}: no event is of the type "user", and some are of types that are not read. '
            "If those are the messages, write them as a table with dialogue_id, speaker and text."
        )
    kind = " and ".join(dict.fromkeys(log.kind for log in logs))
    rule = f"{RULE} {asked_ratings.RULE}" if whole.of_ratings else RULE
    return Corpus(
        dialogues,
        _frame(whole.turns, TURN_COLUMNS, ids, order),
        pd.DataFrame(),
        _answers(whole.ratings),
        (*abridged(list(_notes_on_logs(logs))), *_notes_on_dialogues(whole)),
        events=_frame(whole.events, EVENT_COLUMNS, ids, order),
        steps=(*_steps(logs, whole), Step("dialogues", len(dialogues))),
        _reading=Reading(kind, rule, whole.silent_senders, whole.unanswered, delay_is_approximate=True),
    )


def _answers(ratings: Sequence[tuple[str, float]]) -> pd.DataFrame:
    """Someone who rates again has changed their mind."""
    last = sorted(dict(ratings).items())
    rows = [{"dialogue_id": dialogue, "instrument": "chat_rating", "score": score} for dialogue, score in last]
    return pd.DataFrame(rows)


def _frame(table: Columns, names: Sequence[str], ids: np.ndarray, order: np.ndarray) -> pd.DataFrame:
    lengths = np.array(table.lengths, int)
    starts, lengths = (lengths.cumsum() - lengths)[order], lengths[order]
    rows = np.repeat(starts - (lengths.cumsum() - lengths), lengths)
    rows += np.arange(len(rows))
    # Pandas 1 would soon copy separate columns into one block, and so hold them twice.
    block = np.empty((len(of_objects := [name for name in names if name not in COLUMN_TYPES]), len(rows)), object)
    block[0], figures = np.repeat(ids, lengths), {}
    for name in names[1:]:
        cells = _array(table.columns.pop(0) if table.columns else [], COLUMN_TYPES.get(name, object))[rows]
        if name in COLUMN_TYPES:
            figures[name] = cells
        else:
            block[of_objects.index(name)] = cells
    frame = pd.DataFrame(block.T, columns=of_objects, dtype=object, copy=False)
    for name, cells in figures.items():
        frame.insert(names.index(name), name, cells)
    return frame


def _array(cells: Sequence[Any], kind: type) -> np.ndarray:
    """A cell may be a tuple or a list, which `np.array` would take for another dimension."""
    return pd.Series(cells, dtype=object).to_numpy() if kind is object else np.array(cells, kind)


def _notes_on_dialogues(whole: Batch) -> Iterable[str]:
    def places(flagged: list[tuple[str, str]]) -> Places:
        return Places(len(flagged), [place for _, place in sorted(flagged, key=itemgetter(0))[:MOST_NAMED]])

    return _said(
        (places(whole.repeated), "of the senders have a message twice with the same time", "Both are counted."),
        (
            places(whole.mistimed),
            "of the dialogues have times that are missing or out of order",
            "Those give no delay.",
        ),
        (places(whole.of_two_models), "of the dialogues span two models", "Each goes with the one that handled most."),
        (
            places(whole.misrated),
            f"of the senders gave a {asked_ratings.SLOT} that is no number from {asked_ratings.LOWEST} to "
            f"{asked_ratings.HIGHEST}, or came before any dialogue",
            "It is left out.",
        ),
    )


def _notes_on_logs(logs: Sequence[EventLog]) -> Iterator[str]:
    if len(logs) > 1:
        names = Places()
        for log in logs:
            names.add(f'"{log.name}"')
        yield f"{len(logs)} files or tables were read as one log: {names}."
    for log in logs:
        yield from log.notes
        findings = _said(
            (log.damaged, "of the rows or lines are damaged or hold no event", "They are left out."),
            (log.hollow, "of the rows have no data that can be read", "They count by type_name, with no text."),
            (log.by_hand, 'of the rows have no "event" key, so Rasa did not write them', "They count by type_name."),
        )
        yield from (f"{log.name}: {finding}" for finding in findings)


def _said(*findings: tuple[Places, str, str]) -> Iterable[str]:
    return [f"{places.count} {what} ({places}). {outcome}" for places, what, outcome in findings if places.count]


def _steps(logs: Sequence[EventLog], whole: Batch) -> list[Step]:
    kept, passed_over = sum(log.kept for log in logs), sum(log.passed_over for log in logs)
    damaged = sum(log.damaged.count for log in logs)
    kinds = whole.kinds
    messages = kinds["user"] + kinds["bot"]
    of_tasks = messages - whole.of_ratings
    remaining = [
        ("events that can be read", kept + passed_over, "damaged, or no event"),
        ("events of a type that is used", kept, "of other types"),
        ("distinct events", kinds.total(), "copies from overlapping files, tables or snapshots"),
        ("messages", messages + kinds["external"], "actions, slots and other events"),
        ("messages of users and the bot", messages, "sent by a program in the user's place (EXTERNAL:)"),
        ("messages apart from ratings", of_tasks, "spent on a rating or the survey's link"),
        ("messages in dialogues", of_tasks - whole.unanswered, "sent by the bot where the user wrote nothing"),
    ]
    steps = [Step("events logged", kept + passed_over + damaged)]
    for what, count, reason in remaining:
        if left_out := steps[-1].count - count:
            steps.append(Step(what, count, left_out, reason))
    return steps
