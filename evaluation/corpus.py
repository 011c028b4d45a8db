"""The one record that every reader produces and every analysis takes."""

from __future__ import annotations

import datetime
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from evaluation.errors import InputError
from evaluation.study.terms import ORIGINS, UNSTATED

if TYPE_CHECKING:
    from evaluation.curation.joining import Joining
    from evaluation.questionnaires.survey import Survey
    from evaluation.rules.file import Rules
    from evaluation.study.record import StudyRecord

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
class Added:
    """What the analyst brought to a log. Its tables may name dialogues that have since been left out.

    instrument: the scores that stand for satisfaction. costs: the rules' own, a row a dialogue.
    keys: `dialogue_id`, `attribute`, `key`, `observed`.
    coding: `dialogue_id`, `coder`, `success`, and the `rule`'s verdict.
    studies: those that a home holds, the latest last. study: the one that has been chosen.
    """

    instrument: str | None = None
    rules: Rules | None = None
    costs: pd.DataFrame | None = None
    keys: pd.DataFrame | None = None
    joining: Joining | None = None
    coding: pd.DataFrame | None = None
    places: pd.Series | None = None
    studies: tuple[StudyRecord, ...] = ()
    study: StudyRecord | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Corpus:
    """Tidy tables, joined by `dialogue_id`. What a log doesn't say is missing, never zero.

    dialogues: a row a dialogue. `model` is the version that answered, and `started_at` is in Unix seconds.
        Further columns hold what came with the ratings, and in a home with a study its name, `arm` and `card`.
    turns: a row a message, in order. `speaker` is "user" or "system"; `at` and `delay` are in seconds.
        A user's message has `intent`, `confidence` and `tags`, a tuple such as ("repair",). A bot's has the name of
        its `response`, and its buttons and custom `payload` as JSON. `attributes` are the slots that a message
        serves, and `repaired` those of them that it puts right. Rules add `of_rating`. Where anyone spoke, there are
        `spoken` and the recogniser's `speech_confidence`. Likewise a user's message may have `misheard`, `crashed` and
        a reader's mark `misunderstood`, and a reply's first message the `reaction`, `sensible` and `specific`.
        A plain table may rate a message, as its `reply_rating`.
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
    _refusals: dict[str, str] = field(default_factory=dict)
    events: pd.DataFrame = field(default_factory=pd.DataFrame)
    steps: tuple[Step, ...] = ()
    _reading: Reading = Reading()
    _added: Added = Added()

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

    def __repr__(self) -> str:
        counts = ", ".join(f"{count} {name.replace('_', ' ')}" for name, count in self.counts().items())
        return "\n".join([f"Corpus from {self._reading.kind}: {counts}.", self._reading.rule, *self.notes])

    # Each of the next six has its work done by a module that takes a Corpus, and so is imported late.

    def factors(self) -> pd.DataFrame:
        """A row a dialogue, with its success and each cost that the log can give."""
        from evaluation.paradise.factors import factor_table

        return factor_table(self)

    def where(
        self,
        *,
        since: str | datetime.date | None = None,
        until: str | datetime.date | None = None,
        channels: Sequence[str] = (),
        senders: Sequence[str] = (),
        exclude_senders: Sequence[str] = (),
        min_turns: int | None = None,
        max_turns: int | None = None,
    ) -> Corpus:
        """Keep the dialogues that pass every filter, and count each step.

        since, until: ISO days or times of a dialogue's start, both included, and in UTC unless they have an offset.
        senders, exclude_senders: patterns such as "test*". min_turns, max_turns: count the user's messages.
        """
        from evaluation.curation import filters

        corpus = filters.by_channel(filters.by_date(self, since, until), channels)
        return filters.by_length(filters.by_sender(corpus, senders, exclude_senders), min_turns, max_turns)

    def with_rules(self, path: str | os.PathLike[str]) -> Corpus:
        """Read success, ratings and further costs from the log, as a YAML file of rules says."""
        from evaluation.rules.applying import apply_rules
        from evaluation.rules.file import read_rules

        return apply_rules(self, read_rules(Path(path).expanduser()))

    def with_survey(
        self, survey: Survey | str | os.PathLike[str], *, id_column: str | None = None, covers: str = "all"
    ) -> Corpus:
        """Join each form to the dialogue, sender or user that it names. Join first, and filter afterwards.

        id_column: the survey's column of ids, where its content doesn't tell.
        covers: whether a sender's form rates "all" their dialogues together, or the "last".
        """
        from evaluation.curation.joining import join_survey
        from evaluation.readers.survey import read_survey

        survey = read_survey(Path(survey)) if isinstance(survey, str | os.PathLike) else survey
        return join_survey(self, survey, id_column, covers)

    def with_coding(self, *paths: str | os.PathLike[str], overrule: bool = False) -> Corpus:
        """Read coders' sheets. Their verdicts are the success where the log has none, or if they `overrule` it."""
        from evaluation.coding.verdicts import apply_coding

        return apply_coding(self, [Path(path).expanduser() for path in paths], overrule=overrule)

    def of_study(self, name: str | None = None) -> Corpus:
        """Keep the dialogues of one study: the one named, else the latest. "none" keeps those outside any."""
        from evaluation.study.record import choose_study

        return choose_study(self, name)

    def of_origin(self, origin: str | None = None) -> Corpus:
        """Keep the dialogues of one origin: the one named, else people's, else the commonest that is stated.

        A log that states no origin is taken to be of the one named.
        """
        require_origin(origin)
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


