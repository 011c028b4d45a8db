"""What a turn costs on SQLite, and on one and two replicas with PostgreSQL and Redis: the figures for sizing."""

import functools
import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing

import psycopg2

from benchmarks.figures import Figure, Target, Value
from benchmarks.speed.arms import Arm, Bench
from benchmarks.speed.load import CROWD, empty_replies, milliseconds, play
from benchmarks.speed.processes import cpu_seconds, resident_megabytes
from benchmarks.speed.servers import Server, maitre_serve, staffs_bookings
from benchmarks.speed.services import shared_services
from benchmarks.speed.stored import count_bytes

METHOD = (
    f"The same conversations in each set-up, after a warm-up: one guest at a time, then {CROWD} at once who never "
    "pause. A guest's requests alternate between the replicas, which have a home each. Costs are those of the crowd's "
    "turns, with the opening of their chats. Bytes are the database's growth, with its indexes and without its "
    f"write-ahead log. PostgreSQL waits for the disk. All share this machine's {os.cpu_count()} cores with the load "
    "generator, so a second replica can gain only what they allow."
)


def measure(bench: Bench) -> list[Figure]:
    with bench.serving(Arm.MAITRE) as server:
        figures = _size_up(bench, "SQLite", [server], {}, functools.partial(count_bytes, server.home))
    with shared_services() as (database, locks):
        for count, label in ((1, "1 replica"), (2, "2 replicas")):
            url = database.new_database()
            arguments = ["--database", url, "--redis", locks.url]
            with ExitStack() as stack:
                replicas = [
                    stack.enter_context(maitre_serve(bench.maitre, bench.new_home(), bench.restaurant, arguments))
                    for _ in range(count)
                ]
                beside = {"PostgreSQL": [database.pid], "Redis": [locks.pid]}
                figures += _size_up(bench, label, replicas, beside, functools.partial(_postgres_bytes, url))
    return figures


def _size_up(
    bench: Bench, label: str, replicas: Sequence[Server], beside: Mapping[str, list[int]], weigh: Callable[[], int]
) -> list[Figure]:
    playwright = bench.playwright("replicas")
    workers = {"Maitre": [pid for replica in replicas for pid in replica.pids], **beside}
    play(replicas, playwright.visits(bench.size(2 * CROWD, quick=2)), at_once=CROWD)
    alone = play(replicas, playwright.visits(bench.size(30, quick=2))).turns
    scripts = playwright.visits(bench.size(20 * CROWD, quick=CROWD))
    bookings_before, bytes_before = len(staffs_bookings(replicas[0])), weigh()
    cpu_before = {name: cpu_seconds(pids) for name, pids in workers.items()}
    crowd = play(replicas, scripts, at_once=CROWD)
    cpu, n = {name: cpu_seconds(pids) - cpu_before[name] for name, pids in workers.items()}, len(crowd.turns)
    amounts = [
        ("a turn's median, one guest", milliseconds(alone), "ms", len(alone)),
        (f"turns a second, {CROWD} guests", crowd.turns_a_second, "", n),
        (f"a turn's median, {CROWD} guests", milliseconds(crowd.turns), "ms", n),
        (f"a turn's 95th percentile, {CROWD} guests", milliseconds(crowd.turns, 95), "ms", n),
        *((f"{name}'s CPU time a turn", 1000 * seconds / n, "ms", n) for name, seconds in cpu.items()),
        ("stored a turn", (weigh() - bytes_before) / n, "bytes", n),
        ("memory of each server", resident_megabytes(workers["Maitre"]) / len(replicas), "MB", len(replicas)),
    ]
    work = Figure(
        what="bookings stored",
        first=Value(label, len(staffs_bookings(replicas[0])) - bookings_before),
        second=Value("asked for", sum(script.wish is not None for script in scripts)),
        unit="",
        target=Target(at_least=1, at_most=1),
        n=len(scripts),
        method=METHOD,
        check=True,
    )
    costs = [
        Figure(what=w, first=Value(label, amount), unit=unit, n=n, method=METHOD) for w, amount, unit, n in amounts
    ]
    return [*costs, work, empty_replies(label, [*alone, *crowd.turns])]


def _postgres_bytes(url: str) -> int:
    with closing(psycopg2.connect(url)) as connection, connection.cursor() as cursor:
        cursor.execute("SELECT pg_database_size(current_database())")
        return cursor.fetchone()[0]
