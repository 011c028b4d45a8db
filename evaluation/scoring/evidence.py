"""How each metric agreed with people on a public set, to show beside its scores."""

from __future__ import annotations

import csv
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from evaluation.estimates import Estimate
from evaluation.metrics.shape import Scores

FILE = "evidence.tsv"
SET = (
    "Topical-Chat replies that people rated (Mehri and Eskenazi 2020), "
    "as the mean over four aspects, or for the judge of an aspect on that one"
)
# Of a signature, what makes a metric another one than was checked.
SETTINGS = ("judge:", "model:", "vectors:", "topics:", "values:", "fit:saved")


@dataclass(frozen=True)
class Evidence:
    """Spearman's correlation with the ratings, and that of the replies' length on the same rows."""

    spearman: Estimate
    length: float
    verdict: str


def evidence_for(metric: str, scores: Scores, *, of_dialogues: bool = False) -> Evidence | None:
    """It was all measured on single replies."""
    return None if of_dialogues else _measured().get((metric, settings_of(scores.signature)))


def settings_of(signature: str) -> str:
    return "|".join(part for part in signature.split("|") if part.startswith(SETTINGS))


@cache
def _measured() -> dict[tuple[str, str], Evidence]:
    """`python -m benchmarks.judge` writes the file."""
    lines = files(__package__).joinpath(FILE).read_text(encoding="utf-8").splitlines()
    return {
        (row["metric"], row["settings"]): Evidence(
            Estimate(int(row["n"]), float(row["spearman"]), float(row["low"]), float(row["high"])),
            float(row["length"]),
            row["verdict"],
        )
        for row in csv.DictReader(lines, delimiter="\t")
    }
