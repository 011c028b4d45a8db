"""What only a study has: its plan, its participants, their answers item by item, and the task cards' keys."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

import pandas as pd

from evaluation.export.hiding import Hider
from evaluation.export.pseudonyms import Pseudonyms
from evaluation.paradise.keys import correct
from evaluation.study.record import StudyRecord
from evaluation.study.verdict import counted_in_order


def plan_of(study: StudyRecord, origin: str) -> dict[str, Any]:
    amendments = [{name: change[name] for name in ("from", "to", "joined")} for change in study.amendments]
    return asdict(study.plan) | {"amendments": amendments, "erased": study.erased.get(origin, {})}


def participant_table(study: StudyRecord, chats: pd.DataFrame, outcomes: pd.Series, names: Pseudonyms) -> pd.DataFrame:
    """`chats` has each that was assigned, by its id, and `outcomes` the plan's measure for each that was had."""
    plan, had = study.plan, chats.index.isin(list(names.dialogues))
    chats = chats.assign(had=had, finished=chats["finished_at"].notna(), outcome=outcomes.reindex(chats.index))
    is_asked = chats["position"] < plan.chats
    people = chats[is_asked].groupby("participant", sort=False)
    table = pd.DataFrame(
        {
            "arms": people["arm"].agg(lambda arms: "; ".join(dict.fromkeys(arms))),
            "chats_had": people["had"].sum(),
            "chats_finished": people["finished"].sum(),
            "returns": (chats["had"] & ~is_asked).groupby(chats["participant"]).sum(),
        }
    )
    status = pd.Series("dropped_out", table.index).mask(table["chats_had"] == 0, "never_started")
    table = table.assign(
        status=status.mask(table["chats_finished"] == plan.chats, "finished"),
        in_planned_sample=table.index.isin(counted_in_order(chats[is_asked])[: plan.participants]).astype(int),
    )
    return table.rename(index=names.people).rename_axis("user_id").sort_index().reset_index()


def answer_table(study: StudyRecord, names: Pseudonyms) -> pd.DataFrame:
    rows = [
        (names.dialogues[dialogue], instrument, wording, item, answer)
        for dialogue, instrument, wording, answers in study.forms.itertuples(index=False)
        if dialogue in names.dialogues
        for item, answer in enumerate(answers, 1)
    ]
    table = pd.DataFrame(rows, columns=["dialogue_id", "instrument", "wording", "item", "answer"])
    return table.sort_values(["dialogue_id", "instrument", "item"])


def key_table(keys: pd.DataFrame, hider: Hider, names: Pseudonyms) -> pd.DataFrame:
    """`correct` is settled before masking, which makes all names alike."""
    rows = [
        (names.dialogues[d], name, hider.value(name, key, d), hider.value(name, observed, d), int(right))
        for (d, name, key, observed), right in zip(keys.itertuples(index=False), correct(keys), strict=True)
    ]
    table = pd.DataFrame(rows, columns=["dialogue_id", "attribute", "key", "observed", "correct"], dtype=object)
    return table.sort_values("dialogue_id", kind="stable")
