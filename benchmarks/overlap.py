"""`maitre score` on 10,000 replies, against a script that calls sacreBLEU, rouge-score and NLTK directly.

python -m benchmarks.overlap

Each side is a whole process that reads the same file and prints every reply's scores. Maitre's also works out the
intervals and writes its report. The two take turns, and the scores must be equal.
"""

from __future__ import annotations

import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import Any

REPLIES = 10_000
ROUNDS = 5
ALL = "bleu,chrf,rouge_1,rouge_2,rouge_l,meteor"
CHOICES = (ALL, "bleu,chrf,rouge_l", "bleu,chrf", "bleu", "chrf", "rouge_l", "meteor")

Scorer = Callable[[str, list[str]], dict[str, float]]


def write_replies(path: Path) -> None:
    """Two of the judge's examples make a reply, and each of its two references is that reply with a third changed."""
    from benchmarks.judge.fit import SETS, written

    texts = [
        row.response for name in SETS for row in written(name) if row.response.isascii() and "_" not in row.response
    ]
    words, luck = [word for text in texts for word in text.split()], random.Random(0)
    with path.open("w", encoding="utf-8") as file:
        for _ in range(REPLIES):
            reply = " ".join(luck.sample(texts, 2))
            references = [
                " ".join(luck.choice(words) if luck.random() < 1 / 3 else w for w in reply.split()) for _ in range(2)
            ]
            print(json.dumps({"response": reply, "references": references}), file=file)


def libraries(names: list[str]) -> list[Scorer]:
    scorers: list[Scorer] = []
    if "bleu" in names or "chrf" in names:
        from sacrebleu.metrics import BLEU, CHRF

        metrics: dict[str, Any] = {"bleu": BLEU(effective_order=True), "chrf": CHRF()}
        scorers.append(
            lambda reply, refs: {n: m.sentence_score(reply, refs).score for n, m in metrics.items() if n in names}
        )
    if kinds := {name.replace("_l", "L").replace("_", ""): name for name in names if name.startswith("rouge")}:
        from rouge_score.rouge_scorer import RougeScorer

        rouge = RougeScorer(list(kinds))
        scorers.append(lambda reply, refs: {kinds[k]: s.fmeasure for k, s in rouge.score_multi(refs, reply).items()})
    if "meteor" in names:
        from nltk.tokenize import RegexpTokenizer
        from nltk.translate.meteor_score import meteor_score

        cut, none = RegexpTokenizer(r"\w+").tokenize, SimpleNamespace(synsets=lambda _: ())
        scorers.append(
            lambda reply, refs: {
                "meteor": meteor_score([cut(r.lower()) for r in refs], cut(reply.lower()), wordnet=none)
            }
        )
    return scorers


def directly(path: Path, names: list[str]) -> None:
    scorers, rows = libraries(names), map(json.loads, path.read_text(encoding="utf-8").splitlines())
    scores = [
        {k: v for scorer in scorers for k, v in scorer(row["response"], row["references"]).items()} for row in rows
    ]
    print(json.dumps({"rows": scores}))


def timed(*command: object) -> tuple[float, list[dict[str, float]]]:
    start = time.perf_counter()
    done = subprocess.run(list(map(str, command)), capture_output=True, check=True)
    return time.perf_counter() - start, json.loads(done.stdout)["rows"]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_replies(path := Path(folder) / "replies.jsonl")
        for names in sys.argv[1:] or CHOICES:
            ours, theirs = [], []
            for _ in range(ROUNDS):
                seconds, scores = timed(
                    Path(sys.executable).with_name("maitre"),
                    "score",
                    path,
                    "--metrics",
                    names,
                    "--json",
                    "--out",
                    folder,
                )
                direct, expected = timed(sys.executable, "-m", "benchmarks.overlap", "--directly", path, names)
                if any(abs(a[name] - b[name]) > 1e-9 for a, b in zip(scores, expected, strict=True) for name in b):
                    sys.exit(f"The scores differ for {names}.")
                ours.append(seconds)
                theirs.append(direct)
            ratios = [a / b for a, b in zip(ours, theirs, strict=True)]
            print(
                f"{names}: {statistics.median(ours):.1f} s against {statistics.median(theirs):.1f} s, "
                f"{statistics.median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f})",
                flush=True,
            )


if __name__ == "__main__":
    if sys.argv[1:2] == ["--directly"]:
        directly(Path(sys.argv[2]), sys.argv[3].split(","))
    else:
        main()
