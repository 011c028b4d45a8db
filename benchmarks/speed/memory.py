"""Whether Maitre's memory grows with the conversations that it has held."""

from benchmarks.figures import Figure, Target, Value
from benchmarks.speed.arms import Arm, Bench
from benchmarks.speed.chats import Turn
from benchmarks.speed.load import CROWD, empty_replies, play
from benchmarks.speed.processes import resident_megabytes
from benchmarks.speed.stored import count_bookings


def measure(bench: Bench) -> list[Figure]:
    few, playwright = bench.size(2000, quick=20), bench.playwright("memory")
    turns: list[Turn] = []
    weights, held = [], 0
    with bench.serving(Arm.MAITRE) as server:
        for count in (few, 10 * few):
            turns += play([server], (playwright.short_visit() for _ in range(count - held)), at_once=CROWD).turns
            weights.append(Value(f"after {count:,} chats", resident_megabytes(server.pids)))
            held = count
        bookings = count_bookings(server.home)
    growth = Figure(
        what="Maitre's memory",
        first=weights[1],
        second=weights[0],
        unit="MB",
        target=Target(at_most=1.1),
        n=held,
        method=(
            f"Resident memory of one server, with {CROWD} guests at once who send one to three varied messages each: "
            f"{len(turns):,} turns and {bookings:,} bookings in all."
        ),
    )
    return [growth, empty_replies(Arm.MAITRE.value, turns)]
