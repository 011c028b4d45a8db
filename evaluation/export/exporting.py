"""From a corpus to a folder of open data."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.errors import InputError
from evaluation.export.datasheet import datasheet
from evaluation.export.dialogues import rating_table, training_records, turn_table
from evaluation.export.folder import DATASHEET, FILES, write_folder
from evaluation.export.hiding import Hider
from evaluation.export.pseudonyms import draw_pseudonyms
from evaluation.export.rewards import reward_table
from evaluation.export.study import answer_table, key_table, participant_table, plan_of
from evaluation.live.exchanges import exchange_table
from evaluation.paradise.factors import keys_of, success_of
from evaluation.paradise.ratings import choose_instrument, scores
from evaluation.readers.home_studies import KEY_COLUMNS
from evaluation.report.as_csv import file_pieces
from evaluation.study.record import CHAT_COLUMNS


@dataclass(frozen=True)
class Export:
    study: str | None
    origin: str
    counts: dict[str, int]
    files: list[str]


def write_export(corpus: Corpus, out: Path, *, codes: Collection[str] = ()) -> Export:
    """`corpus` is of one origin, and of one study or none. `codes` are masked wherever they were typed."""
    study = corpus._added.study
    if corpus.dialogues.empty:
        where = f'The study "{study.plan.name}" has' if study else "The log has"
        raise InputError(f"{where} no dialogue yet, so there is nothing to export.")
    origin, instrument = corpus.dialogues["origin"].iloc[0], choose_instrument(corpus)
    chats = study.chats[study.chats["origin"] == origin] if study else pd.DataFrame(columns=CHAT_COLUMNS)
    chats = chats.set_index("dialogue_id")
    had = chats[chats.index.isin(corpus.dialogues["dialogue_id"])]
    keys = keys_of(corpus)
    keys = pd.DataFrame(columns=KEY_COLUMNS) if keys is None else keys
    names, hider = draw_pseudonyms(corpus, chats["participant"]), Hider(corpus, had["goal"], keys, codes)
    labels = exchange_table(corpus)
    turns = turn_table(corpus, labels, reward_table(corpus, labels, instrument), hider, names)
    ratings = rating_table(corpus, had, instrument, hider, names)

    tables = {"turns.csv": turns, "ratings.csv": ratings}
    files: dict[str, Iterable[str]] = {
        "dialogues.jsonl": (f"{json.dumps(record)}\n" for record in training_records(turns, ratings))
    }
    if study:
        outcomes = success_of(corpus.tasks) if study.plan.outcome == "success" else scores(corpus, study.instrument)
        tables["participants.csv"] = participant_table(study, chats, outcomes, names)
        tables["answers.csv"] = answer_table(study, names)
        tables["keys.csv"] = key_table(keys, hider, names)
        files["plan.json"] = [json.dumps(plan_of(study, origin), indent=2), "\n"]
    counts = {
        "participants": len(names.people),
        "dialogues": len(ratings),
        "messages": len(turns),
        "rated": int(ratings["satisfaction"].notna().sum()),
    }
    files |= {name: file_pieces(table) for name, table in tables.items()}
    files[DATASHEET] = [datasheet(corpus, origin, instrument, counts, tables)]
    write_folder(out, files)
    return Export(study.plan.name if study else None, origin, counts, [name for name in FILES if name in files])
