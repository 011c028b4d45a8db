"""Find the blocks of items in one table, and say what is in doubt."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from evaluation.questionnaires import cues
from evaluation.questionnaires.agreement import fold
from evaluation.questionnaires.instruments import CUQ, PARADISE, RATING, SUS, TLX, UEQ, UEQ_S, UMUX_LITE, Instrument
from evaluation.readers.survey import block as by
from evaluation.readers.survey import evidence
from evaluation.readers.survey.block import Block
from evaluation.readers.survey.by_wording import SURE_SHARE, best_partial_match, match_items
from evaluation.readers.survey.grids import MOST_TABLES, Column, Grid, too_many_tables
from evaluation.readers.survey.headers import Family, by_numbers, by_position, by_shared_words, is_worded, own_words
from evaluation.readers.survey.scale import sums_to_own_scores
from evaluation.readers.survey.shapes import ITEM_HEADER

LONGEST_FIRST = (UEQ, CUQ, SUS, UEQ_S, PARADISE, TLX, UMUX_LITE)
PLAIN_STEM = re.compile(r"(q|i|item|items|question|frage|pregunta|pergunta|pertanyaan|p|v|x)?")
ITEM_STEM = re.compile(r"q|item|question|frage|pregunta|pergunta|pertanyaan")


@dataclass(frozen=True)
class Doubt:
    """Columns that may hold an instrument's items. If it is `grave`, leaving them out could change the figures."""

    instrument: Instrument
    message: str
    grave: bool
    columns: tuple[Column, ...]
    block: Block | None = None


