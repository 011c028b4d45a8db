"""How each kind of guest behaves."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Manner:
    """Each float is a chance.

    patience: the setback at which the guest gives up.
    upfront: of saying each value in the request. volunteers: of adding a value to an answer.
    asides: of an aside in each turn. typos: of one in each word. slips: of typing a wrong value.
    """

    patience: int = 4
    greets: float = 0.15
    upfront: float = 0.55
    volunteers: float = 0.15
    asides: float = 0.0
    typos: float = 0.0
    slips: float = 0.0
    taps: float = 0.15


MIND_CHANGER = "mind-changer"
MANNERS = {
    "terse": Manner(greets=0.0, upfront=0.35, volunteers=0.05, taps=0.3),
    "chatty": Manner(greets=0.4, upfront=0.7, volunteers=0.3, asides=0.08, taps=0.05),
    "careless typist": Manner(typos=0.1, slips=0.1),
    MIND_CHANGER: Manner(),
    "digresser": Manner(upfront=0.4, asides=0.45),
    "impatient": Manner(patience=2, greets=0.0, upfront=0.9, volunteers=0.6),
}
