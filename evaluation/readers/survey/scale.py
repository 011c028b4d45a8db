"""Decide which numbers the ends of the scale have in a file."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from evaluation.errors import InputError
from evaluation.questionnaires.instruments import RATING, TLX, Instrument
from evaluation.questionnaires.polarity import CLEAR, kinship
from evaluation.readers.survey.block import Block

RATING_SCALES = ((1, 5), (0, 5), (1, 7), (1, 10), (0, 10))
SHORT_TLX_SCALES = ((1, 7), (1, 10), (0, 10), (0, 20), (1, 21))
SLIPS = 0.03  # A larger share of answers off the scale is another scale.
MANY_ANSWERS = 50
MOST_MIRRORED_POINTS = -2 * CLEAR  # People who agree with everything give negative items few points.
STATED_ENDS = re.compile(r"[(\[](?:scale:? )?([01]) ?(?:-|–|to|\.\.) ?(\d{1,3})[)\]]")


def likely_ends(numbers: pd.DataFrame, instrument: Instrument) -> tuple[int, int]:
    """The instrument's own scale, unless the numbers fit one with as many steps that starts at or centres on 0."""
    (low, high), least, most = instrument.answer_range, numbers.min().min(), numbers.max().max()
    reach = (high - low) // 2
    if -reach <= least < 0 and most <= reach:
        return -reach, reach
    return (0, high - low) if least == 0 and most <= high - low else (low, high)


def leaning(numbers: pd.DataFrame, instrument: Instrument) -> float:
    """The `kinship` of the negative items with the rest, on the scale that the numbers are likely on."""
    return kinship(numbers - np.mean(likely_ends(numbers, instrument)), instrument.reversed)


def positions(numbers: pd.DataFrame, ends: tuple[int, int], instrument: Instrument) -> pd.DataFrame:
    """Answers on the scale with these `ends`, moved onto the instrument's own."""
    (first, last), (low, high) = ends, instrument.answer_range
    return low + (numbers - first) * (high - low) / (last - first)


def find_ends(blocks: Sequence[Block], answers: Sequence[pd.DataFrame]) -> tuple[int, int]:
    """The ends that bare numbers show beyond doubt."""
    instrument, place = blocks[0].instrument, blocks[0].place
    numbers = pd.concat(answers)
    values = numbers.to_numpy()[numbers.notna().to_numpy()]
    low, high = instrument.answer_range
    if not len(values):
        return low, high
    least, most = values.min(), values.max()
    seen = f"{place}: the answers run from {least:g} to {most:g}"
    if (stated := _stated_ends(blocks)) and stated[0] <= least and most <= stated[1]:
        return stated
    if instrument is RATING:
        if ends := next((ends for ends in RATING_SCALES if ends[0] <= least and most <= ends[1]), None):
            return ends
        raise InputError(f"{seen}, which is no usual scale. Give its ends, as in --scale 0..100.")
    if instrument is TLX:
        if most > 21:
            return low, high
        usual = " or ".join(f"{first}..{last}" for first, last in SHORT_TLX_SCALES if first <= least and most <= last)
        mend = f"Give the ends of the scale, as in --scale {usual or f'{least:g}..{most:g}'}."
        raise InputError(f"{seen}, and NASA-TLX's go to 100. {mend}")
    likely = likely_ends(numbers, instrument)
    for ends in ((low, high), likely, (0, high - low), (1, 7), (1, 10), (0, 10)):
        if min(ends) <= least and most <= max(ends) and _is_confirmed(blocks[0], answers[0], ends):
            return ends
    own = f"{instrument.title}'s are {low} to {high}"
    ask = f"Give the ends of the scale that was used, as in --scale {low}..{high}"
    if likely != (low, high):
        # A 0 may as well mean "no answer", unless there are many, or the items all point one way as points do.
        lean = leaning(numbers, instrument)
        meant = (values == 0).mean() > 0.1 or _zeros_deny_faults(numbers, instrument)
        if (values < 0).mean() > SLIPS or lean > CLEAR or (meant and lean < -CLEAR):
            return likely
        if not instrument.reversed or (values < low).mean() > SLIPS:
            raise InputError(f"{seen}, and {own}. {ask} or --scale={likely[0]}..{likely[1]}.")
    if least > high and _is_shifted(numbers, instrument, least, most):
        return int(least), int(most)
    off = (values < low) | (values > high)
    if off.sum() > 2 and off.mean() > SLIPS:
        mend = "or pass --skip-invalid to leave out the forms with such answers"
        raise InputError(f"{seen}, and {own}. Give the ends of the scale, as in --scale={least:g}..{most:g}, {mend}.")
    # Where half the items are negative, people who use one end of the scale use the other too.
    topless = most < high and len(values) >= MANY_ANSWERS and bool(instrument.reversed)
    if (topless and (least == low or leaning(numbers, instrument) > -CLEAR)) or (high == 7 and most <= 5):
        shorter = f"{low}..{max(most, 4):g}"
        raise InputError(f"{seen}, and {own}, so the scale may be another. {ask}, {shorter} or 0..{high - low}.")
    return low, high