class Search:
    """Each way of recognising items takes its columns in turn, the surest first."""

    def __init__(self, grid: Grid, wanted: Instrument | None) -> None:
        self.grid, self.wanted = grid, wanted
        answers = [column for column in grid.columns if column.is_answers]
        self.free = dict.fromkeys(answers)
        self.words = own_words(answers)
        self.blocks: list[Block] = []
        self.doubts: list[Doubt] = []
        self._families = by_numbers(answers) + by_shared_words(answers)
        self._hinted = {one for one in LONGEST_FIRST if one is wanted or evidence.is_mentioned(grid, one)}
        self._likeness = {
            instrument: {column: cues.likeness(words, instrument.name) for column, words in self.words.items()}
            for instrument in LONGEST_FIRST
        }
        for instrument in LONGEST_FIRST:
            self._take_by_wording(instrument)
        for instrument in LONGEST_FIRST:
            self._doubt_wording(instrument)
        for instrument in (wanted,) if wanted in LONGEST_FIRST else LONGEST_FIRST:
            self._take_by_shape(instrument)
        taken = {column for block in self.blocks for column in block.columns}
        self.doubts = [doubt for doubt in self.doubts if not set(doubt.columns) <= taken]

    def _take(self, block: Block) -> None:
        self._set_aside(block.columns)
        if not block.cells.empty:
            self.blocks.append(block)
        if len(self.blocks) > MOST_TABLES:
            raise too_many_tables(self.grid.path)

    def _set_aside(self, columns: Sequence[Column]) -> None:
        for column in columns:
            self.free.pop(column, None)

    def _take_by_wording(self, instrument: Instrument) -> None:
        k, likeness = len(instrument.items), self._likeness[instrument]
        exact = {frozenset(family.columns): family for family in reversed(self._families) if len(family.columns) == k}
        # Conditions may be interleaved, so each family is tried before the table as a whole.
        for family in [*by_shared_words(list(self.free)), *by_numbers(list(self.free)), Family("", tuple(self.free))]:
            columns = [column for column in family.columns if column in self.free]
            if len(columns) < k or (family.name and len(columns) > k):
                continue
            matrix = np.array([likeness[column] for column in columns])

            def belong_together(places: Sequence[int], columns: list[Column] = columns) -> bool:
                return frozenset(columns[place] for place in places) in exact

            partial = len(columns) < len(self.free) and family.numbered and not self._is_closed(columns, instrument)
            for places in () if partial else match_items(matrix, instrument, belong_together):
                items = tuple(columns[place] for place in places)
                wording = tuple(self.words[column] if likeness[column][i] else "" for i, column in enumerate(items))
                shared = [found.name for found in self._families if set(found.columns) == set(items) and found.name]
                name = next((name for name in shared if is_worded(name)), shared[0] if shared else items[0].group)
                self._take(Block(self.grid, instrument, items, by.WORDING, name, wording))

    def _is_closed(self, columns: list[Column], instrument: Instrument) -> bool:
        """Whether numbered columns hold all the items that can be recognised: a form may number other questions too."""
        likeness = self._likeness[instrument]
        inside, anywhere = (
            np.array([likeness[column] for column in some]).max(axis=0) for some in (columns, self.free)
        )
        return bool((inside >= anywhere).all())

    def _doubt_wording(self, instrument: Instrument) -> None:
        k = len(instrument.items)
        if k == 2 or not self.free:
            return
        share, places = best_partial_match(np.array([self._likeness[instrument][column] for column in self.free]))
        # Beside a questionnaire that is plain to see, other questions on ease of use are to be expected.
        if share >= (0.8 if self.blocks else SURE_SHARE):
            columns = tuple(map(list(self.free).__getitem__, places))
            self._doubt(instrument, columns, f"read like {instrument.title}, but not all {k} items are plain to see")
            self._set_aside(columns)

    def _doubt(
        self,
        instrument: Instrument,
        columns: tuple[Column, ...],
        cause: str,
        *,
        grave: bool = True,
        block: Block | None = None,
    ) -> None:
        lines = "rows" if self.grid.transposed else "columns"
        mend = f"To score them, pass --instrument {instrument.name} and --items with the {lines} in the items' order."
        message = f"{self.grid.place}: {lines} {self.grid.span(columns)} {cause}. {mend}"
        self.doubts.append(Doubt(instrument, message, grave, columns, block))

    def _doubt_count(self, family: Family, instrument: Instrument, *, grave: bool) -> None:
        cause = f"hold {len(family.columns)} answers a form, and {instrument.title} has {len(instrument.items)} items"
        self._doubt(instrument, family.columns, cause, grave=grave)

    def _taken(self, instrument: Instrument) -> list[Block]:
        return [block for block in self.blocks if block.instrument is instrument]

    def _take_by_shape(self, instrument: Instrument) -> None:
        k, worded = len(instrument.items), bool(self._taken(instrument))
        readable = [column for column in self.free if column.is_likert or not instrument.whole_answers]
        is_readable = set(readable)
        usable = [column for column in self.free if column in is_readable or column.numbers.isna().all()]
        unsure: dict[Block, Family] = {}
        in_doubt: set[Column] = set()
        for family in [*by_numbers(usable), *by_shared_words(usable), *by_position(readable)]:
            if not all(column in self.free and column not in in_doubt for column in family.columns):
                continue
            width, named = len(family.columns), evidence.is_named(family, instrument)
            if width == k and (named or k >= 8 or instrument is self.wanted):
                block = Block(self.grid, instrument, family.columns, by.NAME, family.name or family.columns[0].group)
                if named or block.cells.empty:
                    self._take(block)
                elif found := self._own_evidence(block, family):
                    self._take(replace(block, evidence=found))
                elif evidence.is_on_scale(block) or self._is_hinted(instrument):
                    unsure[block] = family
                    in_doubt.update(block.columns)
            elif width > k >= 8:
                for block in evidence.scored_stretches(self.grid, family, instrument):
                    self._take(block)
            if named and not worded and 2 * width > k >= 6 and set(family.columns) <= self.free.keys():
                self._doubt_count(family, instrument, grave=True)
        self._settle(unsure, instrument)
        runs = by_position([column for column in readable if column in self.free])
        if runs and k >= 6 and self._is_hinted(instrument) and not self._taken(instrument):
            longest = max(runs, key=lambda run: len(run.columns))
            if 2 * len(longest.columns) > k != len(longest.columns):
                self._doubt_count(longest, instrument, grave=False)

    def _is_hinted(self, instrument: Instrument) -> bool:
        return instrument in self._hinted

    def _own_evidence(self, block: Block, family: Family) -> str | None:
        if len(block.columns) < 8 or block.rough.isna().all().any():
            return None
        if block.column_of_scores(block.rough, block.instrument) or sums_to_own_scores(block):
            return by.SCORES
        plausible = (family.numbered or not self.grid.transposed) and (
            not self._is_foreign(block, family) or self._is_hinted(block.instrument)
        )
        return by.PATTERN if plausible and evidence.is_on_scale(block) and evidence.shows_pattern(block) else None

    def _is_foreign(self, block: Block, family: Family) -> bool:
        """Whether the headers name another instrument, or are plain English statements that aren't this one's."""
        worded = [self.words[column] for column in block.columns if is_worded(self.words[column])]
        matched = sum(bool(self._likeness[block.instrument][column][i]) for i, column in enumerate(block.columns))
        statements = 2 * len(worded) > len(block.columns) and matched < 3 and all(map(str.isascii, worded))
        named = any(cues.names(family.name, other.name) for other in LONGEST_FIRST)
        return named or (statements and block.instrument is not UEQ)

    def _settle(self, unsure: dict[Block, Family], instrument: Instrument) -> None:
        """Blocks with no evidence of their own count if the instrument is named, and nothing else could be it."""
        in_doubt = {column for block in unsure for column in block.columns}
        rest = [column for column in self.free if column.is_likert and column not in in_doubt]
        alone = len(rest) <= 3 or (len(unsure) == 1 and all(len(run.columns) < 6 for run in by_position(rest)))
        alone = alone and not self._taken(instrument)
        for block, family in unsure.items():
            stem = fold(family.name)
            possible = alone and (not self.grid.transposed or bool(ITEM_STEM.fullmatch(stem)))
            bare = PLAIN_STEM.fullmatch(stem) and not any(is_worded(self.words[column]) for column in block.columns)
            if possible and (
                instrument is self.wanted or (self._is_hinted(instrument) and not self._is_foreign(block, family))
            ):
                self._take(block)
            elif possible and instrument is UEQ_S and bare and len(rest) <= 1 and block.rough.max().max() > 5:
                self._take(replace(block, evidence=by.SHAPE))
            else:
                cause = f"could be {instrument.title} by their number, but no header, name or answer shows it"
                self._doubt(instrument, block.columns, cause, grave=False, block=block)


def find_rating(grid: Grid, *, told: bool) -> Block | None:
    """A single rating, in a table that is too narrow to hold another questionnaire unless the analyst says so."""
    answers = [column for run in by_position([c for c in grid.columns if c.is_answers]) for column in run.columns]
    named = [column for column in answers if cues.names(column.header, RATING.name)]
    found = named or (answers if told else [])
    if not told and any(ITEM_HEADER.fullmatch(fold(column.header)) for column in grid.columns):
        return None
    if len(found) == 1 and (told or (sum(column.is_likert for column in answers) <= 4 and found[0].is_likert)):
        return Block(grid, RATING, (found[0],), by.NAME)
    return None
