"""Take the columns that the analyst names as the items."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from evaluation.errors import InputError
from evaluation.questionnaires.instruments import INSTRUMENTS
from evaluation.readers.sheets import Sheet
from evaluation.readers.survey.block import TOLD, Block
from evaluation.readers.survey.grids import Column, Grid, find_grids
from evaluation.readers.survey.options import Options
from evaluation.readers.survey.shapes import transpose
from evaluation.readers.table import quoted


def told_blocks(path: Path, sheets: Sequence[Sheet], grids: list[Grid], options: Options) -> list[Block]:
    turned = (grid for sheet in sheets for grid in find_grids(path, transpose(sheet), options.labels, transposed=True))
    found = [(grid, columns) for grid in grids if (columns := _named_columns(grid, options.items))]
    found = found or [(grid, columns) for grid in turned if (columns := _named_columns(grid, options.items))]
    if not found:
        raise InputError(
            f"{path}: no table has answers in all of {quoted(','.join(options.items))}. "
            "Give --items as headers or letters, as in Q1:Q10 or C:G,J:N."
        )
    blocks = []
    for grid, columns in found:
        fitting = [each for each in INSTRUMENTS.values() if len(each.items) == len(columns)]
        instrument = options.instrument or (fitting[0] if len(fitting) == 1 else None)
        if instrument is None:
            raise InputError(
                f"{grid.place}: --items names {len(columns)} columns. Say whose they are with --instrument."
            )
        k = len(instrument.items)
        if len(columns) % k or len(set(columns)) < len(columns):
            raise InputError(
                f"{grid.place}: --items names {len(set(columns))} different columns, and {instrument.title} has {k} "
                f"items. Name {k} for each condition."
            )
        for start in range(0, len(columns), k):
            name = columns[start].header if k == 1 else columns[start].group
            blocks.append(Block(grid, instrument, tuple(columns[start : start + k]), TOLD, name))
    return [block for block in blocks if not block.cells.empty] or blocks


def _named_columns(grid: Grid, items: tuple[str, ...]) -> list[Column]:
    columns: list[Column] = []
    for item in items:
        ends = [grid.find(item)] if grid.find(item) else [grid.find(end.strip()) for end in item.split(":", 1)]
        first, last = ends[0], ends[-1]
        if first is None or last is None:
            return []
        columns += grid.columns[first.position : last.position + 1]
    return columns if 2 * sum(column.is_answers for column in columns) > len(columns) else []
