"""A rehearsal's report: its own sections, and then the usual ones."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import pandas as pd

from evaluation.rehearsal.marking import NOTICE, marked
from evaluation.rehearsal.rehearsing import Rehearsal
from evaluation.rehearsal.sections import methods_paragraph, recovery_section, recovery_table, size_section
from evaluation.rehearsal.summary import summary
from evaluation.report.composing import compose
from evaluation.report.document import Document, Section

OF_RATINGS = "From synthetic ratings, so this shows only the formula that made them."
OF_GUESTS = "From simulated guests{garbled}, so this is not how the bot does with people."
SECTIONS_OF_RATINGS = ("The model", "Cautions", "Ratings", "The worst transcripts", "Checks of the model", "Dialogues")


def rehearsal_report(rehearsal: Rehearsal) -> Document:
    usual, opening = compose(rehearsal.findings), summary(rehearsal)
    methods = methods_paragraph(rehearsal, usual.figures["methods"])
    sections = [
        recovery_section(rehearsal),
        size_section(rehearsal),
        Section("The usual report", [_bridge(rehearsal)], page_only=True),
        *(_usual(section, usual.figures["methods"], methods, rehearsal.plan.mishear) for section in usual.sections),
    ]
    paradise = {"synthetic": True, **usual.figures["paradise"], "warnings": (NOTICE, *rehearsal.model.warnings)}
    ours = {"summary": opening, "rehearsal": _figures(rehearsal), "paradise": paradise, "methods": methods}
    document = Document(
        title="Rehearsal of a study, with synthetic ratings",
        origin="Origin: simulated guests and synthetic ratings. These figures say nothing about real users.",
        summary=opening,
        sections=sections,
        figures=ours | {key: value for key, value in usual.figures.items() if key not in ours},
        sheets=usual.sheets | {"weights": _weights_sheet(rehearsal, usual.sheets["weights"])},
        paper=recovery_table(rehearsal),
    )
    return marked(document)


def _bridge(rehearsal: Rehearsal) -> str:
    verdict = "would" if rehearsal.model.predicts else "would not"
    return (
        "The rest is what a real study's report would look like, with every factor kept as by --no-select. Where it "
        "says people or users, read simulated guests, and where it says ratings, read synthetic ones. On this draw of "
        f"ratings it {verdict} say that the model predicts."
    )


def _usual(section: Section, old_methods: str, methods: str, mishear: float) -> Section:
    """The terminal keeps to the rehearsal's own sections."""
    if section.blocks == [old_methods]:
        return Section("Methods, to paste into a study plan", [methods], page_only=True)
    garbled = f" with {mishear * 100:g}% of messages garbled" * bool(mishear)
    lead = OF_RATINGS if section.title in SECTIONS_OF_RATINGS else OF_GUESTS.format(garbled=garbled)
    return replace(section, blocks=[lead, *section.blocks], page_only=True)


def _figures(rehearsal: Rehearsal) -> dict[str, Any]:
    plan = rehearsal.plan
    return {
        **{name: getattr(plan, name) for name in ("guests", "dialogues", "noise", "mishear", "seed")},
        "instrument": plan.instrument.name,
        "participants_needed": rehearsal.participants,
        "weights": {weight.factor: weight for weight in rehearsal.weights},
        "planted_r2": rehearsal.planted_r2,
        "to_predict": rehearsal.to_predict,
        "to_avoid_warnings": rehearsal.floor,
    }


def _weights_sheet(rehearsal: Rehearsal, recovered: pd.DataFrame) -> pd.DataFrame:
    rows = [(w.factor, w.stated, w.planted, w.need and w.need.participants) for w in rehearsal.weights]
    planted = pd.DataFrame(rows, columns=["factor", "stated", "planted", "participants_needed"])
    return planted.astype({"participants_needed": float}).merge(recovered, "left", on="factor")
