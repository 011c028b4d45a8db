import pytest
import sqlalchemy as sa

from evaluation.choosing.log import choices_in
from evaluation.errors import InputError
from evaluation.study.log import ConversationLog
from evaluation.study.plan import Arm
from evaluation.study.register import Register
from maitre.database import schema
from maitre.database.tables import events, stops
from maitre.privacy.erasing import erase_participant
from maitre.restaurant.book import Book
from maitre.restaurant.records import Request
from tests import bistro
from tests.evaluation.choices import every_fate
from tests.evaluation.studies import MadeUpStudy
from tests.web.staff import Staff

ADA, BEN = ("Ada Nwosu", "07700 900801"), ("Ben Okafor", "07700 900456")
OF_ADA = ("Nwosu", "900801", "900 801")
NOTHING_PERSONAL = {"studies", "logins", "shared"}


def life_of_ada(place):
    """Three chats, and a booking that the staff took."""
    first = place.book(*ADA)
    first.say("Can I bring my iguana on a unicycle?", "I want to speak to a human", "my e-mail is ada.n@example.org")
    first.say(*["Is there parking?"] * 14)
    first.post("survey", instrument="rating", answers=[4])
    place.chooses(first, "Your iguana is welcome, Ada Nwosu.")
    second = place.chat(f"Change booking {first.reference}, phone 07700 900801", "make it 8pm", "yes")
    third = place.chat("A table for 4 on Saturday, my number is oh seven seven double oh nine double oh eight oh one")
    bistro.staff_books(place.client, 2, "2027-06-05T12:00", name="Mrs Nwosu", phone="+44 7700 900801")
    return first, second, third


def participant(place, study, label, *said, goal=None):
    """With a booking that their task card put in their book, and a day stopped there."""
    chat = study.join(label)[0]
    study.chat(chat, level=1, said=said or ["a table please"])
    with place.house.database.write() as connection:
        book = Book(connection, place.house.restaurant, chat.conversation_id)
        start = place.house.now("2027-06-04T19:00")
        booking = book.reserve(Request("Card Holder", "+447700900999", 2, start))
        connection.execute(stops.insert().values(book_id=book.id, day="2027-06-05", since=0, made_at=0))
        if goal:
            Register(connection, study.plan).update(chat, goal=goal)
    return chat, booking.reference


def test_every_table_is_erased_from_or_holds_nothing_personal(place):
    life_of_ada(place)
    participant(place, MadeUpStudy(place.house.database.write), "P-1")
    assert set(place.rows()) | NOTHING_PERSONAL >= {table.name for table in schema.TABLES}
    place.forget(ADA[1])
    place.forget("P-1")
    assert set(place.rows()) <= NOTHING_PERSONAL


@pytest.mark.parametrize("by", ["+44 (0)7700 900-801", "447700900801", "reference", "chat", "ADA.N@example.org"])
def test_any_handle_erases_the_guest_and_changes_no_row_of_another(place, by):
    place.book(*BEN).say("I want to speak to a human")
    place.chat("A table for 2 on Friday, +1 770 090 0801")
    before = place.rows()
    first, *_ = life_of_ada(place)
    done = place.forget({"reference": first.reference.lower(), "chat": first.id}.get(by, by))
    assert place.rows() == before
    assert (done.erased["conversations"], done.erased["bookings"], done.doubtful) == (3, 2, [])


def test_the_command_leaves_no_byte_in_the_files_of_a_running_server(place, maitre):
    if place.house.database.url:
        assert "PostgreSQL" in maitre("forget", "--older-than", 9, "--json", *place.options).json["beyond_reach"][-1]
        return
    place.book(*BEN)
    first, *_ = life_of_ada(place)
    words = [*OF_ADA[:2], "iguana", "ada.n@", first.id]
    assert place.files_hold(*words) == words
    assert maitre("forget", ADA[1], "--json", *place.options).json["erased"]["conversations"] == 3
    assert place.files_hold(*words, "Okafor") == ["Okafor"]


def test_a_dry_run_says_the_same_and_changes_nothing(place):
    life_of_ada(place)
    before, told = place.rows(), place.forget(ADA[1], days_later=0, dry_run=True)
    assert place.rows() == before
    assert place.forget(ADA[1], days_later=0) == told


def test_a_booking_to_come_keeps_its_table_and_nothing_of_the_guest(place, maitre):
    ada = place.book(*ADA)
    ada.say("Please note a peanut allergy on my booking", "yes")
    held, [link] = place.rows()["holds"], [row.link for row in place.rows()["bookings"]]
    assert place.holds("peanut") and place.rows()["amendments"]
    told = maitre("forget", ada.reference, *place.options).prose
    assert f"Still to come: {ada.reference} (2027-06-04T19:00, party of 2)" in told
    assert (place.rows()["holds"], place.holds(*OF_ADA, "peanut", ada.id, link)) == (held, [])
    Staff(place.client)
    assert "[erased]" in place.client.get(f"/staff/bookings/{ada.reference}").text
    assert place.client.delete(f"/api/staff/bookings/{ada.reference}", headers=bistro.STAFF).status_code == 200
    place.forget(ada.reference, days_later=0)
    assert set(place.rows()) == {"logins"}


