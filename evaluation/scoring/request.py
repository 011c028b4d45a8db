"""Check what the user asked for, before any work is done."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

from evaluation.errors import InputError
from evaluation.metrics.catalogue import JUDGE, OWN, Metric, metric_named, plain_name
from evaluation.metrics.judge.aspects import ASPECTS
from evaluation.metrics.own import Function, by_function
from evaluation.metrics.rows import Row, given_names, rating_names
from evaluation.metrics.run import LIGHT, Options

ASPECT_NAME = re.compile(r"\w{1,40}")

MetricNames = str | Iterable[str | Function] | None
Place = str | os.PathLike[str] | None


def options_of(
    *,
    judge: str,
    judge_model: str | None,
    aspects: Mapping[str, str] | None,
    cache: Place,
    language_model: str | None,
    vectors: Place,
    rating: str | None,
    seed: int,
) -> Options:
    worded = {plain_name(name): question.strip() for name, question in (aspects or {}).items()}
    for name, question in worded.items():
        if not ASPECT_NAME.fullmatch(name) or not question or name in ASPECTS:
            raise InputError(
                f'The aspect "{name[:60]}" needs a question, and a name of one word other than {", ".join(ASPECTS)}. '
                "Write it as in --aspect 'polite=Is the reply polite?'."
            )
    if judge == LIGHT and (worded or judge_model):
        raise InputError(
            f"The light judge takes no {'question of your own' if worded else '--judge-model'}. "
            "Name a language model with --judge, as in --judge flan-t5-base or --judge http://localhost:8080/v1."
        )
    rating = plain_name(rating) if rating else None
    return Options(judge, judge_model, worded, path_of(cache), language_model, path_of(vectors), rating, seed)


def path_of(place: Place) -> Path | None:
    return None if place is None else Path(place).expanduser()


def names_in(names: str | Iterable[str]) -> list[str]:
    return list(
        dict.fromkeys(
            plain_name(name) for name in (names.split(",") if isinstance(names, str) else names) if name.strip()
        )
    )


def metrics_of(asked: MetricNames, rows: Sequence[Row], options: Options) -> list[Metric]:
    """The analyst's own aspects are scored whether or not they are named."""
    asked = usual_metrics(rows) if asked is None else names_in(asked) if isinstance(asked, str) else list(asked)
    if not asked:
        raise InputError("--metrics names no metric. Write it as in --metrics bleu,chrf,judge.")
    columns = given_names(rows)
    metrics = [
        metric_named(plain_name(one), aspects=options.aspects, columns=columns) if isinstance(one, str) else _own(one)
        for one in (*asked, *(f"judge_{name}" for name in options.aspects))
    ]
    if options.judge != LIGHT and all(metric.family != JUDGE and "blend" not in metric.name for metric in metrics):
        raise InputError("--judge is given, but no metric asks it anything. Add judge to --metrics.")
    return list({metric.name: metric for metric in metrics}.values())


def _own(function: Function) -> Metric:
    if not callable(function):
        raise InputError(f"A metric is a name or a function, not a {type(function).__name__}.")
    name = getattr(function, "__name__", type(function).__name__)
    if name == "<lambda>":
        raise InputError("A metric of your own goes by its function's name. Write it with def, not lambda.")
    return Metric(name, OWN, "a function of your own", partial(by_function, function=function, name=name), better=0)


def usual_metrics(rows: Sequence[Row]) -> list[str]:
    """The judge, and the quick metrics that the rows have the fields for."""
    if all(row.whole for row in rows):
        return ["judge", "repetitiveness", "distinct_2", "topic_breadth", "topic_depth", "length"]
    fitting = {
        ("bleu", "chrf", "rouge_l"): any(row.references for row in rows),
        ("delta_bleu",): any(row.weights for row in rows),
        ("slots_kept",): any(row.slots for row in rows),
        ("recall_at_1",): any(row.candidates for row in rows),
        ("weak_agreement", "voted_appropriateness"): any(row.votes for row in rows),
        ("ssa",): any(row.sensible for row in rows),
        ("perplexity",): any(row.log_chances for row in rows),
    }
    return [
        "judge",
        *(n for names, fits in fitting.items() if fits for n in names),
        "repetitiveness",
        "distinct_2",
        "length",
    ]


def require_ratings(names: Sequence[str], rows: Sequence[Row], source: str) -> None:
    held = list(dict.fromkeys([*rating_names(rows), *given_names(rows)]))
    if unknown := [name for name in names if name not in held]:
        has = f"It has: {', '.join(held[:20])}." if held else "It has none."
        raise InputError(f'No row of {source} has a rating "{unknown[0][:60]}". {has}')
