import pytest

from maitre.web import guests, turns
from tests.bistro import Guest


@pytest.mark.parametrize("limit", ["CHATS_A_MINUTE", "WRITES_A_MINUTE", "MOST_TURNS"])
@pytest.mark.parametrize(("limited", "status"), [(True, 429), (False, 200)])
def test_each_limit_holds_unless_lifted(open_door, monkeypatch, limit, limited, status):
    monkeypatch.setattr(turns if limit == "MOST_TURNS" else guests, limit, 1)
    client = open_door(limited)
    guest = Guest(client)
    guest.say("hi")
    second = client.post("/api/conversations") if limit == "CHATS_A_MINUTE" else guest.post("messages", text="hi")
    assert second.status_code == status
