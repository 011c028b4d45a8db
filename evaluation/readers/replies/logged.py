"""A log's replies as rows: each with the turns before it, or each dialogue whole."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import Any

import pandas as pd

from evaluation.corpus import DIALOGUE_COLUMNS, Corpus, by_dialogue, task_turns
from evaluation.curation.masking import Masker
from evaluation.metrics.rows import Row, Turn
from evaluation.paradise.ratings import choose_instrument, independent_users, scores

MOST_CONTEXT = 50  # turns before a reply
REACTION_RATINGS = {"like": 1.0, "funny": 1.0, "dislike": 0.0, "baffled": 0.0}
SYSTEM_COLUMNS = ("arm", "system", "model")
READ = ["dialogue_id", "speaker", "text", "reply_rating", "reaction", "sensible", "specific"]


def logged_rows(corpus: Corpus, masker: Masker, *, whole: bool) -> Iterator[tuple[Row, str]]:
    """Each row with its dialogue's id. Messages that one speaker sends in a run are one turn."""
    dialogues = corpus.dialogues.set_index("dialogue_id")
    clusters = independent_users(dialogues["user_id"]).to_dict()
    systems, origins, names = _systems(dialogues), dialogues["origin"].to_dict(), masker.ids.to_dict()
    instrument = choose_instrument(corpus)
    satisfaction = scores(corpus, instrument).dropna().to_dict()
    numbers = dialogues.drop(columns=DIALOGUE_COLUMNS[1:]).select_dtypes("number") if whole else dialogues[[]]
    given = {name: {k: v for k, v in row.items() if pd.notna(v)} for name, row in numbers.to_dict("index").items()}
    for dialogue, said in by_dialogue(task_turns(corpus), READ):
        runs = [list(run) for _, run in groupby((m for m in said if m.text and m.text.strip()), lambda m: m.speaker)]
        turns = tuple(Turn("\n".join(m.text for m in run), run[0].speaker != "user") for run in runs)
        replies = [place for place, turn in enumerate(turns) if turn.by_bot]
        for place in replies[-1:] if whole else replies:
            name = str(names[dialogue]) + f"/{replies.index(place) + 1}" * (not whole)
            rated = {str(instrument): satisfaction[dialogue]} if dialogue in satisfaction else {}
            marks = {} if whole else _marks(runs[place])
            row = Row(
                turns[place].text,
                turns[0 if whole else max(place - MOST_CONTEXT, 0) : place],
                whole=whole,
                id=name,
                system=systems.get(dialogue),
                pair=f"{dialogue}/{place}",
                cluster=str(clusters[dialogue]),
                origin=origins[dialogue],
                sensible=(bool(marks["sensible"]),) if "sensible" in marks else (),
                specific=(bool(marks["specific"]),) if "specific" in marks else (),
                ratings=rated if whole else marks,
                given=given.get(dialogue, {}),
            )
            yield row, dialogue


def _systems(dialogues: pd.DataFrame) -> dict[str, str]:
    """By the first column that tells any apart."""
    column = next((name for name in SYSTEM_COLUMNS if name in dialogues and dialogues[name].nunique() > 1), None)
    return dialogues[column].dropna().astype(str).to_dict() if column else {}


def _marks(run: list[Any]) -> dict[str, float]:
    """What people made of a reply, as the mean over its messages."""
    found = {
        "rating": [message.reply_rating for message in run],
        **{name: [getattr(message, name) for message in run] for name in ("sensible", "specific")},
        "reaction": [REACTION_RATINGS.get(message.reaction) for message in run],
    }
    given = {name: [float(mark) for mark in marks if mark is not None] for name, marks in found.items()}
    return {name: sum(marks) / len(marks) for name, marks in given.items() if marks}
