import pytest

from evaluation import read_logs
from tests.bistro import Guest


def test_a_reaction_can_be_changed_and_taken_back_and_reaches_the_corpus(guest, client, house):
    assert guest.post("reactions", reaction="like").status_code == 409
    for name in "abc":
        guest.post("messages", text="hello", message_id=name)
    for name, reaction in (("a", "like"), ("a", "baffled"), ("b", "funny"), ("b", None), (None, "dislike")):
        assert guest.post("reactions", message_id=name, reaction=reaction).json()["message_id"] == (name or "c")
    kept = [turn.get("reaction") for turn in client.get(guest.url, headers=guest.headers).json()["turns"]]
    assert kept == ["baffled", None, "dislike"]
    turns = read_logs(house.database.path).turns.dropna(subset=["reaction"]).query("dialogue_id == @guest.id")
    assert turns[["speaker", "reaction"]].to_numpy().tolist() == [["system", "baffled"], ["system", "dislike"]]


def test_only_a_chats_own_guest_reacts_and_only_in_the_four_ways(guest, client):
    guest.post("messages", text="hello", message_id="a")
    other = Guest(client)
    assert other.post("reactions", message_id="a", reaction="like").status_code == 409
    assert client.post(f"{guest.url}/reactions", json={"reaction": "like"}, headers=other.headers).status_code == 401
    assert [guest.post("reactions", **body).status_code for body in ({"reaction": "love"}, {})] == [422, 422]


@pytest.mark.parametrize(
    ("instrument", "answers", "scored"),
    [
        ("umux-lite", [6, 5], {"score": 75}),
        ("tlx", [10, 20, 30, 40, 50, 60.0], {"score": 35}),
        (
            "ueq-s",
            [7] * 4 + [3] * 4,
            {"score": 1, "scales": {"Pragmatic Quality": 3, "Hedonic Quality": -1, "Overall": 1}},
        ),
        ("ueq-s", [7] * 7 + [None], {"score": None}),
    ],
)
def test_any_instrument_is_scored(guest, instrument, answers, scored):
    guest.say("hello")
    assert guest.post("survey", instrument=instrument, answers=answers).json() == scored
