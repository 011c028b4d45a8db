"""Pick one reply among the candidates, and say what chance each had. The server runs this on a turn, so it is light."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType

from evaluation.choosing.record import Considered

FALLBACK = "fallback"
FIXED_OFFSETS: Mapping[str, float] = MappingProxyType(
    {"rules": 0.0, "retrieval": 0.0, "recommendation": 0.0, "generation": 0.0, FALLBACK: 0.0}
)
MARGIN = 0.25
ROUNDING = 1e-9


def choose(
    considered: Sequence[Considered], offsets: Mapping[str, float], explore: float, dice: random.Random
) -> list[Considered]:
    """The same candidates in the same order, of which one is chosen. At least one must not be dropped.

    The contender with the best score wins, but with the chance `explore` one is drawn evenly among them. Offsets have
    no say in who contends, so none can promote an irrelevant reply, and a log supports any other offsets.
    """
    if not 0 <= explore <= 1:
        raise ValueError(f"explore is a chance, from 0 to 1, and not {explore}")
    scored = [one if one.dropped else replace(one, offset=offsets.get(one.responder, 0.0)) for one in considered]
    contenders = _contenders(scored)
    favourite = winner = max(contenders, key=lambda place: score_of(scored[place]))
    if len(contenders) > 1 and dice.random() < explore:
        winner = dice.choice(contenders)
    by_lot = explore / len(contenders)
    for place in contenders:
        chance = 1 - by_lot * (len(contenders) - 1) if place == favourite else by_lot
        scored[place] = replace(scored[place], contends=True, propensity=chance, chosen=place == winner)
    return scored


def merit_of(candidate: Considered) -> float:
    """Its score before any offset."""
    return (candidate.relevance or 0.0) + (candidate.judge or 0.0)


def score_of(candidate: Considered) -> float:
    return merit_of(candidate) + (candidate.offset or 0.0)


def favourite_of(chosen_among: Sequence[Considered]) -> Considered:
    """Of what `choose` returned, the one that wins unless a lot is drawn."""
    return max((one for one in chosen_among if one.contends), key=score_of)


def _contenders(considered: Sequence[Considered]) -> list[int]:
    merits = {place: merit_of(one) for place, one in enumerate(considered) if not one.dropped}
    if not merits:
        raise ValueError("every candidate was dropped, so there is none to choose")
    best = max(merits, key=merits.__getitem__)
    near = [place for place, merit in merits.items() if merits[best] - merit <= MARGIN + ROUNDING]
    # A guest must not be told "I don't know" by lot while there is a better answer.
    return [place for place in near if place == best or considered[place].responder != FALLBACK]
