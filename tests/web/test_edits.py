"""The restaurant file is edited while the restaurant is open."""

import pytest

from tests.bistro import WHOLE_REQUEST, confirmed, staff_books
from tests.web.staff import FRIDAY, hidden

WHO = ", name Ada Nwosu, 07700 900801"


@pytest.mark.parametrize(
    ("added", "line", "said"),
    [
        ("notice_minutes: 180", "a table for 2 today at 12pm", "I need 3 hours of notice, so I can't book 12 pm"),
        ("notice_minutes: 1440", "a table for 2 today", "too late for me to book Wednesday 2 June"),
        ("most_covers: 9", "a table for 2 on Friday at 7pm", "no table for 2 people at 7 pm"),
        ("notice_minutes: 90", "how much notice do you need?", "60 days ahead, and need 90 minutes of notice"),
        ("walk_ins: {2: 1}", "do you take walk-ins?", "for guests who haven't booked"),
        ("joins: [[4, 8]]", "what's the largest group you take?", "largest party that I can book is 12"),
        ("most_covers: 6", "a table for 7", "largest party that I can book is 6"),
        ("walk_ins: {4: 2}", "a table for 3 on Friday at 7pm", "no table for 3 people at 7 pm"),
        ("joins: [[4, 4]]", f"a table for 7 on Friday at 7pm{WHO}", "Shall I book it?"),
        ('special_hours: {2027-06-07: ["22:00-23:00"]}', f"a table for 2 on Monday at 11{WHO}", "7 June at 11 pm"),
        ('special_hours: {2027-06-07: ["22:00-23:00"]}', "a table for 2 at 11pm", "Which day"),
        ('special_hours: {2027-06-05: ["12:00-13:00"]}', "a table for 2 on Saturday at 7pm", "only from 12 pm to 1 pm"),
        (
            'special_hours: {2027-06-05: ["12:00-13:00"]}',
            "opening hours?",
            "On Saturday 5 June we seat from 12 pm to 1",
        ),
    ],
)
def test_a_key_takes_effect_in_the_next_message(client, guest, edit, added, line, said):
    staff_books(client)
    assert "the edit is in force" in edit(added)
    assert said in guest.say(line)


def test_within_the_notice_a_guest_may_come_later_but_not_with_more(client, guest, edit):
    guest.say(f"a table for 2 today at 12pm{WHO}", "yes")
    edit("notice_minutes: 240")
    for line in ("we are 3 now", "why not?"):
        said = guest.say(line)
        assert "4 hours of notice" in said and "your table is for 2 people on Wednesday 2 June at 12 pm" in said
    guest.say("never mind", "we will be 30 minutes late", "and tell them we are sorry", "yes")
    assert [(one["start"], one["notes"]) for one in confirmed(client)] == [("2027-06-02T12:30", "we are sorry")]


def test_joined_tables_are_both_held(client, guest, edit):
    edit("joins: [[4, 8]]")
    guest.say(f"a table for 11 on Friday at 7pm{WHO}", "yes")
    assert (confirmed(client)[0]["tables"], staff_books(client).status_code) == (["4-1", "8-1"], 409)


def test_the_page_the_greeting_and_the_colour_follow_an_edit(client, edit):
    edit('colour: "#7a2e3b"', "Bistro <Nine> & Co", "Ten")
    assert "welcome to Ten!" in client.get("/api/widget").json()["greeting"]["text"]
    assert "<h1>Ten</h1>" in client.get("/").text and "#7a2e3b" in client.get("/theme.css").text


def test_a_broken_edit_shows_its_line_and_leaves_the_old_file_running(client, staff, guest, edit):
    said = edit(old="step_minutes: 30", new="step_minutes: <soon>")
    assert "line 19" in said and "19 | step_minutes: <soon>" in said
    assert "19 │ step_minutes: <soon>" in staff.reads("")
    assert "You're booked" in guest.say(WHOLE_REQUEST, "yes")
    edit()
    assert "has a mistake" not in staff.reads("")


def test_a_password_in_a_broken_line_is_not_shown(edit):
    said = edit("notices:\n  email: a@b.test\n  smtp: smtp://me:hunter2@mx.test")
    assert "mx.test" in said and "hunter2" not in said


def test_a_file_that_is_half_saved_or_missing_changes_nothing(house, edit):
    edit()
    restaurant = house.restaurant
    house.file.path.write_text(house.file.path.read_text().split("faq:")[0])
    assert house.file.edited() is None
    house.file.path.unlink()
    assert (house.file.edited(), "No such file" in house.file.edited().message) == (None, True)
    assert house.restaurant is restaurant


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("closed: [", f"closed: [{FRIDAY}, ", "closed that day"),
        ('friday: ["12:00-14:00", "18:00-21:00"]', 'friday: ["12:00-14:00"]', "outside the seatings"),
        (", 8: 1}", "}", "its table is gone"),
    ],
)
def test_an_edit_that_strands_a_booking_lists_it_and_cancels_none(client, staff, edit, old, new, cause):
    stranded, fine = staff.adds(party_size="8"), staff.adds(day="2027-06-05")
    before = confirmed(client)
    for listing in (edit(old=old, new=new), staff.reads("/setup")):
        assert (stranded in listing, cause in listing.lower(), fine in listing) == (True, True, False)
    assert ("no longer fits 1 booking" in staff.reads(""), confirmed(client)) == (True, before)
    staff.save(stranded, party_size="8", overrule=hidden(client.get(f"/staff/bookings/{stranded}"), "overrule"))
    assert "no longer fits" not in staff.reads("")


def test_overruling_one_limit_does_not_hide_a_later_closure(staff, edit):
    reference = staff.adds(time="16:00", overrule="hours")
    assert reference not in edit() and reference in edit(old="closed: [", new=f"closed: [{FRIDAY}, ")


def test_a_note_moves_no_booking_out_of_the_hour_that_the_clocks_repeat(client, guest, edit):
    edit('special_hours: {2027-10-30: ["23:00-02:00"]}')
    booking = staff_books(client, start="2027-10-31T01:30+00:00").json()
    guest.say(f"change my booking {booking['reference']}", "07700 900999", "Note: a candle", "yes")
    assert confirmed(client) == [booking | {"notes": "a candle"}]


def test_a_party_whose_table_is_resized_keeps_the_bot_from_giving_the_new_one_away(client, staff, guest, edit):
    reference = staff.adds(party_size="8")
    assert "now has 10-1" in edit(old="8: 1}", new="10: 1}")
    assert "no table for 8" in guest.say("a table for 8 on Friday at 7pm")
    assert "Table: 8-1 → 10-1 By the bot" in staff.reads(f"/bookings/{reference}")
