"""The scored forms of one questionnaire."""

from __future__ import annotations

from dataclasses import dataclass

import pandas as pd


@dataclass(frozen=True, eq=False)
class Survey:
    """`forms`, `answers` and `others` share an index, with one row for each scored form.

    instrument: its key in `INSTRUMENTS`. source: the file's name.
    forms: `row` in the file, `person`, `condition` (None where there is none), `score`, and a column for each scale.
    answers: the ticked positions, under the item numbers 1, 2, ...
    others: the file's other columns as text, under their own headers.
    notes: how the file was read, and each form left out. warnings: reasons to doubt the figures.
    """

    instrument: str
    source: str
    forms: pd.DataFrame
    answers: pd.DataFrame
    others: pd.DataFrame
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
