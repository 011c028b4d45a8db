"""Send many guests to the bot, on several cores where that pays."""

from __future__ import annotations

import multiprocessing
import os
import signal
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from evaluation.progress import Progress
from maitre.restaurant.description import Restaurant
from maitre.trials.simulation.goals import Goal
from maitre.trials.simulation.playing import Chat, play
from maitre.trials.stage import Stage, open_stage

TRIALS = 4
GUESTS_A_WORKER = 60  # Fewer take less time than a worker takes to start.
MOST_WORKERS = 4  # Each holds Rasa, at 650 MB.
MOST_TIME_OUTS = 3


@dataclass(frozen=True)
class Setting:
    """`prepare` is run first in each process that hosts the bot."""

    model: Path
    project: Path
    restaurant: Restaurant
    timeout: float
    prepare: Callable[[], None]


def goals_for(guests: int) -> int:
    return -(-guests // TRIALS)


def send_guests(
    setting: Setting, goals: Sequence[Goal], guests: int, *, seed: int, workers: int | None = None
) -> list[Chat]:
    """Each goal is shared by TRIALS guests. A bot that keeps hanging ends the run early, with fewer chats."""
    visits = [(goals[guest // TRIALS], seed, guest % TRIALS) for guest in range(guests)]
    workers = workers or min(os.cpu_count() or 1, MOST_WORKERS, guests // GUESTS_A_WORKER)
    chats: list[Chat] = []
    with _playing(setting, visits, workers) as played, Progress() as progress:
        for chat in progress.over(played, "Guests served", lambda count: count / guests):
            chats.append(chat)
            if chat.timed_out and sum(chat.timed_out for chat in chats) >= MOST_TIME_OUTS:
                break
    return chats


@contextmanager
def _playing(setting: Setting, visits: list[tuple[Goal, int, int]], workers: int) -> Iterator[Iterator[Chat]]:
    if workers <= 1:
        with open_stage(setting.model, setting.project, setting.restaurant, timeout=setting.timeout) as stage:
            yield (play(stage, goal, seed=seed, trial=trial) for goal, seed, trial in visits)
        return
    with tempfile.TemporaryDirectory(prefix="maitre-") as homes:
        # Spawned, since the encoder's threads don't survive a fork.
        pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker, (setting, Path(homes)))
        try:
            yield pool.map(_visit, visits)
        finally:
            pool.shutdown(cancel_futures=True)


_worker = ExitStack()
_stages: list[Stage] = []


def _start_worker(setting: Setting, homes: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent takes Ctrl+C, and ends the pool.
    setting.prepare()
    home = homes / str(os.getpid())
    _stages.append(
        _worker.enter_context(
            open_stage(setting.model, setting.project, setting.restaurant, home=home, timeout=setting.timeout)
        )
    )


def _visit(visit: tuple[Goal, int, int]) -> Chat:
    goal, seed, trial = visit
    return play(_stages[0], goal, seed=seed, trial=trial)
