"""Score `maitre understand` on Restaurants-8k: python -m benchmarks.spans [even|odd]

Rows count from 0. The even ones were studied while the grammars were written, so report the odd ones.
"""

from __future__ import annotations

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks import ROOT
from benchmarks.measures import public_data
from maitre.cli.messages import SLOT_NAMES

SLOTS = ("party_size", "date", "time", "name")
Place = tuple[int, int]


def labelled(row: dict[str, Any], slot: str) -> list[Place]:
    """A first name and the last name beside it are one."""
    places: list[Place] = []
    for span in sorted(row["spans"], key=lambda span: span["start"]):
        if SLOT_NAMES.get(span["slot"], span["slot"]) != slot:
            continue
        joins = slot == "name" and places and not row["text"][places[-1][1] : span["start"]].strip()
        places.append((places.pop()[0] if joins else span["start"], span["end"]))
    return places


def count(gold: list[Place], found: list[Place]) -> tuple[int, int, int]:
    """Pairs that overlap, one to one; pairs that are the same; and spans on both sides."""
    unmatched = list(found)
    for start, end in gold:
        if partner := next((place for place in unmatched if place[0] < end and start < place[1]), None):
            unmatched.remove(partner)
    return len(found) - len(unmatched), len(set(gold) & set(found)), len(gold) + len(found)


def f1(hits: np.ndarray, spans: np.ndarray) -> str:
    resamples = np.random.default_rng(0).integers(len(hits), size=(2000, len(hits)))
    low, high = np.quantile(2 * hits[resamples].sum(axis=1) / spans[resamples].sum(axis=1), [0.025, 0.975])
    return f"{2 * hits.sum() / spans.sum():.3f} ({low:.3f} to {high:.3f})"


def main(half: str = "odd") -> None:
    file = public_data("nlu/restaurant8k/train_sample.jsonl")
    command = [str(Path(sys.executable).with_name("maitre")), "understand", str(file), "--json"]
    turns = json.loads(subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout)["turns"]
    rows = [json.loads(line) for line in file.read_text("utf-8").splitlines()]
    pairs = list(zip(rows, turns, strict=True))[("even", "odd").index(half) :: 2]
    print(f"{len(pairs)} {half} rows")
    for slot in SLOTS:
        gold = [labelled(row, slot) for row, _ in pairs]
        found = [[(span["start"], span["end"]) for span in turn["spans"] if span["slot"] == slot] for _, turn in pairs]
        overlapping, same, spans = np.array(list(map(count, gold, found))).T
        print(f"{slot}: {sum(map(len, gold))} spans, overlap F1 {f1(overlapping, spans)}, exact F1 {f1(same, spans)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
