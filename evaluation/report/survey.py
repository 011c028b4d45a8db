"""The report on a survey."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import pandas as pd

from evaluation.estimates import Estimate
from evaluation.questionnaires.instruments import SUS_NORM, sus_equivalent
from evaluation.questionnaires.reliability import FEWEST_PEOPLE
from evaluation.questionnaires.survey import MOST_COMPARED, Survey
from evaluation.report.document import Block, Document, Section, Table
from evaluation.report.survey_figures import survey_figures, survey_sheets
from evaluation.report.survey_plots import item_plot, score_plot
from evaluation.report.wording import ORIGIN_SENTENCES, in_brackets, number, p_value, with_interval

NORMS = {
    "sus": f"Grades are Sauro and Lewis's (2016), for a study's mean. The norm is {SUS_NORM}, and scores are not "
    "percentages. Norms assume the published wording.",
    "ueq": "Bands are the UEQ benchmark's (Schrepp 2023), and assume the published wording. UEQ has no total.",
    "cuq": "CUQ has no norms, and SUS's grades don't apply to it.",
    "paradise": "The score is the sum of the eight items, with sluggishness turned round.",
    "tlx": "A higher score is a heavier workload. The six ratings are averaged without weights.",
}


def survey_document(survey: Survey) -> Document:
    scores = _scores_table(survey)
    norms = [NORMS[survey.instrument]] if survey.instrument in NORMS else []
    sections = [
        Section("Warnings", list(survey.warnings)),
        Section("Scores", [scores, *norms, *_plots(survey)]),
        Section("Differences between conditions", _differences(survey)),
        Section("Consistency", _consistency(survey)),
        Section("Items", _items(survey), page_only=True),
        Section("How the file was read", list(survey.notes)),
        Section("Columns taken", [_columns_table(survey)] if survey.columns else [], page_only=True),
    ]
    summary = list(_summary(survey))
    return Document(
        f"{survey.scored_as.title}: {survey.source}",
        ORIGIN_SENTENCES[survey.origin],
        summary,
        [section for section in sections if section.blocks],
        survey_figures(survey) | {"summary": summary},
        survey_sheets(survey),
        scores,
    )


def _estimate(row: Any, value: str = "mean", low: str = "low", high: str = "high") -> Estimate:
    if pd.isna(getattr(row, low)):
        return Estimate(int(row.n))
    return Estimate(int(row.n), *(float(getattr(row, name)) for name in (value, low, high)))


def _form(survey: Survey) -> str:
    return ".1f" if survey.scored_as.score_range[1] > 10 else ".2f"


def _summary(survey: Survey) -> Iterator[str]:
    instrument, form = survey.scored_as, _form(survey)
    scale = instrument.main_scale or "score"
    row = next(row for row in survey.summary.itertuples() if row.scale == scale)
    mean, (low, high) = _estimate(row), instrument.score_range
    what = "rating" if instrument.name == "rating" else f"{instrument.title} {scale}"
    if mean.value is None or mean.low is None or mean.high is None:
        yield f"Too few people have answered to estimate the {what} (forms: {row.n}, people: {row.people})."
        return
    pooled = f" Conditions are pooled, from {row.people} people." if len(survey.conditions) > 1 else ""
    yield f"On a scale of {low} to {high}, the mean {what} is {with_interval(mean, form)}.{pooled}"
    if row.grade:
        worst, best = (survey.grade(scale, end) for end in (mean.low, mean.high))
        spread = "" if worst == best else f", though the interval spans {worst} to {best}"
        yield f"{'Its grade is' if instrument.name == 'sus' else 'Against the benchmark it is'} {row.grade}{spread}."
    if instrument.name == "umux-lite":
        equivalent = Estimate(mean.n, *map(sus_equivalent, (mean.value, mean.low, mean.high)))
        yield f"That predicts a SUS score of {with_interval(equivalent, form)}."
    if len(survey.comparisons):
        yield _clearest_difference(survey)
    if survey.warnings:
        yield "Read the warnings below before quoting these figures."


def _clearest_difference(survey: Survey) -> str:
    row = next(survey.comparisons.sort_values("p_uncorrected").itertuples())
    if row.p >= 0.05:
        return "No two conditions differ clearly, which doesn't show that they are alike."
    gap = _estimate(row, "difference")
    if row.difference < 0:
        gap = Estimate(gap.n, -row.difference, -row.high, -row.low)
    higher, lower = (row.first, row.second) if row.difference > 0 else (row.second, row.first)
    on = "" if row.scale == "score" else f" on {row.scale}"
    return f"{higher} scores higher than {lower}{on}, by {with_interval(gap, _form(survey))}, {p_value(row.p)}."


def _scores_table(survey: Survey) -> Table:
    form = _form(survey)
    columns = {
        "Condition": [condition or "All" for condition in survey.summary["condition"]],
        "Scale": list(survey.summary["scale"]) if survey.scored_as.scales else [],
        "Forms": list(map(str, survey.summary["n"])),
        "People": list(map(str, survey.summary["people"])),
        "Mean": [in_brackets(_estimate(row), form) for row in survey.summary.itertuples()],
        "SD": [number(None if pd.isna(row.low) else row.sd, form) for row in survey.summary.itertuples()],
        "Grade": [grade or "–" for grade in survey.summary["grade"]] if survey.summary["grade"].notna().any() else [],
    }
    shown = {name: cells for name, cells in columns.items() if cells}
    caption = f"{survey.scored_as.title} means with 95% intervals, which allow for people who gave several forms."
    return Table(list(shown), list(map(list, zip(*shown.values(), strict=True))), caption)


def _plots(survey: Survey) -> list[Block]:
    return (
        [score_plot(survey)] if survey.summary["low"].notna().any() and len(survey.conditions) <= MOST_COMPARED else []
    )


def _differences(survey: Survey) -> list[Block]:
    conditions = len(survey.conditions)
    if conditions < 2:
        return []
    if conditions > MOST_COMPARED:
        return [f"There are {conditions} conditions, and no more than {MOST_COMPARED} are compared."]
    scaled = bool(survey.scored_as.scales)
    rows = [
        [
            f"{row.first} less {row.second}{f', {row.scale}' * scaled}",
            row.test,
            str(row.n),
            in_brackets(_estimate(row, "difference"), _form(survey)),
            f"{row.effect_name} {in_brackets(_estimate(row, 'effect', 'effect_low', 'effect_high'))}",
            p_value(row.p, bare=True),
        ]
        for row in survey.comparisons.itertuples()
    ]
    caption = "Brackets hold 95% intervals. Each p has Holm's correction over this table; the intervals have none."
    blocks: list[Block] = (
        [Table(["Pair", "Test", "People", "Difference", "Effect size", "p"], rows, caption)] if rows else []
    )
    if len(rows) < len(survey.scales) * conditions * (conditions - 1) // 2:
        blocks.append("Pairs with too few people, or whose scores don't vary, are not tested.")
    return blocks


def _consistency(survey: Survey) -> list[Block]:
    if len(survey.scored_as.items) == 1:
        return []
    if survey.reliability["alpha"].isna().all():
        return [f"Cronbach's alpha needs complete forms from {FEWEST_PEOPLE} people, whose scores vary."]
    rows = [
        [
            survey.scored_as.title if row.scale == "score" else row.scale,
            str(row.items),
            str(row.n),
            in_brackets(_estimate(row, "alpha")),
        ]
        for row in survey.reliability.itertuples()
    ]
    caption = "Cronbach's alpha over the complete forms, with its 95% interval. Below 0.7, the items agree poorly."
    return [Table(["Scale", "Items", "Forms", "Alpha"], rows, caption)]


def _items(survey: Survey) -> list[Block]:
    if survey.items["mean"].isna().all() or len(survey.items) == 1:
        return []
    rows = [
        [str(row.item), row.topic, "low" if row.negative else "high", str(row.n), in_brackets(_estimate(row))]
        for row in survey.items.itertuples()
    ]
    low, high = survey.scored_as.answer_range
    caption = f"Mean answers from {low} to {high} with 95% intervals."
    return [item_plot(survey), Table(["Item", "Topic", "Best answer", "Forms", "Mean"], rows, caption)]


def _columns_table(survey: Survey) -> Table:
    headers = enumerate(zip(*survey.columns.values(), strict=True), 1)
    return Table(["Item", *survey.columns], [[str(item), *(name[:120] for name in names)] for item, names in headers])
