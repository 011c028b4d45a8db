"""The further columns of a home's turns. Each is there only if some turn has a value for it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import pandas as pd

from evaluation.study.terms import CRASHED, MESSAGE_MARKS, MISHEARD, OWN_COST, REPLY_MARKS, costs_in


def with_particulars(turns: pd.DataFrame, exchanges: Sequence[Any]) -> pd.DataFrame:
    """`exchanges` has one for each of the user's messages, in their order."""
    messages = turns.index[turns["speaker"] == "user"]
    answered = [exchange for exchange in exchanges if exchange.messages]
    replies = messages[[bool(exchange.messages) for exchange in exchanges]] + 1 if exchanges else messages
    columns = {}

    def flags(values: list[bool]) -> pd.Series:
        return pd.Series(values, messages, bool).reindex(turns.index, fill_value=False)

    if any(exchange.spoken for exchange in exchanges):
        columns["spoken"] = flags([bool(exchange.spoken) for exchange in exchanges])
        columns["speech_confidence"] = pd.Series([e.speech_confidence for e in exchanges], messages, float)
    for tag in (MISHEARD, CRASHED):
        if any(tagged := [tag in exchange.tags for exchange in exchanges]):
            columns[tag] = flags(tagged)
    costs = [costs_in(exchange.tags) for exchange in exchanges]
    for name in sorted({name for counted in costs for name in counted}):
        columns[OWN_COST + name] = pd.Series([counted.get(name, 0) for counted in costs], messages, float)
    for names, rows, index in ((MESSAGE_MARKS, exchanges, messages), (("reaction", *REPLY_MARKS), answered, replies)):
        for name in names:
            if any(getattr(row, name) is not None for row in rows):
                kind = object if name == "reaction" else float
                columns[name] = pd.Series([getattr(row, name) for row in rows], index, kind)
    return turns.assign(**columns) if columns else turns
