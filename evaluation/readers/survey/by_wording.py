"""Find an instrument's items by their wording: in order, shuffled, or with other questions among them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment

from evaluation.questionnaires.instruments import Instrument

MOST_STRANGERS = 4  # other questions among one block's items
SURE_SHARE = 0.6


def match_items(
    likeness: np.ndarray, instrument: Instrument, belong_together: Callable[[Sequence[int]], bool]
) -> Iterator[list[int]]:
    """Yield the columns of each block, in item order. `likeness` is indexed by column, then by item."""
    likeness, k = likeness.copy(), len(instrument.items)
    if likeness.max(axis=0, initial=0).astype(bool).sum() < _fewest(k):
        return
    free = np.ones(len(likeness), bool)
    starts = sorted(range(len(likeness) - k + 1), key=lambda start: -np.trace(likeness[start : start + k]))
    for start in starts:
        window = list(range(start, start + k))
        fit = np.diag(likeness[window])
        if not free[window].all() or np.count_nonzero(fit) < _fewest(k) or fit.sum() < 0.35 * k:
            continue
        around = likeness[max(start - MOST_STRANGERS, 0) : start + k + MOST_STRANGERS]
        # One better match may be a cue that misfired. Items that really changed places give two.
        order, best = _assign(likeness[window])
        misplaced = [
            (item, place) for item, place in enumerate(order) if likeness[window[place], item] == 1 > fit[item]
        ]
        matters = any(
            not fit[place] and _role(instrument, place + 1) != _role(instrument, item + 1) for item, place in misplaced
        )
        shuffled = best - fit.sum() > 1 or matters
        gain = _best_in_order(around) - fit.sum()
        if not shuffled and (gain < 0.9 or belong_together(window)):
            yield window
        elif shuffled or gain > 1 or fit[0] > 0:
            continue
        free[window], likeness[window] = False, 0
    for width in range(k, k + MOST_STRANGERS + 1) if k > 2 else ():
        for start in range(len(likeness) - width + 1):
            window = list(range(start, start + width))
            if not free[window].all() or not (sure := _sure_order(likeness[window], instrument)):
                continue
            columns = [start + place for place in sure]
            if not _has_better_neighbour(likeness, columns, free):
                yield columns
                free[window] = False


def _has_better_neighbour(likeness: np.ndarray, columns: list[int], free: np.ndarray) -> bool:
    """Whether the one item that seems out of order is a stranger, and the real one is at the block's end."""
    ends = ((0, min(columns) - 1, columns[1:]), (-1, max(columns) + 1, columns[:-1]))
    return columns != sorted(columns) and any(
        rest == sorted(rest) and 0 <= beside < len(likeness) and free[beside] and likeness[beside, item] > 0
        for item, beside, rest in ends
    )


def best_partial_match(likeness: np.ndarray) -> tuple[float, list[int]]:
    """The largest share of the items that some neighbouring columns seem to hold, and those columns."""
    k = likeness.shape[1]
    best: tuple[float, list[int]] = (0.0, [])
    for start in np.flatnonzero(likeness.any(axis=1)):
        window = likeness[start : start + k + MOST_STRANGERS]
        rows, items = linear_sum_assignment(window, maximize=True)
        matched = [int(start + row) for row, item in zip(rows, items, strict=True) if window[row, item]]
        best = max(best, (float(window[rows, items].sum()) / k, matched), key=lambda found: found[0])
    return best


def _fewest(k: int) -> int:
    return k if k == 2 else max(round(SURE_SHARE * k), 5)


def _assign(likeness: np.ndarray) -> tuple[list[int], float]:
    """The column for each item, and how well they match. Of equal matches, the one nearest to the standard order."""
    distance = (np.arange(len(likeness))[:, None] - np.arange(likeness.shape[1])) ** 2
    items, columns = linear_sum_assignment((likeness - 1e-6 * distance).T, maximize=True)
    return list(map(int, columns)), float(likeness[columns, items].sum())


def _best_in_order(likeness: np.ndarray) -> float:
    """How well the items match if they keep their order, and other columns may come between."""
    best = np.zeros(len(likeness) + 1)
    for item in likeness.T:
        best = np.concatenate([[-np.inf], np.maximum.accumulate(best[:-1] + item)])
    return float(best[-1])


def _sure_order(likeness: np.ndarray, instrument: Instrument) -> list[int] | None:
    order, _ = _assign(likeness)
    fit = likeness[order, range(len(order))]
    if not fit.all() or (fit < 1).mean() > 0.3:
        return None
    bounds = [-1, *order, len(likeness)]
    for stranger in set(range(len(likeness))) - set(order):
        for item in np.flatnonzero(likeness[stranger] >= fit):
            # Among items in their standard order, a stranger is a rival only where that item could stand.
            if order != sorted(order) or bounds[item] < stranger < bounds[item + 2]:
                return None
    if order != sorted(order):
        for a, b in zip(*np.triu_indices(len(order), 1), strict=True):
            could_swap = likeness[order[a], b] + likeness[order[b], a] >= fit[a] + fit[b]
            if could_swap and _role(instrument, a + 1) != _role(instrument, b + 1):
                return None
    return order


def _role(instrument: Instrument, item: int) -> tuple[bool, list[bool]]:
    """Two items with the same role can change places without changing a score."""
    return item in instrument.reversed, [item in items for items in instrument.scales.values()]
