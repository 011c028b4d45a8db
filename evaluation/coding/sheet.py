"""Export a random sample of dialogues as a spreadsheet for people to code."""

from __future__ import annotations

import os
from pathlib import Path

import pandas as pd
from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font
from openpyxl.worksheet.datavalidation import DataValidation

from evaluation.corpus import Corpus, require_corpus, task_turns
from evaluation.curation.masking import Masker
from evaluation.errors import InputError
from evaluation.report.as_csv import as_csv
from evaluation.text import encodable

WIDTHS = {"dialogue_id": 24, "transcript": 100, "success": 10, "coder": 12, "comment": 40}
LONGEST_CELL = 32_000
LINE_HEIGHT, TALLEST_ROW = 15, 409
QUESTION = "Did the user get what they came for? Write yes or no, or leave it empty if you can't tell."


def write_coding_sheet(
    corpus: Corpus, path: str | os.PathLike[str], *, size: int = 50, seed: int = 0, show_personal: bool = False
) -> int:
    """Write a random sample to a new .xlsx or .csv file, and return its size. `Corpus.with_coding` reads it back.

    The sheet shows neither ratings nor the rule's verdicts, which would sway a coder.
    """
    require_corpus(corpus)
    path = Path(path).expanduser()
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise InputError(f"{path}: a sheet to code is an .xlsx or .csv file. End its name so.")
    if size < 1 or corpus.dialogues.empty:
        raise InputError(f"{path}: there is no dialogue to put in it. Raise --sample, or loosen the filters.")
    masker = Masker(corpus, off=show_personal)
    ids = corpus.dialogues["dialogue_id"].sample(min(size, len(corpus.dialogues)), random_state=seed)
    turns = task_turns(corpus)
    turns = turns[turns["dialogue_id"].isin(ids)].groupby("dialogue_id")
    rows = [(masker.ids[d], _transcript(turns.get_group(d), masker), None, None, None) for d in ids]
    try:
        with path.open("xb") as file:
            if path.suffix.lower() == ".csv":
                file.write(as_csv(pd.DataFrame(rows, columns=list(WIDTHS))).encode("utf-8-sig", "replace"))
            else:
                _workbook(rows).save(file)
    except FileExistsError:
        raise InputError(f"{path}: this file exists, and may hold someone's coding. Choose another name.") from None
    except OSError as error:
        raise InputError(f"{path}: the sheet can't be written ({error.strerror}). Choose another place.") from None
    return len(rows)


def _transcript(turns: pd.DataFrame, masker: Masker) -> str:
    text = "\n".join(
        f"{'USER' if turn.speaker == 'user' else 'BOT'}: {masker.text(turn.text, turn.dialogue_id)}"
        for turn in turns.itertuples()
    )
    half = LONGEST_CELL // 2
    return text if len(text) <= LONGEST_CELL else f"{text[:half]}\n[the middle is cut, to fit a cell]\n{text[-half:]}"


def _workbook(rows: list[tuple[str, str, None, None, None]]) -> Workbook:
    workbook = Workbook()
    sheet = workbook.active
    sheet.title, sheet.freeze_panes = "Coding", "A3"
    sheet.append([None, QUESTION])
    sheet.append(list(WIDTHS))
    for cell, width in zip(sheet[2], WIDTHS.values(), strict=True):
        cell.font, sheet.column_dimensions[cell.column_letter].width = Font(bold=True), width
    for number, (dialogue, transcript, *_) in enumerate(rows, 3):
        for column, text in enumerate((dialogue, transcript), 1):
            cell = sheet.cell(number, column, ILLEGAL_CHARACTERS_RE.sub(" ", encodable(text)))
            # Stated, or text that starts with = would be saved as a formula.
            cell.data_type, cell.alignment = "s", Alignment(wrap_text=True, vertical="top")
        lines = sum(1 + len(line) // WIDTHS["transcript"] for line in transcript.splitlines())
        sheet.row_dimensions[number].height = min(LINE_HEIGHT * (lines + 1), TALLEST_ROW)
    choices = DataValidation("list", '"yes,no"', allow_blank=True)
    choices.add(f"C3:C{len(rows) + 2}")
    sheet.add_data_validation(choices)
    return workbook