def _stated_ends(blocks: Sequence[Block]) -> tuple[int, int] | None:
    """The range that every item's header gives, as in "Effort (1-7)"."""
    stated = {tuple(STATED_ENDS.findall(column.header)) for block in blocks for column in block.columns}
    match list(stated):
        # "(1-10)" over ten columns may number the items.
        case [((first, last),)] if int(last) > 2 and int(last) != len(blocks[0].columns):
            return int(first), int(last)
    return None


def _zeros_deny_faults(numbers: pd.DataFrame, instrument: Instrument) -> bool:
    """Skipped items would be anywhere, while a 0 that is an answer falls on the negative ones."""
    zeros = (numbers == 0).sum()
    return bool(zeros.sum() >= 6 and zeros[list(instrument.reversed)].sum() >= 0.85 * zeros.sum())


def _is_shifted(numbers: pd.DataFrame, instrument: Instrument, least: float, most: float) -> bool:
    """Qualtrics numbers on from the choices that were deleted, so that five steps become 11 to 15."""
    low, high = instrument.answer_range
    centred = numbers - (least + most) / 2
    # Were the codes out of order, the negative items wouldn't be the mirror image of the rest.
    mirrored = abs(centred.mean().mean()) < 0.35 and kinship(centred, instrument.reversed) < -2 * CLEAR
    return bool(most - least == high - low and mirrored)


def sums_to_own_scores(block: Block) -> bool:
    """Whether these are points, or answers reversed already, that the file's own scores add up as they are."""
    low, high = block.instrument.answer_range
    most = block.rough.max().max()
    return any(_is_summed(block, block.rough, ends) for ends in ((low, high), (0, high - low)) if most <= max(ends))


def _is_confirmed(block: Block, numbers: pd.DataFrame, ends: tuple[int, int]) -> bool:
    instrument = block.instrument
    # A plain total of ten answers from 1 to 5 is also their score on a scale from 0 to 10.
    if max(ends) > instrument.answer_range[1] >= numbers.max().max():
        return False
    return bool(block.column_of_scores(positions(numbers, ends, instrument), instrument)) or _is_summed(
        block, numbers, ends
    )


def _is_summed(block: Block, numbers: pd.DataFrame, ends: tuple[int, int]) -> bool:
    negative, plain = list(block.instrument.reversed), replace(block.instrument, reversed=frozenset())
    points = min(ends) == 0
    if not negative or kinship(numbers - np.mean(ends), negative) <= (MOST_MIRRORED_POINTS if points else 0):
        return False
    # People also add up raw answers, in which the negative items stay well below the rest.
    gap = numbers.drop(columns=negative).mean().mean() - numbers[negative].mean().mean()
    not_raw = points and ((numbers == 0).any(axis=None) or numbers.size >= MANY_ANSWERS)
    plausible = not_raw or gap < (max(ends) - min(ends)) / 4
    return bool(plausible and block.column_of_scores(positions(numbers, ends, plain), plain))
