"""What one message does to a project's task."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import Any

from evaluation.study.terms import Tag
from maitre.booking.amending import with_pick
from maitre.booking.diary import Diary
from maitre.booking.draft import FIELDS, Draft, Notice
from maitre.booking.filling import fill
from maitre.booking.intent import ERRANDS
from maitre.booking.meaning import Meaning
from maitre.booking.naming import may_be_a_courtesy
from maitre.booking.numbers import hour_of
from maitre.booking.wishes import Wishes
from maitre.language import errands, replies
from maitre.tasks.job import Job, label

LONGEST_TEXT = 500
MOST_WORDS_OF_A_STOP = 5  # in place of a free answer, which may hold "never mind" by chance
ANSWERS_TO_ASIDES = {"ask_human": "staff", "bot_challenge": "i_am_a_bot", "complain": "sorry", "help": "task_help"}


@dataclass(frozen=True)
class Heard:
    job: Job
    notices: tuple[Notice, ...] = ()
    tags: tuple[Tag, ...] = ()
    agreed: bool = False  # to the read-back
    given_up: bool = False
    answers: bool = False  # the message's questions are answered first


def begin(job: Job, known: Draft, wishes: Wishes, diary: Diary) -> Heard:
    """`known` is what the chat has said already. It is taken over only where the guest will see it read back."""
    wished = {"date": known.date or known.wished_date, "time": known.wished_time if known.time is None else known.time}
    keys = [key for key in FIELDS if key in job.task.asks and job.task.read_back]
    carried: dict[str, Any] = {key: wished.get(key, getattr(known, key)) for key in keys}
    firm = wishes.keeping([span for span in wishes.values if not span.guessed])
    return replace(_take(replace(job, draft=Draft(**carried)), firm, diary), tags=())


def turns_to_a_booking(job: Job, meaning: Meaning, *, certain: bool) -> bool:
    """Where a table is being asked about, "a table for four" is only the answer."""
    text, asked = meaning.text, job.next_question
    if meaning.intent in ERRANDS:
        return bool(meaning.wishes.of("reference")) or (errands.speaks_of_a_booking(text) and not _is_free(asked))
    insists = meaning.wishes.says(r"\b(?:book|reserve)\b") and not (meaning.yes and asked == "confirm")
    return meaning.intent == "book_table" and certain and insists and not _is_free(asked)


def hear(job: Job, meaning: Meaning, diary: Diary, asked: str | None) -> Heard:
    """`asked` is the question that the guest last saw."""
    text, intent = meaning.text, meaning.intent
    is_brief = len(text.split()) <= MOST_WORDS_OF_A_STOP
    stops = meaning.gives_up or (errands.cancels(text) and not meaning.wishes.pointed and not meaning.answerable)
    if stops and (is_brief or not _is_free(asked)):
        return Heard(job, (Notice("task_dropped"),), given_up=True)
    if intent == "start_over" and meaning.likely and is_brief:
        return Heard(job.without(list(job.task.asks)), tags=("repair",))
    if meaning.pauses and is_brief:
        return Heard(job, (Notice("take_your_time"),))
    if asked and _is_free(asked) and not (replies.asks(text) and (meaning.answerable or intent == "repeat")):
        answer = " ".join(text.split())
        if len(answer) > LONGEST_TEXT:
            return Heard(job, (Notice("task_too_long", {"most": LONGEST_TEXT}),), ("reprompt",))
        return Heard(replace(job, texts={**job.texts, asked: answer}))
    agrees, wishes = meaning.yes and asked == "confirm", with_pick(job.draft, meaning, diary, among_free_times=False)
    if agrees:
        wishes = wishes.keeping([span for span in wishes.values if not may_be_a_courtesy(span, job.draft.name, wishes)])
    taken = _take(job, wishes, diary)
    if taken.notices or taken.job.values != job.values or taken.job.draft.offers not in ((), job.draft.offers):
        return replace(taken, answers=meaning.answerable)
    if agrees:
        return Heard(job, agreed=True)
    if meaning.answerable:
        return Heard(job, tags=("digression",), answers=True)
    return (asked in ("confirm", "choice") and _corrected(job, meaning, asked)) or _aside(job, meaning, asked)


def _is_free(asked: str | None) -> bool:
    return asked not in (*FIELDS, "confirm", "choice", None)


def _take(job: Job, wishes: Wishes, diary: Diary) -> Heard:
    asks, spans = job.task.asks, []
    for span in wishes.values:
        if span.kind == "number" and ("party_size" in asks) != ("time" in asks):
            span = hour_of(span) if "time" in asks else replace(span, kind="party_size")
        if (span.kind in FIELDS and span.kind in asks) or (span.kind == "number" and "party_size" in asks):
            spans.append(span)
    draft, notices = fill(job.draft, wishes.keeping(spans), diary)
    if draft.party_size is not None and draft.party_size < 1:
        draft, notices = replace(draft, party_size=None), [*notices, Notice("party_too_small")]
    if (day := draft.date) and day < diary.restaurant.service_day(diary.now):
        draft, notices = replace(draft, date=None), [*notices, Notice("date_past", {"day": diary.say_day(day)})]
    taken = replace(job, draft=draft)
    repaired = any(before not in (None, taken.values[key]) for key, before in job.values.items())
    tags: list[Tag] = ["repair"] if repaired else []
    return Heard(taken, tuple(notices), (*tags, "reprompt") if notices else tuple(tags))


def _corrected(job: Job, meaning: Meaning, asked: str | None) -> Heard | None:
    """The guest objects to the read-back, without saying what it should be."""
    if job.draft.offers:
        return Heard(job.without([]), tags=("repair",)) if meaning.no else None
    text = meaning.text.casefold()
    named = [key for key in job.task.asks if re.search(rf"\b{label(key).casefold()}\b", text)]
    if wrong := named or [key for key in meaning.wishes.fields if key in job.task.asks]:
        return Heard(job.without(wrong), tags=("repair",) if asked == "confirm" else ())
    if asked == "choice":
        return Heard(job.without([])) if meaning.yes or meaning.no or replies.wants_nothing_more(text) else None
    if not (meaning.no or replies.objects(text)):
        return None
    if not job.task.asks:
        return Heard(job, (Notice("task_dropped"),), given_up=True)
    return Heard(replace(job, draft=replace(job.draft, asking="choice")), tags=("repair",))


def _aside(job: Job, meaning: Meaning, asked: str | None) -> Heard:
    if meaning.likely and meaning.intent in ANSWERS_TO_ASIDES:
        return Heard(job, (Notice(ANSWERS_TO_ASIDES[meaning.intent]),), ("help",))
    if meaning.intent == "ask_why" or (asked in ("name", "phone") and replies.withholds(meaning.text)):
        return Heard(job, (Notice("task_needs_it"),), ("help",))
    if meaning.likely and meaning.intent in ("repeat", "greet", job.task.name):
        return Heard(job, tags=("reprompt",))
    if asked == "confirm":
        return Heard(job, (Notice("need_a_yes"),), ("reprompt",))
    return Heard(job, (Notice("not_caught"),), ("fallback", "reprompt"))
