"""Put the values of a message into a project's task."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from evaluation.study.terms import Tag
from maitre.booking.diary import Diary
from maitre.booking.draft import FIELDS, Notice
from maitre.booking.filling import fill
from maitre.booking.numbers import hour_of
from maitre.booking.wishes import Wishes
from maitre.language.notes import tells_of_an_allergy
from maitre.language.readings import Span
from maitre.language.values import NEGATING
from maitre.tasks.definition import phrases_in
from maitre.tasks.job import Heard, Job


def take(job: Job, wishes: Wishes, diary: Diary, *, chooses: bool = True) -> Heard:
    """`chooses` is false for a question, which may name a choice without making it."""
    spans = _wanted(wishes, job.task.asks)
    chosen = _chosen(job, wishes.text) if chooses else {}
    # The tagger may take "Victoria sponge" for a name.
    spans = [s for s in spans if not (s.kind == "name" and phrases_in(str(s.reading), [*chosen.values()]))]
    draft, notices = fill(job.draft, wishes.keeping(spans), diary)
    notices += [Notice("task_noted", {"noted": note}) for note in draft.notes if note not in job.draft.notes]
    if draft.party_size is not None and draft.party_size < 1:
        draft, notices = replace(draft, party_size=None), [*notices, Notice("party_too_small")]
    if (day := draft.date) and day < diary.restaurant.service_day(diary.now):
        draft, notices = replace(draft, date=None), [*notices, Notice("date_past", {"day": diary.say_day(day)})]
    taken = replace(job, draft=draft, texts={**job.texts, **chosen})
    repaired = any(before not in (None, taken.values[key]) for key, before in job.values.items())
    tags: list[Tag] = ["repair"] if repaired else []
    is_refused = any(notice.name != "task_noted" for notice in notices)
    return Heard(taken, tuple(notices), (*tags, "reprompt") if is_refused else tuple(tags))


def _wanted(wishes: Wishes, asks: Collection[str]) -> list[Span]:
    """A lone number is left in doubt only if both a party and a time are asked for."""
    spans = []
    for span in wishes.values:
        if span.kind == "number" and ("party_size" in asks) != ("time" in asks):
            span = hour_of(span) if "time" in asks else replace(span, kind="party_size")
        key = "party_size" if span.kind == "number" else span.kind
        if (key in FIELDS and key in asks) or (key == "note" and tells_of_an_allergy(str(span.reading))):
            spans.append(span)
    return spans


def _chosen(job: Job, text: str) -> dict[str, str]:
    """Of "not lemon, carrot", the carrot. An option that two keys share counts only for the one that was asked."""
    wanted, asked = re.sub(rf"{NEGATING.pattern}[^,.;]*", " ", text, flags=re.IGNORECASE), job.next_question
    named = {key: phrases_in(wanted, options) for key, options in job.task.choices.items()}
    times = Counter(option.casefold() for options in named.values() for option in options)
    return {
        key: options[0]
        for key, options in named.items()
        if len(options) == 1 and (key == asked or (times[options[0].casefold()] == 1 and not _is_a_reply(options[0])))
    }


def _is_a_reply(option: str) -> bool:
    """Or a yes to the read-back would settle a question that offers "yes" and "no"."""
    return option.casefold() in ("yes", "no", "none", "ok")
