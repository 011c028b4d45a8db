"""For a study's arm: say each value back as it is given, and wait for a yes. The read-back still follows."""

from __future__ import annotations

from dataclasses import replace

from maitre.booking.amending import cleared
from maitre.booking.draft import FIELDS, Draft, Step
from maitre.booking.meaning import Meaning

SAID_BY_THE_ECHO = ("noted", "changed", "renamed")


def answer_to_an_echo(draft: Draft | None, meaning: Meaning) -> Step | None:
    """A bare yes or no. Anything more is heard as any message is."""
    if not (draft and draft.echoing) or meaning.wishes.values or meaning.wishes.shift or meaning.answerable:
        return None
    if meaning.yes:
        return Step("book", draft)
    if meaning.no and not meaning.gives_up:
        wrong = meaning.wishes.fields or (draft.echoing,)
        return Step("book", replace(cleared(draft, wrong), asking=wrong[0]), tags=("repair",))
    return None


def with_echoes(before: Draft | None, meaning: Meaning, step: Step) -> Step:
    """Each value that this step changed is to be checked. To give the same one again is as good as a yes."""
    draft = step.draft
    if draft is None or draft.errand not in ("booking", "change") or draft.seeking or step.confirmed:
        return step
    before = before if before and before.task == draft.task else Draft()
    agreed = (meaning.yes or meaning.wishes.of(before.echoing or "", "number")) and not meaning.no
    waiting = [field for field in before.unechoed if not (agreed and field == before.echoing)]
    unechoed = tuple(
        field
        for field in FIELDS
        if getattr(draft, field) not in (None, draft.standing and getattr(draft.standing, field))
        and (field in waiting or getattr(draft, field) != getattr(before, field))
    )
    notices = tuple(notice for notice in step.notices if notice.name not in SAID_BY_THE_ECHO)
    return replace(step, draft=replace(draft, unechoed=unechoed), notices=notices)
