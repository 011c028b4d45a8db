"""Turn logs of events into a Corpus, and account for every event on the way."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

import pandas as pd

from evaluation.corpus import DIALOGUE_COLUMNS, EVENT_COLUMNS, TURN_COLUMNS, Corpus, Reading, Step
from evaluation.errors import InputError
from evaluation.progress import Progress
from evaluation.readers.rasa.splitting import RULE, stretches
from evaluation.readers.rasa.trails import EventLog, Places, Timed, Trail, abridged, identity, merged
from evaluation.readers.rasa.transcript import Transcript, form_slots
from evaluation.study.terms import UNSTATED

COLUMN_TYPES = {"started_at": float, "at": float, "delay": float, "confidence": float, "turn": int}


def corpus_of(logs: Sequence[EventLog], progress: Progress) -> Corpus:
    """This empties the logs' trails as it goes, so that a large log is not held twice."""
    by_sender: defaultdict[str, list[Trail]] = defaultdict(list)
    for log in logs:
        for (sender, _), trail in log.trails.items():
            by_sender[sender].append(trail)
        log.trails.clear()
    tables = _Tables(form_slots([trail for trails in by_sender.values() for trail in trails]))
    senders = sorted(by_sender)
    for sender in progress.over(senders, "Splitting into dialogues", lambda count: count / len(senders)):
        tables.add_sender(sender, merged(by_sender.pop(sender)))
    if not tables.dialogue_count and any(log.passed_over for log in logs):
        raise InputError(
            f'{logs[0].name}: no event is of the type "user", and some are of types that are not read. '
            "If those are the messages, write them as a table with dialogue_id, speaker and text."
        )
    kind = " and ".join(dict.fromkeys(log.kind for log in logs))
    return Corpus(
        tables.dialogues.frame(),
        tables.turns.frame(),
        pd.DataFrame(),
        pd.DataFrame(),
        (*abridged(list(_notes_on_logs(logs))), *tables.notes()),
        events=tables.events.frame(),
        steps=_steps(logs, tables),
        _reading=Reading(kind, RULE, tables.silent_senders, tables.unanswered, delay_is_approximate=True),
    )


class _Columns:
    """Rows kept a list a column, which takes a fraction of the memory of a tuple a row."""

    def __init__(self, names: Sequence[str]) -> None:
        self._columns: dict[str, list[Any]] = {name: [] for name in names}

    def add(self, dialogue: str, rows: Sequence[tuple[Any, ...]]) -> None:
        cells = [[dialogue] * len(rows), *zip(*rows, strict=True)]
        for column, more in zip(self._columns.values(), cells, strict=False):
            column.extend(more)

    def frame(self) -> pd.DataFrame:
        names = list(self._columns)
        series = {name: pd.Series(self._columns.pop(name), dtype=COLUMN_TYPES.get(name, object)) for name in names}
        return pd.DataFrame(series, copy=False)


class _Tables:
    def __init__(self, form_slots: Collection[str]) -> None:
        self.dialogues, self.turns, self.events = map(_Columns, (DIALOGUE_COLUMNS, TURN_COLUMNS, EVENT_COLUMNS))
        self.kinds: Counter[str] = Counter()
        self.silent_senders = self.unanswered = self.dialogue_count = 0
        self._form_slots = form_slots
        self._repeated, self._mistimed, self._of_two_models = Places(), Places(), Places()

    def add_sender(self, sender: str, events: Sequence[Timed]) -> None:
        self.kinds.update(event.kind for _, event in events)
        messages = [identity(at, event) for at, event in events if event.kind == "user"]
        if len(set(messages)) < len(messages):
            self._repeated.add(sender)
        ordinal = 0
        for stretch in stretches(events):
            if any(event.kind == "user" for _, event in stretch):
                ordinal += 1
                self._add_dialogue(f"{sender}#{ordinal}", sender, stretch)
            else:
                self.unanswered += sum(event.kind == "bot" for _, event in stretch)
        self.silent_senders += not ordinal
        self.dialogue_count += ordinal

    def _add_dialogue(self, dialogue: str, sender: str, stretch: Sequence[Timed]) -> None:
        transcript = Transcript(stretch, self._form_slots)
        self.turns.add(dialogue, transcript.turns)
        self.events.add(dialogue, transcript.events)
        models = Counter(event.model for _, event in stretch if event.model)
        channel = next((event.channel for _, event in stretch if event.channel), None)
        started_at = next((turn.at for turn in transcript.turns if not math.isnan(turn.at)), math.nan)
        model = max(models, key=models.__getitem__, default=None)
        self.dialogues.add(dialogue, [(sender, sender, UNSTATED, channel, model, started_at)])
        if len(models) > 1:
            self._of_two_models.add(dialogue)
        if transcript.mistimed:
            self._mistimed.add(dialogue)

    def notes(self) -> Iterator[str]:
        yield from _said(
            (self._repeated, "of the senders have a message twice with the same time", "Both are counted."),
            (self._mistimed, "of the dialogues have times that are missing or out of order", "Those give no delay."),
            (self._of_two_models, "of the dialogues span two models", "Each goes with the one that handled most."),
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


def _steps(logs: Sequence[EventLog], tables: _Tables) -> tuple[Step, ...]:
    kept, passed_over = sum(log.kept for log in logs), sum(log.passed_over for log in logs)
    damaged, kinds = sum(log.damaged.count for log in logs), tables.kinds
    messages = kinds["user"] + kinds["bot"]
    remaining = [
        ("events that can be read", kept + passed_over, "damaged, or no event"),
        ("events of a type that is used", kept, "of other types"),
        ("distinct events", kinds.total(), "copies from overlapping files, tables or snapshots"),
        ("messages", messages + kinds["external"], "actions, slots and other events"),
        ("messages of users and the bot", messages, "sent by a program in the user's place (EXTERNAL:)"),
        ("messages in dialogues", messages - tables.unanswered, "sent by the bot where the user wrote nothing"),
    ]
    steps = [Step("events logged", kept + passed_over + damaged)]
    for what, count, reason in remaining:
        if left_out := steps[-1].count - count:
            steps.append(Step(what, count, left_out, reason))
    return (*steps, Step("dialogues", tables.dialogue_count))
