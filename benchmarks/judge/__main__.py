"""Every metric against people's ratings, beside the published figures. It rewrites the evidence that reports quote.

python -m benchmarks.judge [--with-extra]

`--with-extra` adds FLAN-T5 and DistilGPT2, which need the `judge` extra and take half an hour the first time.
"""

from __future__ import annotations

import random
import sys
from typing import Any

import numpy as np
import pandas as pd

from benchmarks import ROOT
from benchmarks.judge.garbling import WAYS, spoilt
from benchmarks.measures import public_data, share
from evaluation import score_replies, validate_metrics
from evaluation.readers.replies.reading import read_replies
from evaluation.report.wording import in_brackets
from evaluation.scoring.agreement import BY_REPLY, BY_SYSTEM, MEAN, Agreement, Yardstick
from evaluation.scoring.evidence import FILE, settings_of
from evaluation.scoring.validating import Validation
from evaluation.scoring.validation_document import FITTED_BLEND

EVIDENCE = ROOT / "evaluation" / "scoring" / FILE
JUDGES = {
    "naturalness": "judge_natural",
    "coherence": "judge_coherent",
    "engagingness": "judge_engaging",
    "groundedness": "judge_grounded",
}
BY_REFERENCE = (
    *("bleu", "nltk_bleu", "chrf", "rouge_1", "rouge_2", "rouge_l", "meteor", "meteor_wordnet"),
    *("embedding_average", "embedding_greedy", "embedding_extrema", "bertscore", "ruber", "adem"),
)
ALONE = (
    *("judge", "adversarial", "ruber_unreferenced", "perplexity"),
    *("distinct_1", "distinct_2", "repetitiveness", "topic_breadth", "topic_depth"),
)
# As Shen et al. (2023) give them.
PUBLISHED = {
    "bleu": 0.259,
    "nltk_bleu": 0.259,
    "rouge_l": 0.244,
    "meteor": 0.331,
    "meteor_wordnet": 0.331,
    "bertscore": 0.273,
}


def main() -> None:
    evidence = pd.read_csv(EVIDENCE, sep="\t", keep_default_na=False).set_index(["metric", "settings"])
    print("Topical-Chat: metric, n, each aspect, their mean, length on the same rows, verdict, by system, published")
    runs = [("", _checked([*BY_REFERENCE, *ALONE, *JUDGES.values()]))]
    if "--with-extra" in sys.argv:
        runs += [
            (f" ({name})", _checked(["judge", *JUDGES.values()], judge=name))
            for name in ("flan-t5-small", "flan-t5-base")
        ]
        runs += [(" (distilgpt2)", _checked(["perplexity"], language_model="distilbert/distilgpt2"))]
    for label, validation in runs:
        for name, scores in validation._measured.scores.items():
            found = _of(validation, name)
            if found[MEAN].spearman.value is None or (label and name == "length"):
                continue
            rating = next((rating for rating, judge in JUDGES.items() if judge == name), MEAN)
            evidence.loc[(name, settings_of(scores.signature)), :] = _evidence(found[rating])
            if rating == MEAN:
                _print(name + label, found, _of(validation, name, BY_SYSTEM), PUBLISHED.get(name))
        if "judge" in validation._measured.scores:
            _print(f"each aspect by its own judge{label}", *_aspect_by_aspect(validation))
    evidence.astype({"n": int}).sort_index().to_csv(EVIDENCE, sep="\t", lineterminator="\n")
    _blends()
    _with_the_references(runs[0][1])
    _other_ratings()
    _garbled()


def _checked(metrics: list[str], **options: Any) -> Validation:
    replies = public_data("judged/topical-chat-usr/responses.jsonl")
    return validate_metrics(replies, metrics, ratings=list(JUDGES), progress=False, **options)


def _of(validation: Validation, metric: str, level: str = BY_REPLY) -> dict[str, Agreement]:
    return {found.rating: found for found in validation._agreements if (found.metric, found.level) == (metric, level)}


