"""The section on a reader's marks. It never says which group did better."""

from __future__ import annotations

from collections.abc import Iterator

from evaluation.coding.marks import Marks
from evaluation.report.document import Block, Section, Table
from evaluation.report.wording import with_interval, with_n

TITLE = "A reader's marks"
NAMES = {"sensible": "Sensible", "specific": "Specific", "ssa": "SSA", "misunderstood": "Misunderstood"}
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
    names, shares = zip(("all", overall), *groups, strict=True)
    rows = [
        ["Dialogues", *(str(one.dialogues) for one in shares)],
        *([name, *(with_n(getattr(one, measure), ".0%") for one in shares)] for measure, name in NAMES.items()),
    ]
    yield Table(["Measure", *names], rows, CAPTION).fitted_to(len(groups))
    if marks.unmarked:
        yield (
            f"Turns are marked in {overall.dialogues} of the {overall.dialogues + marks.unmarked} dialogues. The "
            "shares speak for the rest only if the reader didn't pick and choose."
        )
