"""Learned models as a JSON file. Every later release must open what this one writes."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from evaluation.metrics.run import Model
from evaluation.paradise.stored import Format
from evaluation.readers.table import LARGEST

FILE = "learned.json"
BLEND_FILE = "blend.json"  # A later run that learns something else must not overwrite it.
FORMAT = Format("maitre-learned-metrics", 1, "set of learned metrics", 200, f"{FILE} or {BLEND_FILE}")


def save_models(models: Mapping[str, Model], path: Path) -> None:
    FORMAT.write(FORMAT.stamped({"models": _stored(models)}), path)


def load_models(path: Path) -> dict[str, Model]:
    return FORMAT.read(path, _models)


def _stored(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _stored(part) for key, part in value.items()}
    return {"array": value.tolist()} if isinstance(value, np.ndarray) else value


def _models(stored: dict[str, Any]) -> dict[str, Model]:
    models = _restored(stored["models"])
    if not all(isinstance(model, dict) and model for model in models.values()):
        raise ValueError("a model is empty")
    return dict(models)


def _restored(value: Any) -> Any:
    if isinstance(value, dict) and list(value) != ["array"]:
        return {key: _restored(part) for key, part in value.items()}
    if isinstance(value, dict):
        value = np.array(value["array"], float)
    if isinstance(value, np.ndarray | int | float) and not np.all(np.abs(np.asarray(value, float)) < LARGEST):
        raise ValueError("a figure is out of all bounds")
    return value
