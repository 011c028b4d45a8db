from dataclasses import replace
from datetime import date, time

import pytest

from maitre.booking.draft import Draft
from maitre.restaurant.description import Seating
from tests.booking.chat import FRIDAY, READY, SATURDAY, told


@pytest.mark.parametrize(
    ("text", "notice", "question"),
    [
        ("for 9 on friday at 7", "party_too_large", "party_size"),
        ("for 2 on monday at 7", "closed_weekday", "date"),
        ("for 2 on 18 june at 7", "closed_date", "date"),
        ("for 2 yesterday at 7", "date_past", "date"),
        ("for 2 on 1 december at 7", "date_too_far", "date"),
        ("for 2 on 31 june at 7", "no_such_date", "date"),
        ("for 2 on sunday at 1", "day_full", "date"),
        ("for 2 on friday at 4pm", "time_outside", "time"),
        ("for 2 on friday at 7:10", "time_between", "time"),
        ("for 2 on friday at 8", "time_full", "time"),
    ],
)
def test_what_cannot_be_had_is_explained_and_the_rest_is_kept(chat, text, notice, question):
    step = chat.say(f"a table {text}")
    assert (told(step), step.draft.next_question) == ([notice], question)
    assert [field for field in ("party_size", "date", "time") if getattr(step.draft, field) is None] == [question]


@pytest.mark.parametrize(
    ("reply", "day", "at"),
    [
        ("the earlier of the two", FRIDAY, time(19)),
        ("later please", FRIDAY, time(20, 30)),
        ("the 2nd one", FRIDAY, time(20, 30)),
        ("the last", FRIDAY, time(21)),
        ("half past will do", FRIDAY, time(20, 30)),
        ("6", FRIDAY, time(18)),
        ("9 is cool", FRIDAY, time(21)),
        ("I thought you were open all night. 9 then", FRIDAY, time(21)),
        ("two hours earlier", FRIDAY, time(18)),
        ("same time on saturday", SATURDAY, time(20)),
    ],
)
def test_a_full_time_gets_the_nearest_offers_and_any_way_to_pick(chat, reply, day, at):
    assert [offer.text for offer in chat.say("for 2 on friday at 8").draft.offers] == ["7 pm", "8:30 pm", "9 pm"]
    picked = chat.say(reply).draft
    assert (picked.party_size, picked.date, picked.time, picked.refused) == (2, day, at, False)


def test_a_yes_picks_none_of_several_offers(chat):
    assert chat.say("for 2 on friday at 8").draft == chat.say("yes").draft


def test_turning_every_offer_down_asks_afresh(chat):
    step = chat.say("for 2 on friday at 8", "no")
    assert (told(step), step.draft.offers, step.draft.date) == (["offers_declined"], (), FRIDAY)


def test_a_weekday_is_the_one_on_offer(chat):
    assert chat.say("a table for 2 on 18 june", "saturday then").draft.date == date(2027, 6, 19)


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("yes but at 9", {"time": time(21)}),
        ("yes, saturday", {"date": SATURDAY}),
        ("*6.30 sorry fat thumbs", {"time": time(18, 30)}),
        ("no, four", {"party_size": 4}),
        ("not 2, 6", {"party_size": 6}),
        ("not 7, 6", {"time": time(18)}),
        ("we'll be early, make it 6", {"time": time(18)}),
        ("some friends are joining, make it 6", {"party_size": 6}),
        ("not Friday, Saturday", {"date": SATURDAY}),
        ("not friday, the 12th", {"date": date(2027, 6, 12)}),
        ("not friday", {"date": None}),
        ("got in a muddle there: it's saturday", {"date": SATURDAY}),
        ("my mistake. Only 4 are coming, the time is fine", {"party_size": 4}),
        ("a few more want to come, can that be 6?", {"party_size": 6}),
        ("hm, saturday was right after all", {"date": SATURDAY}),
        ("sorry, saturday was what my wife told me", {"date": SATURDAY}),
        ("a week later", {"date": date(2027, 6, 11)}),
        ("half an hour earlier", {"time": time(18, 30)}),
        ("one of us can't come", {"party_size": 1}),
        ("yes, plus my son", {"party_size": 3}),
        ("my brother and his wife are coming too", {"party_size": 4}),
        ("the name is Ada Obi", {"name": "Ada Obi"}),
        ("it's spelt Nwosuh", {"name": "Ada Nwosuh"}),
        ("yes, ada nwosuh", {"name": "Ada Nwosuh"}),
        ("yes, adah", {"name": "Adah Nwosu"}),
        ("the number is wrong", {"phone": None}),
        ("the last digit is off", {"phone": None}),
    ],
)
def test_a_correction_is_a_repair_and_books_nothing(chat, text, change):
    step = chat.at(READY).say(text)
    assert (step.draft.bare, step.confirmed, step.tags) == (replace(READY, **change), False, ("repair",))


