"""A message that gives, corrects or agrees to the values of a new booking or of a change."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from evaluation.study.terms import Tag
from maitre.booking.checking import check
from maitre.booking.diary import Diary
from maitre.booking.draft import FIELDS, Draft, Notice, Step
from maitre.booking.filling import fill
from maitre.booking.meaning import Meaning
from maitre.booking.naming import may_be_a_courtesy, respellings
from maitre.booking.wishes import Wishes
from maitre.language import replies
from maitre.language.readings import DayReading, Span, TimeReading
from maitre.language.values import read_values

PLACES = (DayReading(day=1), DayReading(day=2), DayReading(day=3))
ENDS = {"earliest": 0, "first": 0, "earlier": 0, "latest": -1, "last": -1, "later": -1}


def amend(draft: Draft, meaning: Meaning, diary: Diary, asked: str | None) -> Step | None:
    """None if the message does none of that."""
    wishes = with_pick(draft, meaning, diary)
    agrees = meaning.yes and asked == "confirm"
    if agrees and meaning.intent == "affirm" and meaning.likely:
        wishes = wishes.keeping([span for span in wishes.values if not may_be_a_courtesy(span, draft.name, wishes)])
    if asked in ("confirm", "choice") and not (wishes.of("name") or meaning.answerable):
        wishes = wishes.keeping([*wishes.values, *respellings(draft.name, wishes)])
    if wishes.values or wishes.shift or wishes.rejected or wishes.withdrawn or wishes.half or agrees:
        step = take(draft, wishes, diary)
        assert step.draft is not None
        unmoved = step.draft.values == draft.values
        if agrees and unmoved and step.draft.next_question == "confirm":
            return Step("book", step.draft, confirmed=True)
        objects = meaning.no and asked == "confirm" and step.draft.next_question == "confirm"
        says_something = step.notices or any(span.kind != "number" for span in wishes.pointed)
        if not unmoved or step.draft.offers not in ((), draft.offers) or (says_something and not objects):
            return step
    if meaning.answerable:
        return None
    if meaning.no and draft.offers and draft.asking in ("date", "time"):
        return Step("book", replace(draft, offers=()), (Notice("offers_declined"),), ("reprompt",))
    if meaning.pauses and not (meaning.no or meaning.wishes.fields):
        return None
    if asked in ("confirm", "choice"):
        return _correct(draft, meaning)
    wrong = [field for field in meaning.wishes.fields if getattr(draft, field) is not None]
    if wrong and (meaning.no or meaning.intent in ("inform", "change_booking", "deny")):
        return Step("book", cleared(draft, wrong), tags=("repair",))
    return None


def take(old: Draft, wishes: Wishes, diary: Diary) -> Step:
    wished, notices = fill(as_before(old, wishes, diary), wishes, diary)
    pairs = zip(old.values[:-1], wished.values[:-1], strict=True)
    # A change is the task itself, so only a second thought about it is a repair.
    repaired = any(before not in (None, after) for before, after in pairs) and old.bare != old.standing
    if old.asking in FIELDS and getattr(wished, old.asking) is None and not wished.asking and not _moved(old, wished):
        wished = replace(wished, asking=old.asking, offers=old.offers)
    draft, refusals = check(replace(wished, refused=old.refused and not _moved(old, wished)), diary)
    notices += refusals
    tags: list[Tag] = ["repair"] if repaired else []
    if notices:
        tags.append("reprompt")
    elif draft.next_question not in ("confirm", "choice") and _moved(old, draft):
        answers_yes = draft.party_size and draft.date and draft.time and replies.asks_if_free(wishes.text)
        notices = [Notice("noted_free" if answers_yes else "noted", {"summary": diary.say_table(draft)})]
    elif repaired and draft.next_question == "confirm":
        notices = [Notice("changed")]
    elif repaired and draft.name and draft.name != old.name:
        notices = [Notice("renamed", {"guest": draft.name})]
    if draft.notes != old.notes and draft.next_question != "confirm":
        notices.append(Notice("note_taken" if set(draft.notes) - set(old.notes) else "note_dropped"))
    return Step("book", draft, tuple(notices), tuple(tags))


def as_before(draft: Draft, wishes: Wishes, diary: Diary) -> Draft:
    """Fill "same name and number" from the booking that this chat last had to do with."""
    fields = (*wishes.shift.same, *["date"] * wishes.says(r"\bthat (?:same )?(?:day|night|evening)\b"))
    known = diary.known() if fields else ()
    if not known:
        return draft
    before = draft.standing or diary.as_draft(known[-1])
    same: dict[str, Any] = {field: getattr(before, field) for field in fields if getattr(draft, field) is None}
    if draft.wished_time is not None:
        same.pop("time", None)
    if wishes.shift.days and draft.date is None:
        same["date"] = before.date
    return replace(draft, **same)


def cleared(draft: Draft, fields: list[str] | tuple[str, ...]) -> Draft:
    emptied: dict[str, Any] = dict.fromkeys(fields)
    return replace(draft, asking=None, offers=(), **emptied)


def _moved(old: Draft, new: Draft) -> bool:
    return old.values[:3] != new.values[:3] and any(value is not None for value in new.values[:3])


def with_pick(draft: Draft, meaning: Meaning, diary: Diary, *, among_free_times: bool = True) -> Wishes:
    wishes = meaning.wishes
    # Of offered times or readings, "the second" and "the 2nd one" are places in the list, not days of the month.
    if wishes.shift or not all(
        draft.asking in ("time", "choice") and span.reading in PLACES for span in _in_earnest(wishes, meaning)
    ):
        return wishes
    picked = [offer for offer in draft.offers if meaning.pick in offer.picks or (meaning.yes and not meaning.pick)]
    if len(picked) == 1:
        return Wishes(picked[0].text, tuple(read_values(picked[0].text)))
    is_open = among_free_times and draft.next_question == "time" and not draft.offers
    if is_open and draft.date and replies.wants_an_extreme(wishes.text):
        free = diary.free_starts(draft.date, draft)
        free = [start for start in free if start.hour >= 17 or not wishes.says(r"evening|dinner|night")] or free
        if free and meaning.pick in ENDS:
            start = free[ENDS[meaning.pick]]
            return wishes.keeping([Span("time", 0, 0, TimeReading(start.hour, start.minute))])
    return wishes


def _in_earnest(wishes: Wishes, meaning: Meaning) -> Sequence[Span]:
    return [s for s in wishes.values if s in wishes.pointed or not meaning.pick or wishes.says(r"half|quarter")]


def _correct(draft: Draft, meaning: Meaning) -> Step | None:
    """The guest objects to the read-back, without saying what it should be."""
    if draft.offers:
        return Step("book", replace(draft, asking=None, offers=()), tags=("repair",)) if meaning.no else None
    if meaning.intent in ("ask_why", "repeat", "ask_progress") and replies.asks(meaning.text):
        return None
    if meaning.wishes.fields:
        return Step(
            "book", cleared(draft, meaning.wishes.fields), tags=() if draft.next_question == "choice" else ("repair",)
        )
    if draft.next_question == "choice":
        content = meaning.yes or meaning.no or meaning.intent in ("affirm", "deny", "keep_booking")
        return (
            Step("book", replace(draft, asking=None)) if content or replies.wants_nothing_more(meaning.text) else None
        )
    if (
        meaning.no
        or (replies.objects(meaning.text) and not meaning.yes)
        or (meaning.intent == "change_booking" and meaning.likely)
    ):
        return Step("book", replace(draft, asking="choice"), tags=("repair",))
    return None
