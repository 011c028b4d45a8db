"""Spread out the forms that an app or jsPsych saved as JSON, each in one cell."""

from __future__ import annotations

import json
import math
from collections import Counter, defaultdict

from evaluation.readers.sheets import Sheet

FEWEST_ITEMS = 6
MOST_ITEMS = 200
Kind = tuple[int, frozenset[str]]  # a column, and the keys of a form in it


def unpack(sheet: Sheet) -> Sheet:
    """Add a column for each packed answer, to the right of the others."""
    packed = {
        (line, position): answers
        for line, row in sheet.rows.items()
        for position, cell in enumerate(row)
        if cell.startswith(("{", "[")) and (answers := _answers(cell))
    }
    counts = Counter((position, frozenset(answers)) for (_, position), answers in packed.items())
    if not counts or sum(len(keys) for _, keys in counts) > MOST_ITEMS:
        return sheet
    top = next(line for line, row in sheet.rows.items() if any(row))
    if max(counts.values()) > _jspsych_runs(sheet, top):
        return sheet
    kinds: dict[Kind, dict[int, dict[str, str]]] = defaultdict(dict)
    for (line, position), answers in packed.items():
        kinds[_whole((position, frozenset(answers)), counts)][line] = answers
    width = max(map(len, sheet.rows.values()))
    rows = {line: row + [""] * (width - len(row)) for line, row in sheet.rows.items() if row}
    for (position, _), forms in kinds.items():
        names = max((list(answers) for answers in forms.values()), key=len)
        forms.setdefault(top, {name: f"{rows[top][position]} {name}" for name in names})
        for line, row in rows.items():
            row += ["", *(forms.get(line, {}).get(name, "") for name in names)]
    return Sheet(sheet.name, sheet.rows | rows)


def _whole(kind: Kind, counts: Counter[Kind]) -> Kind:
    """A rare form that lacks some keys has skipped items. A common one is another questionnaire."""
    position, keys = kind
    wider = (other for other in counts if other[0] == position and keys < other[1] and counts[other] > 2 * counts[kind])
    return max(wider, key=lambda other: len(other[1]), default=kind)


def _jspsych_runs(sheet: Sheet, top: int) -> float:
    """jsPsych gives every questionnaire the keys Q0, Q1..., so two forms in one run can't be told apart."""
    if "trial_index" not in sheet.rows[top]:
        return math.inf
    position = sheet.rows[top].index("trial_index")
    return sum(row[position : position + 1] == ["0"] for row in sheet.rows.values())


def _answers(cell: str) -> dict[str, str]:
    try:
        value = json.loads(cell)
    except (ValueError, RecursionError):
        return {}
    answers = dict(enumerate(value, 1)) if isinstance(value, list) else value
    if len(answers) < FEWEST_ITEMS or any(isinstance(answer, dict | list) for answer in answers.values()):
        return {}
    return {str(key): "" if answer is None else str(answer) for key, answer in answers.items()}
