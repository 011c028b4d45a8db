"""The played dialogues as a corpus that is judged by the guests' goals, and holds nothing of the machine's timing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from evaluation.corpus import ANSWER_COLUMNS, TASK_COLUMNS, Added, Corpus, Reading
from evaluation.errors import InputError

READING = Reading("the log of the simulated guests", "Each chat is one dialogue, and its timings are left out.")


@dataclass(frozen=True)
class Played:
    """`key` is what the guest's goal asked of the book, and `observed` what the book held in the end."""

    dialogue_id: str
    guest: int
    errand: str
    key: Mapping[str, str | None]
    observed: Mapping[str, str | None]
    success: bool


def judged(log: Corpus, played: Sequence[Played]) -> Corpus:
    """The bot's own account of its tasks gives way to the goals'."""
    if set(log.dialogues["origin"]) != {"simulated"}:
        raise InputError("Synthetic ratings are given only to simulated dialogues, and this log holds others.")
    guests = log.dialogues["dialogue_id"].map({chat.dialogue_id: f"guest {chat.guest + 1}" for chat in played})
    tasks = [
        (chat.dialogue_id, chat.errand, "completed" if chat.success else "failed", float(chat.success), "book")
        for chat in played
    ]
    keys = [
        (chat.dialogue_id, attribute, right, chat.observed.get(attribute))
        for chat in played
        for attribute, right in chat.key.items()
        if right is not None
    ]
    return replace(
        log,
        dialogues=log.dialogues.assign(sender_id=guests, user_id=guests, started_at=np.nan, channel=None, model=None),
        turns=log.turns.assign(at=np.nan, delay=np.nan),
        tasks=pd.DataFrame(tasks, columns=TASK_COLUMNS),
        answers=pd.DataFrame(columns=ANSWER_COLUMNS),
        _reading=READING,
        _added=Added(keys=pd.DataFrame(keys, columns=["dialogue_id", "attribute", "key", "observed"], dtype=object)),
    )
