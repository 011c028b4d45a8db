"""Kinds of talk that simulated guests showed the bot to miss, each in other words than theirs."""

from dataclasses import replace
from datetime import date, time

import pytest

from maitre.booking.draft import Draft
from tests.booking.chat import FRIDAY, READY, SATURDAY, told


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("I volunteered to find us a table for 4 on Saturday at 7pm", (4, SATURDAY, time(19))),
        ("we promised we'd get a table for 3 on Saturday", (3, SATURDAY, None)),
        ("I'd like a table on Saturday, to judge for myself", (None, SATURDAY, None)),
        ("a table for sevne on saturday at half eihgt", (7, SATURDAY, time(20, 30))),
        ("table for 2 guetss on 5 jnue at quarter pas 9 in the evening", (2, SATURDAY, None)),
        ("wed love a table for 2", (2, None, None)),
        ("a table for 2 wed at 7", (2, date(2027, 6, 9), time(19))),
    ],
)
def test_a_request_is_read_whole(chat, text, values):
    assert chat.say(text).draft.values[:3] == values


@pytest.mark.parametrize(
    ("text", "day"),
    [("one thing first. is there parking?", None), ("the first", date(2027, 7, 1)), ("maybe first", date(2027, 7, 1))],
)
def test_first_is_a_day_only_as_an_answer(chat, text, day):
    assert chat.at(Draft(2)).say(text).draft.date == day


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("close, but we asked for Saturday", {"date": SATURDAY}),
        ("no, I requested 4 people", {"party_size": 4}),
        ("the name should say Ida Brightwell", {"name": "Ida Brightwell"}),
        ("can it be under Tennyson instead?", {"name": "Tennyson"}),
    ],
)
def test_a_correction_is_taken(chat, text, change):
    assert chat.at(READY).say(text).draft.bare == replace(READY, **change)


def test_a_weekday_that_is_objected_to_is_the_coming_one(chat):
    assert chat.at(replace(READY, date=date(2027, 6, 25))).say("no", "Friday").draft.date == FRIDAY


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("that'd be Salmon", "Salmon"),
        ("Curry is my surname", "Curry"),
        ("Annika van den Bos is the name", "Annika van den Bos"),
        ("It will be Hazlitt, thank you kindly", "Hazlitt"),
        ("That would be Friday", None),
    ],
)
def test_a_name_that_is_presented_as_one_is_taken_whole(chat, text, name):
    assert chat.at(replace(READY, name=None)).say(text).draft.name == name


def test_wondering_if_is_a_request_and_not_a_supposition(chat):
    assert chat.having_booked().say("I was wondering if we could move it an hour earlier").draft.time == time(18)


@pytest.mark.parametrize("errand", ["change", "cancellation"])
@pytest.mark.parametrize("text", ["hang on, don't do it", "wait, let's stick to the original plan"])
def test_second_thoughts_keep_the_booking(chat, errand, text):
    assert told(chat.about_to(errand, party_size=4).say(text)) == ["left_as_it_is"]


def test_not_yet_is_only_a_pause(chat):
    assert told(chat.about_to("cancellation").say("wait, don't do it yet")) == ["take_your_time"]


@pytest.mark.parametrize("text", ["reservation details", "booking info please", "can you remnid me of my bookng"])
def test_a_terse_lookup_starts_no_booking(chat, text):
    assert chat.say(text).draft.errand == "lookup"


@pytest.mark.parametrize(
    ("text", "agrees"), [("corrcet, go ahaed", True), ("yes but wiat", False), ("ok wrnog", False)]
)
def test_a_slip_neither_loses_a_yes_nor_hides_a_doubt(chat, text, agrees):
    assert chat.at(READY).say(text).confirmed == agrees


def test_a_reference_may_hold_what_looks_like_a_time(chat):
    assert chat.say("cancel booking CD7 PM4").draft.reference == "CD7PM4"


@pytest.mark.parametrize(
    "text",
    ["I drive past your garden daily. A table for 2 please", "table for 2. While I remember: is there a terrace?"],
)
def test_a_mention_is_no_seating_wish(chat, text):
    assert chat.say(text).draft.notes == ()


def test_an_enquiry_moves_to_the_day_that_is_asked_about(chat):
    assert chat.say("what's free on Friday for 4?", "how is Saturday looking?").enquiry.date == SATURDAY


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("one table on Saturday", (None, SATURDAY, None, ())),
        ("1 table for 4", (4, None, None, ())),
        (
            "Looking for a table for 4. Can you add a booster to the booking?",
            (4, None, None, ("Can you add a booster to the booking",)),
        ),
        ("A reservation for 4. There is a coeliac at our table", (4, None, None, ("There is a coeliac at our table",))),
        ("table for 4. Are prams allowed indoors?", (4, None, None, ())),
        ("table for 4. Can the kitchen handle allergies?", (4, None, None, ())),
        ("table for 4. Could a high chair be put out?", (4, None, None, ("Could a high chair be put out",))),
        ("Request: book a table for 4", (4, None, None, ())),
    ],
)
def test_only_what_is_asked_for_goes_into_a_new_booking(chat, text, values):
    draft = chat.say(text).draft
    assert (draft.errand, *draft.values[:3], draft.notes) == ("booking", *values)


