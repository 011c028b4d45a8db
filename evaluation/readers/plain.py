"""Read a folder with `turns.csv` and, optionally, `ratings.csv`."""

from __future__ import annotations

from pathlib import Path

import pandas as pd

from evaluation.corpus import ANSWER_COLUMNS, DIALOGUE_COLUMNS, TASK_COLUMNS, TURN_COLUMNS, Corpus
from evaluation.errors import InputError
from evaluation.readers.table import Table, read_table
from evaluation.study.terms import ORIGINS, UNSTATED

SPEAKERS = {
    **dict.fromkeys(["user", "usr", "human", "guest", "customer"], "user"),
    **dict.fromkeys(["system", "sys", "bot", "assistant", "agent"], "system"),
}


def read_plain_tables(turns_file: Path, ratings_file: Path | None) -> Corpus:
    table = read_table(turns_file, ["dialogue_id", "speaker", "text"])
    turns = pd.DataFrame(
        {
            "dialogue_id": table.labels("dialogue_id"),
            "speaker": _one_of(table, "speaker", SPEAKERS),
            "text": table.cells["text"],
        }
    )
    ids = turns["dialogue_id"].drop_duplicates().to_numpy()
    if "turn" in table.cells:
        turns = turns.loc[table.numbers("turn").sort_values(kind="stable").index]
    turns = turns.sort_values("dialogue_id", kind="stable").reindex(columns=TURN_COLUMNS).reset_index(drop=True)
    dialogues = pd.DataFrame({"dialogue_id": ids, "sender_id": ids, "user_id": None, "origin": UNSTATED})
    corpus = Corpus(
        dialogues.reindex(columns=DIALOGUE_COLUMNS),
        turns,
        pd.DataFrame(columns=TASK_COLUMNS),
        pd.DataFrame(columns=ANSWER_COLUMNS),
        table.notes,
    )
    return _with_ratings(corpus, read_table(ratings_file, ["dialogue_id", "satisfaction"])) if ratings_file else corpus


def read_origins(table: Table) -> pd.Series:
    return _one_of(table, "origin", {origin: origin for origin in ORIGINS})


def _one_of(table: Table, column: str, known: dict[str, str]) -> pd.Series:
    labels = table.labels(column)
    for line, label in labels.drop_duplicates().items():
        if label.casefold() not in known:
            choices = ", ".join(dict.fromkeys(known.values()))
            raise InputError(f'{table.place(line, column)}: "{label[:40]}" is unknown. Write one of: {choices}.')
    return labels.str.casefold().map(known)


def _with_ratings(corpus: Corpus, table: Table) -> Corpus:
    ids = table.labels("dialogue_id")
    if ids.duplicated().any():
        line = ids.index[ids.duplicated()][0]
        raise InputError(f'{table.place(line, "dialogue_id")}: "{ids[line]}" is rated twice. Keep one row a dialogue.')
    known = ids.isin(corpus.dialogues["dialogue_id"])
    notes = corpus.notes + table.notes
    if not known.all():
        strays = ", ".join(ids[~known].head(5))
        notes += (f"Left out: {(~known).sum()} of the ratings, which name no dialogue in the turns ({strays}).",)

    def by_dialogue(values: pd.Series) -> pd.Series:
        return corpus.dialogues["dialogue_id"].map(dict(zip(ids, values, strict=True)))

    def figures(column: str, name: str) -> pd.DataFrame:
        return pd.DataFrame({"dialogue_id": ids, name: table.numbers(column)})[known].dropna().reset_index(drop=True)

    dialogues = corpus.dialogues.copy()
    if "user_id" in table.cells:
        dialogues["user_id"] = by_dialogue(table.cells["user_id"].map(lambda cell: cell.strip() or None))
        dialogues["sender_id"] = dialogues["user_id"].where(dialogues["user_id"].notna(), dialogues["dialogue_id"])
    if "origin" in table.cells:
        dialogues["origin"] = by_dialogue(read_origins(table)).fillna(UNSTATED)
    for column in table.cells.columns.difference([*DIALOGUE_COLUMNS, "satisfaction", "success"]):
        try:
            dialogues[column] = by_dialogue(table.numbers(column))
        except InputError:  # A column of labels. It is refused only if someone asks for it as a factor.
            dialogues[column] = by_dialogue(table.cells[column])
    tasks = figures("success", "success").assign(source="ratings") if "success" in table.cells else corpus.tasks
    answers = figures("satisfaction", "score").assign(instrument="satisfaction")
    return Corpus(
        dialogues, corpus.turns, tasks.reindex(columns=TASK_COLUMNS), answers.reindex(columns=ANSWER_COLUMNS), notes
    )
