from dataclasses import replace
from datetime import date, time

import pytest

from maitre.booking.draft import Draft
from tests.booking.chat import READY, REFERENCE, SATURDAY, told

PHONE = "07700 900801"


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("can you move my booking to 9", {"time": time(21)}),
        ("we have a table for 2 on friday, could it be 4 people?", {"party_size": 4}),
        ("change my reservation from friday to saturday at 1pm", {"date": SATURDAY, "time": time(13)}),
        ("please change our booking from 2 to 6", {"party_size": 6}),
        ("push our table back by a week, same time", {"date": date(2027, 6, 11)}),
        ("there's a booking I want shifted to saturday, it's my reservation", {"date": SATURDAY}),
        ("could our 7pm booking become 6.30", {"time": time(18, 30)}),
        ("add two people to my booking", {"party_size": 4}),
        ("I don't want to cancel, only to come an hour earlier", {"time": time(18)}),
        ("put my booking under Joel Mensah instead", {"name": "Joel Mensah"}),
        ("it's Ada Nwosu, please change my booking to saturday", {"date": SATURDAY}),
        ("can you add to my booking that we need a high chair", None),
    ],
)
def test_a_change_is_held_until_the_booking_is_found(chat, text, change):
    assert [chat.say(line).draft.next_question for line in (text, REFERENCE, PHONE)] == [
        "reference",
        "phone",
        "confirm",
    ]
    wanted = replace(READY, **change) if change else replace(READY, notes=chat.draft.notes[:1] or ("a note",))
    assert (chat.draft.errand, chat.draft.bare) == ("change", wanted)


def test_a_new_number_is_not_the_one_that_proves_the_booking(chat):
    draft = chat.say(f"change the phone number on {REFERENCE} to 07700 900802", PHONE).draft
    assert draft.bare == replace(READY, phone="+447700900802")


@pytest.mark.parametrize(
    ("text", "errand"),
    [
        ("we can't come on friday any more, please release our table", "cancellation"),
        ("cancle my resevation", "cancellation"),
        ("cancel", "cancellation"),
        ("amend", "change"),
        ("I'd like to make a change", "change"),
        ("what time is our table?", "lookup"),
        (REFERENCE.lower(), "lookup"),
        ("I need to tweak a booking I made", "change"),
        ("had to cancel our trip, so a table for 2 on saturday at 7 please", "booking"),
        ("is there a fee if I cancel my booking?", None),
        ("please don't cancel our table, we are still coming", None),
        ("I don't want a table", None),
        ("I need to book an eye test on friday at 2", None),
        ("can I book a quiet dinner on friday", "booking"),
        ("book me a taxi for 2 on friday at 7", None),
        ("2 seats for the ballet on friday", None),
        ("reserve 3 places on the boat on friday at 7", None),
        ("I'd like 2 cinema seats on friday at 7", None),
        ("a friend visits on friday, so 2 seats for that evening", "booking"),
        (f"remove {REFERENCE}", "cancellation"),
        ("what time are we expected?", "lookup"),
        ("could you organise a boat trip for 4 on friday at 7", None),
        (f"our concert tickets changed, so move {REFERENCE} an hour earlier", "change"),
        ("my wife made a reservation, could you pull it up?", "lookup"),
        ("book 3 of us on a walking tour on friday", None),
        ("thinking of coming in for a meal, can you help?", "booking"),
        ("how would I go about booking?", "booking"),
    ],
)
def test_the_errand(chat, text, errand):
    draft = chat.say(text).draft
    assert (draft and draft.errand) == errand


def test_a_look_up_reads_the_booking_out_and_ends(chat):
    step = chat.say(f"look up {REFERENCE}, {PHONE}")
    assert (step.draft, step.notices[0].values["table"]) == (None, "for 2 people on Friday 4 June at 7 pm")
    assert chat.say("cancel it").draft.next_question == "confirm"


def test_a_wrong_number_and_an_unknown_reference_get_the_same_reply(new_chat):
    steps = [new_chat().say(f"cancel {reference}, 07700 900999") for reference in (REFERENCE, "WX6YC7")]
    assert [(step.notices, step.draft.next_question, step.draft.standing) for step in steps] == [
        (steps[0].notices, "phone", None)
    ] * 2


def test_after_three_misses_the_guest_is_sent_to_the_staff(chat):
    step = chat.say("cancel my booking", "ABC123", REFERENCE, "07700 900998", "07700 900997")
    assert (step.draft, told(step), step.ended[1]) == (None, ["not_found", "ring_instead"], "refused")


def test_a_lost_reference_is_explained_once(chat):
    assert told(chat.say("cancel my booking", "I don't have it")) == ["reference_needed"]
    assert told(chat.say("can't find it anywhere")) == ["ring_instead"]