@pytest.mark.parametrize(
    ("text", "errand"),
    [
        ("could you take our reservation out of the book", "cancellation"),
        ("we no longer need the booking", "cancellation"),
        ("we're still on, but I have to revise my booking", "change"),
        ("when did we book for? could you pull that up?", "lookup"),
    ],
)
def test_an_errand_in_other_words(chat, text, errand):
    assert chat.say(text).draft.errand == errand


@pytest.mark.parametrize(
    ("text", "name"),
    [("the name is wrong, it's Ada Nwosu", "Ada Nwosu"), ("the surname is spelt Nwosu", "Ask Ada Nwosu")],
)
def test_a_name_put_right_in_full_loses_its_stray_words(chat, text, name):
    assert chat.at(replace(READY, name="Ask Ada Nwosu")).say(text).draft.name == name


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("van der heijden", "Van der Heijden"),
        ("It is Uwe von Bredow", "Uwe von Bredow"),
        ("you are talking to Virtanen", "Virtanen"),
        ("ida brightwell thansk", "Ida Brightwell"),
    ],
)
def test_a_name_has_all_its_parts_and_no_more(chat, text, name):
    assert chat.at(replace(READY, name=None)).say(text).draft.name == name


def test_a_number_given_when_asked_what_to_change_is_the_new_one(chat):
    assert chat.about_to("change").say("a handier number is 07700 900802").draft.phone == "+447700900802"


def test_the_booking_just_made_needs_no_reference(chat):
    assert chat.having_booked().say("change my existing booking").draft.next_question == "reference"
    assert chat.say("no, the one we did a moment ago").draft.standing == READY


@pytest.mark.parametrize(
    ("text", "agrees"),
    [("Yes. You are more helpful than most!", True), ("Yes. There are more people than I said", False)],
)
def test_a_compliment_amends_nothing(chat, text, agrees):
    assert chat.at(READY).say(text).confirmed == agrees


def test_small_talk_about_the_day_leaves_the_date(chat):
    assert chat.at(READY).say("how has your day been?").draft.bare == READY


def test_thanks_among_many_words_are_still_thanks(chat):
    assert told(chat.say("goodness me, all sorted, thank you pet, mind how you go", ranking={"thank": 0.2})) == [
        "welcome"
    ]


def test_and_if_asks_the_enquiry_again_with_a_change(chat):
    assert chat.say("what's free on Friday for 2?", "and if we add two more people?").enquiry.party_size == 4


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("People have always known me as plain Tolliver around here", "Tolliver"),
        ("myself harbhajan", "Harbhajan"),
        ("use quennell for the name", "Quennell"),
        ("the name is meant to be Pim ter Horst", "Pim ter Horst"),
        ("I am coming over from Swindon", None),
        ("Note: it is our anniversary", None),
    ],
)
def test_a_name_among_other_words(chat, text, name):
    assert chat.at(replace(READY, name=None)).say(text).draft.name == name


@pytest.mark.parametrize("text", ["Yes, just what we meant. Go ahead", "couldn't be happier, yes"])
def test_warm_words_beside_a_yes_cast_no_doubt(chat, text):
    assert chat.at(READY).say(text).confirmed


def test_never_mind_with_an_answer_goes_on(chat):
    assert chat.at(Draft(2, FRIDAY)).say("never mind, we would survive 9pm").draft.time == time(21)


@pytest.mark.parametrize("text", ["hang on, I'm on the phone", "a moment, my mobile is ringing"])
def test_a_ringing_phone_is_no_wrong_number(chat, text):
    assert chat.at(READY).say(text).draft.bare == READY


def test_a_day_that_is_asked_about_in_answer_keeps_the_time(chat):
    assert chat.at(replace(READY, date=None)).say("got anything free on Saturday?").draft.bare == replace(
        READY, date=SATURDAY
    )


@pytest.mark.parametrize(
    ("text", "errand"),
    [
        ("I want our reservation moved", "change"),
        ("we have to back out of our reservation", "cancellation"),
        ("The boiler has broken, so no cooking for us. Do you have a table at 8?", "booking"),
    ],
)
def test_more_ways_to_name_an_errand(chat, text, errand):
    assert chat.say(text).draft.errand == errand


