"""Five faults of the kind that a change to the actions brings in. Each takes a function like `setattr`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from typing import Any

from maitre.actions import form, hear
from maitre.booking import filling
from maitre.responders.questions import Answerer
from maitre.restaurant.book import Book
from maitre.restaurant.description import FaqEntry
from maitre.restaurant.records import Request

Setter = Callable[[Any, str, Any], None]


def wrong_day(put: Setter) -> None:
    """A new booking is written a day after the one that was read back."""
    reserve = Book.reserve

    def a_day_late(book: Book, request: Request, **how: Any) -> Any:
        by_the_bot = how.get("operation") is not None
        return reserve(book, replace(request, start=request.start + timedelta(days=by_the_bot)), **how)

    put(Book, "reserve", a_day_late)


def lost_correction(put: Setter) -> None:
    """Once a new booking has a party, a day or a time, it keeps it."""
    settle = filling._settle

    def first_value_stays(draft: Any, field: str, options: dict[Any, str]) -> Any:
        is_set = draft.errand == "booking" and field in ("party_size", "date", "time") and getattr(draft, field)
        return draft if is_set else settle(draft, field, options)

    put(filling, "_settle", first_value_stays)


def wrong_faq_answer(put: Setter) -> None:
    """The first FAQ entry's question gets the second's answer."""
    answer = Answerer._answer

    def off_by_one(answerer: Answerer, topic: FaqEntry | str, *rest: Any) -> Any:
        faq = answerer._restaurant.faq
        return answer(answerer, faq[1] if topic == faq[0] else topic, *rest)

    put(Answerer, "_answer", off_by_one)


def crash(put: Setter) -> None:
    """The action that asks for the name raises."""

    def broken(*_: Any) -> Any:
        raise KeyError("name")

    put(form.AskName, "act", broken)


def needless_question(put: Setter) -> None:
    """A guest who gave the party's size with the request is asked for it all the same."""
    step = hear._step

    def forgetting_the_party(before: Any, *rest: Any) -> Any:
        after, memory = step(before, *rest)
        if before is None and after.draft and after.draft.errand == "booking":
            after = replace(after, draft=replace(after.draft, party_size=None))
        return after, memory

    put(hear, "_step", forgetting_the_party)


FAULTS = {fault.__name__: fault for fault in (wrong_day, lost_correction, wrong_faq_answer, crash, needless_question)}
