"""The reward for each of the bot's turns, which is all that it says between two messages of the user's."""

from __future__ import annotations

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.live.engagement import WEIGHTS
from evaluation.live.explicit import VALUES
from evaluation.paradise.factors import success_of
from evaluation.paradise.ratings import scores
from evaluation.questionnaires.instruments import INSTRUMENTS
from evaluation.study.terms import CRASHED

IMPLICIT = {label: weight / max(map(abs, WEIGHTS.values())) for label, weight in WEIGHTS.items()}
PARTS = {
    "reaction": f"The user's reaction to this reply: {', '.join(f'{name} {x:g}' for name, x in VALUES.items())}",
    "implicit": "The labels on the user's next message, added up: "
    f"{', '.join(f'{label} {x:g}' for label, x in IMPLICIT.items())}. With no label it is 0",
    "success": "On the last turn only: -1 where the task failed, 1 where it succeeded, and between for several tasks",
    "rating": "On the last turn only: the satisfaction score, from -1 at the foot of its scale to 1 at the top",
}
TOTAL = "total"


def exchange_numbers(turns: pd.DataFrame) -> pd.Series:
    """How many messages the user has sent, up to and including each row."""
    return (turns["speaker"] == "user").groupby(turns["dialogue_id"]).cumsum()


def reward_table(corpus: Corpus, labels: pd.DataFrame, instrument: str | None) -> pd.DataFrame:
    """A row for each turn of the bot's, by `dialogue_id` and `exchange`. A reply that was lost is a turn too.

    `labels` is the corpus's `exchange_table`. A part that nothing speaks for is missing, and adds nothing.
    """
    turns = corpus.turns.assign(exchange=exchange_numbers(corpus.turns))
    key, lost = ["dialogue_id", "exchange"], turns.get(CRASHED, False)
    replies = turns[(turns["speaker"] != "user") | lost]
    reactions = replies["reaction"].map(VALUES) if "reaction" in turns else float("nan")
    table = replies[key].assign(reaction=reactions).astype({"reaction": float}).groupby(key).first()

    implicit = sum(labels[label].astype(float) * weight for label, weight in IMPLICIT.items())
    answered = turns.loc[labels.index, key].assign(exchange=lambda rows: rows["exchange"] - 1, implicit=implicit)
    table["implicit"] = answered.set_index(key)["implicit"].reindex(table.index).clip(-1, 1)

    dialogues = table.index.get_level_values("dialogue_id")
    low, high = scale_of(corpus, instrument)
    success, rating = success_of(corpus.tasks), (scores(corpus, instrument) - low) / (high - low or float("nan"))
    for part, share in (("success", success.where(success.between(0, 1))), ("rating", rating)):
        table[part] = (2 * share.reindex(dialogues) - 1).where(~dialogues.duplicated(keep="last")).to_numpy(float)
    table = table.round(4)
    return table.assign(**{TOTAL: table.sum(axis="columns").round(4)})


def scale_of(corpus: Corpus, instrument: str | None) -> tuple[float, float]:
    """Where the log doesn't name its instrument, the lowest and highest scores in it."""
    if known := INSTRUMENTS.get((instrument or "").removesuffix("_reversed")):
        return known.score_range
    given = scores(corpus, instrument)
    return given.min(), given.max()
