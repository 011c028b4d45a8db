"""Read Kren's file of replies, `id,"reply"` with no header, and what spreadsheets make of it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from evaluation.consistency.saving import unguarded
from evaluation.consistency.scenarios import split_id
from evaluation.consistency.systems import Said, System, tidied
from evaluation.errors import InputError
from evaluation.readers.sheets import read_sheets
from evaluation.readers.table import (
    BLANKS,
    HEADER_WITHIN_ROWS,
    SEPARATORS,
    TOTALS_LABEL,
    column_key,
    quoted,
    split_rows,
)
from evaluation.readers.text import WORKBOOK_SIGNATURES, as_text, read_bytes

MOST_MEGABYTES = 20
MOST_REPLIES = 50_000
SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
HEADINGS = {
    "reply": re.compile(r"(\w+_)?(reply|replies|responses?|answers?|output)(_text)?|text"),
    "verdict": re.compile(r"verdict|success|successful|correct|right|dsr"),
    "trial": re.compile(r"trial|run"),
    "system": re.compile(r"system|bot|chatbot"),
}
VERDICTS = dict.fromkeys(["1", "1.0", "1,0", "yes", "y", "true", "right", "correct", "pass", "success"], True)
VERDICTS |= dict.fromkeys(["0", "0.0", "0,0", "no", "n", "false", "wrong", "incorrect", "fail", "failure"], False)
SHAPE = 'weather_1,"It is sunny."'

Row = tuple[int, list[str]]


@dataclass(frozen=True)
class _Layout:
    """`columns` gives the place of the id and of each of HEADINGS that is there."""

    columns: dict[str, int]
    width: int
    header: list[str]
    warnings: tuple[str, ...] = ()


def read_replies(path: Path, name: str | None = None) -> list[System]:
    """One system, named after the file. A folder, several sheets or a `system` column may give more."""
    if not path.is_dir():
        return _read_file(path, name)
    files = sorted(file for file in path.iterdir() if file.suffix.lower() in SUFFIXES and file.name[0] not in ".~")
    if not files:
        raise InputError(f"{path}: there is no CSV file or workbook in this folder. Name a file of replies.")
    return [system for file in files for system in _read_file(file, name and f"{name} {file.stem}")]


def _read_file(path: Path, name: str | None) -> list[System]:
    data = read_bytes(path, most_megabytes=MOST_MEGABYTES)
    if data.startswith(WORKBOOK_SIGNATURES):
        sheets = read_sheets(path, data, most_megabytes=10 * MOST_MEGABYTES)
        tables = {sheet.name: list(sheet.rows.items()) for sheet in sheets if not sheet.hidden}
    else:
        text = as_text(path, data)
        separator = max(SEPARATORS, key=lambda s: _count_ids(split_rows(path, text[:200_000], s)))
        tables = {"": list(split_rows(path, text, separator, after=0))}
    if not (tables := {sheet: rows for sheet, rows in tables.items() if _count_ids(rows)}):
        raise InputError(f"{path}, line 1: there is no prompt's id with a reply beside it. Write rows as in {SHAPE}")
    found = [
        (label or sheet * (len(tables) > 1), replies, warnings)
        for sheet, rows in tables.items()
        for label, replies, warnings in _read_table(path, sheet, rows)
    ]
    stem = Path(path.name.removesuffix(".gz")).stem
    return [
        System(
            (name or label or stem) if len(found) == 1 else f"{name or ''} {label or stem}".strip(),
            path.name,
            replies,
            warnings=warnings,
        )
        for label, replies, warnings in found
    ]


def _count_ids(rows: Iterable[Row]) -> int:
    return sum(len(row) > 1 and any(map(split_id, row)) for _, row in islice(rows, 4 * HEADER_WITHIN_ROWS))


def _read_table(path: Path, sheet: str, rows: list[Row]) -> list[tuple[str, tuple[Said, ...], tuple[str, ...]]]:
    where = f", sheet {quoted(sheet)}" * bool(sheet)
    rows = [(line, row) for line, row in rows if "".join(row).strip()]
    if len(rows) > MOST_REPLIES:
        raise InputError(f"{path}{where}: there are over {MOST_REPLIES:,} rows, which is the limit. Use fewer trials.")
    ids = Counter(column for _, row in rows for column, cell in enumerate(row) if split_id(cell))
    column = max(sorted(ids), key=lambda column: ids[column])
    has_id = [len(row) > column and split_id(row[column]) is not None for _, row in rows]
    first = has_id.index(True)
    layout = _layout(f"{path}{where}", column, rows[:first], rows[first:])
    warnings = [f"{path.name}{where}: {warning}" for warning in layout.warnings]
    systems: dict[str, dict[tuple[str, int], Said]] = {}
    seen: Counter[tuple[str, str]] = Counter()
    for line, row in rows[first:]:
        place = f"{path}{where}, line {line}"
        cells = {role: row[at].strip() if at < len(row) else "" for role, at in layout.columns.items()}
        if (parts := split_id(cells["id"])) is None:
            if list(map(column_key, row)) == layout.header or TOTALS_LABEL.fullmatch(cells["id"]):
                continue
            raise InputError(
                f"{place}: {quoted(cells['id'])} is not a prompt's id, such as weather_1. Correct or remove the row. "
                "If it is the rest of a reply, put quotes around the whole reply."
            )
        if "".join(row[layout.width :]).strip():
            raise InputError(f"{place}: there are too many cells. Put quotes around the reply, or add a header row.")
        prompt, label = f"{parts[0]}_{parts[1]}", unguarded(cells.get("system", ""))
        seen[label, prompt] += 1
        trial = _trial(place, cells["trial"]) if "trial" in cells else seen[label, prompt]
        if (prompt, trial) in (replies := systems.setdefault(label, {})):
            raise InputError(f"{place}: trial {trial} of {prompt} is given twice. Renumber or remove one.")
        verdict = _verdict(place, cells.get("verdict", ""))
        replies[prompt, trial] = Said(prompt, trial, tidied(unguarded(cells["reply"])), verdict)
    return [(label, tuple(replies.values()), tuple(warnings)) for label, replies in systems.items()]


def _layout(place: str, column: int, above: list[Row], body: list[Row]) -> _Layout:
    line, header = (above[-1][0], [column_key(cell) for cell in above[-1][1]]) if above else (0, [])
    named = {
        role: places[0]
        for role, heading in HEADINGS.items()
        if (places := [at for at, name in enumerate(header) if at != column and heading.fullmatch(name)])
    }
    others = [at for at, name in enumerate(header) if name and at != column and at not in named.values()]
    if "reply" in named or (named and others == [column + 1]):
        columns = {"id": column, "reply": column + 1} | named
        unread = [quoted(header[at]) for at in others if at != columns["reply"]]
        ignored = f"it has no verdict column, and {', '.join(unread[:5])} went unread. Name one `verdict` to use it."
        return _Layout(columns, len(header), header, (ignored,) if unread and "verdict" not in named else ())
    if named or len(others) > 1:
        raise InputError(f'{place}, line {line}: no column is called "reply". Rename the one that holds the replies.')
    if column and all(len(row) == column + 1 for _, row in body):
        raise InputError(f"{place}, line {body[0][0]}: the id comes last. Put it first, or add a header row: reply,id")
    # In `a_1,Well, yes` the last word is no verdict. Only a third cell in every row makes a column of them.
    judged = all(len(row) > column + 2 for _, row in body if split_id("".join(row[column : column + 1])))
    columns = {"id": column, "reply": column + 1} | ({"verdict": column + 2} if judged else {})
    skipped = (f"line {line} has no prompt's id, and was taken for a heading.",) if above else ()
    return _Layout(columns, max(columns.values()) + 1, header, skipped)


def _trial(place: str, cell: str) -> int:
    if not (number := re.fullmatch(r"([0-9]{1,6})([.,]0)?", cell)):
        raise InputError(f"{place}: {quoted(cell)} is not a trial's number. Write a whole number.")
    return int(number[1])


def _verdict(place: str, cell: str) -> bool | None:
    if (word := cell.casefold().lstrip("'")) in BLANKS:
        return None
    if word not in VERDICTS:
        raise InputError(
            f"{place}: {quoted(cell)} is not a verdict. Write 1 or 0, or leave it empty. If it is the rest of a "
            "reply, put quotes around the whole reply. If it is a remark, add a header row: id,reply,remark"
        )
    return VERDICTS[word]
