"""Success and costs of the stretch of each dialogue that is about one attribute."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

import pandas as pd

from evaluation.paradise.keys import dialogue_kappas

COSTS = ["user_turns", "system_turns", "repairs"]
NAMES = ["dialogue_id", "attribute"]
TAGS = ["dialogue_id", "speaker", "attributes", "repaired"]


def subdialogue_table(turns: pd.DataFrame, keys: pd.DataFrame | None) -> pd.DataFrame:
    """A row for each dialogue and attribute. A message with N attributes charges each 1/N, and a greeting has all."""
    tagged = turns[turns["attributes"].notna()]
    tasks: dict[str, dict[str, None]] = {}
    for dialogue, attributes in zip(tagged["dialogue_id"], tagged["attributes"], strict=True):
        tasks.setdefault(dialogue, {}).update(dict.fromkeys(attributes))
    for dialogue, attribute in () if keys is None else keys[NAMES].to_numpy():
        tasks.get(dialogue, {})[attribute] = None
    costs: dict[str, dict[tuple[str, str], float]] = {cost: defaultdict(float) for cost in COSTS}
    for dialogue, speaker, attributes, repaired in tagged[TAGS].to_numpy():
        served = attributes or tasks[dialogue]
        for attribute in served:
            costs[f"{speaker}_turns"][dialogue, attribute] += 1 / len(served)
            if isinstance(repaired, tuple) and attribute in repaired:
                costs["repairs"][dialogue, attribute] += 1 / len(served)
    places = [(dialogue, attribute) for dialogue, attributes in tasks.items() for attribute in attributes]
    rows = [(*place, *(costs[cost][place] for cost in COSTS)) for place in places]
    table = pd.DataFrame(rows, columns=[*NAMES, *COSTS])
    if keys is None or table.empty:
        return table
    kappas = {name: dialogue_kappas(part) for name, part in keys.groupby("attribute")}
    return table.assign(kappa=[kappas[a].get(d) if a in kappas else None for d, a in places]).astype({"kappa": float})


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
