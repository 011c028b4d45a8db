"""What one message does: the next draft, what to tell the guest, and the move that Rasa's rules branch on."""

from __future__ import annotations

from dataclasses import replace

from maitre.booking.amending import amend, cleared
from maitre.booking.asides import progress, within_a_task
from maitre.booking.availability import free_around, free_in_passing
from maitre.booking.checking import check
from maitre.booking.diary import Diary
from maitre.booking.draft import Draft, Memory, Notice, Step
from maitre.booking.filling import all_current
from maitre.booking.intent import UNCLEAR
from maitre.booking.leaving import leave
from maitre.booking.managing import changes_in, found, helps_to_seek, overtaken, seek, without_reference
from maitre.booking.meaning import Meaning
from maitre.booking.opening import open_task
from maitre.booking.switching import switch
from maitre.language import consent, errands, notes, replies

PATIENCE = 2  # misunderstandings in a row, after which the bot changes its approach
RETURNING = ("greet", "affirm", "thank", "inform", "repeat", "pause", UNCLEAR)


def hear(
    draft: Draft | None, memory: Memory, meaning: Meaning, diary: Diary, *, asked: str | None, returned: bool = False
) -> tuple[Step, Memory]:
    """`draft` is None between tasks. `returned` says that the guest has been away for a while."""
    if notes.only_announces(meaning.text):
        step = Step("book" if draft else "tell", draft, (Notice("which_note"),), ("help",))
    elif draft is None:
        step = open_task(memory, meaning, diary)
        step = replace(step, move="tell") if step.move == "close" else step
    else:
        step = (_resumed if returned else _in_task)(draft, memory, meaning, diary, asked)
    has_more_to_say = step.move in ("book", "tell", "close") and "help" not in step.tags
    step = replace(step, answers=meaning.answerable and has_more_to_say)

    stalled = step.tags == ("reprompt",) and step.move == "book" and not step.notices
    misunderstood = memory.misunderstood + 1 if "fallback" in step.tags or stalled else 0
    if misunderstood >= PATIENCE:
        step = _another_way(step)
    about = step.draft if step.draft and step.draft.standing else step.ended[0] if step.ended else None
    enquiry = Draft() if step.draft else step.enquiry or memory.enquiry
    latest = about.reference if about and about.standing else memory.latest
    return step, replace(memory, misunderstood=misunderstood, enquiry=enquiry, latest=latest)


def _in_task(draft: Draft, memory: Memory, meaning: Meaning, diary: Diary, asked: str | None) -> Step:
    if step := overtaken(draft, diary):
        return step
    if draft.sidetracked and asked == "confirm" and consent.only_acknowledges(meaning.text):
        return Step("book", draft, (Notice("need_a_yes"),), ("reprompt",))
    step = (
        switch(draft, memory, meaning, diary, asked)
        or leave(draft, meaning, diary, asked)
        or _advance(draft, memory, meaning, diary, asked)
        or within_a_task(draft, meaning, diary)
    )
    if step.draft is None:
        return step
    lingers = asked == step.draft.next_question == "confirm" and step.draft.values == draft.values
    lingers &= step.draft.errand == draft.errand and step.move != "repeat" and not step.confirmed
    return replace(step, draft=replace(step.draft, sidetracked=lingers))


def _advance(draft: Draft, memory: Memory, meaning: Meaning, diary: Diary, asked: str | None) -> Step | None:
    if draft.seeking:
        latest = [booking for booking in diary.standing() if booking.reference == memory.latest]
        if latest and errands.means_the_booking_just_made(meaning.text) and not meaning.wishes.of("reference"):
            return found(draft, latest[0], diary)
        lacks_it = replies.withholds(meaning.text) or (meaning.no and not helps_to_seek(draft, meaning))
        needed = asked == "reference" or (asked == "phone" and draft.misses)
        if needed and lacks_it and not (meaning.wishes.of("reference", "phone") or meaning.pauses):
            return without_reference(draft, diary)
        return seek(draft, meaning, diary, memory) if helps_to_seek(draft, meaning) else None
    if draft.errand == "cancellation":
        named = [span for span in meaning.wishes.pointed if span.kind in ("date", "time", "name")]
        agrees = meaning.yes and asked == "confirm" and all_current(named, draft, diary) and not meaning.wishes.shift
        return Step("book", draft, confirmed=True) if agrees else None
    if draft.standing and draft.values == draft.standing.values and asked == "choice" and not draft.offers:
        meaning = replace(meaning, wishes=changes_in(meaning.wishes, draft.standing, diary))
    step = amend(draft, meaning, diary, asked)
    if meaning.intent == "ask_availability" and not meaning.wishes.of("time") and not (step and step.confirmed):
        gave_the_day = step and asked == "date" and step.draft and step.draft.time is not None
        return step if gave_the_day else _with_what_is_free(step or Step("book", draft), diary)
    if not step and asked in ("date", "time") and replies.is_vague(meaning.text) and not meaning.answerable:
        return Step("book", draft, free_around(draft, meaning.wishes, diary), ("reprompt",))
    return step


def _with_what_is_free(step: Step, diary: Diary) -> Step:
    assert step.draft is not None
    if "reprompt" in step.tags or step.draft.party_size is None:
        return step
    draft = cleared(step.draft, ["time"] if step.draft.next_question == "confirm" and not step.tags else [])
    return Step("book", draft, free_in_passing(draft, diary), step.tags)


def _resumed(draft: Draft, memory: Memory, meaning: Meaning, diary: Diary, asked: str | None) -> Step:
    """After a long silence the table may have gone, and the guest may have forgotten what was asked."""
    checked, refusals = check(draft, diary) if draft.errand != "cancellation" else (draft, [])
    step = _in_task(replace(checked, sidetracked=True), memory, meaning, diary, None if refusals else asked)
    if step.draft is None or step.confirmed:
        return step
    says_little = (step.move is None or "reprompt" in step.tags) and meaning.intent in RETURNING
    if says_little and step.draft.values == checked.values:
        return Step("book", step.draft, (Notice("welcome_back"), *refusals, progress(step.draft, diary)))
    return replace(step, notices=(Notice("welcome_back"), *refusals, *step.notices))


def _another_way(step: Step) -> Step:
    if step.draft is None:
        return replace(step, move="tell", notices=(Notice("stuck"),))
    question = "offer" if step.draft.offers else step.draft.next_question
    return replace(step, move="book", notices=(Notice(f"guide_{question}"), Notice("or_ring")))
