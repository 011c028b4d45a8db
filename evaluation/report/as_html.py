"""Findings as one HTML file that needs nothing beside it."""

from __future__ import annotations

from jinja2 import Environment, PackageLoader, StrictUndefined

from evaluation.report.findings import Findings
from evaluation.report.plots import model_plots
from evaluation.report.sections import sections
from evaluation.report.summary import origin_sentence, summary

MOST_DIALOGUES = 500


def findings_html(findings: Findings) -> str:
    templates = Environment(loader=PackageLoader("evaluation.report", ""), autoescape=True, undefined=StrictUndefined)
    return templates.get_template("report.html").render(
        source=findings.source,
        summary=summary(findings),
        origin=origin_sentence(findings),
        sections=sections(findings, most_dialogues=MOST_DIALOGUES),
        plots=model_plots(findings.model) if findings.model else {},
    )