def test_a_candidate_in_anothers_chat_is_blotted_and_keeps_its_scores(place):
    place.book(*ADA)
    ben = place.book(*BEN)
    ben.say(f"my friend's number is {ADA[1]}")
    place.chooses(ben, f"I'll ring {ADA[1]}.")
    place.forget(ADA[1])
    assert place.holds(*OF_ADA) == []
    with place.house.database.read() as connection:
        assert choices_in(connection, ben.id)["made up"] == every_fate("I'll ring [erased].")[0]


def test_a_number_mistyped_into_another_chat_is_only_blotted_out(place):
    place.book(*ADA)
    ben = place.chat(f"A table for 2 on Friday at 7pm, name {BEN[0]}, {ADA[1]}", "I want to speak to a human")
    ben.say(f"sorry, my number is {BEN[1]}", "yes")
    [booked] = [row for row in place.rows()["bookings"] if row.name == BEN[0]]
    done = place.forget(ADA[1])
    assert (done.doubtful, place.holds(*OF_ADA), place.rows()["bookings"]) == ([ben.id], [], [booked])
    assert place.rows()["turns"][0].text.endswith("Ben Okafor, [erased]")
    assert len(place.rows()["turns"]) == 4
    assert booked.reference in ben.say("show my booking")
    Staff(place.client)
    assert place.client.get("/staff/questions").status_code == 200


@pytest.mark.parametrize("said", [[f"name {BEN[0]}, {ADA[1]}"], [ADA[1], f"no, my number is {BEN[1]}"]])
def test_a_chat_that_booked_nothing_is_anothers_by_its_name_or_its_last_number(place, said):
    place.book(*ADA)
    ben = place.chat("A table for 2 on Friday at 7pm", *said)
    assert place.forget(ADA[1]).doubtful == [ben.id]
    assert place.holds(ben.id, *OF_ADA) == [ben.id]


def test_a_strangers_guess_at_their_booking_goes_without_the_strangers_chat(place):
    ada = place.book(*ADA)
    stranger = place.chat(f"Cancel booking {ada.reference}, phone {BEN[1]}")
    assert place.rows()["claims"]
    place.forget(ADA[1])
    assert place.holds(stranger.id, ada.reference, BEN[1]) == [stranger.id, BEN[1]]
    assert "claims" not in place.rows()


def test_a_number_that_was_put_right_after_booking_leaves_the_booking(place):
    ben = place.book(BEN[0], ADA[1])
    ben.say(f"change the phone number on my booking to {BEN[1]}", "yes")
    done = place.forget(ADA[1])
    assert (sorted(done.doubtful), place.holds(*OF_ADA)) == (sorted([ben.id, ben.reference]), [])
    assert [(row.name, row.phone) for row in place.rows()["bookings"]] == [(BEN[0], "+447700900456")]


def test_a_guests_earlier_number_leads_to_their_bookings_under_it(place):
    place.book(*ADA, "Saturday at 7pm")
    moved = place.book(*ADA)
    moved.say("change the phone number on my booking to 07700 900802", "yes")
    assert place.forget("07700 900802").erased["bookings"] == 2
    assert place.rows() == {}


def test_two_guests_with_one_number_are_told_apart_by_reference(place):
    ben = place.book("Ben Nwosu", ADA[1], "Saturday at 7pm")
    before, ada = place.rows(), place.book(*ADA)
    with pytest.raises(InputError, match=f"2 guests have booked with that number: .*{ada.reference} .Ada Nwosu"):
        place.forget(ADA[1])
    assert ben.reference in place.forget(ada.reference).doubtful
    assert place.rows() == before


def test_a_chat_that_booked_for_two_loses_only_the_one(place):
    both = place.book(*ADA)
    hers = both.reference
    place.book(*BEN, "Saturday at 7pm", both)
    place.forget(ADA[1])
    assert place.holds(*OF_ADA, "Ada ", hers, both.id, both.reference, "Okafor") == [both.id, both.reference, "Okafor"]
    assert len(place.rows()["turns"]) == 4
    assert place.client.get(both.url, headers=both.headers).status_code == 200


def test_such_a_chat_by_its_id_goes_without_either_booking(place):
    both = place.book(*ADA)
    references = [both.reference, place.book(*BEN, "Saturday at 7pm", both).reference]
    assert place.forget(both.id).doubtful == sorted(references)
    assert (place.holds(both.id), len(place.rows()["bookings"])) == ([], 2)


