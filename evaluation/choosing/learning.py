"""Fit the responders' offsets on half of the chats, and test those very offsets on the other half."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd

from evaluation.choosing.close_calls import CloseCalls, in_columns
from evaluation.choosing.gain import estimate_gain
from evaluation.choosing.log import ChosenReply
from evaluation.choosing.policy import favourite_of
from evaluation.choosing.tastes import fit_tastes
from evaluation.estimates import Estimate, estimate_rate
from evaluation.live.explicit import VALUES

FEWEST = {"chats": 60, "drawn": 40, "reactions": 40}
Verdict = Literal["better", "unproven", "worse", "same"]


@dataclass(frozen=True)
class Evidence:
    """Counts. unexplored: close calls in which no lot could be drawn, which are not among `close_calls`.

    chats, drawn, reactions: of the close calls. One is `drawn` where the lot went against the best score.
    """

    replies: int = 0
    damaged: int = 0
    unexplored: int = 0
    close_calls: int = 0
    chats: int = 0
    drawn: int = 0
    reactions: int = 0


@dataclass(frozen=True)
class Proposal:
    """All but the offsets are of the held-out close calls, where no lot is drawn.

    gain: in reward a call. changed: the share that get another reply. wins: by responder, now and with `offsets`.
    """

    offsets: dict[str, float]
    gain: Estimate
    changed: Estimate
    wins: dict[str, tuple[int, int]]
    held_out_chats: int

    @property
    def verdict(self) -> Verdict:
        if not self.changed.value:
            return "same"
        return "better" if (self.gain.low or 0) > 0 else "worse" if (self.gain.high or 0) < 0 else "unproven"


@dataclass(frozen=True)
class Learned:
    """`proposal` is None where there is too little to learn from."""

    in_force: dict[str, float]
    evidence: Evidence
    proposal: Proposal | None


def learn_offsets(replies: Iterable[ChosenReply], in_force: Mapping[str, float], *, seed: int = 0) -> Learned:
    close, evidence = _sifted(replies)
    is_enough = all(getattr(evidence, name) >= fewest for name, fewest in FEWEST.items())
    return Learned(dict(in_force), evidence, _proposal(CloseCalls.of(close), in_force, seed) if is_enough else None)


def _sifted(replies: Iterable[ChosenReply]) -> tuple[list[ChosenReply], Evidence]:
    close, counts = [], Counter[str]()
    for reply in replies:
        chances = [one.propensity for one in reply.candidates if one.contends]
        counts["replies"] += 1
        if not chances:
            counts["damaged"] += 1
        elif not all(chances):
            counts["unexplored"] += 1
        elif len(chances) > 1:
            close.append(reply)
            counts["drawn"] += not favourite_of(reply.candidates).chosen
            counts["reactions"] += reply.reaction in VALUES
    return close, Evidence(close_calls=len(close), chats=len({reply.chat for reply in close}), **counts)


def _proposal(calls: CloseCalls, in_force: Mapping[str, float], seed: int) -> Proposal | None:
    held = np.array([_is_held_out(chat, seed) for chat in calls.chats])
    fitting, testing = calls.where(~held), calls.where(held)
    if not (fitting.rewards.any() and testing.rewards.any()):
        return None
    tastes = fit_tastes(fitting)
    offsets = {**in_force, **tastes.offsets}
    before, after = (in_columns(testing.who, testing.winners(these)) for these in (in_force, offsets))
    return Proposal(
        offsets,
        estimate_gain(testing, tastes.rewards(testing), new=offsets, old=in_force),
        estimate_rate(pd.Series(before != after), pd.Series(testing.chats)),
        {name: (int(np.sum(before == one)), int(np.sum(after == one))) for one, name in enumerate(calls.responders)},
        len(set(testing.chats)),
    )


def _is_held_out(chat: str, seed: int) -> bool:
    """By its id alone, so that as the log grows, no chat that shaped the offsets in force comes to test them."""
    return bool(hashlib.sha256(f"{seed} {chat}".encode()).digest()[0] % 2)
