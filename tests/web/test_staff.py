import pytest

from maitre.database.connection import Database
from maitre.database.shared import staff_token
from tests.bistro import STAFF, confirmed, staff_books


def test_staff_add_and_cancel_a_booking(client):
    booking = staff_books(client).json()
    assert (confirmed(client), booking["phone"]) == ([booking], "+447700900999")
    assert staff_books(client).status_code == 409
    cancelled = client.delete(f"/api/staff/bookings/{booking['reference']}", headers=STAFF).json()
    assert (cancelled, confirmed(client)) == (booking | {"status": "cancelled"}, [])
    assert client.delete("/api/staff/bookings/NONE", headers=STAFF).status_code == 404


def test_a_time_with_an_offset_is_shown_in_restaurant_time(client):
    assert staff_books(client, start="2027-06-04T18:00Z").json()["start"] == "2027-06-04T19:00"


@pytest.mark.parametrize(
    ("change", "status", "cause"),
    [
        ({"start": "friday"}, 422, "start"),
        ({"start": "2027-06-07T19:00"}, 409, "seatings"),
        ({"phone": "0770"}, 422, "phone"),
        ({"party_size": 0}, 422, "party_size"),
        ({"party_size": 9}, 409, "No table for 9"),
        ({"name": " "}, 422, "name"),
    ],
)
def test_a_bad_booking_is_refused(client, change, status, cause):
    response = staff_books(client, **change)
    assert (response.status_code, cause in response.json()["detail"], confirmed(client)) == (status, True, [])


@pytest.mark.parametrize(("method", "route"), [("GET", ""), ("POST", ""), ("DELETE", "/CD3CD3")])
def test_a_guest_cannot_open_the_book(client, guest, method, route):
    for headers in ({}, guest.headers):
        assert client.request(method, f"/api/staff/bookings{route}", json={}, headers=headers).status_code == 401


def test_with_no_token_set_a_private_one_is_made_and_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("MAITRE_STAFF_TOKEN", "")
    token = staff_token(Database(tmp_path))
    assert (len(token) > 30, staff_token(Database(tmp_path))) == (True, token)
    assert (tmp_path / "staff-token").stat().st_mode & 0o077 == 0
