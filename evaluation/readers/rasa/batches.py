"""Some senders' dialogues as columns. No pandas is needed here, so a worker starts quickly."""

from __future__ import annotations

import math
from array import array
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from operator import attrgetter, iadd, itemgetter
from typing import Any

from evaluation.readers.rasa.asked_ratings import Parted, asks_for_ratings, parted
from evaluation.readers.rasa.shares import Senders
from evaluation.readers.rasa.splitting import stretches
from evaluation.readers.rasa.trails import Timed, identity
from evaluation.readers.rasa.transcript import Message, Transcript
from evaluation.study.terms import UNSTATED

AT = Message._fields.index("at")
FIGURES = [Message._fields.index(name) for name in ("at", "delay", "confidence")]


@dataclass
class Columns:
    """A table without the dialogue's id. `lengths` says how many of its rows each dialogue has."""

    lengths: list[int] = field(default_factory=list)
    columns: list[Any] = field(default_factory=list)
    _rows: list[tuple[Any, ...]] = field(default_factory=list)

    def add(self, rows: Sequence[tuple[Any, ...]]) -> None:
        self.lengths.append(len(rows))
        self._rows += rows

    def close(self, figures: Collection[int] = ()) -> None:
        """Turn the rows into columns, which take a fraction of their memory."""
        columns = enumerate(zip(*self._rows, strict=True))
        self.columns = [array("d", column) if place in figures else list(column) for place, column in columns]
        self._rows = []

    def __iadd__(self, later: Columns) -> Columns:
        self.lengths += later.lengths
        for column, more in zip(self.columns, later.columns, strict=False):
            column += more
        self.columns = self.columns or later.columns
        return self


@dataclass
class Batch:
    """`ids` and `senders` have an entry for each dialogue. The last four name a sender, and then the place.

    ratings: a dialogue's id and a rating of it, in the order given. of_ratings: the messages spent on those.
    """

    ids: list[str] = field(default_factory=list)
    senders: list[str] = field(default_factory=list)
    dialogues: Columns = field(default_factory=Columns)
    turns: Columns = field(default_factory=Columns)
    events: Columns = field(default_factory=Columns)
    kinds: Counter[str] = field(default_factory=Counter)
    silent_senders: int = 0
    unanswered: int = 0
    ratings: list[tuple[str, float]] = field(default_factory=list)
    of_ratings: int = 0
    misrated: list[tuple[str, str]] = field(default_factory=list)
    repeated: list[tuple[str, str]] = field(default_factory=list)
    mistimed: list[tuple[str, str]] = field(default_factory=list)
    of_two_models: list[tuple[str, str]] = field(default_factory=list)

    def __iadd__(self, other: Batch) -> Batch:
        for name, part in vars(other).items():
            setattr(self, name, iadd(getattr(self, name), part))
        return self


def batch_of(senders: Senders, form_slots: Collection[str]) -> Batch:
    batch = Batch()
    for sender, events in senders:
        _add_sender(batch, sender, events, form_slots)
    batch.dialogues.close()
    batch.turns.close(FIGURES)
    batch.events.close()
    return batch


def _add_sender(batch: Batch, sender: str, events: Sequence[Timed], form_slots: Collection[str]) -> None:
    batch.kinds.update(map(attrgetter("kind"), map(itemgetter(1), events)))
    messages = [identity(at, event) for at, event in events if event.kind == "user"]
    if len(set(messages)) < len(messages):
        batch.repeated.append((sender, sender))
    ordinal = unusable = 0
    for part in map(parted if asks_for_ratings(events) else Parted, stretches(events)):
        batch.of_ratings += part.messages
        unusable += part.unusable + (0 if ordinal else len(part.late))
        batch.ratings += [(f"{sender}#{ordinal}", rating) for rating in part.late if ordinal]
        if any(event.kind == "user" for _, event in part.events):
            ordinal += 1
            _add_dialogue(batch, f"{sender}#{ordinal}", sender, part.events, form_slots)
            batch.ratings += [(f"{sender}#{ordinal}", rating) for rating in part.ratings]
        else:
            batch.unanswered += sum(event.kind == "bot" for _, event in part.events)
    batch.silent_senders += not ordinal
    if unusable:
        batch.misrated.append((sender, sender))


def _add_dialogue(
    batch: Batch, dialogue: str, sender: str, stretch: Sequence[Timed], form_slots: Collection[str]
) -> None:
    transcript = Transcript(stretch, form_slots)
    models = [event.model for _, event in stretch if event.model]
    if len(set(models)) > 1:
        batch.of_two_models.append((sender, dialogue))
        models = [Counter(models).most_common(1)[0][0]]
    if transcript.mistimed:
        batch.mistimed.append((sender, dialogue))
    channel = next((event.channel for _, event in stretch if event.channel), None)
    started_at = next((turn[AT] for turn in transcript.turns if not math.isnan(turn[AT])), math.nan)
    batch.ids.append(dialogue)
    batch.senders.append(sender)
    batch.dialogues.add([(sender, sender, UNSTATED, channel, models[0] if models else None, started_at)])
    batch.turns.add(transcript.turns)
    batch.events.add(transcript.events)
