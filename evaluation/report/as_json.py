"""Findings as JSON. A figure that is undefined is null."""

from __future__ import annotations

import json
import math
from dataclasses import asdict, is_dataclass
from typing import Any

import numpy as np

from evaluation.paradise.model import ParadiseModel
from evaluation.report.findings import Findings
from evaluation.report.summary import predicts, summary


def findings_json(findings: Findings) -> str:
    found: dict[str, Any] = {
        "origin": findings.origin,
        "summary": summary(findings),
        "ratings": findings.satisfaction,
        "notes": findings.notes,
    }
    model = _model(findings.model) if findings.model else None
    if findings.dialogues is None:
        found = {**(model or {}), **found, "comparison": findings.comparison}
    else:
        found |= {
            "corpus": findings.counts,
            "paradise": model,
            "paradise_skipped": findings.skipped,
            "standard_report": findings.standard,
            "dialogues": findings.dialogues.reset_index().to_dict("records"),
        }
    return json.dumps(_plain(found), indent=2, allow_nan=False)


def _model(model: ParadiseModel) -> dict[str, Any]:
    weights = model.weights.set_index("factor")
    return {
        "satisfaction": model.satisfaction,
        "origin": model.origin,
        "equation": model.equation,
        "n": model.n,
        "users": model.users,
        "r2": model.r2,
        "r2_interval": model.r2_interval,
        "adjusted_r2": model.adjusted_r2,
        "held_out_r2": model.held_out_r2,
        "held_out_interval": model.held_out_interval,
        "loo_r2": model.loo_r2,
        "predicts": predicts(model),
        "weights": weights["weight"].to_dict(),
        "standard_errors": weights["classical_se"].to_dict(),
        "factors": weights.drop(columns="classical_se").to_dict("index"),
        "selected": model.selected,
        "dropped": model.dropped,
        "warnings": model.warnings,
    }


def _plain(value: Any) -> Any:
    if is_dataclass(value) and not isinstance(value, type):
        value = asdict(value)
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, np.generic):
        value = value.item()
    return None if isinstance(value, float) and not math.isfinite(value) else value
