"""A model as a JSON file. Every later release must open what this one writes."""

from __future__ import annotations

from dataclasses import fields
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from evaluation.paradise.cautions import Check
from evaluation.paradise.model import ParadiseModel
from evaluation.paradise.stored import Format

FORMAT = Format("maitre-paradise-model", 1, "model", most_megabytes=5)
LARGEST = 1e75
WEIGHT_FIGURES = ["weight", "low", "high", "p", "se", "classical_se", "vif", "mean", "sd"]
BASELINES = ("success alone", "costs alone", "full model")
BASELINE_FIGURES = ["r2", "held_out_r2", "low", "high"]
RANGE = ["mean", "sd", "min", "max"]


def model_fields(model: ParadiseModel) -> dict[str, Any]:
    kept = {field.name: getattr(model, field.name) for field in fields(model) if field.name != "rows"}
    tables = {"profile": model.profile.reset_index(), "baselines": model.baselines.reset_index()}
    return FORMAT.stamped(kept | tables)


def save_model(model: ParadiseModel, path: Path) -> None:
    FORMAT.write(model_fields(model), path)


def load_model(path: Path) -> ParadiseModel:
    return FORMAT.read(path, _model)


def _check_numbers(stored: dict[str, Any]) -> None:
    """No fit gives figures such as these, and scoring with them would overflow or divide by zero."""
    pending: list[Any] = [stored]
    while pending:
        value = pending.pop()
        if isinstance(value, dict | list):
            pending += value.values() if isinstance(value, dict) else value
        elif isinstance(value, int | float) and not abs(value) < LARGEST:
            raise ValueError("a figure is out of all bounds")
    if min(int(stored["n"]), int(stored["users"])) < 2 or any(row["sd"] * LARGEST < 1 for row in stored["weights"]):
        raise ValueError("it has no ratings, or a factor that never varied")


def _model(stored: dict[str, Any]) -> ParadiseModel:
    _check_numbers(stored)
    weights = pd.DataFrame(stored["weights"], columns=["factor", *WEIGHT_FIGURES, "source"])
    weights = weights.astype(dict.fromkeys(WEIGHT_FIGURES, float))
    profile = pd.DataFrame(stored["profile"]).set_index("factor").astype(dict.fromkeys(RANGE, float))
    ratings = {name: float(stored["ratings"][name]) for name in RANGE}
    if not (np.isfinite(weights[["weight", "mean"]]).all(axis=None) and (weights["sd"] > 0).all()):
        raise ValueError("a weight, mean or sd is missing")
    if not (weights["factor"].is_unique and profile.index.is_unique and weights["factor"].isin(profile.index).all()):
        raise ValueError("its weights and profile name different factors")
    baselines = (
        pd.DataFrame(stored["baselines"]).set_index("model").loc[list(BASELINES), ["factors", *BASELINE_FIGURES]]
    )
    texts = [*profile.index, *profile["source"], *weights["source"], *chain(*baselines["factors"])]
    if not all(isinstance(text, str) for text in [*texts, *stored["dropped"].values()]):
        raise TypeError("a name is not text")
    figures = ("adjusted_r2", "held_out_r2", "loo_r2", "ridge_penalty")
    rebuilt: dict[str, Any] = {
        **{name: str(stored[name]) for name in ("satisfaction", "origin")},
        **{name: int(stored[name]) for name in ("n", "users")},
        **{name: None if stored[name] is None else float(stored[name]) for name in figures},
        **{name: _interval(stored[name]) for name in ("r2_interval", "held_out_interval")},
    }
    return ParadiseModel(
        **rebuilt,
        r2=float(stored["r2"]),
        selected=bool(stored["selected"]),
        weights=weights,
        dropped=dict(stored["dropped"]),
        warnings=tuple(map(str, stored["warnings"])),
        rows=pd.DataFrame(columns=["actual", "fitted", "held_out"], dtype=float),
        ratings=ratings,
        profile=profile,
        baselines=baselines.astype(dict.fromkeys(BASELINE_FIGURES, float)),
        checks=tuple(map(_check, stored["checks"])),
    )


def _interval(ends: list[float] | None) -> tuple[float, float] | None:
    return None if ends is None else (float(ends[0]), float(ends[1]))


def _check(stored: dict[str, Any]) -> Check:
    p = None if stored["p"] is None else float(stored["p"])
    return Check(str(stored["name"]), str(stored["test"]), float(stored["statistic"]), p, bool(stored["passed"]))
