"""Read coders' sheets back, and set their verdicts beside those of the dashboard's reader."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.curation.masking import Masker
from evaluation.errors import InputError
from evaluation.paradise.factors import success_of
from evaluation.readers.table import BLANKS, Table, quoted, read_table
from evaluation.study.terms import READER

VERDICT_COLUMNS = ["dialogue_id", "coder", "success"]
VERDICTS = {
    **dict.fromkeys(
        [
            "1",
            "1.0",
            "1,0",
            "y",
            "yes",
            "true",
            "success",
            "ja",
            "j",
            "oui",
            "sí",
            "si",
            "sim",
            "tak",
            "wahr",
            "vrai",
            "✓",
        ],
        1.0,
    ),
    **dict.fromkeys(
        [
            "0",
            "0.0",
            "0,0",
            "n",
            "no",
            "false",
            "fail",
            "failure",
            "failed",
            "nein",
            "non",
            "não",
            "nie",
            "nee",
            "falsch",
            "faux",
            "✗",
        ],
        0.0,
    ),
}
UNSURE = {*BLANKS, "?", "unsure", "unclear"}


def apply_coding(corpus: Corpus, paths: Sequence[Path], *, overrule: bool) -> Corpus:
    marked = corpus._added.coding
    marked = None if marked is None else marked.loc[marked["coder"] == READER, VERDICT_COLUMNS]
    marks = [marked] if marked is not None and len(marked) else []
    if not (paths or marks):
        raise InputError("No coded sheet was given. Name one with --coded.")
    dialogues = corpus.dialogues["dialogue_id"]
    known = {shown: d for d, shown in Masker(corpus).ids.items()} | dict(zip(dialogues, dialogues, strict=True))
    stems = [path.stem for path in paths]
    notes, sheets = list(corpus.notes), []
    for path in paths:
        table = read_table(path, ["dialogue_id"])
        verdicts = _verdicts(table, path.stem if stems.count(path.stem) == 1 else f"{path.parent.name}/{path.name}")
        verdicts["dialogue_id"] = verdicts["dialogue_id"].map(lambda d: known.get(d) or known.get(d.removeprefix("'")))
        strays = verdicts.index[verdicts["dialogue_id"].isna()].unique()
        if verdicts["dialogue_id"].isna().all():
            raise InputError(f"{table.place(strays[0], 'dialogue_id')}: no coded dialogue is in this log. Give theirs.")
        if len(strays):
            lines = ", ".join(map(str, strays))
            notes.append(f"{path.name}: left out {len(strays)} of the rows, not in this log (lines {lines}).")
        sheets.append(verdicts.dropna().assign(place=lambda rows, t=table: [f"{t.path}, line {n}" for n in rows.index]))
    coding = pd.concat([*marks, *sheets], ignore_index=True).drop_duplicates(["dialogue_id", "coder", "success"])
    if len(twice := coding[coding.duplicated(["dialogue_id", "coder"])]):
        raise InputError(f"{twice['place'].iloc[0]}: this coder has given the dialogue another verdict. Keep one.")
    coding = coding.loc[coding["dialogue_id"].isin(dialogues), VERDICT_COLUMNS]
    return with_verdicts(replace(corpus, notes=tuple(notes)), coding, overrule=overrule)


def with_verdicts(corpus: Corpus, coding: pd.DataFrame, *, overrule: bool = False) -> Corpus:
    """They are the success where the log has none, or if they `overrule` it."""
    logged = success_of(corpus.tasks).dropna()
    rule = coding["dialogue_id"].map((logged == 1).astype(float)) if logged.between(0, 1).all() else None
    tasks = _tasks(coding) if overrule or logged.empty else corpus.tasks
    added = replace(corpus._added, coding=coding.assign(rule=rule).astype({"rule": float}))
    return replace(corpus, tasks=tasks, _added=added)


def _verdicts(table: Table, file_coder: str) -> pd.DataFrame:
    """A coder is named by a column such as success_ann, else in `coder`, from that row down, else by the file."""
    columns = [column for column in table.cells if column.startswith("success")]
    if not columns:
        raise InputError(f'{table.path}: there is no column "success". Put the verdicts, yes or no, under that name.')
    named = pd.Series(None, table.cells.index, object)
    if "coder" in table.cells:
        named = table.cells["coder"].map(lambda cell: cell.strip() or None).ffill().bfill()
    ids, rows, lines = table.ids("dialogue_id"), [], []
    for column in columns:
        for line, cell in table.cells[column].items():
            if (word := cell.strip().casefold()) in UNSURE:
                continue
            if word not in VERDICTS:
                raise InputError(
                    f"{table.place(line, column)}: {quoted(cell)} is no verdict. Write yes or no, or nothing."
                )
            coder = column.removeprefix("success").strip("_()") or (file_coder if pd.isna(named[line]) else named[line])
            rows.append((ids[line], coder, VERDICTS[word]))
            lines.append(line)
    if not rows:
        raise InputError(f'{table.path}: nothing is coded yet. Write yes or no under "success".')
    return pd.DataFrame(rows, lines, VERDICT_COLUMNS)


def _tasks(coding: pd.DataFrame) -> pd.DataFrame:
    """Success is the share of coders who saw it. An outcome needs a majority."""
    shares = coding.groupby("dialogue_id", sort=False)["success"].mean()
    outcomes = [None if share == 0.5 else "completed" if share > 0.5 else "failed" for share in shares]
    return pd.DataFrame(
        {
            "dialogue_id": shares.index,
            "kind": "task",
            "outcome": outcomes,
            "success": shares.to_numpy(),
            "source": "coder",
        }
    )
