"""A survey's figures, for programs to read."""

from __future__ import annotations

from typing import Any

import pandas as pd

from evaluation.questionnaires.instruments import sus_equivalent
from evaluation.questionnaires.survey import Survey


def survey_figures(survey: Survey) -> dict[str, Any]:
    summary, forms = survey.summary, survey.forms
    figures = {
        "instrument": survey.scored_as.title,
        "source": survey.source,
        "origin": survey.origin,
        "score_range": survey.scored_as.score_range,
        **_means(survey, summary[summary["condition"].isna()]),
        "scores": forms[survey.scales].to_dict("records") if survey.scored_as.scales else list(forms["score"]),
    }
    if survey.conditions:
        figures["groups"] = {name: _means(survey, summary[summary["condition"] == name]) for name in survey.conditions}
        figures["comparisons"] = survey.comparisons.to_dict("records")
    return figures | {
        "reliability": survey.reliability.to_dict("records"),
        "items": survey.items.to_dict("records"),
        "columns": survey.columns,
        "notes": survey.notes,
        "warnings": survey.warnings,
    }


def _means(survey: Survey, rows: pd.DataFrame) -> dict[str, Any]:
    """Each figure is a number, or for an instrument with scales a number for each."""
    by_scale = rows.set_index("scale")
    found: dict[str, Any] = {"respondents": int(rows["n"].iloc[0]), "people": int(rows["people"].iloc[0])}
    for name in ("mean", "low", "high", "sd", "grade"):
        found[name] = by_scale[name].to_dict() if survey.scored_as.scales else by_scale.loc["score", name]
    if survey.scored_as.scales:
        found["scales"] = found["mean"]
    if survey.instrument == "umux-lite":
        found["sus_equivalent"] = sus_equivalent(found["mean"])
    if survey.instrument == "paradise":
        found["item_mean"] = found["mean"] / len(survey.scored_as.items)
    return found


def survey_sheets(survey: Survey) -> dict[str, pd.DataFrame]:
    sheets = {
        "forms": survey.forms.join(survey.answers.add_prefix("item_")),
        "scores": survey.summary,
        "items": survey.items,
        "comparisons": survey.comparisons,
    }
    return {name: sheet.assign(origin=survey.origin) for name, sheet in sheets.items() if len(sheet)}
