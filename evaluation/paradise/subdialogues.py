"""Success and costs of the stretch of each dialogue that is about one attribute."""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from evaluation.paradise.keys import dialogue_kappas

COSTS = ["user_turns", "system_turns", "repairs"]
NAMES = ["dialogue_id", "attribute"]
TAGS = ["dialogue_id", "speaker", "attributes", "repaired"]


def subdialogue_table(turns: pd.DataFrame, keys: pd.DataFrame | None) -> pd.DataFrame:
    """A row for each dialogue and attribute. A message with N attributes charges each 1/N, and a greeting has all."""
    keyed: dict[str, list[str]] = defaultdict(list)
    for dialogue, attribute in () if keys is None else keys[NAMES].to_numpy():
        keyed[dialogue].append(attribute)
    dialogues, attributes, figures = [], [], array("d")
    for dialogue, messages in _tagged_dialogues(turns):
        for attribute, costs in _charges(messages, keyed.get(dialogue, ())).items():
            dialogues.append(dialogue)
            attributes.append(attribute)
            figures.extend(costs)
    if not dialogues:
        return pd.DataFrame(columns=[*NAMES, *COSTS])
    table = pd.DataFrame(np.frombuffer(figures).reshape(-1, len(COSTS)), columns=COSTS, copy=False)
    table.insert(0, "attribute", attributes)
    table.insert(0, "dialogue_id", dialogues)
    if keys is None:
        return table
    places = zip(dialogues, attributes, strict=True)
    kappas = {name: dialogue_kappas(part) for name, part in keys.groupby("attribute")}
    return table.assign(kappa=[kappas[a].get(d) if a in kappas else None for d, a in places]).astype({"kappa": float})


def _tagged_dialogues(turns: pd.DataFrame) -> Iterator[tuple[str, Iterator[tuple[Any, ...]]]]:
    """Each with its tagged messages. No column is copied, since a log may have millions of rows."""
    dialogues, *columns = (turns[name].to_numpy(object) for name in TAGS)
    rows = np.flatnonzero(turns["attributes"].notna())
    codes, ids = pd.factorize(dialogues[rows])
    rows, ends = rows[codes.argsort(kind="stable")], np.bincount(codes).cumsum()
    del codes
    for dialogue, (start, end) in zip(ids, pairwise([0, *ends]), strict=True):
        yield dialogue, zip(*(column[rows[start:end]] for column in columns), strict=True)


def _charges(messages: Iterable[tuple[Any, ...]], keyed: Iterable[str]) -> dict[str, list[float]]:
    """One dialogue's `COSTS` for each attribute."""
    charges: dict[str, list[float]] = defaultdict(lambda: [0.0, 0.0, 0.0])
    general = [0, 0]
    general_repairs: list[str] = []
    for speaker, attributes, repaired in messages:
        side, repaired = speaker != "user", set(repaired) if repaired and isinstance(repaired, tuple) else ()
        for attribute in attributes:
            charges[attribute][side] += 1 / len(attributes)
            if attribute in repaired:
                charges[attribute][2] += 1 / len(attributes)
        if not attributes:
            general[side] += 1
            general_repairs += repaired
    charges = {attribute: charges[attribute] for attribute in (*charges, *keyed)}
    for costs in charges.values():
        costs[0] += general[0] / len(charges)
        costs[1] += general[1] / len(charges)
    for attribute in general_repairs:
        if attribute in charges:
            charges[attribute][2] += 1 / len(charges)
    return charges


def subdialogue_performance(table: pd.DataFrame, weights: Mapping[str, float]) -> pd.Series:
    """The whole dialogue's weights, on z-scores taken among the subdialogues of the same attribute alone."""
    weights = {"kappa" if factor == "success" else factor: weight for factor, weight in weights.items()}
    factors = table[[factor for factor in weights if factor in table]]
    if factors.columns.empty:
        return pd.Series(float("nan"), table.index)
    alike = factors.groupby(table["attribute"])
    spread = alike.transform("std")
    return weighted((factors - alike.transform("mean")) / spread.where(spread > 1e-12), weights)


def weighted(z_scores: pd.DataFrame, weights: Mapping[str, float]) -> pd.Series:
    return z_scores.fillna(0) @ pd.Series(weights)[z_scores.columns]
