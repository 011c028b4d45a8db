"""From launching the server to its first reply."""

from statistics import median

from benchmarks.figures import Figure
from benchmarks.speed.arms import Arm, Bench, gains


def measure(bench: Bench) -> list[Figure]:
    repeats = bench.size(3, quick=1)
    seconds = {arm: median(_start(bench, arm) for _ in range(1 if arm is Arm.STOCK else repeats)) for arm in Arm}
    method = (
        "From launch, on a new home and with the model trained, until a first message is answered. `rasa run` and "
        f"its action server start together. Stock starts once, and the others give the median of {repeats}. Maitre "
        "has been started once before, in place of `rasa train`."
    )
    return gains("start to first reply", seconds, unit="s", at_least=10, n=repeats, method=method)


def _start(bench: Bench, arm: Arm) -> float:
    with bench.serving(arm) as server:
        return server.start_seconds
