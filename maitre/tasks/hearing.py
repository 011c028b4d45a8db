"""What one message does to a project's task."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from maitre.booking.amending import with_pick
from maitre.booking.diary import Diary
from maitre.booking.draft import FIELDS, Draft, Notice
from maitre.booking.intent import ERRANDS
from maitre.booking.meaning import Meaning
from maitre.booking.naming import may_be_a_courtesy
from maitre.booking.wishes import TABLE, Wishes
from maitre.language import errands, replies
from maitre.tasks.job import Heard, Job, label
from maitre.tasks.taking import take

LONGEST_TEXT = 500
MOST_WORDS_OF_A_STOP = 5
CORRECTING = r"\W*(?:actually|sorry|oops|wait|no|oh|hang on|make (?:it|that)|change|i meant?)\b"
UNSURE = r"\W*(?:(?:h+m+|u+m+|e+r+m*)\W*)?(?:(?:i'?m )?not sure|(?:i )?(?:don'?t know|dunno)|no idea)?(?: yet)?\W*"
ANSWERS_TO_ASIDES = {"ask_human": "staff", "bot_challenge": "i_am_a_bot", "complain": "sorry", "help": "task_help"}


def begin(job: Job, known: Draft, wishes: Wishes, diary: Diary) -> Heard:
    """`known` is what the chat has said already. It is taken over only where the guest will see it read back."""
    wished = {"date": known.date or known.wished_date, "time": known.wished_time if known.time is None else known.time}
    keys = [key for key in FIELDS if key in job.task.asks and job.task.read_back]
    carried: dict[str, Any] = {key: wished.get(key, getattr(known, key)) for key in keys}
    firm = wishes.keeping([span for span in wishes.values if not span.guessed])
    return replace(take(replace(job, draft=Draft(**carried)), firm, diary), tags=())


def turns_to_a_booking(job: Job, meaning: Meaning, *, certain: bool) -> bool:
    """Where a table is being asked about, "a table for four" is only the answer."""
    text, asked = meaning.text, job.next_question
    if meaning.intent in ERRANDS:
        return bool(meaning.wishes.of("reference")) or (errands.speaks_of_a_booking(text) and not _is_free(job, asked))
    insists = meaning.wishes.says(r"\b(?:book|reserve)\b") and not (meaning.yes and asked == "confirm")
    return meaning.intent == "book_table" and certain and insists and not _is_free(job, asked)


def hear(job: Job, meaning: Meaning, diary: Diary, asked: str | None) -> Heard:
    """`asked` is the question that the guest last saw."""
    text, is_free = meaning.text, _is_free(job, asked)
    if _stops(meaning, is_free=is_free):
        return Heard(job, (Notice("task_dropped"),), given_up=True)
    if errands.starts_over(text) or (meaning.intent == "start_over" and meaning.likely and not is_free):
        return Heard(job.without(list(job.task.asks)), tags=("repair",))
    if meaning.pauses and (replies.asks_for_a_moment(text) or not is_free) and _is_brief(text):
        return Heard(job, (Notice("take_your_time"),))
    if asked and is_free and (heard := _free_answer(job, meaning, diary, asked)):
        return heard
    agrees, wishes = meaning.yes and asked == "confirm", with_pick(job.draft, meaning, diary, among_free_times=False)
    if agrees:
        wishes = wishes.keeping([span for span in wishes.values if not may_be_a_courtesy(span, job.draft.name, wishes)])
    # To the responders, "chocolate" and "the flavour" are questions about the menu.
    is_a_question = meaning.answerable and replies.asks(text)
    taken = take(job, replace(wishes, text=wishes.text or text), diary, chooses=not is_a_question)
    if taken.notices or taken.job.values != job.values or taken.job.draft.offers not in ((), job.draft.offers):
        return replace(taken, answers=is_a_question)
    if agrees:
        return Heard(job, agreed=True)
    if asked in ("confirm", "choice") and not is_a_question and (heard := _corrected(job, meaning, asked)):
        return heard
    return Heard(job, tags=("digression",), answers=True) if meaning.answerable else _aside(job, meaning, asked)


def _is_free(job: Job, asked: str | None) -> bool:
    return asked not in (*FIELDS, *job.task.choices, "confirm", "choice", None)


def _is_brief(text: str) -> bool:
    return len(text.split()) <= MOST_WORDS_OF_A_STOP


def _stops(meaning: Meaning, *, is_free: bool) -> bool:
    """A free answer may be anything, such as "Goodbye, Dave" for a cake. Only plain words stop the task there."""
    text = meaning.text
    if is_free:
        end = replies.giving_up_ends_at(text)
        ends_in_a_stop = end is not None and len(re.findall(r"\w+", text[end:])) <= 1
        return _is_brief(text) and (replies.says_only_stop(text) or ends_in_a_stop or bool(errands.bare_command(text)))
    return meaning.gives_up or (errands.cancels(text) and not meaning.wishes.pointed and not meaning.answerable)


def _free_answer(job: Job, meaning: Meaning, diary: Diary, asked: str) -> Heard | None:
    """None for a question."""
    text, wishes = meaning.text, meaning.wishes
    if replies.asks(text) and (meaning.answerable or meaning.intent in ("repeat", "ask_why")):
        return None
    if re.match(CORRECTING, text, re.IGNORECASE) and "repair" in (taken := take(job, wishes, diary)).tags:
        return taken
    if wishes.says(r"\btable\b") and wishes.of(*TABLE) and errands.wants_new_table(text, in_full=False):
        return Heard(job, (Notice("task_first"),), ("digression",))
    if re.fullmatch(UNSURE, text, re.IGNORECASE):
        return Heard(job, (Notice("task_needs_it"),), ("help",))
    return _with_text(job, asked, text)


def _with_text(job: Job, key: str, text: str) -> Heard:
    if len(answer := " ".join(text.split())) > LONGEST_TEXT:
        return Heard(job, (Notice("task_too_long", {"most": LONGEST_TEXT}),), ("reprompt",))
    answered = replace(job.without([]), texts={**job.texts, key: answer})
    return Heard(answered, tags=("repair",) if key in job.texts else ())


def _corrected(job: Job, meaning: Meaning, asked: str | None) -> Heard | None:
    """The guest objects to the read-back, without saying what it should be."""
    if job.draft.offers:
        return Heard(job.without([]), tags=("repair",)) if meaning.no else None
    text = meaning.text.casefold()
    named = [key for key in job.task.asks if re.search(rf"\b{label(key).casefold()}\b", text)]
    if len(named) == 1 and _is_free(job, named[0]):
        put_right = rf"\b{label(named[0])}(?: to| should (?:be|say|read)|:) (.+)"
        if given := re.search(put_right, meaning.text, re.IGNORECASE):
            return _with_text(job, named[0], given[1])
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
