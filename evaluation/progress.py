"""Show on standard error how far a long read has come. A short one shows nothing."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from rich import progress as bars
from rich.console import Console

QUIET_SECONDS = 2.0
SECONDS_BETWEEN_LINES = 10.0
SECONDS_BETWEEN_FRAMES = 0.2

Item = TypeVar("Item")


class Progress:
    """A bar on a terminal or in a notebook, and elsewhere a line now and then. Use it in a `with` block."""

    def __init__(self, *, shown: bool = True, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._due = clock() + QUIET_SECONDS if shown else float("inf")
        self._bar: bars.Progress | None = None

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def over(self, items: Iterable[Item], what: str, share: Callable[[int], float]) -> Iterator[Item]:
        """Yield the items. `share` turns the number yielded into the share of the work that is done."""
        for count, item in enumerate(items):
            if self._clock() >= self._due:
                self._show(what, min(share(count), 1))
            yield item

    def _show(self, what: str, share: float) -> None:
        if self._bar is None:
            console = Console(stderr=True)
            if not (console.is_jupyter or console.is_interactive):
                print(f"{what}: {share:.0%}", file=sys.stderr, flush=True)
                self._due = self._clock() + SECONDS_BETWEEN_LINES
                return
            columns = bars.TextColumn("{task.description}", markup=False), bars.BarColumn(), bars.TaskProgressColumn()
            self._bar = bars.Progress(
                *columns, console=console, transient=True, auto_refresh=False, redirect_stdout=False
            )
            self._bar.add_task(what, total=1)
            self._bar.start()
        self._bar.update(self._bar.task_ids[0], description=what, completed=share, refresh=True)
        self._due = self._clock() + SECONDS_BETWEEN_FRAMES
