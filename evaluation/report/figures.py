"""Findings as data: the JSON object and the CSV sheets. Ids are masked as on the page."""

from __future__ import annotations

from dataclasses import astuple, replace
from typing import Any

import pandas as pd

from evaluation.differences import Difference
from evaluation.paradise.comparison import Comparison
from evaluation.paradise.model import ParadiseModel
from evaluation.paradise.ratings import scores
from evaluation.report.findings import Findings, LogFindings
from evaluation.report.sections.predicted import COLUMN
from evaluation.report.unjoined import unjoined_table

PLAIN_FIELDS = (
    "satisfaction", "origin", "equation", "n", "users", "r2", "r2_interval", "adjusted_r2", "held_out_r2",
    "held_out_interval", "loo_r2", "predicts", "selected", "ridge_penalty", "dropped", "checks", "warnings",
)  # fmt: skip
DIFFERENCE_COLUMNS = [
    "measure", "first", "second", "n", "difference", "low", "high",
    "effect_name", "effect", "effect_low", "effect_high", "test", "p",
]  # fmt: skip


def figures(findings: Findings, sheets: dict[str, pd.DataFrame]) -> dict[str, Any]:
    found = {
        "origin": findings.origin,
        "ratings": findings.satisfaction,
        "notes": findings.notes,
        "steps": findings.steps,
        "comparison": findings.comparison,
    }
    model, log = _model(findings.model) if findings.model else None, findings.log
    if log is None:
        return {**(model or {}), **found}
    joining, reading, agreement = log.corpus._added.joining, log.corpus._reading, log.agreement
    if agreement:
        wrong = {name: list(log.masker.ids[getattr(agreement, name)]) for name in ("false_successes", "false_failures")}
        agreement = replace(agreement, **wrong)  # type: ignore[arg-type]
    return {
        "corpus": log.corpus.counts(),
        "format": reading.kind,
        "splitting_rule": reading.rule,
        "paradise": model,
        "paradise_skipped": findings.skipped,
        "paradise_is_saved": findings.saved,
        "predicted_satisfaction": findings.predicted and findings.predicted.figures(),
        "standard_report": log.standard,
        "study": findings.study and findings.study.figures(),
        "marks": log.read,
        "live": log.live.figures(),
        **found,
        "likely_tests": log.testers.assign(sender_id=log.testers["sender_id"].map(str).map(log.masker.label)),
        "candidates": log.candidates,
        "survey": joining
        and {
            "instrument": joining.survey.instrument,
            "id_column": joining.column,
            "forms": len(joining.survey.forms),
            "joined": joining.joined,
            "cover_several": joining.shared,
            "unjoined": sheets["unjoined"],
        },
        "non_response": log.non_response,
        "agreement": agreement,
        "kappa": log.kappa and log.kappa.attributes.to_dict("index"),
        "causes": log.causes.figures(),
        "drop_outs": log.drop_outs,
        "went_wrong": log.mishaps,
        "dialogues": sheets["dialogues"],
    }


def _model(model: ParadiseModel) -> dict[str, Any]:
    weights = model.weights.set_index("factor")
    return {
        **{name: getattr(model, name) for name in PLAIN_FIELDS},
        "weights": weights["weight"].to_dict(),
        "standard_errors": weights["classical_se"].to_dict(),
        "factors": weights.drop(columns="classical_se").to_dict("index"),
        "baselines": {name.replace(" ", "_"): row for name, row in model.baselines.to_dict("index").items()},
    }


def sheets(findings: Findings) -> dict[str, pd.DataFrame]:
    found = {}
    if findings.model:
        found["weights"] = findings.model.weights.assign(n=findings.model.n, origin=findings.model.origin)
    if findings.comparison:
        comparison = _with_live(findings.comparison, findings.log)
        means = comparison.means
        rows = [{"measure": m, "group": group, **vars(mean)} for m in means for group, mean in means[m].items()]
        found["groups"] = pd.DataFrame(rows).assign(origin=findings.origin)
        found["comparisons"] = _differences(findings, comparison).assign(origin=findings.origin)
    if log := findings.log:
        found["dialogues"] = _dialogues(findings, log)
        if len(log.subdialogues):
            found["subdialogues"] = log.subdialogues.assign(
                dialogue_id=log.subdialogues["dialogue_id"].map(log.masker.ids)
            )
        if joining := log.corpus._added.joining:
            found["unjoined"] = unjoined_table(joining, log.masker)
    return found


def _with_live(comparison: Comparison, log: LogFindings | None) -> Comparison:
    """The live-user and own metrics follow, as their section has them. One that has a measure's name gives way."""
    if log is None or (live := log.live.comparison) is None:
        return comparison
    further = [measure for measure in live.means if measure not in comparison.means]
    return replace(
        comparison,
        means=comparison.means | {measure: live.means[measure] for measure in further},
        differences=comparison.differences | {measure: live.differences[measure] for measure in further},
    )


def _differences(findings: Findings, comparison: Comparison) -> pd.DataFrame:
    """The later group less the earlier, as on the page. A study's arms get no p: only its planned test is a verdict."""
    rows = [
        (measure, d.first, d.second, *astuple(d.difference), d.effect_name, *astuple(d.effect)[1:], d.test, d.p)
        for measure, found in comparison.differences.items()
        for d in map(Difference.turned, found)
    ]
    table = pd.DataFrame(rows, columns=DIFFERENCE_COLUMNS)
    return table.drop(columns="p") if findings.study and findings.comparison is findings.study.comparison else table


def _dialogues(findings: Findings, log: LogFindings) -> pd.DataFrame:
    dialogues = log.corpus.dialogues.set_index("dialogue_id")
    starts = pd.to_datetime(dialogues["started_at"].astype(float), unit="s", errors="coerce")
    about = dialogues[["channel", "model"]].assign(started=starts.dt.strftime("%Y-%m-%dT%H:%MZ"), group=log.groups)
    rated = pd.DataFrame({name: scores(log.corpus, name) for name in findings.satisfaction}, dialogues.index)
    if findings.predicted and findings.predicted.best:
        rated[COLUMN] = findings.predicted.predictions["predicted"]
    who = pd.DataFrame({"dialogue_id": log.masker.ids, "person": log.users.rank(method="dense").astype(int)})
    live = log.live.table.dropna(axis="columns", how="all")
    parts = [who, about.dropna(axis="columns", how="all"), log.factors, rated, log.scored, live]
    table = pd.concat([part for part in parts if part is not None], axis="columns").reset_index(drop=True)
    return table.loc[:, ~table.columns.duplicated()]