def _aspect_by_aspect(validation: Validation) -> tuple[dict[str, Agreement], dict[str, Agreement]]:
    measured = validation._measured
    yardstick = Yardstick.of(measured.replies.rows, list(JUDGES), measured.scores["length"].numbers, measured.layout)
    scores = {rating: measured.scores[judge] for rating, judge in JUDGES.items()}
    found = list(yardstick.agreements("aspects", 1, scores, np.ones(len(measured.replies.rows), bool)))
    turns, systems = ({each.rating: each for each in found if each.level == level} for level in (BY_REPLY, BY_SYSTEM))
    return turns, systems


def _evidence(found: Agreement) -> list[Any]:
    figures = (found.spearman.value, found.spearman.low, found.spearman.high, found.length.value)
    return [found.spearman.n, *(round(figure or 0, 3) for figure in figures), found.verdict]


def _print(
    name: str, found: dict[str, Agreement], systems: dict[str, Agreement], published: float | None = None
) -> None:
    mean = found[MEAN]
    aspects = [f"{found[rating].spearman.value:.2f}" for rating in JUDGES]
    cells = [
        name,
        mean.spearman.n,
        *aspects,
        in_brackets(mean.spearman, ".3f"),
        f"{mean.length.value:.2f}",
        mean.verdict,
    ]
    print("|", " | ".join(map(str, [*cells, in_brackets(systems[MEAN].spearman), published or ""])), "|")


def _blends() -> None:
    for label, metrics in (
        ("no reference", ALONE),
        ("all", (*ALONE, *(m for m in BY_REFERENCE if m != "meteor_wordnet"))),
    ):
        validation = _checked(list(metrics), blend=True)
        _print(f"fitted blend, {label}", _of(validation, FITTED_BLEND), _of(validation, FITTED_BLEND, BY_SYSTEM))
    means = [
        _of(_checked(list(ALONE), blend=True, seed=seed), FITTED_BLEND)[MEAN].spearman.value or 0
        for seed in range(1, 5)
    ]
    print(f"The first blend over four other seeds: {min(means):.3f} to {max(means):.3f}")


def _with_the_references(validation: Validation) -> None:
    """What the figures would be if the references were scored as replies too, and the judge's if they weren't."""
    ratings = pd.DataFrame([row.ratings for row in validation._measured.replies.rows])[list(JUDGES)]
    for name in PUBLISHED:
        if validation.rows[name].notna().any():
            mean = ratings.corrwith(validation.rows[name], method="spearman").mean()
            print(f"{name} on all {len(ratings)} rows: {mean:.3f}")
    others = [not row.is_reference for row in validation._measured.replies.rows]
    mean = ratings[others].corrwith(validation.rows["judge"][others], method="spearman").mean()
    print(f"judge on the {sum(others)} rows that aren't references: {mean:.3f}")


def _other_ratings() -> None:
    for corpus, whole in (("ab-redial", False), ("ab-redial", True), ("duo-wow", True)):
        validation = validate_metrics(public_data(f"rated/{corpus}"), "judge", dialogues=whole, progress=False)
        [found] = _of(validation, "judge").values()
        print(
            f"judge on {corpus}'s {validation._measured.unit}: n = {found.spearman.n}, {in_brackets(found.spearman)}, "
            f"length {in_brackets(found.length)}, {found.verdict}"
        )


def _garbled() -> None:
    rows = [
        row
        for row in read_replies(public_data("rated/ab-redial")).rows
        if row.ratings and len(row.response.split()) >= 8
    ]
    words, luck = [word for row in rows for word in row.response.split()], random.Random(0)

    def judged(replies: list[str]) -> pd.Series:
        given = [
            {"response": text, "context": [t.text for t in row.context]}
            for text, row in zip(replies, rows, strict=True)
        ]
        return score_replies(given, "judge", progress=False).rows["judge"]

    sound = judged([row.response for row in rows])
    for way in WAYS:
        lower = judged([spoilt(row.response, way, words, luck) for row in rows]) < sound
        print(f"AB-ReDial's replies that score lower with words {way}: {share(int(lower.sum()), len(rows))}")


if __name__ == "__main__":
    main()
