"""Work out the overview and the report. This runs in a child process, and hands back nothing but text and counts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import matplotlib

from evaluation.coding.marks import Marks
from evaluation.corpus import Corpus
from evaluation.estimates import Estimate
from evaluation.paradise.fit import Settings
from evaluation.paradise.ratings import instrument_title
from evaluation.readers.logs import read_logs
from evaluation.report.as_html import as_html, blocks_as_html
from evaluation.report.document import Block, Code, Plot, Section, Table
from evaluation.report.evaluating import evaluate
from evaluation.report.findings import Findings, findings_from_logs
from evaluation.report.plots import INK
from evaluation.report.sections.live import live_section
from evaluation.report.sections.marks import marks_section
from evaluation.report.sections.model import model_section
from evaluation.report.sections.study import study_sections
from evaluation.report.summary import summary
from evaluation.report.trend import Trend, trend_of, trend_section
from evaluation.report.wording import digits_for, number
from evaluation.text import say_count
from maitre.web.staff.dashboard.results import Figure, Order, Overview, Panel

UNPROVEN = "The model is not yet shown to predict anyone's rating, so don't act on it. More ratings may change that."
# Letters that can be read on a phone, and no background, so that the page's shows through.
LOOK = {
    "font.size": 10.5,
    "axes.edgecolor": "#bbbbbb",
    "savefig.transparent": True,
    **dict.fromkeys(["xtick.color", "ytick.color", "axes.labelcolor"], INK),
}


def report(order: Order) -> str:
    return as_html(evaluate(_corpus(order), title=order.title)._document)


def overview(order: Order) -> Overview:
    findings = findings_from_logs(_corpus(order), order.title, Settings())
    log, study = findings.log, findings.study
    assert log is not None
    trend, marks = trend_of(findings, order.zone), log.read
    with matplotlib.rc_context(LOOK):
        return Overview(
            figures=list(_figures(findings, trend, marks)),
            panels=list(_panels(findings, trend, marks)),
            verdict=study.verdict if study else None,
            counted=study.counted if study else 0,
        )


def _corpus(order: Order) -> Corpus:
    return read_logs(order.source, progress=False).of_study(order.study).of_origin(order.origin)


def _figures(findings: Findings, trend: Trend | None, marks: Marks | None) -> Iterator[Figure]:
    name, nothing = findings.instrument, Estimate(0)
    rating = findings.satisfaction[name] if name else nothing
    digits = digits_for(rating)
    yield _figure("Satisfaction", instrument_title(name) if name else "From ratings", rating, digits, "rating")
    yield _figure("Task success", "Share of tasks met", trend.overall.success if trend else nothing, ".0%", "chat")
    yield _figure("Sensible and specific", "SSA, by your marks", marks.overall.ssa if marks else nothing, ".0%", "mark")


def _figure(name: str, scale: str, estimate: Estimate, form: str, unit: str) -> Figure:
    if estimate.value is None:
        return Figure(name, scale, estimate.n, unit)
    value, low, high = (number(x, form) for x in (estimate.value, estimate.low, estimate.high))
    return Figure(name, scale, estimate.n, unit, value, f"{low} to {high}")


def _panels(findings: Findings, trend: Trend | None, marks: Marks | None) -> Iterator[Panel]:
    model, log = findings.model, findings.log
    assert log is not None
    if findings.study:
        yield from map(_panel, study_sections(findings.study))
    satisfaction, strongest, certainty = summary(findings)[-3:]
    sentences: list[Block] = [satisfaction, strongest, certainty] if model else [satisfaction]
    yield _panel(Section("Over all arms" if findings.study else "In short", sentences))
    if trend:
        section = trend_section(trend)
        yield _panel(section, [block for block in section.blocks if not isinstance(block, Table)], "As a table")
    title = "What goes with satisfaction"
    if model:
        section = replace(model_section(model, saved=False), title=title)
        shown: list[Block] = [block for block in section.blocks if isinstance(block, Code | Plot)]
        yield _panel(section, shown if model.predicts else [UNPROVEN], "The PARADISE model in full")
    elif findings.skipped:
        yield _panel(Section(title, [findings.skipped]))
    if marks:
        yield _panel(marks_section(marks))
    yield _panel(live_section(log.live), [], "Show the figures")
    # The page's own chooser says which chats these are.
    notes = [note for note in findings.notes if not note.startswith("Left out")]
    if cautions := [*(model.warnings if model else ()), *notes]:
        yield _panel(Section("Cautions", list(cautions)), [], f"Show {say_count(len(cautions), 'caution')}")


def _panel(section: Section, shown: list[Block] | None = None, label: str = "") -> Panel:
    """The blocks that aren't `shown` are folded away under the label."""
    shown = section.blocks if shown is None else shown
    folded = [block for block in section.blocks if block not in shown]
    above, below = (blocks_as_html(replace(section, blocks=blocks)) for blocks in (shown, folded))
    return Panel(section.title, above, label, below)
