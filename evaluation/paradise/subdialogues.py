"""Success and costs of the stretch of each dialogue that is about one attribute."""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from evaluation.paradise.keys import dialogue_kappas

COSTS = ["user_turns", "system_turns", "repairs"]
NAMES = ["dialogue_id", "attribute"]
TAGS = ["dialogue_id", "speaker", "attributes", "repaired"]


def subdialogue_table(turns: pd.DataFrame, keys: pd.DataFrame | None) -> pd.DataFrame:
    """A row for each dialogue and attribute. A message with N attributes charges each 1/N, and a greeting has all."""
    tagged = turns.loc[turns["attributes"].notna(), TAGS]
    codes, ids = pd.factorize(tagged["dialogue_id"].to_numpy(object))
    order = codes.argsort(kind="stable")
    messages = zip(*(tagged[name].to_numpy(object)[order] for name in TAGS[1:]), strict=True)
    keyed: dict[str, list[str]] = defaultdict(list)
    for dialogue, attribute in () if keys is None else keys[NAMES].to_numpy():
        keyed[dialogue].append(attribute)
    dialogues, attributes, figures = [], [], array("d")
    for dialogue, length in zip(ids, np.bincount(codes).tolist(), strict=True):
        for attribute, costs in _charges(islice(messages, length), keyed.get(dialogue, ())).items():
            dialogues.append(dialogue)
            attributes.append(attribute)
            figures.extend(costs)
    columns = [dialogues, attributes, *np.array(figures).reshape(-1, len(COSTS)).T]
    table = pd.DataFrame(
        dict(zip([*NAMES, *COSTS], columns, strict=True)) if dialogues else [], columns=[*NAMES, *COSTS]
    )
    if keys is None or table.empty:
        return table
    places = zip(dialogues, attributes, strict=True)
    kappas = {name: dialogue_kappas(part) for name, part in keys.groupby("attribute")}
    return table.assign(kappa=[kappas[a].get(d) if a in kappas else None for d, a in places]).astype({"kappa": float})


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
