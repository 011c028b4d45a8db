"""Find the tables in a sheet, each with its header rows, wherever they start."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, islice, pairwise
from pathlib import Path

import pandas as pd

from evaluation.errors import InputError
from evaluation.questionnaires.agreement import fold
from evaluation.readers.sheets import Sheet, column_letters, column_number
from evaluation.readers.survey.cells import is_summary_label, read_cell
from evaluation.readers.table import quoted

MOSTLY = 0.6
ROWS_JUDGED = 2000  # for what kind a column is
MOST_HEADER_ROWS = 10
MOST_TABLES = 100
LIKERT_NUMBERS = {None, *range(-3, 11)}
LETTERS = re.compile(r"[A-Z]{1,3}")


@dataclass(frozen=True, eq=False)
class Column:
    """names: its own header cells, from the top. group: a title that spans it and its neighbours."""

    position: int
    names: tuple[str, ...]
    group: str
    cells: pd.Series
    is_answers: bool
    is_likert: bool

    @property
    def header(self) -> str:
        return " ".join(self.names) or column_letters(self.position + 1)

    @cached_property
    def numbers(self) -> pd.Series:
        return self.cells.map(lambda cell: read_cell(cell).number).astype(float)


@dataclass(frozen=True, eq=False)
class Grid:
    """A table, whose rows are numbered as in the file. `titles` are the lines of text above it."""

    path: Path
    sheet: str
    titles: tuple[str, ...]
    columns: tuple[Column, ...]
    after_gaps: frozenset[int]
    is_qualtrics: bool
    transposed: bool

    @property
    def place(self) -> str:
        return f"{self.path}, sheet {quoted(self.sheet)}" if self.sheet else str(self.path)

    def row_name(self, line: int) -> str:
        return f"column {column_letters(line)}" if self.transposed else f"row {line}"

    def span(self, columns: list[Column] | tuple[Column, ...]) -> str:
        """These columns as --items takes them."""
        runs = groupby(enumerate(column.position + 1 for column in columns), lambda pair: pair[1] - pair[0])
        name = str if self.transposed else column_letters
        ends = [[name(number) for _, number in run] for _, run in runs]
        return ",".join(run[0] if len(run) == 1 else f"{run[0]}:{run[-1]}" for run in ends)

    def find(self, name: str) -> Column | None:
        """The column with this header, else with this letter, else the only one whose header holds these words."""
        key = fold(name)
        named = [column for column in self.columns if key in map(fold, (" ".join(column.names), *column.names))]
        if not named and (name.isdecimal() if self.transposed else LETTERS.fullmatch(name)):
            number = int(name) if self.transposed else column_number(name)
            named = [column for column in self.columns if column.position + 1 == number]
        partly = [column for column in self.columns if f" {key} " in f" {fold(column.header)} "]
        return named[0] if named else partly[0] if len(partly) == 1 else None

    def require(self, name: str, flag: str) -> Column:
        if column := self.find(name):
            return column
        headers = ", ".join(quoted(column.header) for column in self.columns[:15])
        raise InputError(f"{self.place}: there is no column {quoted(name)} for {flag}. It has: {headers}.")


@dataclass
class _Draft:
    above: dict[int, list[str]] = field(default_factory=dict)
    header: dict[int, list[str]] = field(default_factory=dict)
    body: dict[int, list[str]] = field(default_factory=dict)
    answered: int = 0


def find_grids(path: Path, sheet: Sheet, labels: tuple[str, ...], *, transposed: bool = False) -> list[Grid]:
    rows = {line: [cell.strip() for cell in row] for line, row in sheet.rows.items() if "".join(row).strip()}
    given = set(map(fold, labels))
    answers = _answer_texts(rows, given)
    lines, places = list(rows), [{i for i, cell in enumerate(row) if cell in answers} for row in rows.values()]
    numbered = [_numbers_the_items(row, 8) for row in rows.values()]
    after_gaps = frozenset(line for above, line in pairwise(sheet.rows) if above not in rows)
    drafts = [_Draft()]
    for index, (line, row) in enumerate(rows.items()):
        draft = drafts[-1]
        below = max(
            (places[i] for i in range(index + 1, min(index + 9, len(lines))) if not numbered[i]), key=len, default=set()
        )
        texts = [row[i] for i in below - places[index] if i < len(row) and not read_cell(row[i]).is_blank]
        # Among the forms, only many different texts make a header: a few may be answers in unknown words.
        like_a_form = len(texts) == 1 or (len(texts) >= 8 and len(set(texts)) > 2)
        second = not draft.answered and (not like_a_form or "Response" in row or "ImportId" in row[0])
        expected = len(set(texts)) > 5 or (second if draft.header else draft.answered < 3)
        if draft.answered and row in draft.header.values() and places[index - 1] and line not in after_gaps:
            continue
        first = not draft.answered and not draft.header and _numbers_the_items(row, 6)
        if first or numbered[index] or (texts and len(texts) >= MOSTLY * len(below) and expected):
            if draft.answered:
                drafts.append(_Draft(above=_lift_titles(draft, answers)))
            elif draft.body:
                draft.above |= draft.header | draft.body
                draft.header, draft.body = {}, {}
            elif len(draft.header) == MOST_HEADER_ROWS:
                top = next(iter(draft.header))
                draft.above[top] = draft.header.pop(top)
            drafts[-1].header[line] = row
        else:
            draft.body[line] = row
            draft.answered += bool(places[index])
    if len(drafts) > MOST_TABLES:
        if transposed:
            return []
        raise too_many_tables(path)
    grids = []
    for draft in drafts:
        if draft.answered:
            titles = tuple(" ".join(filter(None, row)) for row in draft.above.values())
            qualtrics = any("ImportId" in cell or cell == "ResponseId" for row in draft.header.values() for cell in row)
            grids.append(
                Grid(
                    path, sheet.name, titles, tuple(_columns(draft, answers, given)), after_gaps, qualtrics, transposed
                )
            )
    return grids


def too_many_tables(path: Path) -> InputError:
    """Tables and blocks of items are compared with one another, which takes long if there are many."""
    return InputError(
        f"{path}: it is over the limit of {MOST_TABLES} tables or sets of items. "
        "Put the forms in one table under one header, with a column for the condition."
    )


def _answer_texts(rows: dict[int, list[str]], labels: set[str]) -> set[str]:
    """The cells that read as answers, and those in unknown words that recur across the table as answers do."""
    columns, lines = defaultdict(set), Counter[str]()
    for row in islice(rows.values(), ROWS_JUDGED):
        lines.update(set(row))
        for position, cell in enumerate(row):
            columns[cell].add(position)
    return {
        text
        for text in set().union(*rows.values())
        if not (read := read_cell(text)).is_blank
        and (read.is_answer or read.words in labels or (len(columns[text]) >= 3 and lines[text] >= 3))
    }


def _numbers_the_items(row: list[str], reach: int) -> bool:
    """Whether the row counts 1, 2, 3... further than any scale of answers goes."""
    run = 0
    for cell in filter(None, row):
        number = read_cell(cell).number
        run = run + 1 if number == run + 1 else int(number == 1)
        if run == reach:
            return True
    return row == list("01234567")  # as pandas heads eight columns


def _lift_titles(draft: _Draft, answers: set[str]) -> dict[int, list[str]]:
    """Take the lines of text at a table's foot, which belong to the next."""
    titles: dict[int, list[str]] = {}
    while answers.isdisjoint(draft.body[line := next(reversed(draft.body))]):
        titles[line] = draft.body.pop(line)
    return dict(reversed(titles.items()))


