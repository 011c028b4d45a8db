"""Whether any hostile file takes more than linear time to read: python -m benchmarks.hostile_files"""

from __future__ import annotations

import resource
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from benchmarks.figures import Figure, Target, Value, print_figures
from benchmarks.hostile_shapes import SHAPES, USER, Shape, tracker
from evaluation import InputError, ParadiseModel, evaluate, read_logs, read_survey
from evaluation.acts.reading import read_acts
from evaluation.consistency.references_file import read_references
from evaluation.consistency.replies_file import read_replies
from evaluation.consistency.scenario_file import read_scenarios
from evaluation.paradise.fit import Settings
from evaluation.parallel.collector import collector_paused
from evaluation.report.findings import findings_from_table

GROWTH = 10
# A ratio of two shorter times is noise.
SHORTEST_SECONDS = 0.01
METHOD = (
    f"Processor time for each hostile shape at one size and at {GROWTH} times that, each the shorter of two runs, and "
    f"at least {SHORTEST_SECONDS} s. Linear growth gives {GROWTH} or less, and quadratic about {GROWTH**2}."
)

Reader = Callable[[Path], object]


def measure(folder: Path) -> list[Figure]:
    return [max(_figures(folder), key=lambda figure: figure.ratio or 0)]


def _figures(folder: Path) -> Iterator[Figure]:
    readers, file = _readers(folder), folder / "hostile"
    for kind, shapes in SHAPES.items():
        for name, count, shape in shapes:
            small, large = (_seconds(readers[kind], file, shape, size) for size in (count, GROWTH * count))
            yield Figure(
                what=f"{GROWTH} times a hostile file ({kind}: {name})",
                first=Value(f"{GROWTH} times", large),
                second=Value("once", small),
                unit="s",
                target=Target(at_most=2 * GROWTH),
                n=sum(map(len, SHAPES.values())),
                method=METHOD,
            )
    file.unlink()


def _readers(folder: Path) -> dict[str, Reader]:
    (log := folder / "sound.json").write_text(tracker([USER, {"event": "action", "name": "x"}]))
    corpus = read_logs(log)
    return {
        "log": lambda file: read_logs(file, progress=False).factors(),
        "report": lambda file: evaluate(read_logs(file, progress=False)).figures,
        "survey": read_survey,
        "fit": lambda file: findings_from_table(file, Settings(None, True), satisfaction="satisfaction"),
        "rules": corpus.with_rules,
        "scenarios": read_scenarios,
        "replies": read_replies,
        "references": read_references,
        "coding": lambda file: evaluate(corpus.with_coding(file)),
        "acts": lambda file: read_acts(str(file)),
        "model": ParadiseModel.load,
    }


def _seconds(read: Reader, file: Path, shape: Shape, count: int) -> float:
    content = shape(count)
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    times = []
    for _ in range(2):
        started = _processor_seconds()
        # One pass of the collector over the imported libraries would outweigh a short read.
        with suppress(InputError), collector_paused():
            read(file)
        times.append(_processor_seconds() - started)
    return max(min(times), SHORTEST_SECONDS)


def _processor_seconds() -> float:
    """A workbook is read in a child process."""
    uses = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(use.ru_utime + use.ru_stime for use in uses)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print_figures(list(_figures(Path(scratch))))
