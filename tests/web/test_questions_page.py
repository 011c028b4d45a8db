import re

import pytest
from ruamel.yaml import YAML

from maitre.database.tables import enquiries
from maitre.responders.gaps import Gap
from maitre.restaurant.enquiries import Enquiry
from maitre.web.staff.questions import Group
from tests.bistro import WHOLE_REQUEST, Guest
from tests.web.staff import hidden

PAGE = "/questions?origin=scripted"


@pytest.fixture(autouse=True)
def nothing_asked_yet(house):
    with house.database.write() as connection:
        connection.execute(enquiries.delete())


def test_questions_are_grouped_counted_and_crossed_off_by_an_edit(client, staff, edit, encoder):
    asked = ["Can I bring my dog?", "Are dogs allowed inside?", "is there parking? and do you allow dogs?"]
    for text in (*asked, "Do you have wifi?", "Is the building haunted?", "is your building haunted by ghosts?"):
        Guest(client).say(text)
    page = staff.reads(PAGE)
    assert re.findall(r"(\d) chats? (\w+)", page) == [("3", "Dogs"), ("2", "Is"), ("1", "Wifi")]
    assert "parking" not in page
    assert "No unanswered questions" in staff.reads("/questions")  # None of those was a person's.
    edit(old="faq:\n", new="faq:\n  - {topic: dogs, questions: [Are dogs allowed], answer: Yes.}\n")
    assert "The bot has an answer now 3 chats Dogs" in staff.reads(PAGE)
    staff.post("/questions/dismiss", ids=hidden(client.get(f"/staff{PAGE}"), "ids"))
    assert "haunted" not in staff.reads(PAGE)


def test_a_follow_up_is_listed_under_what_it_followed(guest, staff):
    guest.say("Is there parking?", "is it free?")
    assert "More about parking “ is it free? ”" in staff.reads(PAGE)


def test_a_request_for_a_person_comes_with_whom_to_ring(guest, staff):
    guest.say(WHOLE_REQUEST, "can I talk to a human please")
    assert "Ada Nwosu · 07700 900801" in staff.reads(PAGE)


def test_a_guests_words_add_no_key_to_the_entry_that_is_suggested():
    text = 'why?"]\ntables: {2: 99} # \\'
    group = Group(Gap(None, (0,)), [Enquiry(1, "chat", "human", text, {}, 0)])
    (entry,) = YAML(typ="safe").load(f"faq:\n{group.entry}")["faq"]
    assert entry["questions"] == [" ".join(text.split())]


@pytest.mark.parametrize(
    "lines",
    [
        ["can someone call me back?", "07700 900777"],
        ["I want to speak to a person", "ok", "my number is 07700 900777"],
        ["please get the manager to ring me on 07700 900777"],
    ],
)
def test_a_number_that_is_left_for_the_staff_reaches_them(guest, staff, lines):
    assert "I've passed 07700 900777 on" in guest.say(*lines)
    assert "07700 900777 ·" in staff.reads(PAGE)


def test_a_booking_after_a_request_for_a_person_is_still_a_booking(guest):
    assert "Shall I book it?" in guest.say("I want to speak to a person", WHOLE_REQUEST)
