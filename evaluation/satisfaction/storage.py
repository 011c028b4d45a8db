"""A predictor as a JSON file. Every later release must open what this one writes, and predict the same."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from evaluation.paradise.stored import Format
from evaluation.satisfaction.acts import MOST_ACTS
from evaluation.satisfaction.comparison import FIGURES
from evaluation.satisfaction.hmm import Hmm
from evaluation.satisfaction.levels import MOST_LEVELS
from evaluation.satisfaction.linear import Linear
from evaluation.satisfaction.methods import MEAN, METHODS, Fitted, Model
from evaluation.satisfaction.ngrams import ORDER, Ngrams
from evaluation.satisfaction.predictor import Predictor
from evaluation.satisfaction.text import TextModel
from evaluation.satisfaction.words import BUCKETS

FORMAT = Format("maitre-satisfaction-predictor", 1, "predictor", most_megabytes=20)
# No fit gives figures beyond these, and predicting with them would overflow or divide by zero.
SMALLEST, LARGEST = 1e-30, 1e75


def predictor_fields(predictor: Predictor) -> dict[str, Any]:
    fitted, kept = predictor.fitted, {name: value for name, value in vars(predictor).items() if name != "fitted"}
    model = {
        name: value.tolist() if isinstance(value, np.ndarray) else value for name, value in vars(fitted.model).items()
    }
    return FORMAT.stamped({**kept, "range": (fitted.lowest, fitted.highest), "model": model})


def save_predictor(predictor: Predictor, path: Path) -> None:
    FORMAT.write(predictor_fields(predictor), path)


def load_predictor(path: Path) -> Predictor:
    return FORMAT.read(path, _predictor)


def _predictor(stored: dict[str, Any]) -> Predictor:
    method, satisfaction, origin = _names([stored[name] for name in ("method", "satisfaction", "origin")])
    lowest, highest = _array(stored["range"], 2).tolist()
    comparison = pd.DataFrame(stored["comparison"])[["predictor", *FIGURES, "wins", "n", "users"]]
    comparison = comparison.astype({**dict.fromkeys(FIGURES, float), "wins": bool, "n": int, "users": int})
    _array(comparison[FIGURES][1:], len(METHODS), len(FIGURES))
    if list(comparison["predictor"]) != [MEAN, *METHODS] or lowest >= highest:
        raise ValueError("it won no comparison")
    if not isinstance(stored["named_acts"], bool):
        raise TypeError("named_acts is neither true nor false")
    profile = {factor: _array(figures, 2).tolist() for factor, figures in stored["profile"].items()}
    return Predictor(
        method=method,
        satisfaction=satisfaction,
        origin=origin,
        fitted=Fitted(_model(method, stored["model"]), lowest, highest),
        comparison=comparison,
        named_acts=stored["named_acts"],
        profile={factor: (mean, sd) for factor, (mean, sd) in profile.items()},
        learned_from=_names(stored["learned_from"]),
    )


def _model(method: str, stored: dict[str, Any]) -> Model:
    if method == "paradise":
        factors = _names(stored["factors"])
        means, slopes = (_array(stored[name], len(factors)) for name in ("means", "slopes"))
        return Linear(factors, means, slopes, float(_array(stored["intercept"])))
    if method == "text":
        terms = _places(stored["terms"], BUCKETS)
        rarity, weights = _array(stored["rarity"], len(terms), least=1), _array(stored["weights"], len(terms))
        return TextModel(terms, rarity, weights, float(_array(stored["intercept"])))
    acts, levels = _names(stored["acts"]), len(stored["values"])
    if method not in METHODS or len(acts) > MOST_ACTS or not 1 <= levels <= MOST_LEVELS:
        raise ValueError("no fit gives such a model")
    values = _array(stored["values"], levels)
    if method == "hmm":
        start, moves = _chances(stored["start"], levels), _chances(stored["moves"], levels, levels)
        return Hmm(acts, values, start, moves, _chances(stored["emissions"], levels, len(acts) + 1))
    base = len(acts) + 2
    grams = _places(stored["grams"], base**ORDER)
    if grams.max() < base**ORDER - base:
        raise ValueError("no gram starts a dialogue, so they are of other acts")
    counts = _array(stored["counts"], len(grams), levels, least=0)
    return Ngrams(acts, values, _chances(stored["shares"], levels), grams, counts)


def _names(stored: Any) -> list[str]:
    if not (isinstance(stored, list) and all(isinstance(name, str) for name in stored)):
        raise TypeError("a name is not text")
    return stored


def _array(stored: Any, *shape: int, least: float = -LARGEST, most: float = LARGEST) -> np.ndarray:
    array = np.array(stored, float)
    if array.shape != shape or not ((least <= array) & (array <= most)).all():
        raise ValueError("figures are missing, or out of all bounds")
    return array


def _places(stored: Any, size: int) -> np.ndarray:
    return _array(stored, len(stored), least=0, most=size - 1).astype(int)


def _chances(stored: Any, *shape: int) -> np.ndarray:
    chances = _array(stored, *shape, least=SMALLEST)
    if not np.allclose(chances.sum(axis=-1), 1):
        raise ValueError("chances don't add up")
    return chances
