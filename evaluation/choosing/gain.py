"""What other offsets would have earned, from a log in which they were not in force."""

from __future__ import annotations

import math
from collections.abc import Mapping

import numpy as np
import pandas as pd

from evaluation.choosing.close_calls import CloseCalls, in_columns
from evaluation.estimates import Z_95, Estimate, estimate_mean


def estimate_gain(
    calls: CloseCalls, predicted: np.ndarray, *, new: Mapping[str, float], old: Mapping[str, float]
) -> Estimate:
    """The reward that `new` adds to a close call in which no lot is drawn. The estimate is doubly robust.

    Neither `new` nor the `predicted` rewards may have been fitted to these chats. Poor predictions only widen the
    interval, since the propensities are exact.
    """
    winners = calls.winners(new), calls.winners(old)
    surprise = calls.rewards - in_columns(predicted, calls.chosen)
    with_new, with_old = (
        in_columns(predicted, winner) + (winner == calls.chosen) * surprise / in_columns(calls.propensities, winner)
        for winner in winners
    )
    # A call counts by how freely the bot was exploring, so that a timid month doesn't drown a bold one in noise.
    weights, gains = calls.explore / calls.explore.mean(), with_new - with_old
    gain = float(np.mean(weights * gains))
    clustered = estimate_mean(pd.Series(gain + weights * (gains - gain)), pd.Series(calls.chats))
    if clustered.high is None:
        return clustered
    # The estimate rests on rare draws with large weights. A log that happens to lack them looks steadier than it is,
    # so the interval is never narrower than the propensities lead one to expect.
    rarity = sum(1 / in_columns(calls.propensities, winner) for winner in winners) * (winners[0] != winners[1])
    expected = math.sqrt(np.mean(surprise**2) * np.sum(weights**2 * rarity)) / len(calls)
    margin = max(clustered.high - gain, Z_95 * expected)
    return Estimate(len(calls), gain, gain - margin, gain + margin)
