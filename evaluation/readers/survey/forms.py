"""Score the forms of the chosen blocks, and account for every row that isn't one."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

import pandas as pd

from evaluation.errors import InputError
from evaluation.questionnaires.instruments import Instrument
from evaluation.readers.survey.block import Block
from evaluation.readers.survey.grids import Column, Grid
from evaluation.readers.survey.options import NONE, Options
from evaluation.readers.survey.people import UNSTATED, block_names, find_person_and_condition, labels
from evaluation.readers.survey.rows import BLANK
from evaluation.readers.survey.words import Vocabulary
from evaluation.readers.table import quoted


def sift(
    block: Block, vocabulary: Vocabulary, ends: tuple[int, int], options: Options
) -> tuple[pd.DataFrame, dict[int, str]]:
    """The numbers of the forms that can be scored, and why each other row can't."""
    instrument, numbers = block.instrument, block.mapped(vocabulary.numbers)
    unread = ~block.cells.isin(list(vocabulary.numbers))
    off = (numbers < min(ends)) | (numbers > max(ends)) | ((numbers % 1 > 0) & instrument.whole_answers)
    invalid = (unread | off).any(axis=1)
    if invalid.any() and not options.skip_invalid:
        line = invalid.idxmax()
        item = (unread | off).loc[line].idxmax()
        scale = f"{instrument.title}'s {'whole numbers ' * instrument.whole_answers}{min(ends)} to {max(ends)}"
        raise InputError(
            f"{block.grid.place}, {block.grid.row_name(line)}, {'item' if block.grid.transposed else 'column'} "
            f"{quoted(block.columns[item - 1].header)}: {quoted(block.cells.loc[line, item])} is outside {scale}. "
            "Correct it, or pass --skip-invalid."
        )
    blanks, k = numbers.isna().sum(axis=1), len(instrument.items)
    # The middle stands in for an item that was skipped, but not for half a form that was given up.
    most_blanks = 0 if instrument.blank_counts_as is None else (k - 1) // 2
    left_out = {
        line: BLANK if n == k else f"{n} of {k} items unanswered" for line, n in blanks[blanks > most_blanks].items()
    }
    left_out |= dict.fromkeys(invalid.index[invalid], "an answer that is off the scale")
    return numbers.drop(list(left_out)), block.left_out | left_out


def refuse_counts(block: Block, numbers: pd.DataFrame) -> None:
    """A table of how many people gave each answer has a row for each step, and the same total under each item."""
    if (
        len(block.columns) >= 6
        and len(numbers) in (5, 7)
        and numbers.sum().nunique() == 1 < len(numbers.T.drop_duplicates()) - 2
    ):
        raise InputError(
            f"{block.place}: these are counts of each answer. Give each person's answers, or another --sheet."
        )


def left_out_notes(block: Block, left_out: dict[int, str], prefix: str) -> list[str]:
    lines = defaultdict(list)
    for line, reason in sorted(left_out.items()):
        lines[reason].append(line)
    return [f"Left out {prefix}{_row_names(block, some)}: {reason}." for reason, some in lines.items()]


def _row_names(block: Block, lines: list[int]) -> str:
    runs: list[list[int]] = []
    for line in lines:
        if runs and runs[-1][-1] == line - 1:
            runs[-1][1:] = [line]
        else:
            runs.append([line])
    kind = block.grid.row_name(lines[0]).split()[0]
    names = (" to ".join(block.grid.row_name(line).split()[1] for line in run) for run in runs)
    return f"{kind}{'s' * (len(lines) > 1)} {', '.join(names)}"


def scores(answers: pd.DataFrame, instrument: Instrument) -> pd.DataFrame:
    filled = answers if instrument.blank_counts_as is None else answers.fillna(instrument.blank_counts_as)
    scales = {
        name: instrument.total({item: filled[item] for item in items}) for name, items in instrument.scales.items()
    }
    score = scales[instrument.main_scale] if instrument.main_scale else instrument.total(dict(filled.items()))
    return pd.DataFrame({"score": score, **scales})


def identify(
    blocks: Sequence[Block], lines: Sequence[pd.Index], options: Options
) -> tuple[pd.DataFrame, pd.DataFrame, list[str]]:
    """The row, person and condition of each form, the file's other columns, and notes on where they came from."""
    taken = {column for block in blocks for column in block.columns}
    tables = list(dict.fromkeys(block.grid for block in blocks))
    apart = len(blocks) > 1 and max(map(len, lines)) > 1 and options.condition != NONE
    notes = ["Each block of items is taken as a condition."] * apart
    forms, others = [], []
    of_table: dict[Grid, tuple[list[int], Column | None, Column | None]] = {}
    for block, name, rows in zip(blocks, block_names(blocks), lines, strict=True):
        if block.grid not in of_table:
            in_table = sorted(
                {row for each, some in zip(blocks, lines, strict=True) if each.grid is block.grid for row in some}
            )
            columns = find_person_and_condition(block, pd.Index(in_table, dtype=int), taken, options)
            of_table[block.grid] = in_table, *columns
        in_table, person, condition = of_table[block.grid]
        people = [(tables.index(block.grid), row) for row in rows]
        conditions = [name if apart else None] * len(rows)
        if person:
            ids = labels(person, pd.Index(in_table))[rows]
            people = [given.casefold() or own for given, own in zip(ids, people, strict=True)]
            notes.append(f"People are told apart by column {quoted(person.header)}. Change that with --person.")
        if condition and (options.condition or not apart):
            given = labels(condition, pd.Index(in_table))[rows].replace("", UNSTATED)
            conditions = [f"{name}, {label}" if apart else label for label in given]
            notes.append(f"Conditions come from column {quoted(condition.header)}. Change that with --condition.")
        forms.append(
            pd.DataFrame(
                {
                    "row": rows,
                    "person": pd.Series(people, dtype=object),
                    "condition": pd.Series(conditions, dtype=object),
                }
            )
        )
        rest = [
            column
            for column in reversed(block.grid.columns)
            if column not in taken and (column.names or column.cells.any())
        ]
        others.append(pd.DataFrame({column.header: column.cells[rows] for column in rest}, index=rows).iloc[:, ::-1])
    found = pd.concat(forms, ignore_index=True)
    # Numbers take the place of ids, which are often names or e-mail addresses.
    found["person"] = pd.factorize(found["person"])[0] + 1
    return (
        found,
        pd.concat(others, ignore_index=True).astype(object).where(lambda cells: cells.notna(), ""),
        list(dict.fromkeys(notes)),
    )