def test_an_objection_that_is_not_understood_is_not_read_back_again(chat):
    assert chat.at(READY).say("oops, I muddled that").draft.next_question == "choice"


@pytest.mark.parametrize(
    "text",
    [
        "07700 900801, we fly home on Sunday",
        "07700 900801 but don't ring before 9",
        "sorry, missed a couple digits: 07700 900801",
        "07700 900801. My wife Helen Park will drive",
    ],
)
def test_a_value_that_is_only_mentioned_changes_nothing(chat, text):
    assert chat.at(replace(READY, phone=None)).say(text).draft.bare == READY


@pytest.mark.parametrize(
    ("draft", "text", "offers"),
    [
        (READY, "6", ["6 people", "6 pm"]),
        (Draft(2), "next friday", ["Friday 4 June", "Friday 11 June"]),
        (Draft(), "3-4", ["3 people", "4 people"]),
    ],
)
def test_a_doubtful_value_is_asked_about(chat, draft, text, offers):
    heard = chat.at(draft).say(text).draft
    assert (heard.next_question, [offer.text for offer in heard.offers]) == ("choice", offers)


@pytest.mark.parametrize(
    "text", ["we land at 4pm, so 2 people friday at 7pm", "our train gets in at 6 so a table for 2 on friday at 7"]
)
def test_of_two_times_only_one_is_the_tables(chat, text):
    assert chat.say(text).draft.time == time(19)


def test_the_restaurants_own_name_and_number_are_not_the_guests(new_chat, restaurant):
    chat = new_chat(replace(restaurant, name="The Marlowe Arms"))
    draft = chat.say("Hello Marlowe Arms! No answer on 0113 496 0009, a table for 2 please").draft
    assert draft.bare == Draft(2)


@pytest.mark.parametrize(
    ("lines", "notes"),
    [
        (["it's my mum's birthday"], ["it's my mum's birthday"]),
        (["she is allergic to nuts, eggs and sesame"], ["she is allergic to nuts, eggs and sesame"]),
        (["yes, and please note that we may be loud"], ["we may be loud"]),
        (["we need a high chair", "oh, no need for the high chair"], []),
        (["I have a nut allergy", "no egg allergy though"], ["I have a nut allergy"]),
        (["I have a nut allergy", "and a shellfish allergy", "no nut allergy actually"], ["a shellfish allergy"]),
        (["it's a birthday", "remove the note"], []),
        (["have you got high chairs?"], []),
    ],
)
def test_notes_are_kept_in_the_guests_words_and_read_back(chat, lines, notes):
    step = chat.at(READY).say(*lines)
    assert (step.draft.bare, step.confirmed) == (replace(READY, notes=tuple(notes)), False)


def test_an_allergy_that_is_told_first_is_not_lost(chat):
    assert chat.say("my son has a sesame allergy", "a table for 3").draft.notes == ("my son has a sesame allergy",)


