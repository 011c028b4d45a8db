"""X, the reactions that users gave to single replies."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pandas as pd

from evaluation.estimates import Estimate, estimate_rate

VALUES = {"like": 1.0, "dislike": -1.0, "funny": 1.0, "baffled": -1.0}


@dataclass(frozen=True, eq=False)
class Reactions:
    """counts: of each reaction. share: of the replies that got any. means: X, for each dialogue that has one."""

    counts: dict[str, int]
    share: Estimate
    means: pd.Series


def reactions_in(turns: pd.DataFrame, users: pd.Series) -> Reactions:
    """A reply is all that the bot says before the user writes again, and its first reaction counts."""
    from_bot = turns["speaker"] != "user"
    dialogues = pd.factorize(turns["dialogue_id"])[0]
    opens = from_bot & ~from_bot.groupby(dialogues).shift(fill_value=False).astype(bool)
    replies = turns.loc[opens, "dialogue_id"]
    given = pd.Series(dtype=object)
    if "reaction" in turns:
        reply = pd.Series(np.where(opens, opens.cumsum() - 1, -1), turns.index).groupby(dialogues).cummax()
        marked = from_bot & turns["reaction"].isin(list(VALUES))
        given = turns.loc[marked, "reaction"].astype(object).groupby(reply[marked]).first()
    places = given.index.to_numpy(int)
    got = np.zeros(len(replies))
    got[places] = 1
    return Reactions(
        {reaction: int((given == reaction).sum()) for reaction in VALUES},
        estimate_rate(pd.Series(got), pd.Series(users.reindex(replies).to_numpy())),
        given.map(VALUES).astype(float).groupby(replies.iloc[places].to_numpy()).mean(),
    )


def estimate_explicit(values: pd.Series, users: pd.Series) -> Estimate:
    """Wilson's interval, stretched over -1 to 1. A t interval would have no width after three likes."""
    share = estimate_rate((values + 1) / 2, users)
    return Estimate(share.n, *(None if x is None else 2 * x - 1 for x in (share.value, share.low, share.high)))