def test_a_new_phone_still_proves_whose_booking_it_is(chat):
    chat.say("cancel booking CD3FH4", "got a new phone so I had to check, it's 07700 900801")
    assert chat.draft.standing == READY


@pytest.mark.parametrize("text", ["why is that note there? delete it", "clear the note"])
def test_an_unwanted_note_goes(chat, text):
    assert chat.at(replace(READY, notes=("a window",))).say(text).draft.notes == ()


def test_what_should_change_may_be_a_name_or_a_note(chat):
    assert chat.about_to("change").say("I'd prefer it kept under Ida Brightwell").draft.name == "Ida Brightwell"
    noted = replace(READY, notes=("a high chair",))
    chat.booking = replace(chat.booking, notes="a high chair")
    chat.having_booked().at(replace(noted, errand="change", reference="CD3FH4", standing=noted))
    assert chat.say("no need for the high chair").draft.notes == ()


def test_scrapping_a_draft_to_start_again_keeps_the_task(chat):
    assert told(chat.at(READY).say("let's scrap all that and start again")) == ["starting_over"]


@pytest.mark.parametrize("text", ["we'd like the booking called off", "I need our table on Friday cancelled"])
def test_a_cancellation_asked_for_in_the_passive(chat, text):
    assert chat.say(text).draft.errand == "cancellation"


def test_asking_whether_it_was_cancelled_is_no_cancellation(chat):
    assert chat.say("I want to know if my booking has been cancelled").draft.errand == "lookup"


def test_a_name_put_right_loses_its_stray_words(chat):
    assert chat.at(replace(READY, name="Pop Down Nwosu")).say("the name is wrong, it's Nwosu").draft.name == "Nwosu"


def test_a_rough_hour_after_never_mind_goes_on(chat):
    assert chat.at(Draft(2, FRIDAY)).say("never mind, we can put up with 9ish").draft.time == time(21)


@pytest.mark.parametrize("text", ["and on Saturday?", "or Saturday?", "how about on Saturday"])
def test_another_day_after_free_times_is_another_enquiry(chat, text):
    step = chat.say("what times are free on Thursday for 2?", text)
    assert (step.draft, told(step)[0], chat.memory.enquiry.date) == (None, "free_times", SATURDAY)


def test_a_new_handset_is_no_new_number(chat):
    chat.say("I need to change booking CD3FH4. I have a new phone so bear with me, it's 07700 900801")
    assert (chat.draft.phone, chat.draft.next_question) == (READY.phone, "choice")


@pytest.mark.parametrize(
    ("text", "name"), [("Saturday. This is Baker speaking", "Baker"), ("saturday, i'm called orlaith", "Orlaith")]
)
def test_a_name_offered_beside_another_answer(chat, text, name):
    assert chat.at(Draft(2)).say(text).draft.name == name


def test_more_ways_to_put_a_read_back_right(chat):
    assert chat.at(READY).say("that's wrong, it ought to show only me").draft.party_size == 1
    assert chat.about_to("change").say("use Tsering as the name instead").draft.name == "Tsering"


def test_your_first_offer_is_a_pick(chat):
    chat.at(Draft(2)).say("Monday")
    first = chat.draft.offers[0].text
    assert chat.diary.say_day(chat.say("we'll take your first idea").draft.date) == first


@pytest.mark.parametrize(
    "text",
    [
        "My sister recommended you. I'd like a table for 4 at 7pm. We have a nut allergy at our table",
        "want table at 7pm. Can you add a booster seat to the booking?",
    ],
)
def test_a_note_on_the_table_just_asked_for_is_no_old_booking(chat, text):
    draft = chat.say(text).draft
    assert (draft.errand, draft.time, len(draft.notes)) == ("booking", time(19), 1)


def test_an_existing_booking_is_the_one_in_hand_unless_that_was_made_here(chat):
    chat.say("what time is booking CD3FH4, on 07700 900801?")
    assert chat.say("I need to amend my existing reservation").draft.standing == READY
    assert chat.at(None).having_booked().say("I need to amend my existing reservation").draft.seeking


def test_make_that_one_person(chat):
    assert chat.about_to("change").say("sorry, make that one guest").draft.party_size == 1


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Yikes, I meant 9pm", None),
        ("jusst put Okonedo", "Okonedo"),
        ("Put Satwinder Gunawardena", "Satwinder Gunawardena"),
        ("this is annegret speaking", "Annegret"),
    ],
)
def test_words_that_are_no_part_of_the_name(chat, text, name):
    assert chat.at(replace(READY, name=None)).say(text).draft.name == name


def test_use_the_name_renames(chat):
    assert chat.about_to("change").say("we had better use the name Ida Brightwell").draft.name == "Ida Brightwell"
