"""Play scripts to servers, so many guests at once, and time each turn."""

import asyncio
import itertools
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import aiohttp
import numpy as np

from benchmarks.figures import Figure, Target, Value
from benchmarks.speed.chats import Turn, in_rotation, new_session
from benchmarks.speed.scripts import Script
from benchmarks.speed.servers import Server

CROWD = 16


@dataclass(frozen=True)
class Load:
    turns: Sequence[Turn]
    seconds: float

    @property
    def turns_a_second(self) -> float:
        return len(self.turns) / self.seconds


def milliseconds(turns: Sequence[Turn], percentile: float = 50) -> float:
    return 1000 * float(np.percentile([turn.seconds for turn in turns], percentile))


def play(replicas: Sequence[Server], scripts: Iterable[Script], *, at_once: int = 1) -> Load:
    """Guests never pause. Each one's requests go to the replicas in rotation."""
    waiting, turns = iter(scripts), []
    addresses = [replica.address for replica in replicas]
    arrivals = itertools.count()

    async def seat_guests(session: aiohttp.ClientSession) -> None:
        for script in waiting:
            first = next(arrivals) % len(addresses)
            chat = replicas[0].chat_type(session, in_rotation(*addresses[first:], *addresses[:first]))
            await chat.open()
            for text in script.messages:
                turns.append(await chat.say(text))

    async def serve_all() -> float:
        async with new_session() as session:
            began = time.perf_counter()
            await asyncio.gather(*(seat_guests(session) for _ in range(at_once)))
            return time.perf_counter() - began

    return Load(turns, asyncio.run(serve_all()))


def empty_replies(label: str, turns: Sequence[Turn]) -> Figure:
    unanswered = [turn.text for turn in turns if not turn.is_answered]
    examples = f" Unanswered in {label}: {unanswered[:5]}." if unanswered else ""
    return Figure(
        what="empty replies",
        first=Value(label, len(unanswered)),
        unit="",
        target=Target(at_most=0, absolute=True),
        n=len(turns),
        method=f"A reply with no text fails the run, as does any status but 200.{examples}",
        check=True,
    )
