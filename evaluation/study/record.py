"""A study as a home records it, and the part of a corpus that belongs to it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from evaluation.corpus import Corpus, narrowed
from evaluation.errors import InputError
from evaluation.questionnaires.instruments import INSTRUMENTS
from evaluation.study.plan import Plan
from evaluation.study.terms import NO_STUDY

CHAT_COLUMNS = ["dialogue_id", "participant", "origin", "position", "arm", "card", "goal", "finished_at"]
FORM_COLUMNS = ["dialogue_id", "instrument", "wording", "answers"]
STUDY_COLUMNS = ["study", "arm", "card"]
UNSHARED = "A remote bot logs only text, so corrections, fallbacks and confidences are left out for every arm."


@dataclass(frozen=True, eq=False)
class StudyRecord:
    """chats: a row for each that was assigned, had or not. `participant` is the dialogues' `user_id`.

    forms: the answers behind each score, item by item.
    amendments: each change of the planned sample: `at`, `from`, `to`, and how many had `joined`.
    erased: by origin and first arm, how many participants have been forgotten.
    """

    plan: Plan
    started_at: float
    chats: pd.DataFrame
    forms: pd.DataFrame
    amendments: list[dict[str, Any]]
    erased: dict[str, dict[str, int]]

    @property
    def instrument(self) -> str:
        """The questionnaire's name among a corpus's answers."""
        return INSTRUMENTS[self.plan.questionnaire].rising_name


def choose_study(corpus: Corpus, name: str | None) -> Corpus:
    """Once a corpus is of one study or of none, it stays so."""
    studies = {study.plan.name: study for study in corpus._added.studies}
    if name not in (None, NO_STUDY, *studies):
        held = f"Choose from {', '.join([*studies, NO_STUDY])}." if studies else "It holds none."
        raise InputError(f'The log holds no study "{name}". {held}')
    if not studies or (corpus._added.study and name != NO_STUDY):
        return corpus
    joined = [study.plan.name for study in studies.values() if len(study.chats)]
    chosen = name or (joined[-1] if joined else NO_STUDY)
    belongs = corpus.dialogues["study"].fillna(NO_STUDY)
    notes = [
        f"Left out: {count} of the dialogues, {_place(other)}. Choose those with --study {other}."
        for other, count in belongs[belongs != chosen].value_counts().items()
    ]
    corpus = narrowed(corpus, belongs == chosen, _place(chosen), "not pooled with these") if notes else corpus
    corpus = replace(corpus, notes=(*corpus.notes, *notes))
    if chosen == NO_STUDY:
        added = replace(corpus._added, studies=(), study=None)
        return replace(corpus, dialogues=corpus.dialogues.drop(columns=STUDY_COLUMNS), _added=added)
    study = studies[chosen]
    added = replace(
        corpus._added, studies=(study,), study=study, instrument=corpus._added.instrument or study.instrument
    )
    return _alike_for_every_arm(replace(corpus, _added=added), study.plan)


def _place(name: str) -> str:
    return "outside any study" if name == NO_STUDY else f'of the study "{name}"'


def _alike_for_every_arm(corpus: Corpus, plan: Plan) -> Corpus:
    """A cost that only one arm can show would count against it."""
    if not any(arm.remote for arm in plan.arms):
        return corpus
    turns = corpus.turns.assign(tags=None, confidence=float("nan"), attributes=None, repaired=None)
    return replace(corpus, turns=turns, notes=(*corpus.notes, UNSHARED))
