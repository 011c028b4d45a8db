"""Find the rows that were worked out from a table's answers, and stand under the same header."""

from __future__ import annotations

from collections.abc import Collection

import numpy as np
import pandas as pd

from evaluation.questionnaires.instruments import Instrument

FEWEST_COPIED = 3
TALLY_WITHIN_ROWS = 40  # of the table's end


def contributions(numbers: pd.DataFrame) -> list[int]:
    """Rows that hold each answer's points, from 0 to 4, under the answers themselves."""
    before, odd_item = numbers.shift(), np.arange(numbers.shape[1]) % 2 == 0
    points = np.where(odd_item, before - 1, 5 - before)
    derived = numbers.index[(numbers.to_numpy() == points).all(axis=1)]
    return list(derived) if 3 * len(derived) >= len(numbers) else []


def tallies(numbers: pd.DataFrame, instrument: Instrument) -> list[int]:
    """A row for each step of the scale, with how many of the forms above chose it."""
    low, high = instrument.answer_range
    values, steps = numbers.to_numpy(), np.arange(low, high + 1)
    for start in range(max(len(values) - TALLY_WITHIN_ROWS, FEWEST_COPIED), len(values) - len(steps) + 1):
        rows = np.nan_to_num(values[start : start + len(steps)])
        people = int(rows.sum(axis=0).max())
        if FEWEST_COPIED <= people <= start:
            counts = (values[:people] == steps[:, None, None]).sum(axis=1)
            if np.array_equal(rows, counts) or np.array_equal(rows, counts[::-1]):
                return list(numbers.index[start : start + len(steps)])
    return []


def recoded(forms: pd.DataFrame, after_gaps: Collection[int], instrument: Instrument) -> list[int]:
    """The first forms again, as numbers, as points or reversed: below a gap, or as the table's second half."""
    if len(forms) < 2 * FEWEST_COPIED:
        return []
    sections = np.searchsorted(sorted(after_gaps), forms.index, side="right")
    cells, (_, starts) = forms.to_numpy(), np.unique(sections, return_index=True)
    copies: list[int] = []
    for start, end in zip(starts[1:], [*starts[2:], len(forms)], strict=False):
        if end - start <= start and _is_recoded(cells[: end - start], cells[start:end], instrument):
            copies += list(forms.index[start:end])
    first, second = np.array_split(cells, 2)
    if copies or len(first) != len(second) or (first == second).all():
        return copies
    return list(forms.index[len(first) :]) if _is_recoded(first, second, instrument) else []


def _is_recoded(first: np.ndarray, second: np.ndarray, instrument: Instrument) -> bool:
    """Whether each answer has one counterpart on the positive items, and one on the negative."""
    if len(first) < FEWEST_COPIED or all(len(set(form)) < 3 for form in first):
        return False
    negative = np.isin(instrument.numbers, list(instrument.reversed))
    for items in (negative, ~negative):
        pairs = set(zip(first[:, items].ravel(), second[:, items].ravel(), strict=True))
        if any(len(set(side)) < len(pairs) for side in zip(*pairs, strict=True)):
            return False
    return True
