"""Set each dialogue's key beside the values that its slots ended with."""

from __future__ import annotations

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.curation.joining import comparable
from evaluation.errors import InputError
from evaluation.readers.table import Table, column_key, quoted, read_table
from evaluation.readers.yaml_values import Value
from evaluation.rules.conditions import last_values, subjects

ID_COLUMNS = ("dialogue_id", "sender_id")


def keys_and_values(corpus: Corpus, key: Value) -> tuple[pd.DataFrame, tuple[str, ...]]:
    """A row for each `dialogue_id` and `attribute`, with its `key` and what was `observed`; and notes."""
    slots = {column_key(slot): slot for slot in subjects("slot", corpus).unique()}
    notes: tuple[str, ...] = ()
    if key.is_mapping:
        keys = pd.DataFrame({column_key(s.text()): v.text() for s, v in key.pairs()}, corpus.dialogues["dialogue_id"])
    else:
        keys, notes = _from_table(corpus, key)
    if unknown := [name for name in keys if name not in slots]:
        raise key.error(
            f'no slot "{unknown[0]}" is ever filled in the log. Take it out of the key, or choose from: '
            f"{', '.join(sorted(slots.values())) or 'none'}."
        )
    rows = [
        (dialogue, slots[name], right, observed.get(dialogue))
        for name in keys
        for observed in [last_values(corpus, slots[name]).to_dict()]
        for dialogue, right in keys[name].dropna().items()
        if right.strip()
    ]
    return pd.DataFrame(rows, columns=["dialogue_id", "attribute", "key", "observed"], dtype=object), notes


def _from_table(corpus: Corpus, key: Value) -> tuple[pd.DataFrame, tuple[str, ...]]:
    table, column = _read(key)
    ids = table.labels(column).map(comparable)
    if ids.duplicated().any():
        line = ids.index[ids.duplicated()][0]
        raise InputError(f"{table.place(line, column)}: {quoted(ids[line])} has two keys. Keep one row for each.")
    logged = corpus.dialogues[column].map(comparable)
    strays = ids.index[~ids.isin(logged)]
    if len(strays) == len(ids):
        raise InputError(f'{table.path}: no id in "{column}" is in the log. Write the ids as the log has them.')
    notes = table.notes
    if len(strays):
        notes += (
            f"{table.path.name}: {len(strays)} of the keys name nothing in the log, the first on line {strays[0]}.",
        )
    keys = table.cells.drop(columns=list(ID_COLUMNS), errors="ignore").set_axis(ids, axis="index")
    return keys.reindex(logged).set_axis(corpus.dialogues["dialogue_id"], axis="index"), notes


def _read(key: Value) -> tuple[Table, str]:
    path = key.path.parent / key.text()
    for column in ID_COLUMNS:
        try:
            return read_table(path, [column]), column
        except InputError as error:
            if f'no column "{column}"' not in str(error):
                raise
    raise InputError(f"{path}: a table of keys needs a column {' or '.join(ID_COLUMNS)}, and one for each slot.")
