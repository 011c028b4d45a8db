"""The results as JSON and as sheets."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import pandas as pd

from evaluation.consistency.bleu import SIGNATURE
from evaluation.consistency.measures import Measures
from evaluation.consistency.results import Results, SetResult, SystemResult
from evaluation.consistency.summary import why_no_success

ORIGIN = "scripted"
RATES = ("dialogue_success", "openers", "follow_ups", "follow_ups_on_track")


def consistency_figures(results: Results) -> dict[str, Any]:
    return {
        "origin": ORIGIN,
        "bleu_signature": SIGNATURE,
        "systems": {s.name: {"source": s.source, "played": s.played, "down": s.down or None} for s in results.systems},
        "sets": {result.scenarios.name: _of_set(result) for result in results.sets},
        "warnings": results.warnings,
    }


def _of_set(result: SetResult) -> dict[str, Any]:
    wrong = result.replies[result.replies["verdict"] == 0]
    return {
        "about": result.scenarios.about,
        "scenarios": len(result.scenarios.scenarios),
        "prompts": len(result.scenarios.prompts),
        "shared_prompts": len(result.shared),
        "systems": {name: _of_system(result, system) for name, system in result.systems.items()},
        "comparisons": result.comparisons,
        "wrong_replies": wrong[["system", "id", "trial", "prompt", "reply", "why"]],
    }


def _of_system(result: SetResult, system: SystemResult) -> dict[str, Any]:
    return {
        **{name: getattr(system, name) for name in RATES},
        "dialogue_success_skipped": why_no_success(result, system),
        **asdict(system.overall),
        "turns": system.turns,
        "prompts": system.prompts,
    }


def consistency_sheets(results: Results) -> dict[str, pd.DataFrame]:
    rows: dict[str, list[dict[str, Any]]] = {"systems": [], "turns": [], "prompts": []}
    for result in results.sets:
        for name, system in result.systems.items():
            whose = {"set": result.scenarios.name, "system": name}
            rates = dict(_flat({rate: asdict(getattr(system, rate)) for rate in RATES}))
            rows["systems"].append(whose | rates | _cells(system.overall))
            rows["turns"] += [whose | {"turn": turn} | _cells(found) for turn, found in system.turns.items()]
            rows["prompts"] += [whose | {"id": prompt} | _cells(found) for prompt, found in system.prompts.items()]
    sheets = {name: pd.DataFrame(found) for name, found in rows.items() if found}
    sheets["replies"] = pd.concat([result.replies for result in results.sets], ignore_index=True)
    return {name: sheet.assign(origin=ORIGIN) for name, sheet in sheets.items()}


def _cells(measures: Measures) -> dict[str, Any]:
    fields = asdict(measures)
    bleu = fields.pop("bleu")
    return dict(_flat(fields | bleu))


def _flat(fields: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in fields.items():
        if isinstance(value, dict):
            yield from ((f"{name}_{part}", cell) for part, cell in value.items())
        else:
            yield name, value
