"""Training from scratch."""

from benchmarks.figures import Figure, Target, Value
from benchmarks.speed.arms import Arm, Bench
from benchmarks.speed.projects import STOCK_PIPELINE


def measure(bench: Bench) -> list[Figure]:
    # Ours goes first, so that any cost of cold files or of fetching the encoder falls on it.
    ours, stock = bench.trained(Arm.PIPELINE).seconds, bench.trained(Arm.STOCK).seconds
    if ours is None or stock is None:
        print("Training is not reported, since a model was kept from an earlier run.\n")
        return []
    return [
        Figure(
            what="training from scratch",
            first=Value("stock", stock),
            second=Value("our pipeline", ours),
            unit="s",
            target=Target(at_least=10),
            n=1,
            method=f"Wall time of `rasa train` on the same domain and data, with no cache or model. {STOCK_PIPELINE}",
        )
    ]