@pytest.mark.parametrize(
    "text", ["no", "wait, he can come after all. Keep it!", "never mind", "don't cancel", "actually no"]
)
def test_a_cancellation_can_be_called_off(chat, text):
    step = chat.about_to("cancellation").say(text)
    assert (step.draft, told(step)) == (None, ["left_as_it_is"])


def test_a_cancellation_and_a_change_turn_into_each_other(chat):
    draft = chat.about_to("cancellation").say("no, move it to saturday instead").draft
    assert (draft.errand, draft.date, draft.next_question) == ("change", SATURDAY, "confirm")
    draft = chat.say("oh, just cancel it").draft
    assert (draft.errand, draft.bare) == ("cancellation", READY)


@pytest.mark.parametrize(
    ("text", "errand"),
    [
        ("make it 9pm", "change"),
        ("I need to change it", "change"),
        ("could this booking be for 5", "change"),
        ("oops that's wrong", "change"),
        ("great, nothing wrong there", None),
        ("my son is allergic to eggs", "change"),
        ("my flatmate wants in too", "change"),
        ("and a table for 4 on saturday at 1", "booking"),
        ("now one more, for my boss: 6 people on 12 june at 7pm under Wale Ojo", "booking"),
        ("ugh, cancel that", "cancellation"),
        ("thanks, see you friday at 7", None),
        ("2 people, friday, 7pm", None),
    ],
)
def test_after_a_booking(chat, text, errand):
    draft = chat.having_booked().say(text).draft
    assert (draft and draft.errand) == errand


def test_a_second_booking_takes_only_what_is_said_to_be_the_same(new_chat):
    assert new_chat().having_booked().say("another table please").draft.values[:5] == (None,) * 5
    draft = new_chat().having_booked().say("another table for 4 on saturday at 1, same name and number").draft
    assert draft.bare == replace(READY, party_size=4, date=SATURDAY, time=time(13))


def test_of_two_bookings_the_guest_is_asked_which(chat):
    other = replace(chat.booking, reference="WX6YC7", start=chat.booking.start.replace(day=5))
    chat.known = [chat.booking, other]
    offers = chat.say("cancel my booking").draft.offers
    assert chat.say(offers[1].text).draft.reference == "WX6YC7"
    assert chat.say("no, the other one").draft.reference == REFERENCE


def test_a_booking_that_changed_meanwhile_is_read_back_again(chat):
    chat.about_to("cancellation").known = [replace(chat.booking, party_size=4)]
    step = chat.say("yes")
    assert (step.confirmed, told(step), step.draft.party_size) == (False, ["changed_meanwhile"], 4)


def test_a_booking_that_has_begun_is_left_to_the_staff(new_chat):
    assert told(new_chat(now="2027-06-04T19:10").having_booked().say("cancel my booking")) == ["has_begun"]


@pytest.mark.parametrize("text", ["cancel the high chair", "we don't need the high chair any more", "remove the note"])
def test_withdrawing_a_note_is_a_change_and_no_cancellation(chat, text):
    chat.booking = replace(chat.booking, notes="we need a high chair")
    draft = chat.having_booked().say(text).draft
    assert (draft.errand, draft.bare, draft.next_question) == ("change", READY, "confirm")


def test_bookings_are_told_apart_by_their_day_and_cancelled_one_by_one(new_chat):
    def with_two():
        chat = new_chat()
        chat.known = [chat.booking, replace(chat.booking, reference="WX6YC7", start=chat.booking.start.replace(day=5))]
        return chat

    draft = with_two().say("change the saturday one to 9pm").draft
    assert (draft.reference, draft.date, draft.time) == ("WX6YC7", SATURDAY, time(21))
    for text in ("cancel friday and leave saturday", "saturday stays, but cancel the other booking on friday"):
        assert with_two().say(text).draft.reference == REFERENCE
    assert with_two().say("keep friday, cancel saturday").draft.reference == "WX6YC7"
    for text in ("no, the saturday one", "yes cancel saturday"):
        step = with_two().say("cancel the friday one", text)
        assert (step.draft.reference, step.confirmed) == ("WX6YC7", False)
    draft = with_two().say("cancel both bookings").draft
    assert [(one.reference, one.next_question) for one in (draft, draft.then)] == [
        (REFERENCE, "confirm"),
        ("WX6YC7", "confirm"),
    ]


def test_a_change_to_the_first_table_leaves_the_second_draft_alone(chat):
    second = Draft(6, SATURDAY, task="second")
    draft = chat.having_booked().at(second).say("change the friday one to 9pm").draft
    assert (draft.reference, draft.time, draft.then) == (REFERENCE, time(21), second)