def require_corpus(given: object) -> None:
    if not isinstance(given, Corpus):
        raise InputError(f"This takes a Corpus, not a {type(given).__name__}. Make one with read_logs(path).")


def require_origin(origin: str | None) -> None:
    if origin is not None and origin not in ORIGINS:
        raise InputError(f'"{origin}" is not an origin. Choose from {", ".join(ORIGINS)}.')


def by_dialogue(turns: pd.DataFrame, columns: Sequence[str]) -> Iterator[tuple[str, Iterator[Any]]]:
    """Each dialogue's messages in order, as named tuples of the `columns`. What the log doesn't say is None."""
    table = turns.reindex(columns=columns).astype(object)
    table = table.where(table.notna(), None).iloc[pd.factorize(turns["dialogue_id"])[0].argsort(kind="stable")]
    return groupby(table.itertuples(index=False), attrgetter("dialogue_id"))


def task_turns(corpus: Corpus) -> pd.DataFrame:
    """Without the messages spent on a rating, which would make rated dialogues longer and hide how they ended."""
    return corpus.turns[~corpus.turns["of_rating"]] if "of_rating" in corpus.turns else corpus.turns


def places(corpus: Corpus) -> pd.Series:
    """Each dialogue's number in the whole log, by its start. No filter changes it."""
    if corpus._added.places is not None:
        return corpus._added.places
    return corpus.dialogues.set_index("dialogue_id")["started_at"].astype(float).fillna(0).rank(method="first")


def narrowed(corpus: Corpus, keep: pd.Series, what: str, reason: str) -> Corpus:
    """The dialogues for which `keep` is true, with the step counted."""
    ids = corpus.dialogues.loc[keep.to_numpy(bool), "dialogue_id"]
    step = Step(f"dialogues {what}", len(ids), len(keep) - len(ids), reason)
    tables = {name: getattr(corpus, name) for name in _COLUMNS}
    return replace(
        corpus,
        **{name: table[table["dialogue_id"].isin(ids)].reset_index(drop=True) for name, table in tables.items()},
        steps=(*corpus.steps, step),
        _added=replace(corpus._added, places=places(corpus)),
        _reading=replace(corpus._reading, silent_senders=0, unanswered_messages=0),
    )
