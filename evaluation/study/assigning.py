"""Who meets which arms, in what order and with which cards."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random

from evaluation.study.plan import Plan

# How far one sequence may get ahead of another. At 2, whoever has seen the last draws can seldom foretell the next.
SLACK = {"between": 2, "within": 1}


def sequences(plan: Plan) -> list[tuple[str, ...]]:
    """One arm each, or a Williams design: every arm is as often in each place, and as often after each other arm."""
    names, count = plan.names, len(plan.arms)
    if plan.design == "between":
        return [(name,) for name in names]
    first = [(place + 1) // 2 if place % 2 else -place // 2 for place in range(count)]
    rows = [tuple(names[(arm + shift) % count] for arm in first) for shift in range(count)]
    return list(dict.fromkeys(rows + [row[::-1] for row in rows] * (count % 2)))


def draw_sequence(plan: Plan, drawn: Mapping[int, int], dice: Random) -> int:
    """At random among those that are not too far ahead. `drawn` counts the participants who have each."""
    counts = [drawn.get(number, 0) for number in range(len(sequences(plan)))]
    return dice.choice([number for number, count in enumerate(counts) if count < min(counts) + SLACK[plan.design]])


def deal(plan: Plan, sequence: int, dice: Random) -> list[tuple[str, str | None]]:
    """The arm and card of each of a participant's chats. They get no card twice until they have had all.

    Cards are drawn afresh for each person. Dealing them evenly, while arms are kept even too, would tie the two
    together, and a test that takes no account of cards would name too many winners.
    """
    arms = [arm for arm in sequences(plan)[sequence] for _ in range(plan.tasks)]
    hand: list[str | None] = []
    while len(hand) < len(arms):
        hand += dice.sample(list(plan.cards), len(plan.cards)) or [None]
    return list(zip(arms, hand, strict=False))
