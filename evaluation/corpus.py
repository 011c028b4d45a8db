"""The one record that every reader produces and every analysis takes."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

import pandas as pd

from evaluation.errors import InputError
from evaluation.study.terms import ORIGINS, UNSTATED

DIALOGUE_COLUMNS = ["dialogue_id", "sender_id", "user_id", "origin", "channel", "model", "started_at"]
TURN_COLUMNS = [
    "dialogue_id", "speaker", "text", "at", "delay", "tags",
    "intent", "confidence", "response", "payload", "attributes", "repaired",
]  # fmt: skip
TASK_COLUMNS = ["dialogue_id", "kind", "outcome", "success", "source"]
ANSWER_COLUMNS = ["dialogue_id", "instrument", "score", "wording", "form"]
EVENT_COLUMNS = ["dialogue_id", "turn", "kind", "name", "value"]
_COLUMNS = {
    "dialogues": DIALOGUE_COLUMNS,
    "turns": TURN_COLUMNS,
    "tasks": TASK_COLUMNS,
    "answers": ANSWER_COLUMNS,
    "events": EVENT_COLUMNS,
}


@dataclass(frozen=True)
class Step:
    """One step from logged to analysed: `count` of `what` remain, after `left_out` went for the `reason`."""

    what: str
    count: int
    left_out: int = 0
    reason: str = ""


@dataclass(frozen=True)
class Reading:
    """How a log was read.

    kind: its format, in words. rule: how it was split into dialogues, as a sentence.
    silent_senders, unanswered_messages: senders who wrote nothing, and the bot's messages outside any dialogue.
    delay_is_approximate: the delays are gaps between Rasa's timestamps, which leave out NLU and saving.
    """

    kind: str = "tables"
    rule: str = "The log names each dialogue."
    silent_senders: int = 0
    unanswered_messages: int = 0
    delay_is_approximate: bool = False


@dataclass(frozen=True, eq=False)
class Corpus:
    """Tidy tables, joined by `dialogue_id`. What a log doesn't say is missing, never zero.

    dialogues: a row a dialogue. `model` is the version that answered, and `started_at` is in Unix seconds.
        Further columns hold what came with the ratings.
    turns: a row a message, in order. `speaker` is "user" or "system"; `at` and `delay` are in seconds.
        A user's message has `intent`, `confidence` and `tags`, a tuple such as ("repair",). A bot's has the name of
        its `response`, and its buttons and custom `payload` as JSON. `attributes` are the slots that a message
        serves, and `repaired` those of them that it puts right.
    tasks: a row a task, with its `success` and the `source` that this was read from.
    answers: a row a dialogue and instrument. Dialogues that one questionnaire covers share a `form`.
    notes: what was left out on the way, and why.
    events: a row for each thing that the bot did, in order, after the user's `turn`th message. `kind` is "action",
        "slot" (with its `value`), "loop" (a form opened, or closed where `name` is missing) or "rejected".
    steps: the counts from logged to here.
    """

    dialogues: pd.DataFrame
    turns: pd.DataFrame
    tasks: pd.DataFrame
    answers: pd.DataFrame
    notes: tuple[str, ...] = ()
    # For each further column of `dialogues` that is not all numbers, the error that names the cell in its file.
    _refusals: dict[str, str] = field(default_factory=dict, repr=False)
    events: pd.DataFrame = field(default_factory=pd.DataFrame)
    steps: tuple[Step, ...] = ()
    _reading: Reading = field(default=Reading(), repr=False)

    def __post_init__(self) -> None:
        for name, columns in _COLUMNS.items():
            table = getattr(self, name)
            if lacking := [column for column in columns if column not in table]:
                object.__setattr__(self, name, table.assign(**dict.fromkeys(lacking)))

    def counts(self) -> dict[str, int]:
        """Until some dialogues are left out, this takes in senders and messages that belong to no dialogue."""
        from_user = self.turns["speaker"] == "user"
        return {
            "senders": int(self.dialogues["sender_id"].nunique()) + self._reading.silent_senders,
            "dialogues": len(self.dialogues),
            "user_messages": int(from_user.sum()),
            "bot_messages": int((~from_user).sum()) + self._reading.unanswered_messages,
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
        if len(found) == 1:
            return self
        notes = tuple(
            f"Left out: {count} of {other} origin, since origins are not pooled. "
            + ("State theirs in the log." if other == UNSTATED else "Choose one with --origin.")
            for other, count in found.drop(origin).items()
        )
        kept = narrowed(self, self.dialogues["origin"] == origin, f"of {origin} origin", "of another origin")
        return replace(kept, notes=self.notes + notes)


def narrowed(corpus: Corpus, keep: pd.Series, what: str, reason: str) -> Corpus:
    """The dialogues for which `keep` is true, with the step counted."""
    ids = corpus.dialogues.loc[keep.to_numpy(bool), "dialogue_id"]
    step = Step(f"dialogues {what}", len(ids), len(keep) - len(ids), reason)
    tables = {name: getattr(corpus, name) for name in _COLUMNS}
    return replace(
        corpus,
        **{name: table[table["dialogue_id"].isin(ids)].reset_index(drop=True) for name, table in tables.items()},
        steps=(*corpus.steps, step),
        _reading=replace(corpus._reading, silent_senders=0, unanswered_messages=0),
    )
