"""Each dialogue's success, costs and satisfaction."""

from __future__ import annotations

from collections.abc import Collection

import pandas as pd

from evaluation.corpus import DIALOGUE_COLUMNS, Corpus
from evaluation.errors import InputError
from evaluation.study.terms import TAGS

USER_COLUMNS = ("user_id", "user", "participant_id", "participant")
LONGEST_PAUSE = 30 * 60
ENOUGH_QUESTIONNAIRES = 30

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
}
# The other costs mostly measure length over again, and would only blur these weights.
USUAL_FACTORS = ("success", "user_turns", "mean_user_words", "mean_system_words", "repairs", "fallbacks")


def factor_table(corpus: Corpus) -> pd.DataFrame:
    """A row a dialogue, a column for each factor that the log can give. Figures that came with ratings follow."""
    dialogues = corpus.dialogues.set_index("dialogue_id")
    table = pd.concat([_success(corpus.tasks), _costs(corpus.turns)], axis="columns").reindex(dialogues.index)
    table = table.astype(float).dropna(axis="columns", how="all")
    rated = dialogues.drop(columns=DIALOGUE_COLUMNS[1:]).select_dtypes("number")
    return table.join(rated[rated.columns.difference(table.columns)])


def _success(tasks: pd.DataFrame) -> pd.Series:
    """The mean over a dialogue's tasks. Where the book can speak for a dialogue, it alone does."""
    from_book = tasks["source"] == "book"
    counted = tasks[from_book | ~tasks["dialogue_id"].isin(tasks.loc[from_book, "dialogue_id"])]
    return counted["success"].astype(float).groupby(counted["dialogue_id"]).mean().rename("success")


def _costs(turns: pd.DataFrame) -> pd.DataFrame:
    dialogue = turns["dialogue_id"]
    words = turns["text"].map(lambda text: len(text.split())).astype(float)
    costs = {}
    for speaker in ("user", "system"):
        spoke = turns["speaker"] == speaker
        costs[f"{speaker}_turns"] = spoke.groupby(dialogue).sum()
        costs[f"mean_{speaker}_words"] = words.where(spoke).groupby(dialogue).mean()
    # Someone who comes back after lunch has not spent lunch in the chat.
    gaps = turns["at"].astype(float).groupby(dialogue).diff()
    costs["duration"] = gaps.mask(gaps > LONGEST_PAUSE, 0).groupby(dialogue).sum(min_count=1)
    costs["mean_delay"] = turns["delay"].astype(float).groupby(dialogue).mean()
    tagged = turns["tags"].dropna()
    for tag in TAGS:
        costs[f"{tag}s"] = pd.Series([tag in tags for tags in tagged], tagged.index, float).groupby(dialogue).sum()
    return pd.DataFrame(costs)


def choose_instrument(corpus: Corpus, wanted: str | None = None) -> str | None:
    """The one instrument that stands for satisfaction, since scores on different scales can't be pooled.

    A questionnaire is steadier than one tap, so it is taken once it has enough answers or as many as the tap.
    """
    counts = corpus.answers["instrument"].value_counts().sort_index(ascending=False)
    if wanted is not None:
        if wanted.lower() not in counts.index:
            held = ", ".join(counts.index) or "none"
            raise InputError(f'No dialogue has a score for "{wanted}". The log has scores for: {held}.')
        return wanted.lower()
    questionnaires = counts.drop("rating", errors="ignore")
    if len(questionnaires) and questionnaires.max() >= min(ENOUGH_QUESTIONNAIRES, counts.get("rating", 0)):
        return str(questionnaires.idxmax())
    return "rating" if len(counts) else None


def scores(corpus: Corpus, instrument: str | None) -> pd.Series:
    """Each dialogue's score on one instrument, NaN where it wasn't rated."""
    answers = corpus.answers[corpus.answers["instrument"] == instrument]
    return answers.set_index("dialogue_id")["score"].astype(float).reindex(corpus.dialogues["dialogue_id"])


def people(users: pd.Series) -> pd.Series:
    """A number for each person. A dialogue with no user id counts as a person of its own."""
    codes = pd.Series(pd.factorize(users)[0], users.index)
    unknown = codes < 0
    codes[unknown] = range(len(codes), len(codes) + int(unknown.sum()))
    return codes


def people_in(table: pd.DataFrame, *, besides: Collection[str] = ()) -> pd.Series:
    """`people` by the table's first column of users that has no other job. With none, each row is a person."""
    column = next((column for column in USER_COLUMNS if column in table and column not in besides), None)
    return people(table[column]) if column else pd.Series(range(len(table)), table.index)
