"""What the server does for the widget on another site."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evaluation import read_logs
from maitre.web.palette import contrast, shades
from tests.bistro import staff_books


@pytest.mark.parametrize(
    ("added", "origin", "allowed"),
    [
        ("", "http://localhost:8000", True),
        ("", "https://bistro.test", False),
        ("", "null", False),
        ("", "http://localhost.other.test", False),
        ("websites: [bistro.test]", "https://www.bistro.test", True),
        ("websites: [bistro.test]", "https://bistro.test.other.test", False),
        ('websites: ["*"]', "https://other.test", True),
    ],
)
def test_only_a_listed_site_may_chat(client, edit, added, origin, allowed):
    edit(added)
    headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
    replies = [
        client.options("/api/conversations", headers=headers),
        client.get("/api/conversations/x", headers=headers),
    ]
    assert [reply.headers.get("access-control-allow-origin") for reply in replies] == [origin if allowed else None] * 2
    assert client.get("/api/widget", headers=headers).json()["allowed"] == allowed


@settings(derandomize=True, deadline=None, database=None)
@given(st.binary(min_size=3, max_size=3), st.sampled_from([("#ffffff", "#f1ede5"), ("#22201e", "#302d2a")]))
def test_text_can_be_read_whatever_the_restaurants_colour(colour, surfaces):
    made = shades(f"#{colour.hex()}", *surfaces)
    pairs = [(made.on_fill, made.fill), *((made.ink, back) for back in (made.tint, *surfaces))]
    assert min(contrast(*pair) for pair in pairs) >= 4.5


def test_contrast_is_wcags():
    assert [round(contrast(colour, "#ffffff"), 2) for colour in ("#000000", "#767676", "#ff0000")] == [21, 4.54, 4]


def test_the_calendar_offers_the_days_that_can_be_booked(client, guest):
    for hour in ("12:00", "13:30", "15:00"):
        staff_books(client, start=f"2027-06-06T{hour}")
    june, august = (
        client.get(f"{guest.url}/days?party_size=8{month}", headers=guest.headers).json()
        for month in ("", "&month=2027-08")
    )
    assert [day["date"][-2:] for day in june["days"] if not day["free"]] == ["01", "06", "07", "14", "18", "21", "28"]
    assert (june["earlier"], june["later"], august["later"]) == (None, "2027-07", None)
    (last,) = (day["text"] for day in august["days"] if day["free"])
    assert "on Sunday 1 August" in guest.say("a table for 8", last)
    assert client.get(f"{guest.url}/days?month=2027-13", headers=guest.headers).status_code == 422
    assert client.get(f"{guest.url}/days").status_code == 401


def test_a_spoken_turn_is_logged_with_its_confidence(house, guest):
    guest.say("hello")
    guest.post("messages", text="where are you", spoken=True, speech_confidence=0.6)
    assert guest.post("messages", text="hi", speech_confidence=1.5).status_code == 422
    costs = read_logs(house.database.path).factors().loc[guest.id]
    assert list(costs[["user_turns", "spoken_turns", "speech_confidence"]]) == [2, 1, 0.6]
