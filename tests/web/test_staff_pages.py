import pytest

from tests.bistro import WHOLE_REQUEST, confirmed, staff_books
from tests.web.staff import FRIDAY, hidden, words

LIMITS = "most_covers: 9\nwalk_ins: {2: 1}\n"


@pytest.mark.parametrize(
    ("wish", "limit", "reason", "tables"),
    [
        ({"time": "16:00"}, "hours", "4 pm is outside that day's seatings", ["2-1"]),
        ({"day": "2027-06-07"}, "closed", "The restaurant is closed", ["2-1"]),
        ({"time": "18:10"}, "step", "6:10 pm is in between", ["2-1"]),
        ({"day": "2027-06-01"}, "past", "That time has passed", ["2-1"]),
        ({"time": "20:00"}, "covers", "10 covers at 8 pm, and the limit is 9", ["2-1"]),
        ({"tables": ["2-2"]}, "walk_ins", "Table 2-2 is held for walk-ins", ["2-2"]),
        ({"party_size": "5", "tables": ["4-1"]}, "seats", "Table 4-1 seats 4, not 5", ["4-1"]),
        ({"party_size": "6", "tables": ["4-2", "2-1"]}, "seats", "aren't listed as joining", ["2-1", "4-2"]),
        ({"party_size": "7"}, "no_table", "No table for 7 is free at 7 pm", []),
    ],
)
def test_a_limit_holds_until_it_is_overruled_on_purpose(client, staff, edit, wish, limit, reason, tables):
    edit(LIMITS)
    staff_books(client, start=f"{FRIDAY}T20:00")
    other = "hours" if limit != "hours" else "covers"
    for refusal in (staff.save(**wish), staff.save(**wish, overrule=other)):
        assert (refusal.status_code, reason in words(refusal), len(confirmed(client))) == (409, True, 1)
    reference = staff.adds(**wish, overrule=hidden(refusal, "overrule"))
    assert (hidden(refusal, "overrule"), staff.booking(reference)["tables"]) == (limit, tables)
    assert "Overruled" in staff.reads(f"/bookings/{reference}")
    assert staff.save(reference, **wish, notes="a cake").status_code == 200  # It isn't asked twice.


def test_nobody_can_overrule_a_table_that_is_taken(client, staff):
    staff_books(client)
    response = staff.save(tables=["8-1"], time="20:00", overrule="past hours covers walk_ins seats no_table")
    assert (response.status_code, "8-1 during that stay. Tables free for all of it: 2-1," in words(response)) == (
        409,
        True,
    )
    assert staff_books(client, overrule=True).json()["tables"] == []


@pytest.mark.parametrize(
    ("wish", "message"),
    [
        ({"name": " "}, "It is empty"),
        ({"phone": "0770"}, "not a whole phone number"),
        ({"party_size": "²"}, "whole number"),
        ({"day": "4/6/27"}, "not a day"),
        ({"time": "7ish"}, "not a time"),
        ({"time": "19:07"}, "steps of 5"),
        ({"day": "2028-03-26", "time": "01:30"}, "clocks go forward"),
        ({"tables": ["9-9"]}, "no longer in the restaurant file"),
        ({"name": "a\0b"}, "a null"),
    ],
)
def test_a_bad_entry_is_sent_back_with_nothing_lost(client, staff, wish, message):
    response = staff.save(**wish, notes="a long note")
    assert (response.status_code, confirmed(client)) == (422, [])
    assert message in words(response) and "a long note" in response.text


def test_a_form_sent_twice_books_once_but_one_filled_in_again_books_again(client, staff):
    assert staff.adds(operation="a" * 32) == staff.adds(operation="a" * 32)
    staff.adds(operation="a" * 32, name="Di Okoro")
    assert [booking["name"] for booking in confirmed(client)] == ["Cy Moreau", "Di Okoro"]


def test_each_change_records_who_made_it(client, staff, guest):
    guest.say(WHOLE_REQUEST, "yes")
    reference = confirmed(client)[0]["reference"]
    staff.save(reference, name="Ada Nwosu", phone="07700 900801", time="20:00", tables=["4-2"])
    guest.say("cancel my booking", "yes")
    history = staff.reads(f"/bookings/{reference}").split("History")[1]
    parts = ["Cancelled By the bot", "7 pm → Friday 4 June, 8 pm Table: 2-1 → 4-2 By staff", "7 pm By the bot"]
    assert [history.index(part) for part in parts] == sorted(history.index(part) for part in parts)


@pytest.mark.parametrize("notes", ["", "Regulars"])
def test_a_stale_form_loses_neither_the_guests_change_nor_the_staffs(client, staff, guest, notes):
    guest.say(WHOLE_REQUEST, "yes", "make it 4 people", "one of us has a peanut allergy", "yes")
    reference = confirmed(client)[0]["reference"]
    response = staff.save(reference, version="0", name="Ada Nwosu-Li", notes=notes)
    assert ("has changed since" in words(response), staff.booking(reference)["name"]) == (True, "Ada Nwosu")
    assert [hidden(response, field) for field in ("name", "party_size", "version")] == ["Ada Nwosu-Li", "4", "1"]
    assert f"{notes} one of us has a peanut allergy Table now" in words(response)


