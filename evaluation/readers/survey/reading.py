"""From a file to a Survey, step by step."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from evaluation.errors import InputError
from evaluation.questionnaires.instruments import INSTRUMENTS, RATING, Instrument, find_instrument
from evaluation.questionnaires.survey import Survey
from evaluation.readers.survey.block import SHAPE, Block
from evaluation.readers.survey.choice import choose_blocks, sheets_of_answers
from evaluation.readers.survey.copies import without_copies
from evaluation.readers.survey.direction import check_low_scores, find_direction
from evaluation.readers.survey.forms import identify, left_out_notes, refuse_counts, scores, sift
from evaluation.readers.survey.options import Options, listed, scale_ends
from evaluation.readers.survey.scale import find_ends, positions
from evaluation.readers.survey.shapes import open_sheets
from evaluation.readers.survey.words import Vocabulary, read_words
from evaluation.readers.table import quoted
from evaluation.study.terms import ORIGINS, UNSTATED

ANSWERED_AGAIN = (
    "come from someone who had answered already. `maitre survey` keeps them all, and its intervals allow for that. "
    "If they rated different things, name that column with --condition."
)


def read_survey(
    path: str | Path,
    *,
    instrument: str | None = None,
    items: str | Sequence[str] | None = None,
    sheet: str | None = None,
    condition: str | None = None,
    person: str | None = None,
    scale: str | tuple[int, int] | None = None,
    labels: str | Sequence[str] | None = None,
    reverse: str | Sequence[int] | None = None,
    skip_invalid: bool = False,
    origin: str = UNSTATED,
) -> Survey:
    """Read and score a CSV file or workbook of answers. In doubt, an InputError names the option to give.

    instrument: sus, cuq, ueq, ueq-s, umux-lite, tlx, paradise or rating.
    items: the columns in item order, by header or letter, as in "Q1:Q10". Several blocks follow one another.
    condition, person: the column of conditions and that of people, or "none".
    scale: the numbers of the first and last step, as in (0, 4), or (5, 1) where 1 is strong agreement.
    labels: the answers' words, from the first step to the last.
    reverse: the items on which a high answer is bad: their numbers, "standard", or "none" if reversed already.
    skip_invalid: leave out forms with an answer off the scale. origin: human, simulated or scripted.
    """
    path = Path(path).expanduser()
    if origin not in (*ORIGINS, UNSTATED):
        raise InputError(f"--origin {quoted(origin)} is unknown. Choose from {', '.join(ORIGINS)}, or leave it out.")
    wanted = find_instrument(instrument, INSTRUMENTS) if instrument else None
    turned = listed(reverse) or (() if reverse is None else ("none",))
    options = Options(wanted, listed(items), condition, person, scale_ends(scale), listed(labels), turned, skip_invalid)
    if len(options.labels) == 1:
        raise InputError('--labels needs every step of the scale, as in --labels "never|at times|always".')
    sheets, unread = sheets_of_answers(open_sheets(path, sheet))
    blocks, warnings = choose_blocks(path, sheets, options)
    vocabulary = read_words(blocks, options)
    numbers = {block: block.mapped(vocabulary.numbers) for block in blocks}
    blocks, copies = without_copies(blocks, numbers)
    for block in blocks:
        refuse_counts(block, numbers[block])
    ends = _ends(blocks, [numbers[block] for block in blocks], vocabulary, options)
    survey = _score(blocks, vocabulary, ends, options)
    return replace(
        survey, origin=origin, notes=(*survey.notes, *copies, *unread), warnings=(*survey.warnings, *warnings)
    )


def _ends(
    blocks: list[Block], numbers: list[pd.DataFrame], vocabulary: Vocabulary, options: Options
) -> tuple[int, int]:
    if vocabulary.in_words and vocabulary.ends:
        return vocabulary.ends
    instrument = blocks[0].instrument
    if options.skip_invalid and not (options.scale or vocabulary.ends) and len(instrument.items) > 1:
        low, high = instrument.answer_range
        valid = [some[~((some < low) | (some > high)).any(axis=1)] for some in numbers]
        # Where most forms would go, the scale is another, and the rest would be scored wrongly.
        numbers = valid if 2 * sum(map(len, valid)) > sum(map(len, numbers)) else numbers
    return options.scale or vocabulary.ends or find_ends(blocks, numbers)


def _score(blocks: list[Block], vocabulary: Vocabulary, ends: tuple[int, int], options: Options) -> Survey:
    instrument = blocks[0].instrument
    if instrument is RATING:
        instrument = replace(
            RATING, title="Rating", answer_range=(min(ends), max(ends)), score_range=(min(ends), max(ends))
        )
    notes, warnings = _scale_remarks(instrument, ends, vocabulary, options)
    answers, straight, confirmed = [], [], bool(vocabulary.ends or options.scale)
    for block in blocks:
        numbers, left_out = sift(block, vocabulary, ends, options)
        ticked = positions(numbers, ends, instrument)
        direction = find_direction(block, ticked, vocabulary, options, shifted=min(ends) < 1)
        low, high = instrument.answer_range
        turn = direction.negative ^ instrument.reversed
        answers.append(
            pd.DataFrame({item: low + high - ticked[item] if item in turn else ticked[item] for item in ticked})
        )
        if direction.negative and len(block.columns) >= 8:
            straight += [block.grid.row_name(line) for line in ticked.index[ticked.nunique(axis=1) == 1]]
        headers = " to ".join(dict.fromkeys(quoted(column.header) for column in (block.columns[0], block.columns[-1])))
        taken = f"{instrument.title} was read from {block.where} ({headers}), going by {block.evidence}."
        (warnings if block.evidence == SHAPE else notes).append(taken)
        notes += [*direction.notes, *left_out_notes(block, left_out, f"{block.where}, " if len(blocks) > 1 else "")]
        warnings += direction.warnings
        confirmed |= direction.confirmed
    ticked = pd.concat(answers, ignore_index=True)
    if ticked.empty:
        reasons = " ".join(note for note in notes if note.startswith("Left out"))[:200]
        raise InputError(
            f"{blocks[0].place}: no form is complete enough to score. {reasons} Check the columns, or give --items."
        )
    if len(instrument.items) >= 8 and not confirmed:
        check_low_scores(blocks[0], ticked, ends)
    forms, others, found = identify(blocks, [some.index for some in answers], options)
    forms = forms.join(scores(ticked, instrument))
    columns = {block.where: [c.header for c in block.columns] for block in blocks}
    return Survey(
        instrument.name, blocks[0].grid.path.name, forms, ticked, others,
        tuple(dict.fromkeys([*notes, *found])), (*warnings, *_form_warnings(forms, ticked, straight)),
        scoring=instrument, columns=columns,
    )  # fmt: skip


def _scale_remarks(
    instrument: Instrument, ends: tuple[int, int], vocabulary: Vocabulary, options: Options
) -> tuple[list[str], list[str]]:
    notes, (low, high) = [vocabulary.note] if vocabulary.note else [], instrument.answer_range
    if instrument.name == RATING.name and not (options.scale or vocabulary.ends):
        notes.append(f"The scale is taken to be {low} to {high}. Change that with --scale.")
    if ends == (low, high):
        return notes, []
    moved = f"The answers run from {ends[0]} to {ends[1]}, and were moved onto {instrument.title}'s {low} to {high}."
    if abs(ends[1] - ends[0]) != high - low:
        return notes, [f"{moved} Norms and other studies' scores may not be comparable."]
    return ([*notes, moved], []) if options.scale else (notes, [f"{moved} If that is wrong, pass --scale."])


def _form_warnings(forms: pd.DataFrame, answers: pd.DataFrame, straight: list[str]) -> list[str]:
    warnings = []
    if straight:
        warnings.append(
            f"Straight-lining: {len(straight)} of {len(forms)} forms give one answer to every item, good or bad "
            f"({', '.join(straight[:10])}{', ...' * (len(straight) > 10)}). They are kept."
        )
    if (gaps := answers.isna().any(axis=1)).any():
        rest = (
            f" The {(~gaps).sum()} complete forms average {forms['score'][~gaps].mean():.1f}." if not gaps.all() else ""
        )
        warnings.append(f"In {gaps.sum()} of {len(forms)} forms, unanswered items count as the middle answer.{rest}")
    if repeats := int(forms.duplicated(["person", "condition"]).sum()):
        warnings.append(f"{repeats} of {len(forms)} forms {ANSWERED_AGAIN}")
    return warnings
