"""Tell answers from the copies of them that people keep beside them: cleaned, reversed, or turned into points."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import pandas as pd

from evaluation.questionnaires.instruments import Instrument
from evaluation.readers.survey.block import Block
from evaluation.readers.survey.scale import leaning


def without_copies(blocks: list[Block], numbers: dict[Block, pd.DataFrame]) -> tuple[list[Block], list[str]]:
    """The blocks that hold forms of their own, and a note on each of the others."""
    instrument = blocks[0].instrument
    low, high = instrument.answer_range

    def transformed(block: Block) -> bool:
        values = numbers[block].to_numpy()
        return bool((values < low).any() and not (values >= high).any())

    def rawness(block: Block) -> tuple[bool, bool, int]:
        return transformed(block), leaning(numbers[block], instrument) > 0, -len(numbers[block])

    kept: list[Block] = []
    notes = []
    for block in sorted(blocks, key=rawness):
        if is_copy(numbers[block], [numbers[original] for original in kept], instrument):
            notes.append(f"Left out {block.where}: the same forms again, or figures worked out from them.")
        elif transformed(block) and kept and not transformed(kept[0]) and len(block.columns) >= 8:
            notes.append(f"Left out {block.where}: the numbers are not answers from {low} to {high}.")
        else:
            kept.append(block)
    return [block for block in blocks if block in kept], notes


def is_copy(numbers: pd.DataFrame, originals: Sequence[pd.DataFrame], instrument: Instrument) -> bool:
    if len(instrument.items) < 6:
        return False
    low, high = instrument.answer_range
    forms = numbers.dropna().to_numpy()
    known: set[tuple[float, ...]] = set()
    for original in originals:
        raw = original.dropna().to_numpy()
        turned = np.where([item in instrument.reversed for item in instrument.numbers], low + high - raw, raw)
        versions = [each - shift for each in (raw, turned) for shift in (0, low, (low + high) / 2)]
        versions.append((turned - low) * 2.5)
        if not np.array_equal(forms, raw) and any(np.array_equal(forms, version) for version in versions):
            return True
        known |= {tuple(form) for version in versions for form in version}
    # Many people give the best answer to every item, so only varied forms can show a copy.
    varied = [tuple(form) for form in forms if len(set(form)) > 2]
    return len(varied) > 1 and sum(form in known for form in varied) >= 0.7 * len(varied)
