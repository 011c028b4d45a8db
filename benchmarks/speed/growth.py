"""A turn with ten times the bookings, the stored conversations or the FAQ entries."""

import asyncio
import shutil
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

from benchmarks.figures import Figure, Target, Value
from benchmarks.speed.arms import Arm, Bench
from benchmarks.speed.chats import Turn, new_session
from benchmarks.speed.load import empty_replies, milliseconds, play
from benchmarks.speed.restaurant import write_restaurant
from benchmarks.speed.scripts import Script
from benchmarks.speed.seeding import add_bookings, add_conversations
from benchmarks.speed.servers import Server, maitre_serve
from benchmarks.speed.stored import count_bookings
from maitre.restaurant.file import read_restaurant

TABLES = {2: 50, 4: 60, 6: 50}
METHOD = (
    f"Four servers for a restaurant of {sum(TABLES.values())} tables, three of them with ten times as much of one "
    "thing. One guest at a time plays the same conversation to each in turn. The bookings all lie on the days that "
    "guests ask for, and the stored chats are copies of played ones, with their events. The mean is given too, since "
    "a median can hide a cost that falls on few turns."
)


@dataclass(frozen=True)
class Holdings:
    bookings: int
    chats: int
    faq_entries: int


NAMES = {"bookings": "bookings", "chats": "stored chats", "faq_entries": "FAQ entries"}


def measure(bench: Bench) -> list[Figure]:
    small = Holdings(bench.size(2000, quick=20), bench.size(500, quick=5), bench.size(100, quick=15))
    holdings = [small, *(replace(small, **{thing: 10 * getattr(small, thing)}) for thing in NAMES)]
    playwright = bench.playwright("growth")
    with bench.serving(Arm.MAITRE) as source:
        play([source], playwright.visits(bench.size(20, quick=2)))
    warm_up, scripts = playwright.visits(bench.size(8, quick=1)), playwright.visits(bench.size(60, quick=4))
    with ExitStack() as stack:
        servers = [
            stack.enter_context(maitre_serve(bench.maitre, *_furnish(bench, each, source.home))) for each in holdings
        ]
        asyncio.run(_play_to_each(servers, warm_up))
        before = sum(count_bookings(server.home) for server in servers)
        base, *grown = asyncio.run(_play_to_each(servers, scripts))
        booked = sum(count_bookings(server.home) for server in servers) - before
    for server in servers:
        shutil.rmtree(server.home)
    figures = [
        Figure(
            what=f"a turn's {name}, ten times the {NAMES[thing]}",
            first=Value(f"{10 * getattr(small, thing):,}", average(turns)),
            second=Value(f"{getattr(small, thing):,}", average(base)),
            unit="ms",
            target=Target(at_most=1.5),
            n=len(turns),
            method=METHOD,
        )
        for thing, turns in zip(NAMES, grown, strict=True)
        for name, average in (("median", milliseconds), ("mean", _mean_milliseconds))
    ]
    work = Figure(
        what="bookings stored",
        first=Value("by the four", booked),
        second=Value("asked for", len(servers) * sum(script.wish is not None for script in scripts)),
        unit="",
        n=len(servers) * len(scripts),
        method=METHOD,
    )
    return [*figures, work, empty_replies(Arm.MAITRE.value, [turn for turns in (base, *grown) for turn in turns])]


def _furnish(bench: Bench, holdings: Holdings, played: Path) -> tuple[Path, Path]:
    home = bench.new_home()
    restaurant = write_restaurant(home.with_suffix(".yml"), tables=TABLES, faq_entries=holdings.faq_entries)
    add_bookings(home, read_restaurant(restaurant), holdings.bookings)
    add_conversations(home, played, holdings.chats)
    return home, restaurant


async def _play_to_each(servers: Sequence[Server], scripts: Sequence[Script]) -> list[list[Turn]]:
    turns: list[list[Turn]] = [[] for _ in servers]
    async with new_session() as session:
        for script in scripts:
            for server, played in zip(servers, turns, strict=True):
                chat = await server.open_chat(session)
                played += [await chat.say(text) for text in script.messages]
    return turns


def _mean_milliseconds(turns: Sequence[Turn]) -> float:
    return 1000 * fmean(turn.seconds for turn in turns)
