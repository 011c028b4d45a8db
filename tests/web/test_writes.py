"""No sequence of messages writes to the book without a yes to a read-back of exactly those values."""

from datetime import datetime

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.bistro import STAFF, WHOLE_REQUEST, Guest, confirmed, staff_books

OPENINGS = [WHOLE_REQUEST, "move {ref} to 8pm, 07700 900999", "cancel {ref}, 07700 900999"]
YESES = ["yes", "yes please"]
OTHERS = [
    *("no", "yes but at 9", "not Friday, Saturday", "3 people", "one more person", "under Jo Bloom", "07700 900803"),
    *("we need a high chair", "is there parking?", "what did you say?", "start again", "stop", "cancel it", "hmm"),
    *("make it 6pm", "/affirm?", "yes, if there's parking", "don't", "another table for 4 on Saturday at 1", *OPENINGS),
]


def in_words(booking):
    """Written apart from the bot's own phrasing, so that a fault there can't hide one in the book."""
    start, size = datetime.fromisoformat(booking["start"]), booking["party_size"]
    at = f"{start.hour % 12 or 12}{f':{start.minute}' if start.minute else ''} {start:%p}".lower()
    table = f"for {size} {'people' if size > 1 else 'person'} on {start:%A} {start.day} {start:%B} at {at}"
    notes = f", with the note “{booking['notes']}”" if booking["notes"] else ""
    return f"{table}, for {booking['name']}, 0{booking['phone'][3:7]} {booking['phone'][7:]}{notes}"


@pytest.mark.slow
def test_the_book_changes_only_as_was_read_back(client):
    deeds = set()

    @settings(
        derandomize=True,
        deadline=None,
        max_examples=30,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.sampled_from(OPENINGS), st.lists(st.sampled_from(YESES * 4 + OTHERS), min_size=3, max_size=7))
    def holds(opening, lines):
        for booking in confirmed(client):
            client.delete(f"/api/staff/bookings/{booking['reference']}", headers=STAFF)
        guest, reference, last_said = Guest(client), staff_books(client, party_size=4).json()["reference"], ""
        for line in (opening, *lines):
            before = {booking["reference"]: booking for booking in confirmed(client)}
            said = guest.say(line.replace("{ref}", reference))
            after = {booking["reference"]: booking for booking in confirmed(client)}
            if touched := [key for key in before | after if before.get(key) != after.get(key)]:
                (key,) = touched
                deed = "book" if key not in before else "change" if key in after else "cancel"
                assert line in YESES or (line, deed) == ("cancel it", "cancel")
                written = after.get(key) or before[key] | {"notes": ""}
                assert last_said.endswith(f"{in_words(written)}. Shall I {deed} it?")
                deeds.add(deed)
            last_said = said

    holds()
    assert deeds == {"book", "change", "cancel"}
