"""What one message does: the next draft, what to tell the guest, and the move that Rasa's rules branch on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from evaluation.study.terms import Tag
from maitre.booking.checking import check
from maitre.booking.draft import FIELDS, Diary, Draft, Notice
from maitre.booking.filling import fill
from maitre.booking.meaning import Meaning
from maitre.language.phrasing import say_party, say_time
from maitre.language.readings import DayReading, Span, TimeReading
from maitre.language.values import read_values

Move = Literal["book", "respond", "respond_and_book", "give_up", "manage", "unclear"]
QUESTIONS = ("ask_hours", "ask_address", "ask_phone", "ask_menu", "ask_question")
PLACES = (DayReading(day=1), DayReading(day=2), DayReading(day=3))
UNCLEAR = ("nlu_fallback", "inform")


@dataclass(frozen=True)
class Step:
    """With no `move`, the message is left to the rules and stories for its intent."""

    move: Move | None
    draft: Draft | None
    notices: tuple[Notice, ...] = ()
    tags: tuple[Tag, ...] = ()
    confirmed: bool = False


def hear(draft: Draft | None, meaning: Meaning, diary: Diary, *, asked: str | None, has_booked: bool = False) -> Step:
    """`draft` is None between bookings. `has_booked` says that this chat has made one."""
    if draft is None:
        return _between_bookings(meaning, diary, has_booked)
    if draft.sidetracked and meaning.only_acknowledges and asked == "confirm":
        return Step("book", draft, (Notice("not_booked_yet"),), ("reprompt",))
    step = _in_a_booking(draft, meaning, diary, asked)
    assert step.draft is not None
    lingers = asked == step.draft.next_question == "confirm" and step.draft.values == draft.values
    return replace(step, draft=replace(step.draft, sidetracked=lingers and not step.confirmed))


def _in_a_booking(draft: Draft, meaning: Meaning, diary: Diary, asked: str | None) -> Step:
    if meaning.gives_up:
        return Step("give_up", draft)
    if meaning.recounts and draft.party_size and all(span.kind != "party_size" for span in meaning.values):
        return replace(_take(replace(draft, party_size=None), meaning.values, meaning, diary), tags=("repair",))
    values = [*meaning.values, *_shifted(draft, meaning)]
    # Of offered times, "the second" and "the 2nd one" are places in the list, not days of the month.
    if picked := _picked(draft, meaning):
        ordinals = [s for s in values if draft.asking == "time" and s.reading in PLACES]
        values = picked if len(ordinals) == len(values) else values
    if values or (meaning.yes and asked == "confirm"):
        step = _take(draft, values, meaning, diary)
        assert step.draft is not None
        still_as_read_back = step.draft.values == draft.values and step.draft.next_question == "confirm"
        if meaning.yes and asked == "confirm" and still_as_read_back:
            return Step("book", step.draft, confirmed=True)
        if step.draft != draft or step.notices or any(span.kind != "number" for span in values):
            return step
    if meaning.no and draft.offers and draft.asking in ("date", "time") and not meaning.answerable:
        return Step("book", replace(draft, offers=()), (Notice("offers_declined"),), ("reprompt",))
    if meaning.pauses and not (meaning.no or meaning.fields):
        return Step("book", draft, (Notice("take_your_time"),))
    if asked in ("confirm", "choice") and not meaning.answerable and (correction := _correct(draft, meaning)):
        return correction
    return _aside(draft, meaning)


def _between_bookings(meaning: Meaning, diary: Diary, has_booked: bool) -> Step:
    firm = [span for span in meaning.values if span.kind in ("party_size", "date", "time")]
    if meaning.intent == "manage_booking" and not meaning.answerable:
        return Step("manage", None)
    asks_for_table = meaning.intent == "book_table" and (meaning.values or not meaning.answerable)
    implied = len(firm) >= 2 or (firm and meaning.intent in (*UNCLEAR, "greet", "affirm", "deny"))
    if implied and has_booked and not asks_for_table:
        return Step("manage", None)  # "Make it 8" must not turn into a second table.
    if asks_for_table or implied:
        return _take(Draft(), meaning.values, meaning, diary)
    if meaning.answerable or meaning.intent in QUESTIONS:
        return Step("respond", None)
    if meaning.intent in UNCLEAR:
        return Step("unclear", None, tags=("fallback",))
    return Step(None, None, tags=_tags_of(meaning.intent))


def _take(old: Draft, values: Sequence[Span], meaning: Meaning, diary: Diary) -> Step:
    wished, notices = fill(old, values, diary)
    repaired = any(before not in (None, after) for before, after in zip(old.values, wished.values, strict=True))
    if old.asking in FIELDS and getattr(wished, old.asking) is None and not wished.asking and not _moved(old, wished):
        wished = replace(wished, asking=old.asking, offers=old.offers)
    draft, refusals = check(replace(wished, refused=old.refused and not _moved(old, wished)), diary)
    notices += refusals
    tags: list[Tag] = ["repair"] if repaired else []
    if notices:
        tags.append("reprompt")
    elif draft.next_question not in ("confirm", "choice") and _moved(old, draft):
        notices = [Notice("noted", {"summary": _summary(draft, diary)})]
    elif repaired and draft.next_question == "confirm":
        notices = [Notice("changed")]
    return Step("respond_and_book" if meaning.answerable else "book", draft, tuple(notices), tuple(tags))


def _moved(old: Draft, new: Draft) -> bool:
    return old.values[:3] != new.values[:3] and any(new.values[:3])


def _summary(draft: Draft, diary: Diary) -> str:
    parts = [
        f"for {say_party(draft.party_size)}" if draft.party_size else "",
        f"on {diary.say_day(diary.calendar_day(draft.date, draft.time))}" if draft.date else "",
        f"at {say_time(draft.time)}" if draft.time is not None else "",
    ]
    return " ".join(filter(None, parts))


def _shifted(draft: Draft, meaning: Meaning) -> list[Span]:
    base = draft.wished_time if draft.time is None else draft.time
    if meaning.shift is None or base is None or any(span.kind == "time" for span in meaning.values):
        return []
    minutes = (base.hour * 60 + base.minute + meaning.shift) % (24 * 60)
    return [Span("time", 0, 0, TimeReading(*divmod(minutes, 60)))]


def _picked(draft: Draft, meaning: Meaning) -> list[Span]:
    picked = [offer for offer in draft.offers if meaning.pick in offer.picks or (meaning.yes and not meaning.pick)]
    return read_values(picked[0].text) if len(picked) == 1 else []


def _correct(draft: Draft, meaning: Meaning) -> Step | None:
    """The guest objects to the read-back, without saying what it should be."""
    if draft.offers:
        return Step("book", replace(draft, asking=None, offers=()), tags=("repair",)) if meaning.no else None
    if meaning.fields:
        cleared: dict[str, Any] = dict.fromkeys(meaning.fields)
        return Step("book", replace(draft, asking=None, **cleared), tags=() if draft.asking else ("repair",))
    if draft.asking == "choice":
        unobjected = meaning.yes or meaning.no or meaning.intent in ("affirm", "deny")  # "Nothing, it's fine."
        return Step("book", replace(draft, asking=None)) if unobjected else None
    if meaning.no or meaning.intent in ("inform", "manage_booking"):
        return Step("book", replace(draft, asking="choice"), tags=("repair",))
    return None


def _aside(draft: Draft, meaning: Meaning) -> Step:
    if meaning.answerable or meaning.intent in QUESTIONS:
        return Step("respond", draft, tags=("digression",))
    if meaning.intent == "manage_booking":
        return Step("manage", draft, tags=("digression",))
    if draft.next_question == "confirm" and meaning.intent in ("affirm", "thank", "book_table"):
        return Step("book", draft, (Notice("not_booked_yet"),), ("reprompt",))
    if meaning.intent in ("book_table", "affirm", "deny") or meaning.yes or meaning.no:
        return Step("book", draft, tags=("reprompt",))
    if meaning.intent in (*UNCLEAR, "give_up", "goodbye") or not meaning.likely:
        return Step("unclear", draft, tags=("fallback", "reprompt"))
    return Step(None, draft, tags=("digression", *_tags_of(meaning.intent)))


def _tags_of(intent: str) -> tuple[Tag, ...]:
    return ("help",) if intent in ("help", "ask_human") else ("fallback",) if intent == "out_of_scope" else ()
