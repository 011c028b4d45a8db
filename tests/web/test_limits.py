import pytest
from fastapi import HTTPException

from maitre.web import guests
from maitre.web.limits import RateLimit
from tests.bistro import Guest


def test_a_rate_is_for_each_address_and_recovers():
    now = [0.0]
    limit = RateLimit(2, "chats", lambda: now[0])
    for address in "aab":
        limit.spend(address)
    with pytest.raises(HTTPException) as refusal:
        limit.spend("a")
    assert (refusal.value.status_code, refusal.value.headers) == (429, {"Retry-After": "30"})
    now[0] = 30
    limit.spend("a")


@pytest.mark.parametrize("limit", ["CHATS_A_MINUTE", "WRITES_A_MINUTE", "MOST_TURNS"])
@pytest.mark.parametrize(("limited", "status"), [(True, 429), (False, 200)])
def test_each_limit_holds_unless_lifted(open_door, monkeypatch, limit, limited, status):
    monkeypatch.setattr(guests, limit, 1)
    client = open_door(limited)
    guest = Guest(client)
    guest.say("hi")
    second = client.post("/api/conversations") if limit == "CHATS_A_MINUTE" else guest.post("messages", text="hi")
    assert second.status_code == status
