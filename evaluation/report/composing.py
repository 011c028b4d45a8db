"""Put findings together as a document, in the order that a reader asks."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from evaluation.paradise.storage import model_fields
from evaluation.report.document import CAUTIONS, Document, Section, Table
from evaluation.report.figures import figures, sheets
from evaluation.report.findings import Findings
from evaluation.report.sections import data
from evaluation.report.sections.causes import causes_sections
from evaluation.report.sections.comparison import comparison_sections, means_table
from evaluation.report.sections.live import live_section
from evaluation.report.sections.marks import marks_section
from evaluation.report.sections.methods import methods_paragraph
from evaluation.report.sections.model import checks_section, model_section, paper_table
from evaluation.report.sections.predicted import predicted_methods, predicted_section
from evaluation.report.sections.study import further_differences, study_sections
from evaluation.report.sections.success import success_sections
from evaluation.report.sections.trouble import trouble_sections
from evaluation.report.summary import origin_sentence, summary, unmet_rule
from evaluation.report.unjoined import survey_cautions
from evaluation.satisfaction.storage import predictor_fields


def compose(findings: Findings) -> Document:
    tables, opening, methods = sheets(findings), summary(findings), methods_paragraph(findings)
    predictor = findings.predicted._predictor if findings.predicted else None
    return Document(
        title=f"Study: {findings.study.plan.name}" if findings.study else f"User satisfaction: {findings.source}",
        origin=origin_sentence(findings),
        summary=opening,
        sections=list(_sections(findings, methods, tables.get("dialogues"))),
        figures={"summary": opening, **figures(findings, tables), "methods": methods},
        sheets=tables,
        paper=_paper(findings),
        model=model_fields(findings.model) if findings.model else None,
        predictor=predictor_fields(predictor) if predictor else None,
    )


def _sections(findings: Findings, methods: str, dialogues: pd.DataFrame | None) -> Iterator[Section]:
    model, log = findings.model, findings.log
    joining = log.corpus._added.joining if log else None
    study, comparison = findings.study, findings.comparison
    is_of_arms = study and comparison is study.comparison
    compared = list(comparison_sections(comparison)) if comparison and not is_of_arms else []
    if study:
        yield from study_sections(study)
    if model:
        yield model_section(model, saved=findings.saved)
    yield from compared[:1]
    doubts = survey_cautions(joining, log.masker) if log and joining else ()
    if cautions := [*doubts, *(model.warnings if model else ()), *findings.notes]:
        yield Section(CAUTIONS, list(cautions))
    yield data.steps_section(findings)
    if log and len(log.factors):
        if findings.satisfaction or joining:
            yield data.ratings_section(findings, log)
        if findings.predicted and findings.predicted.satisfaction:
            yield predicted_section(findings.predicted)
        yield from success_sections(log)
        yield from causes_sections(log.causes)
        yield from trouble_sections(findings, log)
        yield live_section(log.live)
        if log.read:
            yield marks_section(log.read)
        yield data.standard_section(log)
    if model:
        yield checks_section(model)
    yield from compared[1:]
    if study:
        yield from further_differences(study)
    yield Section("Methods, to paste into a paper", [methods, *_further_methods(findings)], page_only=True)
    if dialogues is not None and len(dialogues):
        yield data.dialogues_section(dialogues)


def _further_methods(findings: Findings) -> list[str]:
    """The predictors are in no table for a paper, so they have a paragraph of their own."""
    said = " ".join(predicted_methods(findings.predicted)) if findings.predicted else ""
    return ["Only if you also report predicted ratings, add:", said] if said else []


def _paper(findings: Findings) -> Table | None:
    table, unmet = _main_table(findings), unmet_rule(findings)
    return replace(table, caption=f"{unmet} {table.caption}") if table and unmet else table


def _main_table(findings: Findings) -> Table | None:
    """The model's table, else the comparison's, else the standard report. A study's is its comparison."""
    if findings.model and not findings.study:
        return paper_table(findings.model)
    if findings.comparison:
        return means_table(findings.comparison)
    return data.standard_table(findings.log) if findings.log else None