def test_a_second_table_waits_its_turn(chat):
    draft = chat.say("a table for 2 on friday at 7 and another for 4 on saturday at 1").draft
    assert (draft.values[:3], draft.then.values[:3]) == (READY.values[:3], (4, SATURDAY, time(13)))
    draft = chat.at(READY).say("I also need a second table for 4 on saturday").draft
    assert (draft.bare, draft.then.bare) == (READY, Draft(4, SATURDAY))


@pytest.fixture
def all_hours(restaurant):
    """Breakfast and dinner every day, and Saturday's runs past midnight."""
    day = (Seating(time(7), time(10)), Seating(time(18), time(22)))
    return replace(restaurant, seatings=(*[day] * 5, (day[0], Seating(time(18), time(1))), day))


@pytest.mark.parametrize(
    ("lines", "start"),
    [
        (["breakfast for 2 on thursday please", "8.30"], "06-03 08:30"),
        (["a table for 2 on thursday at 8.30", "pm"], "06-03 20:30"),
        (["a table for 2 on thursday at 8.30am", "oops I meant pm"], "06-03 20:30"),
        (["a table for 2 on saturday night at half past midnight"], "06-06 00:30"),
        (["a table for 2 on sunday at 12:30am"], "06-06 00:30"),
    ],
)
def test_the_seatings_decide_the_half_of_the_day_and_the_night(new_chat, all_hours, lines, start):
    chat = new_chat(all_hours)
    assert f"{chat.diary.start_of(chat.say(*lines).draft):%m-%d %H:%M}" == start


def test_a_time_that_the_clocks_skip_is_refused(new_chat, restaurant):
    late = replace(restaurant, seatings=((Seating(time(22), time(3)),),) * 7)
    step = new_chat(late, now="2027-03-20T10:00").say("a table for 2 on 27 march at 1:30am")
    assert (step.draft.time, {"12:30 am", "2 am"} <= {offer.text for offer in step.draft.offers}) == (None, True)


def test_the_first_of_two_tables_can_be_dropped_alone(chat):
    step = chat.say("book 2 on friday at 7pm and 6 on saturday at 8pm", "no, forget that one, just the saturday")
    assert (step.draft.bare, step.draft.then) == (Draft(6, SATURDAY, time(20)), None)


def test_not_yet_is_a_pause(chat):
    assert chat.at(READY).say("don't book it yet").draft.bare == READY


@pytest.mark.parametrize(("text", "day"), [("7pm on that saturday", 12), ("no, this saturday at 7pm", 5)])
def test_a_weekday_said_again_keeps_its_date(chat, text, day):
    assert chat.at(Draft(2, date(2027, 6, 12))).say(text).draft.date.day == day


def test_asking_to_leave_a_note_is_not_the_note(chat):
    step = chat.at(READY).say("can I add a note?")
    assert (told(step), step.draft.notes) == (["which_note"], ())
    assert chat.say("Note: flowers on the table").draft.notes == ("flowers on the table",)
    assert chat.say("Note: “Well done” on the plate").draft.notes[-1] == "“Well done” on the plate"


def test_thanks_in_another_language_renames_nobody(chat):
    assert chat.at(READY).say("yes, shukran jazeelan").draft.name == READY.name


@pytest.mark.parametrize(
    "text",
    [
        "I work thursday and friday so it has to be saturday, for 2",
        "We already have a table on friday, leave that as it is. I want another one on saturday for 2",
    ],
)
def test_of_several_days_only_one_is_the_tables(chat, text):
    assert chat.say(text).draft.date == SATURDAY


def test_that_night_is_the_night_of_the_last_booking(chat):
    assert chat.having_booked().say("a second table that night please, for 4").draft.date == FRIDAY


@pytest.mark.parametrize("text", ["we can wait until nine", "oh it's seven already. 9pm"])
def test_a_time_among_other_words(chat, text):
    assert chat.at(Draft(2, SATURDAY)).say(text).draft.time == time(21)
