"""Whether the intervals and tests of `maitre score` and `maitre validate` are as often right as they say.

python -m benchmarks.calibration
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from benchmarks.measures import share
from evaluation import score_replies, validate_metrics

STUDIES = 1000
WORDS = np.array([f"w{number}" for number in range(2000)])
ZIPF = 1 / np.arange(1, len(WORDS) + 1) / (1 / np.arange(1, len(WORDS) + 1)).sum()

Rows = list[dict[str, Any]]


def replies(random: np.random.Generator, contexts: int, *, paired: bool = True) -> Rows:
    """Two systems that are alike. Some contexts are easier, and a reply's rating goes with its `own` score."""
    rows = []
    for context in range(contexts * (1 if paired else 2)):
        reference, ease, level = random.choice(WORDS, 10, p=ZIPF), random.uniform(0.3, 0.9), random.normal(size=2)
        for system in "ab" if paired else "ab"[context % 3 == 0]:
            reply = np.where(random.random(10) < ease, reference, random.choice(WORDS, 10, p=ZIPF))
            own, noise = level + random.normal(size=2)
            rows.append(
                {
                    "system": system,
                    "context_id": context,
                    "response": " ".join(reply),
                    "references": " ".join(reference),
                }
                | {"own": own, "rating": 0.4 * own + np.sqrt(1 - 0.4**2) * noise}
            )
    return rows


def over_studies(name: str, holds: Callable[[np.random.Generator], bool]) -> None:
    print(f"{name}: {share(sum(holds(np.random.default_rng(seed)) for seed in range(STUDIES)), STUDIES)}", flush=True)


def covers(metric: str, contexts: int, truth: float) -> None:
    def holds(random: np.random.Generator) -> bool:
        found = score_replies([row for row in replies(random, contexts) if row["system"] == "a"], metric).systems.iloc[
            0
        ]
        return bool(found["low"] <= truth <= found["high"])

    over_studies(f"{metric}'s interval holds the truth, {contexts} contexts", holds)


def false_alarms(metric: str, contexts: int, *, paired: bool) -> None:
    over_studies(
        f"{metric} finds like systems to differ, {contexts} contexts, {'paired' if paired else 'unpaired'}",
        lambda random: bool(
            (score_replies(replies(random, contexts, paired=paired), metric).differences["p"] < 0.05).any()
        ),
    )


def correlation_covers(contexts: int) -> None:
    truth = 6 / np.pi * np.arcsin(0.4 / 2)  # Spearman's, for a normal pair

    def holds(random: np.random.Generator) -> bool:
        found = validate_metrics(replies(random, contexts), "own").turns.iloc[0]
        return bool(found["low"] <= truth <= found["high"])

    over_studies(f"A correlation's interval holds the truth, {contexts} contexts", holds)


def main() -> None:
    random = np.random.default_rng(STUDIES)
    bleu = score_replies(replies(random, 20_000), "bleu").systems["score"].mean()
    distinct = np.mean([score_replies(replies(random, 40), "distinct_1").systems["score"].mean() for _ in range(200)])
    covers("bleu", 10, bleu)
    covers("bleu", 40, bleu)
    covers("distinct_1", 40, float(distinct))
    false_alarms("bleu", 30, paired=True)
    false_alarms("rouge_l", 30, paired=False)
    false_alarms("distinct_1", 30, paired=True)
    correlation_covers(12)
    correlation_covers(60)


if __name__ == "__main__":
    main()
