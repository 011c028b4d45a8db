"""The columns that hold one instrument's items, for one condition."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from evaluation.questionnaires.agreement import STRONGLY
from evaluation.questionnaires.instruments import Instrument
from evaluation.readers.survey.cells import read_cell
from evaluation.readers.survey.grids import Column, Grid
from evaluation.readers.survey.rows import rows_left_out
from evaluation.readers.table import quoted

WORDING = "their wording"
NAME = "the instrument's name"
SCORES = "the file's own scores"
PATTERN = "the pattern of their answers"
LIKENESS = "their likeness to the other block"
SHAPE = "their number and scale alone"
TOLD = "--items"


@dataclass(frozen=True, eq=False)
class Block:
    """columns: in item order. evidence: what they were recognised by.

    wording: each item's own part of its header, or "" where that isn't recognisably the item.
    """

    grid: Grid
    instrument: Instrument
    columns: tuple[Column, ...]
    evidence: str
    name: str = ""
    wording: tuple[str, ...] = ()

    @property
    def span(self) -> str:
        return f"{'rows' if self.grid.transposed else 'columns'} {self.grid.span(self.columns)}"

    @property
    def place(self) -> str:
        return f"{self.grid.place}, {self.span}"

    @property
    def where(self) -> str:
        return f"{self.span} of sheet {quoted(self.grid.sheet)}" if self.grid.sheet else self.span

    @cached_property
    def left_out(self) -> dict[int, str]:
        return rows_left_out(self.grid, self.columns, self.instrument)

    @cached_property
    def cells(self) -> pd.DataFrame:
        """The forms' text, under the item numbers."""
        cells = pd.DataFrame({number: column.cells for number, column in enumerate(self.columns, 1)})
        return cells.drop(list(self.left_out))

    @cached_property
    def texts(self) -> list[str]:
        return list(pd.unique(self.cells.to_numpy().ravel()))

    def mapped(self, numbers: dict[str, float]) -> pd.DataFrame:
        return self.cells.apply(lambda column: column.map(numbers)).astype(float)

    @cached_property
    def rough(self) -> pd.DataFrame:
        """Near enough to the answers to tell which instrument this is, before the words are mapped with care."""
        low, high = self.instrument.answer_range
        numbers = {}
        for text in self.texts:
            cell = read_cell(text)
            if cell.number is not None:
                numbers[text] = cell.number
            elif cell.level is not None:
                reach = (high - low) / 2 if abs(cell.level) == STRONGLY else 1
                numbers[text] = (low + high) / 2 + np.sign(cell.level) * reach
        return self.mapped(numbers)

    @cached_property
    def other_columns(self) -> list[Column]:
        return [column for column in self.grid.columns if column not in self.columns]

    def column_of_scores(self, answers: pd.DataFrame, instrument: Instrument) -> Column | None:
        """A column in which the file's authors got the scores that `instrument` gives these answers."""
        complete = answers.dropna().head(500)
        slack = (instrument.score_range[1] - instrument.score_range[0]) / 199
        for items in instrument.scales.values() or [instrument.numbers]:
            ours = instrument.total({number: complete[number] for number in items})
            for column in self.other_columns if len(items) > 1 else ():
                theirs = column.numbers[complete.index].dropna()
                # Scores that hardly vary could agree by chance.
                if theirs.nunique() >= 3 and ((theirs - ours[theirs.index]).abs() <= slack).mean() >= 0.8:
                    return column
        return None
