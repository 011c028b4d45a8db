"""What shows that columns hold an instrument's items, where their headers are no more than codes."""

from __future__ import annotations

import re
from collections.abc import Iterator

import numpy as np

from evaluation.questionnaires import cues
from evaluation.questionnaires.instruments import CUQ, SUS, UEQ, Instrument
from evaluation.questionnaires.polarity import CLEAR, contrary_items, support
from evaluation.readers.survey.block import SCORES, Block
from evaluation.readers.survey.grids import Grid
from evaluation.readers.survey.headers import Family
from evaluation.readers.survey.scale import leaning, likely_ends

LONGEST_RUN = 60  # that is searched for the stretch behind the file's own scores


def is_named(family: Family, instrument: Instrument) -> bool:
    return all(cues.names(f"{column.group} {column.header}", instrument.name) for column in family.columns)


def is_mentioned(grid: Grid, instrument: Instrument) -> bool:
    """Whether the file's or sheet's name, a title, or a header such as "SUS score" names the instrument."""
    short_headers = [column.header for column in grid.columns if len(column.header.split()) <= 3]
    return any(cues.names(text, instrument.name) for text in (grid.path.name, grid.sheet, *grid.titles, *short_headers))


def is_on_scale(block: Block) -> bool:
    """Whether the answers are on the instrument's own scale, or on one with as many steps."""
    numbers, (low, high) = block.rough.to_numpy(), block.instrument.answer_range
    return bool((numbers > high).mean() < 0.05 and (numbers < low - high).mean() < 0.05)


def shows_pattern(block: Block) -> bool:
    """Whether just those items are answered the other way round that the instrument words negatively."""
    instrument = block.instrument
    if instrument not in (SUS, CUQ, UEQ) or not leaning(block.rough, instrument) < -CLEAR:
        return False
    centred = block.rough - np.mean(likely_ends(block.rough, instrument))
    return (support(centred, instrument)["cosine"] > 0).mean() >= 0.8 and not contrary_items(centred, instrument)


def built_alike(block: Block, other: Block) -> bool:
    first, second = ([re.sub(r"\d+", "", " ".join(column.names)) for column in each.columns] for each in (block, other))
    return first == second


def scored_stretches(grid: Grid, family: Family, instrument: Instrument) -> Iterator[Block]:
    """The stretches of a longer run that the file's own scores were worked out from."""
    k, width = len(instrument.items), len(family.columns)
    if instrument.scales or width > LONGEST_RUN or grid.transposed:
        return
    if not any(column.numbers.max() > 10 for column in grid.columns):
        return
    blocks = [Block(grid, instrument, family.columns[start : start + k], SCORES) for start in range(width - k + 1)]
    scored = [block for block in blocks if not block.cells.empty and block.column_of_scores(block.rough, instrument)]
    # Room for one more block that has no scores leaves the doubt standing.
    if width - k * len(scored) in range(k):
        yield from scored
