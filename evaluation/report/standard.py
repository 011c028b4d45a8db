"""The parameters of Fraser's (1997) standard report that a log can measure."""

from __future__ import annotations

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.estimates import Estimate, estimate_mean, estimate_share

StandardReport = dict[str, int | Estimate | None]


def standard_report(corpus: Corpus, factors: pd.DataFrame, users: pd.Series) -> StandardReport:
    """None marks a parameter that this log doesn't record."""
    turns, tasks = corpus.turns, corpus.tasks.dropna(subset=["outcome"])
    # Fraser's turn is everything that one side says before the other speaks.
    takes_turn = turns["speaker"] != turns.groupby("dialogue_id")["speaker"].shift()
    all_met = tasks.groupby("dialogue_id")["success"].min()
    delays = turns["delay"].dropna()
    identified = corpus.dialogues["user_id"].dropna()
    return {
        "users": int(identified.nunique()) or None,
        "dialogues": len(corpus.dialogues),
        "tasks": len(tasks) or None,
        "turns_per_dialogue": estimate_mean(takes_turn.groupby(turns["dialogue_id"]).sum(), users),
        "dialogue_duration": estimate_mean(factors["duration"], users) if "duration" in factors else None,
        "turn_delay": estimate_mean(delays, turns["dialogue_id"].map(users)) if len(delays) else None,
        "dialogue_success_rate": estimate_share(int(all_met.sum()), len(all_met)) if len(tasks) else None,
        "task_success_rate": estimate_share(int(tasks["success"].sum()), len(tasks)) if len(tasks) else None,
    }
