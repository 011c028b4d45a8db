"""The one record that every reader produces and every analysis takes."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

import pandas as pd

from evaluation.errors import InputError
from evaluation.study.terms import ORIGINS, UNSTATED

DIALOGUE_COLUMNS = ["dialogue_id", "sender_id", "user_id", "origin", "channel"]
TURN_COLUMNS = ["dialogue_id", "speaker", "text", "at", "delay", "tags"]
TASK_COLUMNS = ["dialogue_id", "kind", "outcome", "success", "source"]
ANSWER_COLUMNS = ["dialogue_id", "instrument", "score", "wording"]


@dataclass(frozen=True, eq=False)
class Corpus:
    """Four tidy tables, joined by `dialogue_id`. What a log doesn't say is missing, never zero.

    dialogues: a row a dialogue. Further columns hold figures that came with the ratings.
    turns: a row a message, in order. `speaker` is "user" or "system"; `at` and `delay` are in seconds;
        `tags` is a tuple such as ("repair",).
    tasks: a row a task, with its `success` and the `source` that this was read from.
    answers: a row a dialogue and instrument.
    notes: what was left out on the way, and why.
    """

    dialogues: pd.DataFrame
    turns: pd.DataFrame
    tasks: pd.DataFrame
    answers: pd.DataFrame
    notes: tuple[str, ...] = ()
    # For each further column of `dialogues` that is not all numbers, the error that names the cell in its file.
    _refusals: dict[str, str] = field(default_factory=dict, repr=False)

    def counts(self) -> dict[str, int]:
        from_user = self.turns["speaker"] == "user"
        return {
            "senders": int(self.dialogues["sender_id"].nunique()),
            "dialogues": len(self.dialogues),
            "user_messages": int(from_user.sum()),
            "bot_messages": int((~from_user).sum()),
        }

    def of_origin(self, origin: str | None = None) -> Corpus:
        """Keep the dialogues of one origin: the one named, else people's, else the commonest that is stated.

        A log that states no origin is taken to be of the one named.
        """
        if origin is not None and origin not in ORIGINS:
            raise InputError(f'"{origin}" is not an origin. Choose from {", ".join(ORIGINS)}.')
        found = self.dialogues["origin"].value_counts()
        if found.empty:
            return self
        if list(found.index) == [UNSTATED]:
            return replace(self, dialogues=self.dialogues.assign(origin=origin or UNSTATED))
        origin = origin or ("human" if "human" in found.index else str(found.index[found.index != UNSTATED][0]))
        if origin not in found.index:
            raise InputError(f"No dialogue is of {origin} origin. The log holds: {', '.join(found.index)}.")
        kept = self.dialogues.loc[self.dialogues["origin"] == origin, "dialogue_id"]
        tables = (self.dialogues, self.turns, self.tasks, self.answers)
        dialogues, turns, tasks, answers = (t[t["dialogue_id"].isin(kept)].reset_index(drop=True) for t in tables)
        notes = tuple(
            f"Left out: {count} of {other} origin, since origins are not pooled. "
            + ("State theirs in the log." if other == UNSTATED else "Choose one with --origin.")
            for other, count in found.drop(origin).items()
        )
        return Corpus(dialogues, turns, tasks, answers, self.notes + notes, self._refusals)
