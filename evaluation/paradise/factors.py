"""Each dialogue's success and costs, and which of them a model tries unasked."""

from __future__ import annotations

import re

import numpy as np
import pandas as pd

from evaluation.corpus import DIALOGUE_COLUMNS, Corpus, task_turns
from evaluation.paradise.costs import LOW_CONFIDENCE, OF_STUDIES, cost_table, own_costs
from evaluation.paradise.keys import dialogue_kappas
from evaluation.paradise.regression import least_squares, r_squared, standardise

ROWS_A_FACTOR = 10
# At an R² near .4, as published studies have, so many give about 80% power to show that a model predicts.
ROWS_TO_PREDICT = 100
HIGHEST_VIF = 5
OF_SPEECH = {
    "spoken_turns": "the number of messages that the user spoke",
    "speech_confidence": "the speech recogniser's confidence",
    "speech_doubt": "the speech recogniser's doubt over the chat",
}
MEANINGS = {
    "success": "task success",
    "kappa": "task success (kappa)",
    "user_turns": "the number of messages that the user sent",
    "system_turns": "the number of messages that the bot sent",
    "mean_user_words": "the length of the user's messages",
    "mean_system_words": "the length of the bot's messages",
    "duration": "the chat's duration",
    "mean_delay": "the wait for each reply",
    "repairs": "the number of corrections",
    "reprompts": "the number of questions that the bot had to ask again",
    "fallbacks": "the number of messages that the bot could do nothing with",
    "helps": "the number of requests for help",
    "digressions": "the number of asides in the middle of a task",
    "repeats": "the number of times that the user said the same again",
    "low_confidence": "the number of messages that the bot was unsure of",
    "mishearings": "the number of messages that the bot was made to mishear",
    "lost_replies": "the number of messages that the bot was too slow for, or down for",
    **OF_SPEECH,
}
USUAL_FACTORS = ("success", "user_turns", "mean_user_words", "mean_system_words", "repairs", "fallbacks")
# These join in this order, as far as there are ratings for them. The bot's turns only measure length over again.
FURTHER_FACTORS = (
    "speech_doubt", "mean_delay", "reprompts", "repeats", "low_confidence", "helps", "digressions", "duration",
)  # fmt: skip
# Times that vary by less are the machine's jitter, which no user feels.
NOTICEABLE_SECONDS = {"mean_delay": 0.25, "duration": 5.0}
SUCCESS_NAME = re.compile(r"success|kappa|complet")


def factor_table(corpus: Corpus) -> pd.DataFrame:
    """A row a dialogue, a column for each factor that the log can give. Figures that came with ratings follow."""
    dialogues, added = corpus.dialogues.set_index("dialogue_id"), corpus._added
    costs = cost_table(task_turns(corpus), low_confidence(corpus))
    parts = [success_of(corpus.tasks).to_frame()]
    if (keys := keys_of(corpus)) is not None:
        parts.append(dialogue_kappas(keys).to_frame())
    parts += [costs] if added.costs is None else [costs.drop(columns=added.costs.columns, errors="ignore"), added.costs]
    table = pd.concat([part.reindex(dialogues.index) for part in parts], axis="columns")
    table = table.astype(float).dropna(axis="columns", how="all")
    rated = dialogues.drop(columns=DIALOGUE_COLUMNS[1:]).select_dtypes("number")
    return table.join(rated[rated.columns.difference(table.columns)])


def low_confidence(corpus: Corpus) -> float:
    return corpus._added.rules.low_confidence if corpus._added.rules else LOW_CONFIDENCE


def keys_of(corpus: Corpus) -> pd.DataFrame | None:
    keys = corpus._added.keys
    return None if keys is None else keys[keys["dialogue_id"].isin(corpus.dialogues["dialogue_id"])]


def success_of(tasks: pd.DataFrame) -> pd.Series:
    """The mean over a dialogue's tasks. Where the book can speak for a dialogue, it alone does."""
    from_book = tasks["source"] == "book"
    counted = tasks[from_book | ~tasks["dialogue_id"].isin(tasks.loc[from_book, "dialogue_id"])]
    return counted["success"].astype(float).groupby(counted["dialogue_id"]).mean().rename("success")


def usual_factors(corpus: Corpus, rated: pd.DataFrame) -> list[str]:
    """`rated` holds the rated rows of the factor table. The choice never looks at the ratings themselves."""
    rules = corpus._added.rules
    factors = [f for f in USUAL_FACTORS if f in rated or corpus.dialogues.empty] + list(rules.costs if rules else ())
    factors += [factor for factor in (*_varied(corpus), *own_costs(corpus.turns)) if factor in rated]
    by_keys = not rules.success and (corpus.tasks["source"] == "rule").all() if rules else corpus._added.study
    if by_keys and "kappa" in rated:
        factors = ["kappa" if factor == "success" else factor for factor in factors]
    rows = rated.reindex(columns=list(dict.fromkeys(factors))).dropna()
    factors, varying = list(rows.columns), list(rows.columns[rows.nunique() > 1])
    for factor in FURTHER_FACTORS:
        has_room = len(varying) < len(rows) // ROWS_A_FACTOR
        if has_room and factor in rated and factor not in (*factors, *corpus.dialogues):
            values = rated.loc[rows.index, [*varying, factor]].to_numpy(float)
            # A gap makes the deviation NaN, so a factor that would cost the fit a row stays out.
            if values[:, -1].std() >= NOTICEABLE_SECONDS.get(factor, 0) and _adds_something(values):
                factors, varying = [*factors, factor], [*varying, factor]
    return factors


def _varied(corpus: Corpus) -> list[str]:
    """What a study's arms were made to differ in is tried however few the ratings."""
    arms = corpus._added.study.plan.arms if corpus._added.study else ()
    waits_differ = len({arm.delay for arm in arms}) > 1 or any(arm.remote for arm in arms)
    return ["mean_delay"] * waits_differ + list(OF_STUDIES.values()) * bool(arms)


def _adds_something(values: np.ndarray) -> bool:
    """Whether the last column varies in enough rows to have a weight, and is not the others over again."""
    if len(values) - np.unique(values[:, -1], return_counts=True)[1].max() < ROWS_A_FACTOR:
        return False
    z = standardise(values)
    return r_squared(z[:, -1], z[:, :-1] @ least_squares(z[:, :-1], z[:, -1])) < 1 - 1 / HIGHEST_VIF