@pytest.mark.parametrize(
    ("note", "marked"), [("birthday, no allergies", False), ("no allergies except kiwi", True), ("GF x2", True)]
)
def test_only_a_note_that_may_be_an_allergy_is_marked_as_one(staff, note, marked):
    assert (f"Allergy {note}" in staff.reads(f"/bookings/{staff.adds(notes=note)}")) == marked


def test_a_party_that_is_moved_keeps_the_table_that_was_picked_for_it(staff):
    reference = staff.adds(tables=["4-2"])
    staff.save(reference, time="19:30")
    assert staff.booking(reference)["tables"] == ["4-2"]


@pytest.mark.parametrize(("arrival", "status"), [("seated", 409), ("no_show", 200), ("left", 200)])
def test_a_table_is_freed_by_a_party_that_never_came_or_has_left(client, staff, arrival, status):
    reference = staff.adds(party_size="8")
    staff.post(f"/bookings/{reference}/arrival", arrival=arrival)
    assert (staff.booking(reference)["arrival"], staff_books(client).status_code) == (arrival, status)


def test_a_no_show_who_turns_up_gets_another_table_if_there_is_one(client, staff):
    small, large = staff.adds(), staff.adds(party_size="8")
    for reference, size in ((small, 2), (large, 8)):
        staff.post(f"/bookings/{reference}/arrival", arrival="no_show")
        staff_books(client, party_size=size)
    statuses = [staff.post(f"/bookings/{one}/arrival", arrival="expected").status_code for one in (small, large)]
    assert (statuses, staff.booking(small)["tables"], staff.booking(large)["arrival"]) == (
        [200, 409],
        ["2-2"],
        "no_show",
    )


def test_a_guest_cannot_cancel_a_party_that_was_seated_meanwhile(client, staff, guest):
    guest.say(WHOLE_REQUEST, "yes", "cancel my booking")
    staff.post(f"/bookings/{confirmed(client)[0]['reference']}/arrival", arrival="seated")
    assert ("too late" in guest.say("yes"), len(confirmed(client))) == (True, 1)


def test_stopping_the_evening_leaves_lunch_the_staff_and_those_who_have_booked(client, staff, guest):
    guest.say(WHOLE_REQUEST.replace("for 2", "for 4"), "yes")
    assert "Stop for the evening" in staff.reads(f"?day={FRIDAY}")
    staff.post(f"/days/{FRIDAY}/stop", since="18:00")
    try:
        guest.say("make it 3 people", "yes")
        assert confirmed(client)[0]["party_size"] == 3
        said = guest.say("I'd also like another table for 2 on Friday at 8pm")
        assert "stopped taking online bookings for 8 pm" in said and "2 pm" in said
        assert staff_books(client).status_code == 200
    finally:
        staff.post(f"/days/{FRIDAY}/resume")
    assert "stopped" not in guest.say("8pm")


def test_a_stop_between_the_read_back_and_the_yes_books_nothing(client, staff, guest):
    guest.say(WHOLE_REQUEST)
    staff.post(f"/days/{FRIDAY}/stop")
    said = guest.say("yes")
    staff.post(f"/days/{FRIDAY}/resume")
    assert ("stopped taking online bookings for Friday 4 June" in said, confirmed(client)) == (True, [])


@pytest.mark.parametrize(
    "query", ["zoe", "ohara", "O'HARA zoë", "07700 900345", "+44 7700 900345", "345", "sesame", "{reference}"]
)
def test_search_finds_a_booking_by_what_the_staff_remember(client, staff, query):
    reference = staff.adds(name="Zoë O’Hara", phone="07700900345", notes="no sesame")
    other = staff.adds()
    found = words(client.get("/staff/search", params={"q": query.format(reference=reference.lower())}))
    assert (reference in found, other in found) == (True, False)


def test_a_wildcard_is_only_text_to_search_for(staff):
    staff.adds()
    assert "0 bookings" in staff.reads("/search?q=%25")


def test_a_table_after_midnight_is_on_the_page_of_its_evening(staff, edit):
    edit('special_hours: {2027-06-11: ["22:00-01:00"]}')
    reference = staff.adds(day="2027-06-11", time="00:30", notes="Nuts!\nBy the window")
    assert staff.booking(reference)["start"] == "2027-06-12T00:30"
    for view in ("", "&view=tables"):
        page = staff.reads(f"?day=2027-06-11{view}")
        assert "12:30 am" in page and "Allergy Nuts! By the window" in page
    assert "Cy Moreau" not in staff.reads("?day=2027-06-12")


@pytest.mark.parametrize(("path", "status"), [("?day=0001-01-01", 422), ("/bookings/NONE", 404), ("/nowhere", 404)])
def test_a_bad_address_gets_a_page_that_says_so(client, staff, path, status):
    response = client.get(f"/staff{path}")
    assert (response.status_code, "That didn't work" in words(response)) == (status, True)
