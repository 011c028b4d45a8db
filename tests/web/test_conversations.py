import pytest

from tests.bistro import WHOLE_REQUEST, Guest, confirmed, logged, staff_books


def test_a_table_is_booked_step_by_step_and_only_on_the_yes(client, guest, house):
    asked = []
    for line in ("hello", "I'd like a table", "three", "saturday", "half seven", "ada nwosu", "07700 900801"):
        said = guest.say(line)
        asked.append(guest.expects)
    assert asked == [None, "party_size", "date", "time", "name", "phone", "confirm"]
    assert "3 people on Saturday 5 June at 7:30 pm, for Ada Nwosu, 07700 900801" in said
    assert confirmed(client) == []

    said = guest.say("yes")
    (booking,) = confirmed(client)
    assert booking.pop("reference") in said
    assert booking == {
        "name": "Ada Nwosu",
        "phone": "+447700900801",
        "party_size": 3,
        "start": "2027-06-05T19:30",
        "status": "confirmed",
        "notes": "",
        "tables": ["4-1"],
        "arrival": None,
        "made_by": "bot",
    }
    assert (guest.expects, guest.reply["task_ended"]) == (None, True)
    assert logged(house, guest) == ([("booking", "completed")], [])


def test_buttons_alone_get_as_far_as_the_name(guest):
    guest.say("hi")
    for _ in range(4):
        guest.say(guest.reply["messages"][-1]["buttons"][0]["payload"])
    assert guest.expects == "name"


def test_a_full_time_brings_offers(client, guest, house):
    staff_books(client)
    assert guest.say("6 of us on Friday at 7:30pm, name Ada Nwosu, 07700 900801").splitlines() == [
        "Sorry, we have no table for 6 people at 7:30 pm on Friday 4 June.",
        "The nearest I can offer is 2 pm, 8:30 pm or 9 pm. What would suit you?",
    ]
    assert logged(house, guest)[0] == [("booking", "refused")]
    guest.say("8:30 then", "yes")
    assert confirmed(client)[-1]["start"] == "2027-06-04T20:30"
    assert logged(house, guest)[0] == [("booking", "completed")]


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["a table on monday"], "closed on Mondays"),
        (["a table for 12"], "largest party that I can book is 8"),
        (["a table for 2 on friday at 7", "Ada Nwosu", "07700 90"], "whole phone number"),
        (["a table for 2", "on monday please. is there parking?"], "closed on Mondays"),
    ],
)
def test_the_reason_for_asking_again_is_given_once(guest, lines, reason):
    assert guest.say(*lines).count(reason) == 1
    assert reason not in guest.say("are you a robot?")


def test_a_table_that_goes_during_the_read_back_is_not_booked(client, guest):
    guest.say(WHOLE_REQUEST.replace("for 2", "for 6"))
    staff_books(client)
    assert "no table for 6 people" in guest.say("yes")
    assert (guest.expects, len(confirmed(client))) == ("time", 1)


def test_a_question_and_a_correction_are_tagged_and_the_booking_goes_on(client, guest, house):
    assert "six bays" in guest.say(WHOLE_REQUEST, "is there anywhere to park?")
    assert guest.expects == "confirm"
    guest.say("no, 4 people", "yes")
    assert confirmed(client)[0]["party_size"] == 4
    assert logged(house, guest)[1] == ["digression", "repair"]


def test_a_value_beside_a_remark_is_kept(guest):
    assert "two high chairs" in guest.say("book a table", "4 counting the toddler, who needs a high chair")
    assert guest.expects == "date"


def test_giving_up_books_nothing_and_leaves_nothing_behind(client, guest, house):
    guest.say(WHOLE_REQUEST, "forget it")
    assert (guest.expects, guest.reply["task_ended"]) == (None, True)
    guest.say("yes", "book a table")
    assert (guest.expects, confirmed(client)) == ("party_size", [])
    assert logged(house, guest)[0] == [("booking", "abandoned")] * 2


def test_a_second_yes_books_no_second_table(client, guest):
    guest.say(WHOLE_REQUEST, "yes", "yes")
    assert len(confirmed(client)) == 1


def test_an_unknown_answer_is_admitted_and_logged(guest, house):
    assert "don't know" in guest.say("do you have a cloakroom?")
    assert logged(house, guest) == ([("question", "failed")], ["fallback"])


def test_braces_in_the_owners_answer_stay_text(guest):
    assert guest.say("when is chess night?") == "Boards come out every Thursday {from} eight."


@pytest.mark.parametrize("command", ["/back", "/session_start", '/inform{"party_size": 8}', "/", "{task}"])
def test_rasa_commands_are_only_text(client, guest, command):
    assert "2 people" in guest.say(WHOLE_REQUEST, command) or guest.expects == "choice"
    assert confirmed(client) == []


def test_guests_do_not_share_a_booking(client):
    first, second = Guest(client), Guest(client)
    first.say(WHOLE_REQUEST)
    second.say("yes")
    assert (second.expects, confirmed(client)) == (None, [])
