"""How often a study names a winner: `python -m benchmarks.winners`.

Participants are assigned by the server's own code. They differ from each other, cards differ in difficulty, later chats
are rated lower, and some leave. More join than were planned.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from random import Random

import pandas as pd

from evaluation.estimates import Estimate, estimate_share
from evaluation.report.wording import in_brackets
from evaluation.study.assigning import deal, draw_sequence
from evaluation.study.plan import Arm, Plan
from evaluation.study.verdict import judge

STUDIES = 1000
CARDS = {"easy": 8.0, "usual": 0.0, "hard": -12.0}
MEAN, PERSON, NOISE, TIRING, LEAVING, MET_ABOVE = 68.0, 12.0, 10.0, -6.0, 0.1, 58.0
STEP = 100 / 64  # between one CUQ score and the next
BETWEEN = Plan(
    "between", (Arm("a"), Arm("b")), "between", 40, 1, "satisfaction", "cuq", "", dict.fromkeys(CARDS, ""), False
)
WITHIN = replace(BETWEEN, name="within", design="within", participants=24)


def simulated_chats(plan: Plan, dice: Random, lead: float = 0.0) -> pd.DataFrame:
    """The first arm is better by `lead` points."""
    rows: list[tuple[int, str, int, bool, float | None, float | None]] = []
    drawn = Counter[int]()
    for person in range(2 * plan.participants):
        drawn[sequence := draw_sequence(plan, drawn, dice)] += 1
        own, stays = dice.gauss(MEAN, PERSON), True
        for position, (arm, card) in enumerate(deal(plan, sequence, dice)):
            felt = dice.gauss(own + CARDS[card or ""] + TIRING * position + lead * (arm == plan.names[0]), NOISE)
            score = STEP * round(min(max(felt, 0), 100) / STEP)
            outcome = float(score > MET_ABOVE) if plan.outcome == "success" else score
            started, stays = stays, stays and dice.random() > LEAVING
            finished_at = person + position + 5 * dice.random() if stays else None
            rows.append((person, arm, position, started, finished_at, outcome if stays else None))
    return pd.DataFrame(rows, columns=["participant", "arm", "position", "started", "finished_at", "outcome"])


def winners(plan: Plan, studies: int = STUDIES, lead: float = 0.0) -> Counter[str | None]:
    return Counter(judge(plan, simulated_chats(plan, Random(seed), lead), {}).winner for seed in range(studies))


def share_with_a_winner(named: Counter[str | None]) -> Estimate:
    return estimate_share(named.total() - named[None], named.total())


def main() -> None:
    for plan in (BETWEEN, WITHIN):
        three = replace(plan, arms=(*plan.arms, Arm("c")), participants=plan.participants * 3 // 2)
        cases = {
            "two identical arms": winners(plan),
            "two identical arms, on success": winners(replace(plan, outcome="success")),
            "three identical arms": winners(three),
            "one arm better by 10 points": winners(plan, lead=10),
        }
        for case, named in cases.items():
            print(f"{plan.design}, {case}: {in_brackets(share_with_a_winner(named), '.1%')} {dict(named)}", flush=True)


if __name__ == "__main__":
    main()
