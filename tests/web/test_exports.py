import csv
import io
from datetime import datetime, timezone

import pytest
from icalendar import Calendar

from tests.bistro import STAFF, staff_books

DAY = "2027-07-02"
NASTY = 'a; b, "c" \\N <a href=x>d</a>\r\nEND:VEVENT\r\nBEGIN:VEVENT\rSUMMARY:e ' + "é" * 80


def exported(client, kind, **days):
    return client.get(f"/staff/bookings.{kind}", params=days or {"first": DAY, "last": DAY}, headers=STAFF)


@pytest.mark.parametrize("name", ["=HYPERLINK(1)", "+1", "-1", "@SUM(1)"])
def test_a_guests_formula_is_text_in_the_spreadsheet(client, name):
    reference = staff_books(client, name=name, notes=NASTY, start=f"{DAY}T19:00").json()["reference"]
    rows = csv.DictReader(io.StringIO(exported(client, "csv").content.decode("utf-8-sig"), newline=""))
    (row,) = (row for row in rows if row["reference"] == reference)
    assert [row[key] for key in ("name", "notes", "phone", "tables", "time")] == [
        f"'{name}", NASTY, "07700 900999", "Table 8-1", "19:00",
    ]  # fmt: skip


def test_a_guests_text_adds_nothing_to_the_calendar(client):
    day = {"first": "2027-07-03", "last": "2027-07-03"}
    staff_books(client, name="Al\nATTENDEE:x", notes=NASTY, start="2027-07-03T19:00")
    content = exported(client, "ics", **day).content
    (event,) = Calendar.from_ical(content).walk("VEVENT")
    assert (event["summary"], "attendee" in event) == ("Al ATTENDEE:x, 8 people", False)
    assert event["description"].split("\n")[0].startswith('Notes: a; b, "c" \\ N < a href=x>d< /a>  END:VEVENT')
    assert event.decoded("dtstart") == datetime(2027, 7, 3, 18, tzinfo=timezone.utc)
    assert max(map(len, content.split(b"\r\n"))) <= 75


def test_the_days_choose_the_bookings(client):
    reference = staff_books(client, start=f"{DAY}T19:00").json()["reference"]
    assert reference in exported(client, "csv", first="").text
    assert len(exported(client, "csv", first="2031-01-01").text.splitlines()) == 1
    assert exported(client, "csv", first=DAY, last="2027-01-01").status_code == 422
