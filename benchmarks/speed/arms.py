"""The three arms, each trained at most once in a run, and the ratios between them."""

import functools
import itertools
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path

from benchmarks.figures import Figure, Target, Value
from benchmarks.speed import projects
from benchmarks.speed.restaurant import write_restaurant
from benchmarks.speed.scripts import Playwright
from benchmarks.speed.servers import Server, maitre_serve, rasa_run
from maitre.restaurant.file import read_restaurant

SMOKE_EPOCHS = 3


class Arm(Enum):
    STOCK = "stock"
    PIPELINE = "our pipeline on rasa run"
    MAITRE = "Maitre"


GAINS = {
    "in all": (Arm.STOCK, Arm.MAITRE),
    "pipeline's gain": (Arm.STOCK, Arm.PIPELINE),
    "runtime's gain": (Arm.PIPELINE, Arm.MAITRE),
}


@dataclass
class Bench:
    folder: Path
    shelf: Path  # of trained projects, which may outlast the run
    quick: bool
    _trained: dict[Arm, projects.Trained] = field(default_factory=dict)
    _homes: Iterator[int] = field(default_factory=itertools.count)
    _stock: Server | None = None
    _stock_lifetime: ExitStack = field(default_factory=ExitStack)

    def size(self, full: int, *, quick: int) -> int:
        return quick if self.quick else full

    def playwright(self, seed: object) -> Playwright:
        return Playwright(read_restaurant(self.restaurant), seed)

    def new_home(self) -> Path:
        return self.folder / f"home-{next(self._homes)}"

    def trained(self, arm: Arm) -> projects.Trained:
        if arm not in self._trained:
            epochs = SMOKE_EPOCHS if self.quick else None
            config = projects.stock_config(epochs) if arm is Arm.STOCK else projects.our_config()
            self._trained[arm] = projects.trained(self.shelf, config)
        return self._trained[arm]

    @functools.cached_property
    def restaurant(self) -> Path:
        return write_restaurant(self.folder / "restaurant.yml")

    @functools.cached_property
    def maitre(self) -> Path:
        """A project that has been served once, so that no timed start includes training."""
        project = projects.for_maitre(self.shelf / "maitre")
        with maitre_serve(project, self.new_home(), self.restaurant):
            return project

    @contextmanager
    def serving(self, arm: Arm) -> Iterator[Server]:
        """On a new home, except that stock, which is slow to start, stays up idle until `stop_stock`."""
        if arm is Arm.STOCK:
            self._stock = self._stock or self._stock_lifetime.enter_context(self._start(arm))
            yield self._stock
        else:
            with self._start(arm) as server:
                yield server

    def stop_stock(self) -> None:
        self._stock = None
        self._stock_lifetime.close()

    def _start(self, arm: Arm) -> AbstractContextManager[Server]:
        if arm is Arm.MAITRE:
            return maitre_serve(self.maitre, self.new_home(), self.restaurant)
        return rasa_run(self.trained(arm).project, self.new_home(), self.restaurant)


def gains(
    what: str,
    amounts: Mapping[Arm, float],
    *,
    unit: str,
    at_least: float | None,
    n: int,
    method: str,
    more_is_better: bool = False,
) -> list[Figure]:
    """Each ratio is over 1 where ours is the better. The target is on the whole gain."""
    figures = []
    for name, arms in GAINS.items():
        first, second = (Value(arm.value, amounts[arm]) for arm in (arms[::-1] if more_is_better else arms))
        target = Target(at_least=at_least) if at_least and name == "in all" else None
        figures.append(
            Figure(what=f"{what}, {name}", first=first, second=second, unit=unit, target=target, n=n, method=method)
        )
    return figures
