import sqlite3
from contextlib import closing

import pytest
from icalendar import Calendar

from tests.bistro import WHOLE_REQUEST, Guest, confirmed
from tests.web.staff import words


@pytest.fixture
def card(guest):
    guest.say(WHOLE_REQUEST, "yes")
    return guest.reply["messages"][0]["card"]


def dump(house):
    with closing(sqlite3.connect(house.database.path)) as database:
        return list(database.iterdump())


def test_the_read_back_is_a_card_of_the_same_terms(guest):
    guest.say(WHOLE_REQUEST, "yes", "make it 8pm")
    terms = {"party": "2 people", "day": "Friday 4 June", "name": "Ada Nwosu", "phone": "07700 900801", "notes": ""}
    wanted = {"kind": "change", "time": "8 pm", "before": terms | {"time": "7 pm"}} | terms
    assert guest.reply["messages"][-1]["card"] == wanted


def test_opening_the_link_changes_nothing_and_no_log_holds_it(client, house, card):
    before = dump(house)
    page, calendar = client.get(card["link"]), client.get(card["calendar"])
    assert (card["reference"] in words(page), calendar.status_code, dump(house)) == (True, 200, before)
    assert (page.headers["referrer-policy"], page.headers["cache-control"]) == ("same-origin", "no-store")
    assert [line.split()[2] for line in before if card["link"].split("/")[1] in line] == ['"bookings"']


def test_a_chat_from_the_link_changes_the_booking_and_its_calendar_file_follows(client, card):
    first = Calendar.from_ical(client.get(card["calendar"]).content).walk("VEVENT")[0]
    guest = Guest(client, link=card["link"].split("/")[1])
    guest.say(f"Change my booking {card['reference']}", "The time", "8 pm", "Yes, change it")
    second = Calendar.from_ical(client.get(card["calendar"]).content).walk("VEVENT")[0]
    assert (second["uid"], second["sequence"], second["url"]) == (first["uid"], 1, f"http://testserver/{card['link']}")
    assert [second.decoded(end).strftime("%H:%M") for end in ("dtstart", "dtend")] == ["19:00", "20:30"]
    guest.say(f"Cancel my booking {card['reference']}", "Yes, cancel it")
    assert (confirmed(client), "is cancelled" in words(client.get(card["link"]))) == ([], True)


def test_a_wrong_link_shows_and_opens_nothing(client, card):
    for wrong in (card["reference"], card["link"].split("/")[1][:-1]):
        assert client.get(f"/booking/{wrong}").status_code == 404
        assert client.post("/api/conversations", json={"link": wrong}).status_code == 404
