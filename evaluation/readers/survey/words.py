"""Turn answers in words into positions on the scale."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from rapidfuzz import fuzz

from evaluation.errors import InputError
from evaluation.questionnaires.agreement import ABBREVIATED, DONT_KNOW, NO_OPINION, STRONGLY, fold
from evaluation.readers.survey.block import Block
from evaluation.readers.survey.cells import legend, number_beside_words, read_cell
from evaluation.readers.survey.options import Options
from evaluation.readers.table import quoted

MANY_ANSWERS = 60  # Among so many, a scale with seven steps would show more than five.
FEWEST_WITHOUT_A_MIDDLE = 150  # A few pleased people may never be neutral.


@dataclass(frozen=True)
class Vocabulary:
    """numbers: for each cell's text, NaN where it is a way of not answering. Text that is absent can't be read.

    ends: the numbers of the scale's first and last step, where words show them.
    """

    numbers: dict[str, float]
    ends: tuple[int, int] | None = None
    note: str | None = None
    in_words: bool = False


def read_words(blocks: Sequence[Block], options: Options) -> Vocabulary:
    cells = {text: read_cell(text) for block in blocks for text in block.texts}
    numbers = {text: np.nan for text, cell in cells.items() if cell.is_blank or cell.words in DONT_KNOW | NO_OPINION}
    numbers |= {text: cell.number for text, cell in cells.items() if cell.number is not None}
    words = {text: cell for text, cell in cells.items() if cell.number is None and not cell.is_blank}
    used = {cell.words for cell in words.values()}
    ladder = options.labels or next((steps for steps in ABBREVIATED if len(used) > 2 and used <= set(steps)), ())
    if ladder:
        steps = {fold(label): float(step) for step, label in enumerate(ladder, 1)}
        placed = {text: steps[fold(text)] for text in cells if fold(text) in steps}
        return Vocabulary(numbers | placed, (1, len(ladder)), _described(placed), in_words=True)
    beside = {text: number_beside_words(text) for text, cell in words.items() if cell.level is None}
    numbers |= {text: number for text, number in beside.items() if number is not None}
    levels = {text: cell.level for text, cell in words.items() if cell.level is not None}
    unknown = [text for text in words if text not in numbers and text not in levels]
    if unknown and (_count(blocks, unknown) >= 3 or len(unknown) == len(words) > 1) and not options.skip_invalid:
        raise _ask(blocks, f"the answer {quoted(unknown[0])} is not one that Maitre knows", list(words))
    if not levels:
        return Vocabulary(numbers, _shown_ends(blocks))
    ends = _shown_ends(blocks) or options.scale
    placed, steps_in_all = _place(blocks, levels, ends)
    if 0 not in levels.values() and not any(cell.number is not None for cell in cells.values()):
        placed |= _middle(blocks, list(words), (1 + steps_in_all) / 2, options)
    mixed = any(cell.number is not None for cell in cells.values())
    return Vocabulary(numbers | placed, (ends if mixed else None) or (1, steps_in_all), _described(placed), not mixed)


def _shown_ends(blocks: Sequence[Block]) -> tuple[int, int] | None:
    """The ends of the scale, where cells such as "1 - strongly agree", or a header's legend, give them."""
    pairs = {(cell.number, cell.level) for block in blocks for cell in map(read_cell, block.texts)}
    for block in blocks:
        for text in (*block.grid.titles, block.columns[0].group, block.columns[0].header):
            pairs |= set(legend(text).items())
    agree, disagree = (
        {number for number, level in pairs if number is not None and level and level * sign > 0} for sign in (1, -1)
    )
    if agree & disagree:
        raise _ask(blocks, "the same number stands for agreement and for disagreement", blocks[0].texts)
    low, high = blocks[0].instrument.answer_range
    if agree and disagree:
        first, last = (min(disagree), max(agree)) if min(agree) > min(disagree) else (max(disagree), min(agree))
        if {(first, -STRONGLY), (last, STRONGLY)} <= pairs or abs(last - first) >= high - low:
            return int(first), int(last)
    backwards = (agree and max(agree) < (low + high) / 2) or (disagree and min(disagree) > (low + high) / 2)
    return (high, low) if backwards else None


