"""Fit the light judge to the model-labelled replies beside this file, and rewrite its weights.

python -m benchmarks.judge.fit

Replies that a model wrote and rated have habits that real ones lack: here the bad ones repeat the user's words more
than the good ones do. Three things keep the judge from learning those. Each part may only count in the direction that
sense gives it. Good replies are also shown in the wrong context, and garbled, as bad ones. And the fitted weights are
averaged with equal ones, which carry over to other data better than any fit (Dawes 1979).
"""

from __future__ import annotations

import json
import random
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd
import statsmodels.api as sm
from ruamel.yaml import YAML
from sklearn.linear_model import Ridge

from benchmarks import ROOT
from benchmarks.judge.garbling import WAYS, fitted_probe, spoilt
from evaluation.metrics.judge.aspects import ASPECTS
from evaluation.metrics.judge.fluency import PROBE_FILE
from evaluation.metrics.judge.light import WEIGHTS_FILE, WITH_ENCODER, WORDS_ONLY
from evaluation.metrics.judge.parts import parts_of
from evaluation.metrics.rows import Row
from evaluation.metrics.run import Run
from evaluation.metrics.shape import Missing
from evaluation.readers.replies.reading import read_replies

SETS = ("open_chat", "assistants")
WEIGHTS = ROOT / "evaluation" / "metrics" / "judge" / WEIGHTS_FILE
SIGNS = {
    "substance": {"length": 1, "news": 1, "rarity": 1, "stock": -1},
    "relevance": {"follows": 1, "opening_follows": 1, "on_topic": 1, "picks_up": 1, "dodges": -1},
    "freshness": dict.fromkeys(["words_twice", "runs_twice", "opens_alike", "says_twice", "echo", "says_again"], -1),
    "fluency": {"garbled": -1},
    "grounding": {"fact_words": 1, "fact_meaning": 1},
}
SIGN = {name: sign for signs in SIGNS.values() for name, sign in signs.items()} | {"recital": -1, "asks": 1}
GROUPS = {
    "overall": ("substance", "relevance", "freshness", "fluency", "grounding"),
    "natural": ("substance", "relevance", "freshness", "fluency"),
    "coherent": ("substance", "relevance", "freshness", "fluency"),
    "engaging": ("substance", "relevance", "freshness", "fluency", "grounding"),
    "grounded": ("grounding",),
}
GOOD = 4
MISPLACED = {"overall": 1.5, "coherent": 1, "engaging": 2, "grounded": 1}
GARBLED = {"overall": 1.5, "natural": 1, "coherent": 2, "engaging": 2}
PENALTY = 100


def written(name: str) -> list[Row]:
    contexts = YAML(typ="safe").load(Path(__file__).with_name(f"{name}.yml"))
    records = [
        {
            "response": text,
            "context": given["context"],
            "fact": given.get("fact"),
            "ratings": dict(zip(ASPECTS, ratings, strict=True)),
        }
        for given in contexts
        for text, *ratings in given["replies"]
    ]
    return read_replies(records).rows


def with_spoilt(rows: list[Row], *, garbled: bool) -> list[Row]:
    """Only the encoder can see that a reply is `garbled`."""
    luck, words = random.Random(0), [word for row in rows for word in row.response.split()]
    bad = []
    for good in (row for row in rows if row.ratings["overall"] >= GOOD):
        host = luck.choice([row for row in rows if row.pair != good.pair])
        ratings = {name: MISPLACED.get(name, good.ratings.get(name, 0)) for name in host.ratings}
        bad.append(replace(host, response=good.response, ratings=ratings))
        if garbled:
            bad.append(replace(good, response=spoilt(good.response, luck.choice(WAYS), words, luck), ratings=GARBLED))
    return rows + bad


def fitted(rows: list[Row], run: Run) -> dict[str, Any]:
    parts = pd.DataFrame(parts_of(rows, run))
    means, spreads = parts.mean(), parts.std()
    signs = pd.Series(SIGN)[parts.columns]
    standard = ((parts - means) / spreads * signs).fillna(0)
    model: dict[str, Any] = {"means": _rounded(means), "weights": {}, "intercepts": {}}
    for aspect, groups in GROUPS.items():
        shares = pd.Series([(row.rating(aspect) - 1) / 4 for row in rows]).dropna()
        seen = standard.loc[shares.index]
        learned = pd.Series(Ridge(PENALTY, positive=True, tol=1e-4).fit(seen, shares).coef_, seen.columns)
        members = (pd.Series(seen.columns.isin(SIGNS[group]) * 1.0, seen.columns) for group in groups)
        equal = sum(_unit(seen, ones) for ones in members if ones.any())
        weights = _unit(seen, learned) + _unit(seen, equal)
        line = sm.GLM(shares, sm.add_constant((seen @ weights).rename("sum")), sm.families.Binomial()).fit().params
        model["weights"][aspect] = _rounded((line["sum"] * weights * signs / spreads)[weights > 1e-3])
        model["intercepts"][aspect] = round(float(line["const"]), 3)
    return model


def _unit(parts: pd.DataFrame, weights: pd.Series) -> pd.Series:
    return weights / (parts @ weights).std()


def _rounded(numbers: pd.Series) -> dict[str, float]:
    return {str(name): round(float(number), 3) for name, number in numbers.items()}


def main() -> None:
    sets, with_encoder, without = list(map(written, SETS)), Run(), Run()
    if isinstance(with_encoder.encoder, Missing):
        raise SystemExit(f"Nothing was fitted, because {with_encoder.encoder.reason}.")
    without.encoder = Missing("this fit is for machines that have none")
    probe = fitted_probe([row for rows in sets for row in rows], with_encoder)
    WEIGHTS.with_name(PROBE_FILE).write_text(json.dumps(probe) + "\n", encoding="utf-8")
    models = {
        name: fitted([row for rows in sets for row in with_spoilt(rows, garbled=run is with_encoder)], run)
        for name, run in ((WITH_ENCODER, with_encoder), (WORDS_ONLY, without))
    }
    WEIGHTS.write_text(json.dumps(models, indent=1) + "\n", encoding="utf-8")
    print(f"Wrote {WEIGHTS.relative_to(ROOT)} and {PROBE_FILE}.")


if __name__ == "__main__":
    main()
