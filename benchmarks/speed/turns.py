"""A turn's delay for one guest, and turns a second for a crowd, in each arm."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from benchmarks.figures import Figure, Target, Value
from benchmarks.speed.arms import Arm, Bench, gains
from benchmarks.speed.load import CROWD, Load, empty_replies, milliseconds, play
from benchmarks.speed.processes import resident_megabytes
from benchmarks.speed.projects import STOCK_PIPELINE
from benchmarks.speed.scripts import Script
from benchmarks.speed.stored import count_bookings

ALONE = (
    "One guest at a time over HTTP after a warm-up, with the same seeded conversations in each arm: bookings, "
    "corrections, questions and small talk. `rasa run` has its action server, its SQL tracker store on SQLite and the "
    f"REST channel, and Maitre is durable. {STOCK_PIPELINE}"
)
CROWDED = (
    f"{CROWD} guests who never pause, with the same conversations in each arm. The load generator shares the cores, "
    "and Maitre's time includes opening each chat."
)


@dataclass(frozen=True)
class Service:
    alone: Load
    crowded: Load
    megabytes: float
    bookings: int


def measure(bench: Bench) -> list[Figure]:
    playwright = bench.playwright("turns")
    warm_up = playwright.visits(bench.size(8, quick=1))
    alone = playwright.visits(bench.size(50, quick=4))
    crowded = playwright.visits(bench.size(8 * CROWD, quick=CROWD))
    served = {arm: _serve(bench, arm, warm_up, alone, crowded) for arm in Arm}
    return [*_delays(served), *_rates(served), *_memory(served), *_work(served, [*alone, *crowded])]


def _serve(bench: Bench, arm: Arm, warm_up: list[Script], alone: list[Script], crowded: list[Script]) -> Service:
    with bench.serving(arm) as server:
        play([server], warm_up)
        before = count_bookings(server.home)
        loads = play([server], alone), play([server], crowded, at_once=CROWD)
        return Service(*loads, resident_megabytes(server.pids), count_bookings(server.home) - before)


def _delays(served: Mapping[Arm, Service]) -> list[Figure]:
    figures, n = [], len(served[Arm.MAITRE].alone.turns)
    for name, percentile in (("median", 50), ("95th percentile", 95)):
        delays = {arm: milliseconds(service.alone.turns, percentile) for arm, service in served.items()}
        figures += gains(f"a turn's {name}", delays, unit="ms", at_least=5, n=n, method=ALONE)
    return figures


def _rates(served: Mapping[Arm, Service]) -> list[Figure]:
    rates = {arm: service.crowded.turns_a_second for arm, service in served.items()}
    turns = served[Arm.MAITRE].crowded.turns
    spread = Figure(
        what=f"Maitre's turn with {CROWD} guests",
        first=Value("95th percentile", milliseconds(turns, 95)),
        second=Value("median", milliseconds(turns)),
        unit="ms",
        target=Target(at_most=3),
        n=len(turns),
        method=CROWDED,
    )
    return [
        *gains("turns a second", rates, unit="", at_least=5, n=len(turns), method=CROWDED, more_is_better=True),
        spread,
    ]


def _memory(served: Mapping[Arm, Service]) -> list[Figure]:
    megabytes = {arm: service.megabytes for arm, service in served.items()}
    method = "Resident memory after both loads, summed over an arm's processes."
    return gains("memory", megabytes, unit="MB", at_least=None, n=1, method=method)


def _work(served: Mapping[Arm, Service], scripts: Sequence[Script]) -> list[Figure]:
    wished = sum(script.wish is not None for script in scripts)
    bookings = [
        Figure(
            what="bookings stored",
            first=Value(arm.value, service.bookings),
            second=Value("asked for", wished),
            unit="",
            target=Target(at_least=1, at_most=1) if arm is Arm.MAITRE else None,
            n=len(scripts),
            method="Counted in each arm's book. Guests keep to their scripts, so a misunderstood one may not book.",
            check=True,
        )
        for arm, service in served.items()
    ]
    return bookings + [empty_replies(arm.value, [*s.alone.turns, *s.crowded.turns]) for arm, s in served.items()]
