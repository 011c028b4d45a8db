"""`kill -9` at random moments under load, with a restart on the same home after each."""

import asyncio
import functools
import random
import tempfile
import time
import uuid
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

import aiohttp

from benchmarks import ROOT
from benchmarks.figures import Figure, Target, Value
from benchmarks.speed.arms import Bench
from benchmarks.speed.audit import Visit, audit
from benchmarks.speed.chats import MaitreChat, Refused, new_session
from benchmarks.speed.load import CROWD
from benchmarks.speed.processes import BenchError
from benchmarks.speed.restaurant import write_restaurant
from benchmarks.speed.scripts import Playwright
from benchmarks.speed.servers import Server, maitre_serve, staffs_bookings
from benchmarks.speed.services import shared_services
from maitre.restaurant.file import read_restaurant

LIFE_SECONDS = (0.2, 1.2)
RETRY_SECONDS = 0.05
GIVE_UP_SECONDS = 45
TRY_AGAIN = (429, 503)

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Survival:
    kills: int
    chats: int
    turns: int
    cut_off: int  # turns that got no reply, and were sent again
    told: int  # bookings that guests were told of
    lost: int
    doubled: int
    derailed: int
    derailments: Sequence[str]  # what went wrong in each such chat, and all that was said


def kill_under_load(
    kills: int,
    seed: int,
    arguments: Sequence[str] = (),
    *,
    project: Path = ROOT,
    meddle: Callable[[Path], None] = lambda home: None,
) -> Survival:
    """`arguments` are for `maitre serve`. `meddle` gets the home after each kill, so that a test can plant damage."""
    with tempfile.TemporaryDirectory() as folder:
        home, restaurant = Path(folder, "home"), write_restaurant(Path(folder, "restaurant.yml"))
        start = functools.partial(maitre_serve, project, home, restaurant, arguments)
        with ExitStack() as life:
            evening = Evening(start, life, Playwright(read_restaurant(restaurant), seed))
            asyncio.run(evening.play(kills, random.Random(seed), functools.partial(meddle, home)))
            found = audit(evening.visits, staffs_bookings(evening.server))
    return Survival(
        kills=kills,
        chats=len(evening.visits),
        turns=sum(len(visit.seen) for visit in evening.visits),
        cut_off=len(evening.cut_off),
        told=found.told,
        lost=found.lost,
        doubled=found.doubled,
        derailed=len(found.derailments),
        derailments=found.derailments,
    )


@dataclass
class Evening:
    """Guests who keep coming until the last restart, and who send again whatever gets no reply."""

    start: Callable[[], AbstractContextManager[Server]]
    life: ExitStack  # closing it kills the server
    playwright: Playwright
    server: Server = field(init=False)
    visits: list[Visit] = field(default_factory=list)
    cut_off: set[str] = field(default_factory=set)
    is_up: asyncio.Event = field(default_factory=asyncio.Event)
    is_closing: bool = False

    async def play(self, kills: int, chance: random.Random, meddle: Callable[[], None]) -> None:
        async with new_session() as session:
            await self._revive()
            await asyncio.gather(self._kill(kills, chance, meddle), *(self._seat_guests(session) for _ in range(CROWD)))
            # Only now, so that a transcript must outlast every later kill too.
            for visit in self.visits:
                try:
                    visit.transcript = await visit.chat.transcript()
                except Refused as refusal:
                    visit.refusal = visit.refusal or str(refusal)

    async def _kill(self, kills: int, chance: random.Random, meddle: Callable[[], None]) -> None:
        for _ in range(kills):
            await asyncio.sleep(chance.uniform(*LIFE_SECONDS))
            self.is_up.clear()
            self.life.close()
            meddle()
            await self._revive()
        self.is_closing = True

    async def _revive(self) -> None:
        self.server = await asyncio.to_thread(lambda: self.life.enter_context(self.start()))
        self.is_up.set()

    async def _seat_guests(self, session: aiohttp.ClientSession) -> None:
        while not self.is_closing:
            visit = Visit(self.playwright.booking(), MaitreChat(session, lambda: self.server.address))
            self.visits.append(visit)
            try:
                await self._insist(visit.chat.open)
                for text in visit.script.messages:
                    message_id = uuid.uuid4().hex
                    send = functools.partial(visit.chat.say, text, message_id)
                    visit.seen.append(await self._insist(send, message_id))
            except BenchError as refusal:
                visit.refusal = str(refusal)

    async def _insist(self, request: Callable[[], Awaitable[Answer]], message_id: str | None = None) -> Answer:
        trying = 0.0  # seconds, less those spent waiting for a restart
        while trying < GIVE_UP_SECONDS:
            await self.is_up.wait()
            began = time.monotonic()
            try:
                return await request()
            except (aiohttp.ClientError, asyncio.TimeoutError) as error:
                latest = repr(error)
                if message_id:
                    self.cut_off.add(message_id)
            except Refused as refusal:
                latest = str(refusal)
                if refusal.status not in TRY_AGAIN:
                    raise
            await asyncio.sleep(RETRY_SECONDS)
            trying += time.monotonic() - began
        raise BenchError(f"The guest gave up after {GIVE_UP_SECONDS} s, at {latest}")


def measure(bench: Bench) -> list[Figure]:
    figures = _figures(kill_under_load(bench.size(50, quick=2), seed=0, project=bench.maitre), "SQLite")
    with shared_services() as (database, locks):
        arguments = ["--database", database.url, "--redis", locks.url]
        survival = kill_under_load(bench.size(10, quick=2), 0, arguments, project=bench.maitre)
    return figures + _figures(survival, "PostgreSQL")


def _figures(survival: Survival, database: str) -> list[Figure]:
    for derailment in survival.derailments[:5]:
        print(derailment)
    method = (
        f"{CROWD} guests book without a pause. The server gets `kill -9` {survival.kills} times, each "
        f"{LIFE_SECONDS[0]} to {LIFE_SECONDS[1]} s after it first answers, and restarts on the same home. A guest with "
        "no reply sends the same message_id again. A chat is derailed unless it ends with one booking, as asked for "
        "and as told, and with a transcript equal to what the guest saw."
    )
    none, some = Target(at_most=0, absolute=True), Target(at_least=1, absolute=True)
    counts = [
        ("turns", "cut off", survival.cut_off, some, survival.turns),
        ("bookings", "told of", survival.told, some, survival.told),
        ("bookings", "lost", survival.lost, none, survival.told),
        ("bookings", "doubled", survival.doubled, none, survival.told),
        ("chats", "derailed", survival.derailed, none, survival.chats),
    ]
    return [
        Figure(
            what=f"{what} over {survival.kills} kills on {database}",
            first=Value(label, count),
            unit="",
            target=target,
            n=n,
            method=method,
            check=True,
        )
        for what, label, count, target, n in counts
    ]
