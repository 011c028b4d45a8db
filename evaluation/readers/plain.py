"""Read a folder with `turns.csv` and, optionally, `ratings.csv`."""

from __future__ import annotations

from pathlib import Path

import pandas as pd

from evaluation.corpus import ANSWER_COLUMNS, DIALOGUE_COLUMNS, TASK_COLUMNS, TURN_COLUMNS, Corpus
from evaluation.errors import InputError
from evaluation.readers.table import Table, quoted, read_table
from evaluation.study.terms import ORIGINS, UNSTATED

SPEAKERS = {
    **dict.fromkeys(["user", "usr", "human", "guest", "customer"], "user"),
    **dict.fromkeys(["system", "sys", "bot", "assistant", "agent"], "system"),
}


def read_plain_tables(turns_file: Path, ratings_file: Path | None) -> Corpus:
    table = read_table(turns_file, ["dialogue_id", "speaker", "text"])
    turns = pd.DataFrame(
        {
            "dialogue_id": table.ids("dialogue_id"),
            "speaker": _one_of(table, "speaker", SPEAKERS),
            "text": table.cells["text"],
        }
    )
    ids = turns["dialogue_id"].drop_duplicates().to_numpy()
    origins = _origins_of_dialogues(table, turns["dialogue_id"]) if "origin" in table.cells else UNSTATED
    if "turn" in table.cells:
        turns = turns.loc[table.numbers("turn").sort_values(kind="stable").index]
    turns = turns.sort_values("dialogue_id", kind="stable").reindex(columns=TURN_COLUMNS).reset_index(drop=True)
    dialogues = pd.DataFrame({"dialogue_id": ids, "sender_id": ids, "user_id": None, "origin": origins})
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


def _origins_of_dialogues(table: Table, ids: pd.Series) -> list[str]:
    """Each dialogue's origin, in order of appearance."""
    stated = pd.DataFrame({"id": ids, "origin": read_origins(table)}).drop_duplicates()
    _refuse_second_origins(table, stated["id"].duplicated())
    return list(stated["origin"])


def _refuse_second_origins(table: Table, differs: pd.Series) -> None:
    if differs.any():
        place = table.place(differs.index[differs][0], "origin")
        raise InputError(f"{place}: the turns give this dialogue another origin. Give each dialogue one.")


def _one_of(table: Table, column: str, known: dict[str, str]) -> pd.Series:
    labels = table.labels(column)
    for line, label in labels.drop_duplicates().items():
        if label.casefold() not in known:
            choices = ", ".join(dict.fromkeys(known.values()))
            raise InputError(f"{table.place(line, column)}: {quoted(label)} is unknown. Write one of: {choices}.")
    return labels.str.casefold().map(known)


def _with_ratings(corpus: Corpus, table: Table) -> Corpus:
    ids = table.ids("dialogue_id")
    if ids.duplicated().any():
        line = ids.index[ids.duplicated()][0]
        raise InputError(
            f"{table.place(line, 'dialogue_id')}: {quoted(ids[line])} is rated twice. Keep one row a dialogue."
        )
    known = ids.isin(corpus.dialogues["dialogue_id"])
    if len(ids) and not known.any():
        raise InputError(
            f"{table.place(ids.index[0], 'dialogue_id')}: neither {quoted(ids.iloc[0])} nor any other id is in the "
            "turns. Write the ids alike in both files."
        )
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
        origins, of_turns = read_origins(table), ids.map(dialogues.set_index("dialogue_id")["origin"])
        _refuse_second_origins(table, of_turns.isin(ORIGINS) & (of_turns != origins))
        dialogues["origin"] = by_dialogue(origins).astype(object).where(lambda o: o.notna(), dialogues["origin"])
    refusals = {}
    for column in table.cells.columns.difference([*DIALOGUE_COLUMNS, "satisfaction", "success"]):
        try:
            dialogues[column] = by_dialogue(table.numbers(column))
        except InputError as error:  # It is refused only if someone asks for it as a factor.
            dialogues[column], refusals[column] = by_dialogue(table.cells[column]), str(error)
            if table.is_numeric(column):
                notes += (f'{table.path.name}: "{column}" is no factor, since some of its cells are not numbers.',)
    tasks = figures("success", "success").assign(source="ratings") if "success" in table.cells else corpus.tasks
    answers = figures("satisfaction", "score").assign(instrument="satisfaction")
    tasks, answers = tasks.reindex(columns=TASK_COLUMNS), answers.reindex(columns=ANSWER_COLUMNS)
    return Corpus(dialogues, corpus.turns, tasks, answers, notes, refusals)