def _columns(draft: _Draft, answers: set[str], labels: set[str]) -> Iterator[Column]:
    width = max(map(len, (draft.header | draft.body).values()))
    header = [row for row in draft.header.values() if not any("ImportId" in cell for cell in row)]
    # Titles that span columns sit right above the header. One cell at the far left is the title of the whole table.
    over = draft.above.get(min(draft.header, default=0) - 1, []) if draft.header else []
    over = over if any(over[1:]) else []
    first = next(iter(draft.body.values()))
    # Calculation workbooks put "Participant" and an instruction in a row of their own.
    under = first if draft.header and answers.isdisjoint(first) and any(" " in cell for cell in first) else []
    body = pd.DataFrame(
        [row + [""] * (width - len(row)) for row in draft.body.values()], list(draft.body), dtype=object
    )
    judged = body.head(ROWS_JUDGED)
    plain = [not any(map(is_summary_label, islice(filter(None, row), 1))) for row in judged.to_numpy()]
    judged = judged[plain] if any(plain) else judged
    group = ""
    for position in range(width):
        title, *own, remark = (row[position] if position < len(row) else "" for row in (over, *header, under))
        group = title or (group if any(own) else "")
        filled = [text for text in judged[position] if not read_cell(text).is_blank]
        fitting = [read_cell(text) for text in filled if text in answers]
        # One unknown text all the way down, such as a quiz's "-- / 0", is no answer.
        is_answers = len(fitting) >= MOSTLY * len(filled) and (
            len(set(fitting)) > 1 or any(c.is_answer for c in fitting)
        )
        steps = [cell for cell in fitting if (cell.is_answer or cell.words in labels) and cell.number in LIKERT_NUMBERS]
        is_likert = is_answers and len(steps) >= MOSTLY * len(filled)
        names = [
            *(() if any(own) and is_answers else (title,)),
            *own,
            remark if remark.isalpha() and is_answers else "",
        ]
        names = names[-1:] if names[-1] else names
        distinct = {fold(name).replace(" ", ""): " ".join(name.split()) for name in reversed(names) if name}
        yield Column(position, tuple(reversed(distinct.values())), group, body[position], is_answers, is_likert)
    # Lone labels down the table, starting above its first form, head its sections.
    lone = {line: text for line, row in draft.body.items() if (text := "".join(row)) in row and text not in answers}
    if len(lone) > 1 and body.index[0] in lone:
        sections = pd.Series(lone, dtype=object).reindex(body.index, method="ffill")
        yield Column(width, ("Condition heading",), "", sections, is_answers=False, is_likert=False)
