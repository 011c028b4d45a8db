"""Tell a factor that was logged from one that people rated."""

from __future__ import annotations

import re

import numpy as np
import pandas as pd

from evaluation.corpus import Corpus
from evaluation.paradise.factors import MEANINGS, SUCCESS_NAME

RATED_SOURCES = ("ratings", "coder", "self-report")
OF_EVERY_LOG = ["user_turns", "system_turns", "mean_user_words", "mean_system_words"]
COST_NAME = re.compile(
    r"turn|word|utterance|message|duration|time|second|minute|delay|latenc|wait|length|repair|prompt|fallback|"
    r"help(?!ful)|repeat|error|reject|barge|cancel|cost|count|(^|_)(n|num|number|wer|asr|nlu|ms)(_|$)"
)
RATING_NAME = re.compile(
    r"satisf|rating|rater|likert|understand|interest|engag|consisten|prefer|natural|coheren|relevan|efficien|useful|"
    r"quality|enjoy|trust|helpful|similar|recommend|overall|impression|fluen|usab|friendl|frustrat|perceived|"
    r"^(predicted|performance|outside)$|"
    r"(^|_)(sus|cuq|ueq|umux|tlx|nps|csat|ease|stars|rated|(q|item|question)_?\d+)(_|\d|$)|^score$"
)
LONGEST_SCALE = 7


def rated_factors(corpus: Corpus) -> list[str]:
    """What came with the ratings is rated, unless it is a cost or a success that the log gives too."""
    success = corpus.tasks["source"].isin(RATED_SOURCES).any() or corpus.tasks.empty
    return [column for column in corpus.dialogues if column not in MEANINGS] + ["success"] * bool(success)


def logged_factors(corpus: Corpus, table: pd.DataFrame) -> list[str]:
    """The columns of its `factor_table` that a dialogue has whether or not anyone rated it."""
    dialogues, rated = corpus.dialogues, rated_factors(corpus)
    rated += ["kappa"] * bool(corpus.tasks["source"].isin(RATED_SOURCES).any())
    # A cost that came in the table of ratings stands in the factor table only where the log can't give it.
    rated += [
        name
        for name in table.columns.intersection(dialogues.select_dtypes("number").columns).difference(OF_EVERY_LOG)
        if np.array_equal(table[name].to_numpy(float), dialogues[name].to_numpy(float), equal_nan=True)
    ]
    return [name for name in table if name not in rated]


def looks_rated(name: str, values: pd.Series) -> bool:
    """For a table that doesn't say. A count mostly starts at 0, and a rating scale at 1."""
    name, values = str(name).casefold(), values.dropna()
    on_a_scale = (
        values.between(1, LONGEST_SCALE).all() and values.nunique() > 2 and (values * 12 % 1 < 0.1).mean() > 0.8
    )
    if SUCCESS_NAME.search(name):
        return bool(on_a_scale or RATING_NAME.search(name))
    if RATING_NAME.search(name):
        return "rating" in name or not COST_NAME.search(name)
    return bool(on_a_scale and not COST_NAME.search(name))
