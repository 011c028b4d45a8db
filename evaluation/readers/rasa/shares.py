"""Bring each sender's events together, from however many logs and parts of logs, and work on them in batches."""

from __future__ import annotations

import pickle
import zlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from itertools import starmap
from typing import Any, NewType, TypeVar

from evaluation.parallel.jobs import results
from evaluation.progress import Progress
from evaluation.readers.rasa.trails import EventLog, Packed, Timed, Trail, merged
from evaluation.readers.rasa.transcript import asked_slots, requested_slots

SHARES = 32
SENDERS_A_BATCH = 500
WHAT = "Splitting into dialogues"

Part = NewType("Part", EventLog)  # a stretch of a file or table, with its trails packed
Trails = dict[tuple[str, int], Trail]
Senders = Iterable[tuple[str, list[Timed]]]
Result = TypeVar("Result")
Work = Callable[[Senders, Collection[str]], Result]


def as_part(log: EventLog) -> Part:
    return Part(replace(log, trails={}, packed=[_packed(log.trails)]))


def add_part(log: EventLog, part: Part) -> None:
    """Parts must come in the order of the file or table."""
    log.kept += part.kept
    log.passed_over += part.passed_over
    log.damaged.extend(part.damaged)
    log.hollow.extend(part.hollow)
    log.by_hand.extend(part.by_hand)
    log.packed += part.packed


def by_senders(
    logs: Sequence[EventLog], work: Work[Result], progress: Progress, executor: Executor | None
) -> Iterator[Result]:
    """`work` gets some senders with their events, and the slots that forms ask for anywhere. The logs are emptied."""
    if any(log.packed for log in logs):
        return _by_shares(logs, work, progress, executor)
    return _by_batches(logs, work, progress)


def _by_batches(logs: Sequence[EventLog], work: Work[Result], progress: Progress) -> Iterator[Result]:
    trails = _gathered(log.trails for log in logs)
    slots = requested_slots(_each(trails)) or asked_slots(_each(trails))
    senders = sorted(trails)
    firsts = range(0, len(senders), SENDERS_A_BATCH)
    for first in progress.over(firsts, WHAT, lambda count: count / len(firsts)):
        yield work(_merged(trails, senders[first : first + SENDERS_A_BATCH]), slots)


def _by_shares(
    logs: Sequence[EventLog], work: Work[Result], progress: Progress, executor: Executor | None
) -> Iterator[Result]:
    packs = [log.packed or [_packed(log.trails)] for log in logs]
    for log in logs:
        log.trails.clear()
    everything = [packed for parts in packs for packed in parts]
    slots = {slot for packed in everything for slot in packed.requested}
    slots = slots or {slot for packed in everything for slot in packed.asked}
    shares = sorted({share for packed in everything for share in packed.shares})
    jobs = (
        (work, [[packed.shares.pop(share) for packed in parts if share in packed.shares] for parts in packs], slots)
        for share in shares
    )
    done = results(executor, _work_on_share, jobs) if executor else starmap(_work_on_share, jobs)
    return progress.over(done, WHAT, lambda count: count / len(shares))


def _packed(trails: Trails) -> Packed:
    shares: defaultdict[int, list[tuple[Any, ...]]] = defaultdict(list)
    for key, trail in trails.items():
        shares[zlib.crc32(key[0].encode(errors="replace")) % SHARES].append((key, *trail.plain()))
    pickled = {share: pickle.dumps(some, pickle.HIGHEST_PROTOCOL) for share, some in shares.items()}
    requested = requested_slots(trails.values())
    return Packed(pickled, requested, set() if requested else asked_slots(trails.values()))


def _work_on_share(work: Work[Result], logs: list[list[bytes]], slots: Collection[str]) -> Result:
    trails = _gathered(map(_unpacked, logs))
    return work(_merged(trails, sorted(trails)), slots)


def _unpacked(parts: list[bytes]) -> Trails:
    trails: Trails = {}
    for part in parts:
        for key, events, positions, times in pickle.loads(part):
            (trails.get(key) or trails.setdefault(key, Trail())).extend(events, positions, times)
    return trails


def _gathered(logs: Iterable[Trails]) -> dict[str, list[Trail]]:
    by_sender: defaultdict[str, list[Trail]] = defaultdict(list)
    for trails in logs:
        for (sender, _), trail in trails.items():
            by_sender[sender].append(trail)
        trails.clear()
    return by_sender


def _each(trails: dict[str, list[Trail]]) -> Iterator[Trail]:
    return (trail for some in trails.values() for trail in some)


def _merged(trails: dict[str, list[Trail]], senders: list[str]) -> Senders:
    return ((sender, merged(trails.pop(sender))) for sender in senders)
