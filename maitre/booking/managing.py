"""Find the booking that a guest wants to change, cancel or hear, and set about that."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from evaluation.study.terms import Outcome
from maitre.booking.amending import cleared, take
from maitre.booking.checking import check
from maitre.booking.diary import Diary
from maitre.booking.draft import Draft, Memory, Notice, Offer, Step, numbered
from maitre.booking.filling import all_current, is_current
from maitre.booking.meaning import Meaning
from maitre.booking.showing import booking_card
from maitre.booking.wishes import TABLE, Wishes
from maitre.language import errands, replies
from maitre.language.phones import full_number
from maitre.language.readings import DayReading, Span
from maitre.restaurant.claims import Wait, is_well_formed
from maitre.restaurant.records import Booking

MOST_MISSES = 3
MOST_HELD = 5


def seek(draft: Draft, meaning: Meaning, diary: Diary, memory: Memory) -> Step:
    """Take a message towards finding the booking. Until it is found, nothing about it is said."""
    wishes, known = meaning.wishes, diary.known()
    if draft.offers and (picked := _picked(draft, meaning, diary)):
        adds = "new" in wishes.roles.values() or wishes.shift  # The rest only says which.
        return found(replace(draft, held=(*draft.held, *[wishes] * bool(adds))), picked, diary)
    draft = replace(draft, held=(*draft.held, wishes)[-MOST_HELD:], asking=None, offers=())
    references = wishes.of("reference")
    reference = str(references[-1].reading) if references else None
    if theirs := [booking for booking in known if booking.reference == reference]:
        return found(draft, theirs[0], diary)
    if not (reference or draft.reference or draft.misses):
        meant = _meant(draft, meaning, diary, memory)
        if len(meant) == 1:
            return found(draft, meant[0], diary)
        if meant and draft.errand == "cancellation" and wishes.says(r"\b(?:both|all)\b") and not draft.then:
            for later in meant[:0:-1]:  # Each gets its own read-back.
                draft = replace(draft, then=found(draft, later, diary).draft)
            return found(draft, meant[0], diary)
        if meant:
            return Step("book", replace(draft, asking="choice", offers=_as_offers(meant, diary)))

    tried = draft.phone
    if numbers := [span for span in wishes.of("phone") if wishes.roles[span] == "old" or draft.errand != "change"]:
        draft = replace(draft, phone=full_number(str(numbers[0].reading), diary.restaurant.phone_region))
    if reference and not is_well_formed(reference):
        return _missed(replace(draft, reference=None), Notice("reference_malformed"))
    draft = replace(draft, reference=reference or draft.reference)
    if numbers and not draft.phone:
        return Step("book", draft, (Notice("phone_incomplete"),), ("reprompt",))
    if not (draft.reference and draft.phone):
        return Step("book", draft)
    if not (reference or numbers):
        return Step("book", replace(draft, asking="phone"))
    if not reference and draft.phone == tried and draft.misses:  # They are sure of the number.
        return _missed(replace(draft, reference=None), Notice("not_found"))
    booking = diary.claim(draft.reference, draft.phone)
    if isinstance(booking, Wait):
        return end(draft, "refused", diary, Notice("wait_to_guess", {"minutes": booking.minutes}))
    return found(draft, booking, diary) if booking else _missed(replace(draft, asking="phone"), Notice("not_found"))


def helps_to_seek(draft: Draft, meaning: Meaning) -> bool:
    wishes = meaning.wishes
    return bool([s for s in wishes.values if not s.guessed] or wishes.shift or (draft.offers and meaning.pick))


def without_reference(draft: Draft, diary: Diary) -> Step:
    if draft.misses:
        return end(draft, "refused", diary, Notice("ring_instead"))
    return Step("book", replace(draft, misses=1, refused=True), (Notice("reference_needed"),), ("reprompt",))


def found(draft: Draft, booking: Booking, diary: Diary) -> Step:
    standing = diary.as_draft(booking)
    held, about = draft.held, diary.about(booking)
    draft = replace(
        standing, errand=draft.errand, task=draft.task, then=draft.then, reference=booking.reference, standing=standing
    )
    if booking.status != "confirmed":
        return end(draft, "completed" if draft.errand != "change" else "refused", diary, Notice("was_cancelled", about))
    notes = [Notice("with_notes", about)] * bool(standing.notes)
    if draft.errand == "lookup":
        return end(draft, "completed", diary, Notice("details", about, shown=booking_card(booking, diary)), *notes)
    if booking.has_begun(diary.now):
        return end(draft, "refused", diary, Notice("has_begun", about))
    if draft.errand == "cancellation":
        return Step("book", draft)

    step = Step("book", draft)
    changes = [changes_in(wishes, standing, diary) for wishes in held]
    for wishes in changes:
        assert step.draft is not None
        if wishes.values or wishes.shift or wishes.withdrawn or wishes.rejected:
            step = take(step.draft, wishes, diary)
    assert step.draft is not None
    if step.draft.values != standing.values or step.draft.asking:
        return replace(step, tags=tuple(tag for tag in step.tags if tag != "repair"))
    if changes and "new" in changes[-1].roles.values():
        return end(draft, "completed", diary, Notice("already_so", about))
    named = [field for wishes in held[:1] for field in replies.fields_to_change(wishes.text)]
    return Step("book", cleared(draft, named), (Notice("details", about), *notes, *step.notices))


def overtaken(draft: Draft, diary: Diary) -> Step | None:
    """The staff or another chat may have changed the booking since it was found."""
    for booking in diary.known() if draft.standing else ():
        as_found = booking.status == "confirmed" and not booking.arrival and diary.as_draft(booking) == draft.standing
        if booking.reference == draft.reference and not as_found:
            step = found(replace(draft, held=()), booking, diary)
            return replace(step, notices=(Notice("changed_meanwhile"), *step.notices))
    return None


def changes_in(wishes: Wishes, standing: Draft, diary: Diary) -> Wishes:
    """Less the values that only say which booking is meant."""
    roles = wishes.roles
    differing = [
        span for span in wishes.values if span.kind != "reference" and not _describes(span, wishes, standing, diary)
    ]
    pointed = [span for span in differing if not wishes.only_mentions(span)]
    # A mention is all there is to go on in "he is 18 on the 18th, so move it to that day".
    mentioned = [
        span for span in differing if span.kind == "date" and wishes.says(r"\bthat (?:day|date|night)|\band on\b")
    ]
    differing = [span for span in differing if span in pointed or span in mentioned]
    # Asked what should change, a guest has no more need to prove who they are.
    always = ("note", "phone", *["name"] * wishes.says(r"\bunder\b")) if wishes.asked == "choice" else ("note",)
    wanted = [span for span in differing if roles[span] != "old" or span.kind in always]
    # "Change my booking for six" has no other wish in it, so it can't be a guest who misremembers.
    if not (wanted or wishes.shift):
        wanted = [
            span for span in differing if span.kind in (*TABLE, "number") and not wishes.says(r"\bfrom\b|\bbooked\b")
        ]
    bare = any(span.kind == "number" for span in wanted)  # What it was shows what a bare number is.
    hints = [span for span in wishes.of("number", "party_size", "time") if roles[span] == "old" and bare]
    return wishes.keeping(sorted({*wanted, *hints}, key=lambda span: span.start))


def end(draft: Draft, outcome: Outcome, diary: Diary, *notices: Notice) -> Step:
    step = resume(draft, diary)
    return replace(step, notices=(*notices, *step.notices), ended=(draft, outcome))


def resume(finished: Draft, diary: Diary) -> Step:
    """Go on with the task that was waiting, if any. It is for the same guest unless it says otherwise."""
    if finished.then is None:
        return Step("close")
    draft = finished.then
    if draft.errand == "booking" and draft.task is None and not finished.seeking:
        draft = replace(draft, name=draft.name or finished.name, phone=draft.phone or finished.phone)
    draft, refusals = check(draft, diary)
    return Step(
        "book", draft, (Notice("next_task", {"summary": diary.say_table(draft) or "that you wanted"}), *refusals)
    )


def _describes(span: Span, wishes: Wishes, standing: Draft, diary: Diary) -> bool:
    if wishes.roles[span] == "new":
        return False
    if isinstance(span.reading, DayReading) and wishes.says(r"\b(?:this|next) \w+day"):
        return is_current(span, standing, diary) and wishes.roles[span] == "old"
    if span.kind in ("party_size", "number") and wishes.roles[span] == "old" and standing.time is not None:
        return span.kind == "party_size" and span.reading in (
            standing.party_size,
            standing.time.hour % 12,
        )  # "down for 7"
    return is_current(span, standing, diary)


def _missed(draft: Draft, notice: Notice) -> Step:
    draft = replace(draft, misses=draft.misses + 1, refused=True)
    if draft.misses >= MOST_MISSES:
        return Step("close", None, (notice, Notice("ring_instead")), ("reprompt",), ended=(draft, "refused"))
    return Step("book", draft, (notice,), ("reprompt",))


def _meant(draft: Draft, meaning: Meaning, diary: Diary, memory: Memory) -> Sequence[Booking]:
    """Those of this conversation's bookings that the message may be about."""
    wishes, latest = meaning.wishes, memory.latest
    candidates = diary.standing() or [b for b in diary.known() if b.reference == latest and draft.errand == "lookup"]
    if errands.means_a_booking_elsewhere(meaning.text, made_here=memory.has_booked):
        candidates = [booking for booking in candidates if booking.reference != latest]
    old = [s for s in wishes.of(*TABLE, "name") if draft.errand != "change" or wishes.roles[s] == "old"]
    if spared := [span for span in old if wishes.spares(span)]:
        old = [span for span in old if span not in spared]
        others = [b for b in candidates if not all_current(spared, diary.as_draft(b), diary)]
        candidates = others or (candidates if draft.errand != "cancellation" else [])
    fitting = [b for b in candidates if all_current(old, diary.as_draft(b), diary)]
    if not fitting:  # Another day is another booking. Any other value is a slip, or the wish itself.
        return [] if any(span.kind == "date" for span in old) else candidates
    if len(fitting) > 1 and not old:
        if meaning.pick in ("first", "second", "last"):
            return fitting[:1] if meaning.pick == "first" else [b for b in fitting if b.reference == latest] or fitting
        if wishes.says(r"\b(?:that|it|just (?:made|booked))\b"):
            return [booking for booking in fitting if booking.reference == latest] or fitting
    return fitting


def _as_offers(bookings: Sequence[Booking], diary: Diary) -> tuple[Offer, ...]:
    return numbered([f"{b.reference} {diary.say_table(diary.as_draft(b))} ({b.name})" for b in bookings])


def _picked(draft: Draft, meaning: Meaning, diary: Diary) -> Booking | None:
    offered = {offer.text.split()[0]: offer for offer in draft.offers}
    wishes = meaning.wishes
    said = wishes.of("reference") or [span for span in wishes.of(*TABLE, "name") if wishes.roles[span] != "new"]
    fitting = [
        booking
        for booking in diary.standing()
        if booking.reference in offered
        and (
            meaning.pick in offered[booking.reference].picks
            or (
                said
                and all(s.reading == booking.reference or is_current(s, diary.as_draft(booking), diary) for s in said)
            )
        )
    ]
    return fitting[0] if len(fitting) == 1 else None