def test_the_restaurants_own_number_joins_nobody(place):
    ours = place.house.restaurant.phone
    place.chat(f"Is {ours} your number?")
    bistro.staff_books(place.client, 2, name="Walk-in", phone=ours)
    before, other = place.rows(), bistro.staff_books(place.client, 2, name="Walk-in", phone=ours).json()
    with pytest.raises(InputError, match="restaurant's own number"):
        place.forget(ours)
    place.forget(other["reference"])
    assert place.rows() == before


def test_a_number_in_the_notes_of_anothers_booking_is_blotted_out(place):
    place.book(*ADA)
    bistro.staff_books(place.client, notes="Ring 07700-900-801 about the cake")
    assert place.forget(ADA[1]).blotted == {"bookings": 1, "notices": 1}
    assert [row.notes for row in place.rows()["bookings"]] == ["Ring [erased] about the cake"]


def test_an_address_that_two_guests_gave_is_refused(place):
    for guest, day in ((ADA, "Friday"), (BEN, "Saturday")):
        place.book(*guest, f"{day} at 7pm").say("send it to office@example.org")
    with pytest.raises(InputError, match="Several people gave that address"):
        place.forget("office@example.org")


def test_a_sender_whose_id_is_the_number_goes_and_one_called_real_takes_no_book_along(place):
    place.book(*BEN)
    before = place.rows()
    with place.house.database.write() as connection:
        for sender in ("whatsapp:+447700900801", "real"):
            ConversationLog(connection, sender).start("twilio")
            connection.execute(sa.insert(events).values(sender_id=sender, type_name="action"))
    place.forget(ADA[1])
    place.forget("real")
    assert place.rows() == before


@pytest.mark.parametrize("by", ["label", "chat", "reference", "number"])
def test_a_participant_goes_from_every_study_and_is_tallied(place, by):
    write = place.house.database.write
    far = MadeUpStudy(write, name="far", arms=(Arm("ours"), Arm("theirs", remote=True)), design="within")
    near = MadeUpStudy(write)
    participant(place, near, "someone else")
    before = place.rows()
    chat, reference = participant(place, near, "5f3a9c", f"my number is {ADA[1]}")
    for one in (abroad := far.join("5f3a9c")):
        far.chat(one, level=1)
    done = place.forget({"label": "5f3a9c", "chat": chat.conversation_id, "reference": reference}.get(by, ADA[1]))
    after = place.rows()
    tallies = {study.name: study.erased for study in after.pop("studies")}
    assert tallies == {"far": {"human": {abroad[0].arm: 1}}, "trial": {"human": {chat.arm: 1}}}
    assert after == {table: rows for table, rows in before.items() if table != "studies"}
    [theirs] = [one.conversation_id for one in abroad if one.arm == "theirs"]
    assert done.remote == [{"study": "far", "arm": "theirs", "sender_id": theirs}]


def test_a_task_cards_number_leads_to_no_participant(place):
    participant(place, MadeUpStudy(place.house.database.write), "P-1", ADA[1], goal=f"Give the number {ADA[1]}.")
    before = place.rows()
    with pytest.raises(InputError, match="A task card gives out that number"):
        place.forget(ADA[1])
    place.book(*ADA)
    place.forget(ADA[1])
    assert place.rows() == before


@pytest.mark.parametrize("goals", [[None, None], ["Give the number 07700 900807."]])
def test_a_number_that_several_made_up_or_one_slipped_into_erases_no_participant(place, goals):
    study = MadeUpStudy(place.house.database.write)
    for number, goal in enumerate(goals):
        participant(place, study, f"P-{number}", ADA[1], goal=goal)
    assert place.forget(ADA[1]).blotted == {"conversations": len(goals)}
    assert (len(place.rows()["participants"]), place.holds(*OF_ADA)) == (len(goals), [])


def test_withdrawing_erases_from_that_study_alone_and_counts_once(place):
    database = place.house.database
    chat, _ = participant(place, MadeUpStudy(database.write), "5f3a9c", "I keep an iguana")
    MadeUpStudy(database.write, name="other").join("5f3a9c")
    for _ in range(2):
        erase_participant(database, chat.participant_id)
    assert [row.study for row in place.rows()["participants"]] == ["other"]
    assert [row.erased for row in place.rows()["studies"]] == [{}, {"human": {chat.arm: 1}}]
    assert place.files_hold("iguana", chat.conversation_id) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["07700 900123"], "nobody here has that"),
        (["%"], "nobody here has that"),
        (["a\x00b"], "can't be typed"),
        ([" "], "Say either whom"),
        (["x", "--older-than", "3"], "Say either whom"),
    ],
)
def test_the_command_refuses(place, maitre, arguments, message):
    place.book(*ADA)
    before = place.rows()
    assert message in maitre("forget", *arguments, "--json", *place.options).refusal
    assert place.rows() == before


def test_a_home_that_is_not_there_is_not_made(maitre, tmp_path):
    assert "no such database" in maitre("forget", "x", "--home", "absent").refusal
    assert not (tmp_path / "absent").exists()
