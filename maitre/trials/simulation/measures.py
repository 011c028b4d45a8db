"""Success and costs: a row for each guest, and figures over them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from evaluation.errors import NotEnoughData
from evaluation.estimates import FEWEST_FOR_AN_ESTIMATE, Estimate, estimate_mean, estimate_rate
from evaluation.paradise.keys import ALL, dialogue_kappas, keyed_kappa
from evaluation.pass_k import pass_k
from maitre.trials.simulation.playing import Chat
from maitre.trials.simulation.running import TRIALS

# One of these is a fault, however many guests were served without it.
FAULTS = ("wrong_writes", "wrong_answers", "crashes")
SETBACKS = ("misunderstandings", "wrong_read_backs", "needless_questions", "unanswered_questions")
COSTS = ("user_turns", *SETBACKS)


@dataclass(frozen=True)
class Measures:
    """Intervals take the guests who share a goal as one cluster."""

    dialogues: int
    goals: int
    success: Estimate
    kappa: Estimate
    pass_k: dict[str, Estimate]
    costs: dict[str, Estimate]
    faults: dict[str, int]


def guest_table(chats: Sequence[Chat]) -> pd.DataFrame:
    rows = []
    for chat in chats:
        counts = Counter(setback.kind for setback in chat.setbacks)
        rows.append(
            {
                "guest": chat.sender,
                "goal": chat.goal.number,
                "trial": chat.trial,
                "manner": chat.goal.manner,
                "errand": chat.goal.errand,
                "success": int(chat.success),
                "user_turns": len(chat.lines),
                **{kind: counts[kind] for kind in (*SETBACKS, *FAULTS)},
                "cause": "" if chat.success else cause_of_failure(chat),
            }
        )
    table = pd.DataFrame(rows)
    return table.assign(kappa=table["guest"].map(dialogue_kappas(_pairs(chats))).astype(float))


def measure(chats: Sequence[Chat]) -> Measures:
    table = guest_table(chats)
    goals = table["goal"]
    enough = goals.nunique() >= FEWEST_FOR_AN_ESTIMATE
    too_few = Estimate(len(table))
    return Measures(
        dialogues=len(table),
        goals=goals.nunique(),
        success=estimate_rate(table["success"], goals) if enough else too_few,
        kappa=_kappa(chats) if enough else too_few,
        pass_k={str(k): pass_k(table["success"], goals, k) for k in range(1, TRIALS + 1)},
        costs={cost: estimate_mean(table[cost], goals).within(0) if enough else too_few for cost in COSTS},
        faults={fault: int(table[fault].sum()) for fault in FAULTS},
    )


def cause_of_failure(chat: Chat) -> str:
    """A wrong write, else what the bot did wrong most often."""
    causes = [setback.cause for setback in chat.setbacks if setback.kind == "wrong_writes"]
    causes = causes or [setback.cause for setback in chat.setbacks]
    if causes:
        return max(causes, key=causes.count)
    return "never came to an end" if chat.gave_up else "said that it was done, but wrote nothing"


def _pairs(chats: Sequence[Chat]) -> pd.DataFrame:
    rows = [(chat.sender, name, key, chat.observed[name]) for chat in chats for name, key in chat.key.items()]
    return pd.DataFrame(rows, columns=["dialogue_id", "attribute", "key", "observed"], dtype=object)


def _kappa(chats: Sequence[Chat]) -> Estimate:
    try:
        found = keyed_kappa(_pairs(chats), pd.Series({chat.sender: chat.goal.number for chat in chats}))
    except NotEnoughData:
        return Estimate(len(chats))
    return Estimate(len(chats), *(float(found.attributes.at[ALL, name]) for name in ("kappa", "low", "high")))
