"""Say what is free, and book nothing."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime, time, timedelta

from maitre.booking.checking import check
from maitre.booking.diary import Diary
from maitre.booking.draft import Draft, Notice, Step
from maitre.booking.filling import fill
from maitre.booking.showing import time_picker
from maitre.booking.wishes import Wishes
from maitre.language.phrasing import say_list, say_party, say_seatings, say_time

USUAL_PARTY = 2
MOST_DAYS = 4
MOST_TIMES = 8


def enquire(enquiry: Draft, wishes: Wishes, diary: Diary) -> Step:
    """`enquiry` is what was asked about before, so that "and on Sunday?" keeps the party."""
    asks_for_times = not (
        wishes.of("time", "number") or wishes.shift or wishes.says(r"^\W*(?:and|(?:what|how) about)\b")
    )
    wished, notices = fill(replace(enquiry, time=None) if asks_for_times else enquiry, wishes, diary)
    if wished.asking == "choice":
        options = [offer.text for offer in wished.offers]
        notices.append(Notice("which_one", {"options": say_list(options, "or")}, tuple(options)))
        return Step("tell", notices=tuple(notices), enquiry=replace(wished.bare, errand="availability"))
    assumed = replace(wished, party_size=wished.party_size or min(USUAL_PARTY, diary.restaurant.largest_party))
    checked, refusals = check(assumed, diary)
    if checked.party_size:
        refusals += what_is_free(checked, diary, offering=True)
    enquiry = replace(checked.bare, party_size=wished.party_size and checked.party_size, errand="availability")
    return Step("tell", None, (*notices, *refusals), ended=(Draft(errand="availability"), "completed"), enquiry=enquiry)


def what_is_free(draft: Draft, diary: Diary, *, offering: bool = False) -> list[Notice]:
    party = say_party(draft.party_size or 1)
    if draft.date is None:
        days = diary.free_days(draft.wished_date or diary.now.date() - timedelta(days=1), draft, MOST_DAYS)
        said = tuple(map(diary.say_day, days))
        return [Notice("free_days", {"party": party, "days": say_list(said)}, said) if days else Notice("no_free_days")]
    if offering and draft.time is not None:
        return [Notice("is_free", {"table": diary.say_table(draft)}, ("Yes, please", "No, thanks"))]
    free = diary.free_starts(draft.date, draft)
    runs = say_seatings(_runs(free, diary.restaurant.step_minutes))
    values = {"party": party, "day": diary.say_day(draft.date), "times": runs}
    offer = Notice("pick_to_book", {}, time_buttons(free), time_picker(free))
    return [Notice("free_times", values), *[offer] * offering]


def free_in_passing(draft: Draft, diary: Diary) -> tuple[Notice, ...]:
    """Within a task, the buttons belong to the question that follows."""
    return tuple(replace(notice, buttons=()) for notice in what_is_free(draft, diary))


def free_around(draft: Draft, wishes: Wishes, diary: Diary) -> tuple[Notice, ...]:
    """For a guest who says "any time" or "next weekend"."""
    today = diary.now.date()
    ahead = 5 * wishes.says("weekend") + 7 * wishes.says("next week") - today.weekday()
    wished = replace(draft, wished_date=today + timedelta(days=ahead - 1)) if ahead > 0 else draft
    return free_in_passing(wished, diary)


def time_buttons(free: list[datetime]) -> tuple[str, ...]:
    on_the_hour = [start for start in free if start.minute == 0]
    return tuple(say_time(start.time()) for start in (on_the_hour if len(on_the_hour) >= 3 else free)[:MOST_TIMES])


def _runs(free: list[datetime], step_minutes: int) -> list[tuple[time, time]]:
    runs: list[list[datetime]] = []
    for start in free:
        if not runs or start - runs[-1][-1] > timedelta(minutes=step_minutes):
            runs.append([])
        runs[-1].append(start)
    return [(run[0].time(), run[-1].time()) for run in runs]