def _place(
    blocks: Sequence[Block], levels: dict[str, int], ends: tuple[int, int] | None
) -> tuple[dict[str, float], int]:
    """Each word's position, and how many steps the scale has."""
    _refuse_rivals(blocks, levels)
    low, high = blocks[0].instrument.answer_range
    strengths = sorted({abs(level) for level in levels.values()} - {0})
    sides = [sorted({abs(level) for level in levels.values() if level * sign > 0}) for sign in (-1, 1)]
    given = {cell.number for block in blocks for cell in map(read_cell, block.texts)} - {None}
    if given:
        first, last = ends or (low, high)
        # Only the ends have words, or else words and numbers were typed for the same steps.
        if len(strengths) == 1 and (strengths == [STRONGLY] or not given & {first, last}):
            places = {-1: first, 0: (first + last) / 2, 1: last}
            return {text: float(places[np.sign(level)]) for text, level in levels.items()}, high
        if (first, last) != (low, high):
            raise _ask(blocks, "the answers are a mix of words and numbers", list(levels))
    if list(map(len, sides)) == [2, 2] and 0 in levels.values() and _count(blocks, list(levels)) >= MANY_ANSWERS:
        reach = 2
    elif len(strengths) == 3 and ((3 in map(len, sides) and (0 in levels.values() or high == 7)) or high == 7):
        sides, reach = [strengths] * 2, 3
    elif len(strengths) == 2 and (high == 5 or ends):
        sides, reach = [strengths] * 2, 2
    elif strengths in ([], [STRONGLY]):
        sides, reach = [[*[0] * ((high - low) // 2 - 1), STRONGLY]] * 2, (high - low) // 2
    else:
        raise _ask(blocks, "the answers' words don't show how many steps the scale has", list(levels))
    away = {text: level and np.sign(level) * (sides[level > 0].index(abs(level)) + 1) for text, level in levels.items()}
    return {text: float(reach + 1 + steps) for text, steps in away.items()}, 2 * reach + 1


def _middle(blocks: Sequence[Block], words: list[str], middle: float, options: Options) -> dict[str, float]:
    """Find the middle of a scale on which nobody said "neutral"."""
    unsure = [text for text in words if read_cell(text).words in NO_OPINION]
    unknowing = [text for text in words if read_cell(text).words in DONT_KNOW]
    if unknowing and not unsure and blocks[0].instrument.blank_counts_as is None:
        raise _ask(blocks, f"{quoted(unknowing[0])} may be the middle of the scale, or no answer", words)
    if not unsure and not unknowing and _count(blocks, words) >= FEWEST_WITHOUT_A_MIDDLE and not options.scale:
        raise _ask(blocks, "no answer is in the middle, so the scale may have had none", words)
    return dict.fromkeys(unsure or unknowing, middle)


def _refuse_rivals(blocks: Sequence[Block], levels: dict[str, int]) -> None:
    """Two phrases of the same strength are two steps if one form has both, and one item too. Else they are synonyms."""
    alike = defaultdict(list)
    for text, level in levels.items():
        alike[level].append(text)
    for first, second in (pair for texts in alike.values() for pair in combinations(texts[:20], 2)):
        if fuzz.token_sort_ratio(fold(first), fold(second)) < 85:
            for block in blocks:
                here, there = block.cells == first, block.cells == second
                if all((here.any(axis=axis) & there.any(axis=axis)).any() for axis in (0, 1)):
                    raise _ask(
                        blocks, f"it isn't plain which of {quoted(first)} and {quoted(second)} is higher", list(levels)
                    )


def _count(blocks: Sequence[Block], texts: list[str]) -> int:
    return sum(int(block.cells.isin(texts).to_numpy().sum()) for block in blocks)


def _ask(blocks: Sequence[Block], cause: str, texts: list[str]) -> InputError:
    seen = ", ".join(map(quoted, sorted(filter(None, texts), key=lambda text: read_cell(text).level or 0)[:9]))
    return InputError(
        f"{blocks[0].place}: {cause}. The answers include {seen}. "
        'Name every step of the scale from the lowest up, as in --labels "never|seldom|at times|often|always".'
    )


def _described(placed: dict[str, float]) -> str | None:
    steps = {
        fold(text): f"{quoted(text)} as {step:g}" for text, step in sorted(placed.items(), key=lambda pair: pair[1])
    }
    return f"Answers in words were read thus: {', '.join(steps.values())}." if steps else None
