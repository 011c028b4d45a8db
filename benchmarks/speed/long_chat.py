"""Turn 300 of a conversation against turn 10."""

import asyncio
import math
import time
from dataclasses import dataclass, field

from benchmarks.figures import Figure, Target, Value
from benchmarks.speed.arms import Arm, Bench
from benchmarks.speed.chats import Chat, Turn, new_session
from benchmarks.speed.load import empty_replies, milliseconds
from benchmarks.speed.scripts import Playwright
from benchmarks.speed.servers import Server

EARLY = 10
HALF_WINDOW = 5
STOCK_SECONDS = 120
METHOD = (
    "Median of the ten turns around each place, which hold the same messages: a booking and two questions. A chat "
    "that has been booking and asking all along and a new one with the same opening get each message one after the "
    "other, taking turns to be first, so that caches and drift favour neither. Stock has one such pair, and is cut "
    f"short at the turn shown if it takes {STOCK_SECONDS} s to get there."
)


@dataclass
class Windows:
    early: list[Turn] = field(default_factory=list)
    late: list[Turn] = field(default_factory=list)
    others: list[Turn] = field(default_factory=list)
    reached: int = 0


def measure(bench: Bench) -> list[Figure]:
    late, figures = bench.size(300, quick=30), []
    for arm, pairs, seconds in ((Arm.MAITRE, bench.size(6, quick=1), math.inf), (Arm.STOCK, 1, STOCK_SECONDS)):
        windows, playwright = Windows(), bench.playwright("long chat")
        with bench.serving(arm) as server:
            for _ in range(pairs):
                asyncio.run(_play_a_pair(server, playwright, windows, late, time.monotonic() + seconds))
        growth = Figure(
            what=f"a long chat, {arm.value}",
            first=Value(f"turn {windows.reached}", milliseconds(windows.late)),
            second=Value(f"turn {EARLY}", milliseconds(windows.early)),
            unit="ms",
            target=Target(at_most=1.5) if arm is Arm.MAITRE else None,
            n=len(windows.late),
            method=METHOD,
        )
        figures += [growth, empty_replies(arm.value, windows.early + windows.late + windows.others)]
    return figures


async def _play_a_pair(server: Server, playwright: Playwright, windows: Windows, late: int, deadline: float) -> None:
    opening = [playwright.question() for _ in range(EARLY - HALF_WINDOW)]
    window = playwright.in_ten_messages().messages
    async with new_session() as session:
        old, new = await server.open_chat(session), await server.open_chat(session)
        past = [await old.say(text) for text in opening]
        past += await _fill(old, playwright, late - HALF_WINDOW - len(opening), deadline)
        windows.reached = len(past) + HALF_WINDOW
        windows.others += past + [await new.say(text) for text in opening]
        for text in window:
            order = [(new, windows.early), (old, windows.late)]
            # By the pair too, or a message would be first in the same chat in every pair.
            done = len(windows.late)
            for chat, turns in order[::-1] if (done + done // len(window)) % 2 else order:
                turns.append(await chat.say(text))


async def _fill(chat: Chat, playwright: Playwright, count: int, deadline: float) -> list[Turn]:
    """It stops between two visits, so that no task is under way."""
    turns: list[Turn] = []
    while len(turns) < count and time.monotonic() < deadline:
        [visit] = playwright.visits(1)
        fits = len(turns) + len(visit.messages) <= count
        turns += [await chat.say(text) for text in (visit.messages if fits else [playwright.question()])]
    return turns
