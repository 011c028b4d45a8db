"""Say on every part of a document that its ratings are synthetic, since any part may be copied out alone."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from matplotlib.figure import Figure

from evaluation.report.document import Block, Code, Document, Plot, Table, Transcript
from evaluation.report.plots import FALLING

NOTICE = (
    "Rehearsal with synthetic ratings: a formula made them up, for simulated guests. "
    "Nothing here is a finding about the bot or its users."
)
MARK = "Synthetic ratings, simulated guests."


def marked(document: Document) -> Document:
    """The model is not saved: it would put made-up weights on real dialogues."""
    return replace(
        document,
        banner=NOTICE,
        sections=[replace(section, blocks=list(map(_block, section.blocks))) for section in document.sections],
        figures={"synthetic": True, "notice": NOTICE, **document.figures},
        sheets={name: sheet.assign(origin="simulated", notice=MARK) for name, sheet in document.sheets.items()},
        paper=document.paper and replace(document.paper, caption=f"{NOTICE} {document.paper.caption}"),
        model=None,
    )


def _block(block: Block) -> Block:
    match block:
        case Table():
            return _table(block)
        case Plot():
            return Plot(f"{MARK} {block.caption}", partial(_stamped, block.draw))
        case Transcript():
            return Transcript(f"{block.title} (synthetic)", block.lines, block.shares and _table(block.shares))
        case Code():
            return Code(f"{block.text}\n({MARK})")
    return block


def _table(table: Table) -> Table:
    return replace(table, caption=f"{MARK} {table.caption}".strip())


def _stamped(draw: Callable[[], Figure]) -> Figure:
    figure = draw()
    figure.suptitle(MARK.removesuffix("."), color=FALLING, fontsize="medium", fontweight="bold")
    return figure
