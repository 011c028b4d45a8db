"""Learned models as a JSON file. Every later release must open what this one writes."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from evaluation.errors import InputError
from evaluation.metrics.run import Model
from evaluation.readers.table import LARGEST
from evaluation.readers.text import read_text

FORMAT, VERSION = "maitre-learned-metrics", 1
FILE = "learned.json"
MOST_MEGABYTES = 200


def save_models(models: Mapping[str, Model], path: Path) -> None:
    stored = {"format": FORMAT, "version": VERSION, "models": models}
    text = json.dumps(stored, allow_nan=False, default=lambda array: {"array": array.tolist()})
    try:
        path.write_text(text + "\n", encoding="utf-8")
    except OSError as error:
        raise InputError(f"{path}: the models can't be written ({error.strerror}). Choose another place.") from None


def load_models(path: Path) -> dict[str, Model]:
    text = read_text(path, most_megabytes=MOST_MEGABYTES)
    damaged = InputError(f"{path}: the models are damaged, with a field missing or changed. Fit them again.")
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError):
        stored = None
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise InputError(f"{path}: these are not learned metrics. Give the {FILE} that stands beside a report.")
    if stored.get("version") != VERSION:
        raise InputError(f"{path}: these models are of a later format than {VERSION}. Upgrade Maitre to open them.")
    try:
        models = _restored(stored["models"])
    except (KeyError, OverflowError, RecursionError, TypeError, ValueError):
        raise damaged from None
    if not isinstance(models, dict) or not all(isinstance(model, dict) and model for model in models.values()):
        raise damaged
    return models


def _restored(value: Any) -> Any:
    if isinstance(value, dict) and list(value) != ["array"]:
        return {key: _restored(part) for key, part in value.items()}
    if isinstance(value, dict):
        value = np.array(value["array"], float)
    if isinstance(value, np.ndarray | int | float) and not np.all(np.abs(np.asarray(value, float)) < LARGEST):
        raise ValueError("a figure is out of all bounds")
    return value
