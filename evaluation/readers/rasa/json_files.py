"""Read a file of JSON, in this process or a stretch of documents to each worker."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from itertools import chain, islice
from pathlib import Path

from evaluation.errors import InputError
from evaluation.parallel.jobs import results
from evaluation.readers.rasa.documents import Passage, passages_of
from evaluation.readers.rasa.shares import Part, add_part, as_part
from evaluation.readers.rasa.trackers import KIND, Soundness, UnnamedSenders, search_passages
from evaluation.readers.rasa.trails import EventLog

CHARACTERS_A_JOB = 4_000_000
SNAPSHOTS_A_JOB = 10**9


def read_json(path: Path, lines: Iterable[str], unnamed: UnnamedSenders, executor: Executor | None) -> EventLog:
    passages = passages_of(path, lines)
    if executor is None:
        log, soundness = search_passages(path, passages, unnamed)
    else:
        log, soundness = _search_in_parts(path, _jobs(passages), unnamed, executor)
    if (damage := soundness.first_damage) and (soundness.lost > soundness.sound or not log.kept):
        raise InputError(
            f"{path}, line {damage.line}: the JSON is damaged or cut off ({damage.problem}). "
            "Mend it there, or export it again."
        )
    return log


def _jobs(passages: Iterable[Passage]) -> Iterator[list[Passage]]:
    job, size = [], 0
    for passage in passages:
        job.append(passage)
        if (size := size + len(passage[1])) >= CHARACTERS_A_JOB:
            yield job
            job, size = [], 0
    if job:
        yield job


def _search_in_parts(
    path: Path, jobs: Iterator[list[Passage]], unnamed: UnnamedSenders, executor: Executor
) -> tuple[EventLog, Soundness]:
    if len(first := list(islice(jobs, 2))) < 2:
        return search_passages(path, chain(*first), unnamed)
    sent: deque[tuple[list[Passage], int]] = deque()

    def sending() -> Iterator[tuple[Path, list[Passage], int]]:
        for number, passages in enumerate(chain(first, jobs)):
            sent.append((passages, 1 + number * SNAPSHOTS_A_JOB))
            yield path, *sent[-1]

    log, soundness = EventLog(str(path), KIND), Soundness()
    for found in results(executor, _search_if_named, sending()):
        passages, first_snapshot = sent.popleft()
        part, more = found or _search(path, passages, first_snapshot, unnamed)
        add_part(log, part)
        log.kind = log.kind if part.kind == KIND else part.kind
        log.notes = log.notes or part.notes
        soundness += more
    return log, soundness


def _search_if_named(path: Path, passages: list[Passage], first_snapshot: int) -> tuple[Part, Soundness] | None:
    """What to call a sender who has no name depends on all that came before, which a worker hasn't seen."""
    found = _search(path, passages, first_snapshot, unnamed := UnnamedSenders())
    return None if unnamed.any else found


def _search(
    path: Path, passages: list[Passage], first_snapshot: int, unnamed: UnnamedSenders
) -> tuple[Part, Soundness]:
    log, soundness = search_passages(path, passages, unnamed, first_snapshot)
    return as_part(log), soundness
