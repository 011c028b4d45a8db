"""Choose the blocks to score from all that a file holds."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from evaluation.errors import InputError
from evaluation.questionnaires import cues
from evaluation.questionnaires.agreement import fold
from evaluation.questionnaires.instruments import INSTRUMENTS, RATING, TLX, UMUX_LITE, Instrument
from evaluation.questionnaires.polarity import CLEAR
from evaluation.readers.sheets import Sheet
from evaluation.readers.survey.block import LIKENESS, NAME, WORDING, Block
from evaluation.readers.survey.copies import is_copy
from evaluation.readers.survey.evidence import built_alike, is_on_scale
from evaluation.readers.survey.finding import Doubt, Search, find_rating
from evaluation.readers.survey.grids import MOST_TABLES, Grid, find_grids, too_many_tables
from evaluation.readers.survey.headers import by_position
from evaluation.readers.survey.options import Options
from evaluation.readers.survey.scale import leaning
from evaluation.readers.survey.shapes import transpose, widen
from evaluation.readers.survey.told import told_blocks
from evaluation.readers.table import quoted

EXAMPLE_SHEET = re.compile(r"examples?|sample|template|beispiel|ejemplo|contoh")
UEQ_TRANSFORMED_SHEET = re.compile(r"dt ?\d?")
COMPANIONS = (TLX, UMUX_LITE)  # asked beside a longer questionnaire, rather than in its place


def sheets_of_answers(sheets: Sequence[Sheet]) -> tuple[list[Sheet], list[str]]:
    """Leave out a template's example, and all that UEQ's own workbooks work out from their sheets of data."""
    if any(UEQ_TRANSFORMED_SHEET.fullmatch(fold(sheet.name)) for sheet in sheets):
        kept = [sheet for sheet in sheets if fold(sheet.name).startswith("dat")]
    else:
        kept = [sheet for sheet in sheets if not EXAMPLE_SHEET.fullmatch(fold(sheet.name))]
    names = ", ".join(quoted(sheet.name) for sheet in sheets if sheet not in kept)
    if not kept or not names:
        return list(sheets), []
    return kept, [f"Sheets that hold examples or workings were not read: {names}. Read one with --sheet."]


def choose_blocks(path: Path, sheets: Sequence[Sheet], options: Options) -> tuple[list[Block], list[str]]:
    """The blocks of one instrument, and warnings about what else is there."""
    tables = [_grids(path, sheet, options) for sheet in sheets]
    if len(grids := [grid for some in tables for grid in some]) > MOST_TABLES:
        raise too_many_tables(path)
    if options.items:
        return told_blocks(path, sheets, grids, options), []
    searches = [] if options.instrument is RATING else _search(path, sheets, tables, options)
    blocks = [block for search in searches for block in search.blocks]
    doubts = [doubt for search in searches for doubt in search.doubts]
    if len(blocks) > MOST_TABLES:
        raise too_many_tables(path)
    if options.instrument is RATING or not (blocks or doubts or options.instrument):
        blocks = [block for grid in grids if (block := find_rating(grid, told=options.instrument is RATING))]
    instrument = options.instrument or _main_instrument(path, blocks, doubts)
    chosen = [block for block in blocks if block.instrument is instrument]
    doubts = sorted(
        (doubt for doubt in doubts if instrument in (None, doubt.instrument)), key=lambda doubt: not doubt.grave
    )
    if doubts and (doubts[0].grave or not chosen):
        raise InputError(doubts[0].message)
    if not chosen:
        raise _nothing_found(path, grids, instrument)
    taken = {column for block in blocks for column in block.columns}
    alike, warnings = _weigh_doubts(chosen, [doubt for doubt in doubts if taken.isdisjoint(doubt.columns)])
    order = [search.grid for search in searches] or grids
    chosen = sorted(chosen + alike, key=lambda block: (order.index(block.grid), block.columns[0].position))
    _check_other_tables(chosen, order, [doubt.block for doubt in doubts if doubt.block] + blocks)
    others = dict.fromkeys(block.instrument for block in blocks if block.instrument is not instrument)
    return chosen, warnings + [f"The file also holds {o.title}. Score it with --instrument {o.name}." for o in others]


def _search(path: Path, sheets: Sequence[Sheet], tables: list[list[Grid]], options: Options) -> list[Search]:
    """Read the file with a form in each row, unless it makes more sense with one in each column."""
    upright = [[Search(grid, options.instrument) for grid in grids] for grids in tables]
    if all(_sureness(searches) < 2 for searches in upright):
        turned = [
            [
                Search(grid, options.instrument)
                for grid in find_grids(path, transpose(sheet), options.labels, transposed=True)
            ]
            for sheet in sheets
        ]
        gains = [(_sureness(first), _sureness(second)) for first, second in zip(upright, turned, strict=True)]
        if any(after > before for before, after in gains) and all(
            after > before or before < 1 for before, after in gains
        ):
            upright = turned
    return [search for searches in upright for search in searches]


def _weigh_doubts(chosen: list[Block], doubts: list[Doubt]) -> tuple[list[Block], list[str]]:
    """More blocks to score, and warnings of columns that may be such. A missed condition would change the mean."""
    alike, warnings = [], []
    for doubt in doubts:
        block = doubt.block
        if block is None or is_copy(block.rough, [other.rough for other in chosen], block.instrument):
            continue
        if any(built_alike(block, other) for other in chosen):
            alike.append(replace(block, evidence=LIKENESS))
        elif any(_is_plainly_marked(other) and other.grid is block.grid for other in chosen) or not is_on_scale(block):
            warnings.append(f"Left out {block.where}, which may be another questionnaire. Add them with --items.")
        else:
            raise InputError(f"{doubt.message} To leave them out, give only the others.")
    return alike, warnings


def _is_plainly_marked(block: Block) -> bool:
    return block.evidence == WORDING or (block.evidence == NAME and cues.names(block.name, block.instrument.name))


def _check_other_tables(chosen: list[Block], grids: list[Grid], known: list[Block]) -> None:
    headers = {column.names for column in chosen[0].columns if column.names}
    for grid in grids:
        same = [column for column in grid.columns if column.is_likert and column.names in headers]
        if 2 * len(same) > len(chosen[0].columns) != len(same) and not any(block.grid is grid for block in known):
            raise InputError(
                f"{grid.place}: columns {grid.span(same)} are headed like the items in {chosen[0].where}, but are no "
                "whole set of them. Mend that table, or read one sheet with --sheet."
            )


def _grids(path: Path, sheet: Sheet, options: Options) -> list[Grid]:
    grids = []
    for grid in find_grids(path, sheet, options.labels):
        wide = widen(grid)
        grids += (
            [replace(each, titles=grid.titles) for each in find_grids(path, wide, options.labels)] if wide else [grid]
        )
    return grids


def _sureness(searches: list[Search]) -> float:
    """To choose between reading a sheet by rows and by columns."""
    blocks = [block for search in searches for block in search.blocks]
    if any(block.evidence == WORDING for block in blocks):
        return 3
    if any(leaning(block.rough, block.instrument) < -CLEAR for block in blocks):
        return 2
    return 1 if blocks else 0.5 * any(doubt.grave for search in searches for doubt in search.doubts)


def _main_instrument(path: Path, blocks: list[Block], doubts: list[Doubt]) -> Instrument | None:
    found = [block.instrument for block in blocks] + [doubt.instrument for doubt in doubts if doubt.grave]
    named = [instrument for instrument in found if cues.names(path.name, instrument.name)]
    longer = [instrument for instrument in named or found if instrument not in COMPANIONS]
    candidates = list(dict.fromkeys(longer or named or found))
    if len(candidates) > 1:
        titles = " and ".join(instrument.title for instrument in candidates)
        flags = " or ".join(f"--instrument {instrument.name}" for instrument in candidates)
        raise InputError(f"{path}: it holds {titles}. Choose one with {flags}.")
    return candidates[0] if candidates else None


def _nothing_found(path: Path, grids: list[Grid], instrument: Instrument | None) -> InputError:
    runs = [(grid, run.columns) for grid in grids for run in by_position([c for c in grid.columns if c.is_likert])]
    if not runs:
        return InputError(
            f"{path}: no column holds answers to single items, as numbers or in words that Maitre knows. "
            "Give a file with a row for each form, and name any unusual answers with --labels."
        )
    grid, columns = max(runs, key=lambda run: len(run[1]))
    sought = instrument.title if instrument else f"any of {', '.join(INSTRUMENTS)}"
    return InputError(
        f"{grid.place}: no columns are recognisably {sought}. The longest run of answers is {len(columns)} wide, "
        f"in {grid.span(columns)}. Name the questionnaire with --instrument and its columns with --items."
    )
