"""Gather each sender's events compactly, and merge the copies that several files or snapshots hold."""

from __future__ import annotations

import math
from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import itemgetter

from evaluation.readers.rasa.events import Event

MOST_NAMED = 5
MOST_NOTES = 10

Timed = tuple[float, Event]


@dataclass
class Places:
    """How often something was met, and the first few places."""

    count: int = 0
    first: list[str] = field(default_factory=list)

    def add(self, place: str) -> None:
        self.count += 1
        if len(self.first) < MOST_NAMED:
            self.first.append(place)

    def extend(self, later: Places) -> None:
        self.count += later.count
        self.first = [*self.first, *later.first][:MOST_NAMED]

    def __str__(self) -> str:
        return ", ".join(self.first) + (" and more" if self.count > len(self.first) else "")


def abridged(notes: list[str]) -> list[str]:
    """A folder of thousands of files could have a note on each."""
    more = len(notes) - MOST_NOTES
    return [*notes[:MOST_NOTES], f"There are {more} more such notes."] if more > 0 else notes


class Trail:
    """One sender's events as one table, file or snapshot has them."""

    __slots__ = ("events", "positions", "times")

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.positions = array("d")
        self.times = array("d")

    def plain(self) -> tuple[list[Event], bytes, bytes]:
        """What `extend` takes, in the types that are quickest to pickle."""
        return self.events, self.positions.tobytes(), self.times.tobytes()

    def extend(self, events: list[Event], positions: bytes, times: bytes) -> None:
        self.events += events
        self.positions.frombytes(positions)
        self.times.frombytes(times)

    def in_order(self) -> list[Timed]:
        timed = list(zip(self.times, self.events, strict=True))
        positions = self.positions.tolist()
        if math.isnan(sum(positions)) or positions == sorted(positions):
            return timed
        return [timed[index] for index in sorted(range(len(timed)), key=positions.__getitem__)]


@dataclass(frozen=True)
class Packed:
    """Trails pickled in shares, by sender, so that the process which passes them on needn't open them.

    requested, asked: the slots that a form requests in them, and those that a question is named after.
    """

    shares: dict[int, bytes]
    requested: set[str]
    asked: set[str]


@dataclass
class EventLog:
    """The events of one file or table.

    kept, passed_over: how many events are of a type that is read, and of any other.
    damaged: rows and lines that gave no event. hollow: rows whose type is known, though their data can't be read.
    by_hand: rows that Rasa didn't write.
    packed: the trails of the parts that were read one by one, in place of `trails`.
    """

    name: str
    kind: str
    trails: dict[tuple[str, int], Trail] = field(default_factory=dict)
    kept: int = 0
    passed_over: int = 0
    damaged: Places = field(default_factory=Places)
    hollow: Places = field(default_factory=Places)
    by_hand: Places = field(default_factory=Places)
    notes: list[str] = field(default_factory=list)
    packed: list[Packed] = field(default_factory=list)

    @property
    def has_senders(self) -> bool:
        return bool(self.trails) or any(packed.shares for packed in self.packed)

    def trail(self, sender: str, snapshot: int = 0) -> Trail:
        return self.trails.get((sender, snapshot)) or self.trails.setdefault((sender, snapshot), Trail())

    def add(self, trail: Trail, event: Event | None, at: float = math.nan, position: float = math.nan) -> None:
        """A trail is ordered by position if every event has one, and otherwise as it came."""
        if event is None:
            self.passed_over += 1
            return
        self.kept += 1
        trail.events.append(event)
        trail.times.append(at)
        trail.positions.append(position)


def merged(trails: Sequence[Trail]) -> list[Timed]:
    """A sender's events. One that several trails hold comes as often as the fullest of them has it."""
    if len(trails) == 1:
        return trails[0].in_order()
    seen: Counter[object] = Counter()
    parts = []
    for trail in sorted(trails, key=lambda trail: -len(trail.events)):
        here: Counter[object] = Counter()
        part = []
        for at, event in trail.in_order():
            key = identity(at, event)
            here[key] += 1
            if here[key] > seen[key]:
                seen[key] += 1
                part.append((at, event))
        if part:
            parts.append(part)
    timed = [entry for part in parts for entry in part]
    if len(parts) > 1 and not any(math.isnan(at) for at, _ in timed):
        timed.sort(key=itemgetter(0))
    return timed


def identity(at: float, event: Event) -> object:
    """What two copies of an event share. Without a time, nothing shows that an event is a copy."""
    if math.isnan(at):
        return object()
    return at, event.kind, event.value if event.kind in ("user", "bot") else event.name
