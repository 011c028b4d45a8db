"""Decide which of a block's items are to be turned round, and refuse where the file leaves that open."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from evaluation.errors import InputError
from evaluation.questionnaires import cues
from evaluation.questionnaires.agreement import fold
from evaluation.questionnaires.instruments import SUS, TLX, Instrument
from evaluation.questionnaires.polarity import CLEAR, contrary_items, kinship, support
from evaluation.readers.survey.block import Block
from evaluation.readers.survey.cells import read_cell
from evaluation.readers.survey.options import Options
from evaluation.readers.survey.scale import MOST_MIRRORED_POINTS
from evaluation.readers.survey.words import Vocabulary
from evaluation.readers.table import quoted

# The first column of an untouched export from Google Forms or Microsoft Forms
FORM_STAMP = re.compile(
    r"timestamp|zeitstempel|horodateur|marca temporal|carimbo de data hora|informazioni cronologiche|tijdstempel"
    r"|sygnatura czasowa|casova znacka|tidsstampel|tidsstempel|aikaleima|cap waktu|zaman damgasi|отметка времени"
    r"|start time|startzeit"
)
SCORE_HEADER = re.compile(
    r"((total|final) )?(sus|cuq)( (score|total|final|skor|wert))+|(skor|score|nilai) (sus|cuq)|sus|cuq"
)
PERFORMANCE = 4


@dataclass(frozen=True)
class Direction:
    """`negative` are the items on which a high number is bad in this file."""

    negative: frozenset[int]
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    confirmed: bool = False  # by the file's own scores


def find_direction(
    block: Block, answers: pd.DataFrame, vocabulary: Vocabulary, options: Options, *, shifted: bool
) -> Direction:
    """`answers` are on the instrument's scale. They are `shifted` if the file's scale started at or below 0."""
    instrument = block.instrument
    centred = answers - np.mean(instrument.answer_range)
    if (told := options.reversed_items(instrument)) is not None:
        return Direction(told, (f"As --reverse says, {_items(told)} turned round.",))
    if instrument is TLX:
        _check_performance(block, answers)
    if len(block.columns) < 8:
        return Direction(instrument.reversed)
    negative, known = _by_wording(block, centred)
    reading = replace(instrument, reversed=negative)
    leaning = kinship(centred, negative)
    theirs = block.column_of_scores(answers, reading)
    notes = []
    if not theirs and leaning > (MOST_MIRRORED_POINTS if shifted else 0):
        summed = block.column_of_scores(answers, replace(instrument, reversed=frozenset()))
        if not vocabulary.in_words and (summed or (shifted and leaning > CLEAR)):
            sign = f"column {quoted(summed.header)} adds them up as they are" if summed else "they go with the rest"
            return Direction(
                frozenset(), (), (f"In {block.span} the negative items were taken as reversed already: {sign}.",)
            )
    if negative != instrument.reversed:
        notes.append(f"The wording of {block.span} differs from the standard, so {_items(negative)} turned round.")
    if theirs:
        notes.append(f"The scores agree with the file's own, in column {quoted(theirs.header)}.")
    # What people ticked is beyond doubt only in words, or in an export that nobody has worked on.
    untouched = vocabulary.in_words or any(FORM_STAMP.fullmatch(fold(c.header)) for c in block.grid.columns[:3])
    settled = set(instrument.numbers) if theirs else known - (negative ^ instrument.reversed) if untouched else set()
    warnings = _check_items(block, centred, reading, known, settled)
    if not theirs:
        warnings += _check_their_scores(block, answers, reading)
    return Direction(negative, tuple(notes), tuple(warnings), confirmed=bool(theirs))


def _by_wording(block: Block, centred: pd.DataFrame) -> tuple[frozenset[int], set[int]]:
    """The negative items as the headers have them, and the items of which the headers tell."""
    instrument = block.instrument
    worded = {number: words for number, words in enumerate(block.wording, 1) if words}
    if instrument.name in cues.PAIRS:
        poles = {number: cues.good_pole_first(words, instrument.name, number) for number, words in worded.items()}
        known = {number for number, good_first in poles.items() if good_first is not None}
        return frozenset(instrument.reversed - known | {number for number in known if poles[number]}), known
    turned = {n for n in instrument.reversed & set(worded) if instrument is SUS and cues.is_turned(worded[n], n)}
    if len(turned) >= 4 and kinship(centred, instrument.reversed) > -CLEAR / 2:
        return frozenset(), set(instrument.numbers)
    return instrument.reversed, set(worded) - turned


def _check_items(
    block: Block, centred: pd.DataFrame, reading: Instrument, known: set[int], settled: set[int]
) -> list[str]:
    mend = "--reverse standard to score them as they are"
    leaning = kinship(centred, reading.reversed)
    if leaning > CLEAR and len(reading.reversed) > 1:
        cause = "the negative items are answered like the positive ones, so they may have been reversed already"
        if len(reading.reversed - settled) > 1:
            raise InputError(f"{block.place}: {cause}, or worded as praise. Pass --reverse none if so, or {mend}.")
        return [f"In {block.span} {cause}, or people didn't read them. If they were reversed, pass --reverse none."]
    contrary = contrary_items(centred, reading)
    # Where the other headers were recognised, one that wasn't may be another question, or turned round.
    suspects = (
        set(reading.numbers) - known - settled if 2 * len(known) > len(reading.items) and not reading.scales else set()
    )
    contrary = sorted({*contrary, *(n for n in suspects if support(centred, reading).loc[n, "cosine"] < -0.4)})
    if not contrary:
        weak = leaning > CLEAR / 3 and len(centred) >= 5 and len(reading.reversed) > 1
        return (
            [f"In {block.span} the negative items don't mirror the others: were they reversed already?"] if weak else []
        )
    cause = f"{_items(contrary)} answered against the rest, as if reversed or out of order"
    other = ",".join(map(str, sorted(reading.reversed ^ set(contrary)))) or "none"
    if suspects & set(contrary) or 8 * len(set(contrary) - settled) >= len(reading.items):
        raise InputError(
            f"{block.place}: {cause}. Give the order with --items, or name the items on which a high answer is bad, "
            f"as in --reverse {other}, or pass {mend}."
        )
    return [f"In {block.span} {cause}. If so, pass --reverse {other}."]


def check_low_scores(block: Block, answers: pd.DataFrame, ends: tuple[int, int]) -> None:
    """A scale that is numbered from agreement down leaves no trace but a poor score."""
    instrument = block.instrument
    (low, high), (lowest, highest) = ends, instrument.score_range
    share = (instrument.total(dict(answers.items())).mean() - lowest) / (highest - lowest)
    # Survey tools number the choices as they are listed, which often starts with agreement.
    coded = block.grid.is_qualtrics or any(read_cell(text).is_code for text in block.texts)
    if len(answers) >= 5 and share < (0.48 if coded else 0.35):
        raise InputError(
            f"{block.place}: the scores are so low that {low} may have meant agreement, or the better end. "
            f"Pass --scale={high}..{low} if it did, or --scale={low}..{high} if the scores are right."
        )


def _check_their_scores(block: Block, answers: pd.DataFrame, reading: Instrument) -> list[str]:
    ours = reading.total(dict(answers.items())).dropna()
    named = [column for column in block.other_columns if SCORE_HEADER.fullmatch(fold(column.header))]
    if len(named) != 1 or reading.scales or not (differing := (named[0].numbers[ours.index] - ours).abs() > 0.51).any():
        return []
    return [
        f"The file's own scores, in column {quoted(named[0].header)}, differ from these in {differing.sum()} of "
        f"{len(ours)} forms, first in {block.grid.row_name(differing.idxmax())}. These come from the answers."
    ]


def _check_performance(block: Block, answers: pd.DataFrame) -> None:
    performance, rest = answers[PERFORMANCE], answers.drop(columns=PERFORMANCE).mean(axis=1)
    opposed = len(answers) >= 5 and min(performance.std(), rest.std()) > 0 and performance.corr(rest) < -0.25
    if opposed or (performance.mean() > 55 and performance.mean() - rest.mean() > 25):
        raise InputError(
            f"{block.place}: performance goes against the other items, as if high meant success, where NASA-TLX has "
            f"0 for perfect. Pass --reverse {PERFORMANCE} if high meant success, or --reverse none if not."
        )


def _items(numbers: frozenset[int] | list[int]) -> str:
    listed = ", ".join(map(str, sorted(numbers)))
    return "no item was" if not numbers else f"item {listed} was" if len(numbers) == 1 else f"items {listed} were"
