"""The tables that every export has, and the same dialogues as records for training."""

from __future__ import annotations

import json
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.export.hiding import Hider, once, parsed
from evaluation.export.pseudonyms import Pseudonyms
from evaluation.export.rewards import PARTS, TOTAL, exchange_numbers
from evaluation.live.engagement import WEIGHTS
from evaluation.paradise.costs import own_costs
from evaluation.paradise.factors import MEANINGS, factor_table
from evaluation.paradise.ratings import scores
from evaluation.report.as_json import plain
from evaluation.study.terms import CRASHED, MESSAGE_MARKS, MISHEARD, REPLY_MARKS, TAGS, UNSTATED

LISTS = ("tags", "attributes", "repaired")
AS_LOGGED = ("confidence", "response", "reaction", "spoken", MISHEARD, CRASHED, *MESSAGE_MARKS, *REPLY_MARKS)
REWARDS = {part: f"reward_{part}" for part in PARTS} | {TOTAL: "reward"}
IN_TURNS = (
    "user_turns", "system_turns", "mean_user_words", "mean_system_words", "repeats", "low_confidence",
    *(f"{tag}s" for tag in TAGS),
)  # fmt: skip
OF_A_RECORD = ("dialogue_id", "user_id", "origin", "arm", "card", "goal", "success", "satisfaction")


def turn_table(
    corpus: Corpus, labels: pd.DataFrame, rewards: pd.DataFrame, hider: Hider, names: Pseudonyms
) -> pd.DataFrame:
    """A reward is on its turn's first message, or on the user's where the reply was lost."""
    turns, ids = corpus.turns, corpus.turns["dialogue_id"]
    at, exchange = turns["at"].astype(float), exchange_numbers(turns)
    rows = list(zip(ids, turns["text"].fillna(""), turns["payload"], turns["intent"], strict=True))
    table = pd.DataFrame(
        {
            "dialogue_id": ids.map(names.dialogues),
            "turn": ids.groupby(ids).cumcount() + 1,
            "exchange": exchange,
            "speaker": turns["speaker"],
            "text": [hider.text(text, dialogue) for dialogue, text, *_ in rows],
            "payload": [_payload(hider, payload, dialogue) for dialogue, _, payload, _ in rows],
            "seconds": (at - at.groupby(ids).transform("min")).round(1),
            "delay": turns["delay"].astype(float).round(3),
            # Rasa takes whatever is typed after a slash for the intent.
            "intent": [hider.text(i, d) if isinstance(i, str) and t.startswith("/") else i for d, t, _, i in rows],
            **{name: turns[name].map("; ".join, na_action="ignore") for name in LISTS},
            **{name: turns[name] for name in AS_LOGGED if name in turns},
            **{name: labels[name].astype(float) for name in (*WEIGHTS, "sentiment")},
        },
        turns.index,
    )
    places = pd.DataFrame({"dialogue_id": ids, "exchange": exchange})
    from_bot_first = places.loc[(turns["speaker"] == "user").sort_values(kind="stable").index].drop_duplicates()
    table = table.join(from_bot_first.join(rewards.rename(columns=REWARDS), on=list(places))[list(REWARDS.values())])
    table = table.astype({name: float for name in table if table[name].dtype == bool})
    return table.dropna(axis="columns", how="all").sort_values(["dialogue_id", "turn"])


def _payload(hider: Hider, payload: object, dialogue: str) -> str | None:
    if not isinstance(payload, str):
        return None
    return json.dumps(hider.value("payload", parsed(payload), dialogue), ensure_ascii=False)


def rating_table(
    corpus: Corpus, chats: pd.DataFrame, instrument: str | None, hider: Hider, names: Pseudonyms
) -> pd.DataFrame:
    """With each factor that `turns.csv` can't give back. Columns that came with a log's ratings may hold anything."""
    dialogues, factors = corpus.dialogues.set_index("dialogue_id"), factor_table(corpus)
    others = sorted(set(corpus.answers["instrument"]) - {instrument})
    table = pd.DataFrame(
        {
            "dialogue_id": dialogues.index.map(names.dialogues),
            "user_id": dialogues["user_id"].map(names.people),
            "origin": dialogues["origin"].where(dialogues["origin"] != UNSTATED),
            **{name: dialogues[name] for name in ("channel", "model", "arm", "card") if name in dialogues},
            "position": chats["position"] + 1,
            "goal": pd.Series(
                {d: once(hider.text(goal, d)) for d, goal in chats["goal"].dropna().items()}, dtype=object
            ),
            "satisfaction": scores(corpus, instrument),
            **{f"score_{other}": scores(corpus, other) for other in others},
            "success": factors.get("success"),
            **{name: factors[name] for name in factors if name in MEANINGS and name not in ("success", *IN_TURNS)},
            **{name: factors[name] for name in own_costs(corpus.turns) if name in factors},
        },
        dialogues.index,
    )
    kept = [name for name in table if name == "satisfaction" or table[name].notna().any()]
    return table[kept].reset_index(drop=True).sort_values("dialogue_id")


def training_records(turns: pd.DataFrame, ratings: pd.DataFrame) -> Iterator[dict[str, Any]]:
    """From the two tables as they are exported, so that nothing can be masked in one and not in the other."""
    about = {row["dialogue_id"]: row for row in plain(ratings.reindex(columns=OF_A_RECORD))}
    rows = (dict(zip(turns.columns, map(plain, row), strict=True)) for row in turns.itertuples(index=False))
    for dialogue, messages in groupby(rows, itemgetter("dialogue_id")):
        exchanges = [_exchange(list(some)) for _, some in groupby(messages, itemgetter("exchange"))]
        yield about[dialogue] | {"exchanges": exchanges}


def _exchange(messages: list[dict[str, Any]]) -> dict[str, Any]:
    replies = [message for message in messages if message["speaker"] != "user"]
    first = (replies or messages)[0]
    reward = {part: first.get(column) for part, column in REWARDS.items()}
    return {
        "user": once(messages[0]["text"]) if messages[0]["speaker"] == "user" else None,
        "bot": [{"text": once(one["text"]), "payload": json.loads(one.get("payload") or "null")} for one in replies],
        "reward": reward if reward[TOTAL] is not None else None,
    }
