"""How a study's chat went by its task card, or by what the participant said."""

from __future__ import annotations

from typing import Any

from evaluation.paradise.values import same_value
from evaluation.study.plan import Plan
from evaluation.study.terms import DONE, Outcome


def replaces_tasks(plan: Plan | None) -> bool:
    """Whether cards or reports stand in place of the tasks that the bot logged."""
    return plan is not None and bool(plan.cards or plan.self_report)


def observed(plan: Plan, chat: Any) -> dict[str, Any] | None:
    """`chat` is a row of `assignments`. No booking is a wrong one, but no report is no answer."""
    return chat.reported if plan.self_report else chat.booked or {}


def outcome_of(plan: Plan, chat: Any) -> Outcome | None:
    values = observed(plan, chat)
    if values is None or not (chat.key or values.get(DONE)):
        return None
    if all(same_value(key, values.get(attribute)) for attribute, key in (chat.key or {DONE: "yes"}).items()):
        return "completed"
    return "failed" if any(values.values()) else "abandoned"
