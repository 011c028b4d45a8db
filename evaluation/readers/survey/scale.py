"""Decide which numbers the ends of the scale have in a file."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from evaluation.errors import InputError
from evaluation.questionnaires.instruments import RATING, TLX, Instrument
from evaluation.questionnaires.polarity import CLEAR, kinship
from evaluation.readers.survey.block import Block

RATING_SCALES = ((1, 5), (0, 5), (1, 7), (1, 10), (0, 10))
SLIPS = 0.03  # A larger share of answers off the scale is another scale.
MANY_ANSWERS = 50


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
    if instrument is RATING:
        if ends := next((ends for ends in RATING_SCALES if ends[0] <= least and most <= ends[1]), None):
            return ends
        raise InputError(f"{seen}, which is no usual scale. Give its ends, as in --scale 0..100.")
    if instrument is TLX:
        if most > 21:
            return low, high
        raise InputError(f"{seen}, and NASA-TLX's go to 100. Give the ends of the scale, as in --scale 1..21 or 1..7.")
    likely = likely_ends(numbers, instrument)
    for ends in ((low, high), likely, (0, high - low), (1, 7), (1, 10), (0, 10)):
        if min(ends) <= least and most <= max(ends) and _is_confirmed(blocks[0], answers[0], ends):
            return ends
    own = f"{instrument.title}'s are {low} to {high}"
    ask = f"Give the ends of the scale that was used, as in --scale {low}..{high}"
    if likely != (low, high):
        # A 0 may as well mean "no answer", unless there are many, or the items all point one way as points do.
        lean = leaning(numbers, instrument)
        if (values < 0).mean() > SLIPS or lean > CLEAR or ((values == 0).mean() > 0.1 and lean < -CLEAR):
            return likely
        if not instrument.reversed or (values < low).mean() > SLIPS:
            raise InputError(f"{seen}, and {own}. {ask} or --scale={likely[0]}..{likely[1]}.")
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


def _is_confirmed(block: Block, numbers: pd.DataFrame, ends: tuple[int, int]) -> bool:
    answers, instrument = positions(numbers, ends, block.instrument), block.instrument
    aligned = kinship(numbers - np.mean(ends), instrument.reversed) > 0
    readings = [instrument, *[replace(instrument, reversed=frozenset())] * aligned]
    return any(block.column_of_scores(answers, reading) for reading in readings)
