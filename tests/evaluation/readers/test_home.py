import sqlite3
from contextlib import closing

import pytest

from evaluation import InputError, read_logs
from tests.evaluation.readers.rasa.logged import action, bot, store_rows, timed, user, write_store


def test_an_exchange_becomes_the_guests_message_and_each_of_the_bots(home):
    replies = [{"text": "Here is the menu."}, {"image": "menu.png"}, {"text": None, "image": "wine.png"}]
    home.chat({"at": 100, "text": "menu?", "tags": ["digression"], "delay": 0.5, "messages": replies})
    turns = read_logs(home.path).turns
    assert turns[["speaker", "text", "at", "tags"]].to_numpy().tolist() == [
        ["user", "menu?", 100, ("digression",)],
        ["system", "Here is the menu.", 101, ()],
        ["system", "", 101, ()],
        ["system", "", 101, ()],
    ]
    assert turns["delay"].dropna().to_dict() == {1: 0.5}


@pytest.mark.parametrize(
    ("answers", "scores"),
    [
        pytest.param([("rating", [2]), ("rating", [5])], {"rating": 5}, id="a change of mind"),
        pytest.param([("rating", [2]), ("rating", [None])], {"rating": 2}, id="answered, then declined"),
        pytest.param([("rating", [2]), ("sus", [4, 2] * 5)], {"rating": 2, "sus": 75}, id="two instruments"),
        pytest.param([("cuq", [4] + [None] * 15)], {}, id="an incomplete form"),
    ],
)
def test_the_latest_scored_answer_to_each_instrument_counts(home, answers, scores):
    home.chat("hi", answers=answers)
    assert read_logs(home.path).answers[["instrument", "score"]].to_numpy().tolist() == [*map(list, scores.items())]


def test_a_chat_in_which_the_guest_wrote_nothing_is_left_out_and_declared(home):
    home.chat(id="looked")
    home.chat("hi", id="wrote")
    corpus = read_logs(home.path)
    assert list(corpus.dialogues["dialogue_id"]) == ["wrote"]
    assert corpus.notes == ("Left out: 1 of the chats, in which the guest wrote nothing.",)


def test_a_home_is_read_as_last_committed_while_a_server_writes(home):
    home.chat("hi")
    with closing(sqlite3.connect(home.path / "maitre.db", isolation_level=None)) as server:
        server.executescript("PRAGMA journal_mode=WAL; UPDATE turns SET text='kept'; BEGIN; DELETE FROM turns;")
        assert read_logs(home.path).turns.at[0, "text"] == "kept"


def test_another_programs_database_is_refused_and_left_as_it_was(tmp_path):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    before = path.read_bytes()
    with pytest.raises(InputError, match=r"other\.db: this database holds no log. Its tables are recipes"):
        read_logs(path)
    assert path.read_bytes() == before


def test_a_home_gives_what_was_understood_and_by_which_model(home):
    home.chat({"messages": [{"text": "Which?", "buttons": [{"title": "Red"}]}]}, id="ann")
    with home.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE turns SET intent = 'book', confidence = 0.5, model_id = 'm1'")
        connection.exec_driver_sql("UPDATE conversations SET started_at = 7")
    corpus = read_logs(f"sqlite:///{home.path}/maitre.db")
    assert corpus.dialogues.loc[0, ["model", "started_at"]].tolist() == ["m1", 7]
    assert corpus.turns.loc[0, ["intent", "confidence"]].tolist() == ["book", 0.5]
    assert corpus.turns.at[1, "payload"] == '{"buttons": [{"title": "Red"}]}'


def test_rasas_events_are_joined_to_the_chats_with_which_they_line_up(home):
    home.chat("hi", id="ann")
    home.chat("hi", "again", id="bob")
    events = timed(user("hi"), action("action_greet"), bot("Good evening", "utter_greet"))
    write_store(home.path / "maitre.db", store_rows({"ann": events, "bob": events}))
    corpus = read_logs(home.path)
    assert corpus.turns["response"].dropna().to_dict() == {1: "utter_greet"}
    assert corpus.events.to_numpy().tolist() == [["ann", 1, "action", "action_greet", None]]
    assert corpus.notes[0].startswith("1 of the chats differ from Rasa's events")


def test_a_card_is_no_payload_since_it_repeats_the_text_and_holds_the_guests_name(home):
    home.chat({"messages": [{"text": "Shall I book it?", "card": {"name": "Ada"}, "picker": {"kind": "date"}}]})
    assert read_logs(home.path).turns["payload"].isna().all()
