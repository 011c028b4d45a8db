"""The section on a reader's marks. It never says which group did better."""

from __future__ import annotations

from collections.abc import Iterator

from evaluation.coding.marks import Marks, Shares
from evaluation.estimates import Estimate
from evaluation.report.document import Block, Section, Table
from evaluation.report.wording import in_brackets, with_interval

TITLE = "A reader's marks"
NAMES = {"sensible": "Sensible", "specific": "Specific", "ssa": "SSA", "misunderstood": "Misunderstood"}
WIDEST = 4
SSA = (
    "A reply is sensible if it makes sense where it stands, and specific if it also fits this chat more than any "
    "other. SSA is the average of the two shares."
)
CAPTION = (
    "Brackets hold 95% intervals, which keep each person's turns together. n counts the marked replies, and for "
    "Misunderstood the marked messages."
)


def marks_section(marks: Marks) -> Section:
    return Section(TITLE, list(_blocks(marks)))


def _blocks(marks: Marks) -> Iterator[Block]:
    overall = marks.overall
    if overall.ssa.value is not None:
        yield f"SSA is {with_interval(overall.ssa, '.0%')}. {SSA}"
    else:
        yield f"SSA needs marks on three replies or more, in the chats of at least two people. {SSA}"
    groups = list(marks.groups.items()) if len(marks.groups) > 1 else []
    grid = [["Measure", "Dialogues", *NAMES.values()], *(_row(*group) for group in [("all", overall), *groups])]
    if len(groups) <= WIDEST:
        grid = [list(row) for row in zip(*grid, strict=True)]
    yield Table(grid[0], grid[1:], CAPTION)
    if marks.unmarked:
        yield (
            f"Turns are marked in {overall.dialogues} of the {overall.dialogues + marks.unmarked} dialogues. The "
            "shares speak for the rest only if the reader didn't pick and choose."
        )


def _row(name: str, shares: Shares) -> list[str]:
    return [name, str(shares.dialogues), *(_cell(getattr(shares, measure)) for measure in NAMES)]


def _cell(share: Estimate) -> str:
    return in_brackets(share, ".0%") + f", n = {share.n}" * bool(share.n)
