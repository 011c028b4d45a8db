"""A draft's row in the study tables."""

from __future__ import annotations

import uuid
from dataclasses import replace

from evaluation.study.terms import Outcome
from maitre.actions.house import Visit
from maitre.booking.draft import Draft


def with_id(draft: Draft) -> Draft:
    return draft if draft.task else replace(draft, task=uuid.uuid4().hex)


def record(visit: Visit, draft: Draft, outcome: Outcome, reference: str | None = None) -> None:
    assert draft.task
    reference = reference or (draft.reference if draft.standing else None)
    visit.log.set_task(draft.task, draft.errand, outcome, source="book", reference=reference)
