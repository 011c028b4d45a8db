"""The default judge: a weighted sum of plain signs of a good reply. It needs no reference and no language model."""

from __future__ import annotations

import json
import zlib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from scipy import special

from evaluation.metrics.judge.aspects import OVERALL, Aspect
from evaluation.metrics.judge.parts import Parts, parts_of
from evaluation.metrics.rows import Row
from evaluation.metrics.run import Run
from evaluation.metrics.shape import FOREIGN, NO_CONTEXT, NO_FACT, Missing, Scores, Value
from evaluation.metrics.words import is_foreign, tokens

WEIGHTS_FILE = "weights.json"
WITH_ENCODER, WORDS_ONLY = "encoder", "words"
CAUTION = (
    "The light judge is for English chat. It can't tell true from false, and it marks down a brief reply or one that "
    "repeats the user's words, as a good confirmation does."
)


def light_judge(rows: Sequence[Row], run: Run, aspect: Aspect) -> Scores:
    """A whole dialogue gets the mean of its replies."""
    replies, parts = run.once("judge's parts", lambda: _replies_and_parts(rows, run))
    model, version = _model(run), _weights()[1]
    values: list[Value] = []
    for own, own_parts in zip(replies, parts, strict=True):
        judged = [_judged(reply, found, model, aspect) for reply, found in zip(own, own_parts, strict=True)]
        scored = [value for value in judged if not isinstance(value, Missing)]
        values.append(sum(scored) / len(scored) if scored else judged[0])
    notes = [CAUTION]
    if isinstance(run.encoder, Missing):
        notes.append(f"It went by words alone, and so judges worse, because {run.encoder.reason}.")
    if not aspect.needs and (alone := sum(not row.context for row in rows)):
        notes.append(f"{alone} of the rows have no context, so it can't tell whether their replies follow on.")
    means = run.once("judge's means", lambda: {n: np.array([_mean(own, n) for own in parts]) for n in model["means"]})
    return Scores(values, f"judge:light|weights:{version}|model:{run.encoder_name}", notes=tuple(notes), parts=means)


def judge_one(reply: Row, run: Run) -> float:
    """Its overall quality, for a bot that ranks its own replies. One that can't be judged gets 0."""
    [parts] = parts_of([reply], run)
    return quality(parts, _model(run), OVERALL) if tokens(reply.response) and not is_foreign(reply.response) else 0.0


def quality(parts: Parts, model: dict[str, Any], aspect: str) -> float:
    """A part that is absent counts as it does in the average reply."""
    weights, means = model["weights"][aspect], model["means"]
    leads = (weights[name] * (parts[name] - means[name]) for name in weights if name in parts)
    return float(special.expit(model["intercepts"][aspect] + sum(leads)))


def _judged(reply: Row, parts: Parts, model: dict[str, Any], aspect: Aspect) -> Value:
    if aspect.needs == "context" and not reply.context:
        return NO_CONTEXT
    if aspect.needs == "fact" and not reply.fact:
        return NO_FACT
    if is_foreign(reply.response):
        return FOREIGN
    return quality(parts, model, aspect.name) if tokens(reply.response) else 0.0


def _replies_and_parts(rows: Sequence[Row], run: Run) -> tuple[list[list[Row]], list[list[Parts]]]:
    replies = [row.replies() for row in rows]
    in_turn = iter(parts_of([reply for own in replies for reply in own], run))
    return replies, [[next(in_turn) for _ in own] for own in replies]


def _mean(parts: list[Parts], name: str) -> float:
    found = [each[name] for each in parts if name in each]
    return sum(found) / len(found) if found else np.nan


def _model(run: Run) -> dict[str, Any]:
    return _weights()[0][WORDS_ONLY if isinstance(run.encoder, Missing) else WITH_ENCODER]


@cache
def _weights() -> tuple[dict[str, Any], str]:
    """With a digest for the signature. `python -m benchmarks.judge.fit` writes the file."""
    stored = json.loads(files(__package__).joinpath(WEIGHTS_FILE).read_bytes())
    return stored, f"{zlib.crc32(json.dumps(stored).encode()):08x}"
