"""What the dashboard asks of the database, on SQLite and on PostgreSQL."""

import pytest

from evaluation.questionnaires.instruments import INSTRUMENTS, RATING
from evaluation.study import tables
from evaluation.study.chats import read_chats, read_exchanges
from evaluation.study.fingerprint import fingerprint
from evaluation.study.log import ConversationLog
from evaluation.study.marking import mark_success, mark_turn
from evaluation.study.register import Register
from evaluation.study.roster import roster
from evaluation.study.scopes import Scope, scopes_in
from evaluation.study.searching import Finder, Search
from maitre.database.connection import Database
from maitre.privacy.erasing import Eraser
from tests.database.conftest import new_url, postgres  # noqa: F401
from tests.evaluation.chats import add_chat, add_turn
from tests.evaluation.studies import MadeUpStudy

GUESTS = Scope(None, "human")


@pytest.fixture
def database(new_url, tmp_path):  # noqa: F811
    database = Database(tmp_path, new_url(), durable=False)
    yield database
    database.close()


def found(database, scope=GUESTS, **search):
    with database.read() as connection:
        ids, count = Finder(connection, scope, Search(**search)).page(0, 50)
    assert count == len(ids)
    return set(ids)


def test_words_are_found_on_either_side_in_any_case_and_no_sign_is_special(database):
    signs = ["%", "_", "*", "?", "[", "]", "^", "-", "\\", ".", "'", '"', "🍽"]
    odd = [{"text": "nul\0 half\ud83d \ude00 \\u0000 whole😀", "buttons": [{"title": 7}]}, {"image": "x"}]
    with database.write() as connection:
        add_chat(connection, "Crème brûlée", id="guest")
        add_chat(connection, "hi", {"reply": [{"text": "Well"}, {"text": "CRÈME caramel"}]}, id="bot")
        add_chat(connection, {"reply": odd}, id="odd")
        add_chat(connection, "crème", id="simulated", origin="simulated")
        for sign in signs:
            add_chat(connection, f"a{sign}z", id=f"guest {sign}")
            add_chat(connection, {"reply": f"a{sign}z"}, id=f"bot {sign}")
    assert found(database, text="crÈme") == {"guest", "bot"}
    assert found(database, text="text") == found(database, text="buttons") == set()
    assert found(database, text="nul") == {"odd"}
    for sign in signs:
        assert found(database, text=f"a{sign}z") == {f"guest {sign}", f"bot {sign}"}
    with database.read() as connection:
        assert Finder(connection, GUESTS, Search("caramel")).excerpts(["bot"]) == {
            "bot": read_exchanges(connection, "bot", 0, 9)[1].id
        }
        assert "half? ?" in read_exchanges(connection, "odd", 0, 9)[0].messages[0].text


def test_filters_by_rating_outcome_and_reaction(database):
    with database.write() as connection:
        for rating in range(1, 6):
            add_chat(connection, "hi", id=str(rating), rating=rating, outcome="completed" if rating > 2 else "failed")
        add_chat(connection, {"reaction": "funny"}, id="unrated")
        add_chat(connection, {"reaction": "dislike"}, id="again", rating=1)
        ConversationLog(connection, "again").add_answers(RATING, [5])
        ConversationLog(connection, "again").add_answers(RATING, [None])
        ConversationLog(connection, add_chat(connection, "hi", id="toil")).add_answers(INSTRUMENTS["tlx"], [90] * 6)
        add_chat(connection, id="silent")
    assert [found(database, rating=band) for band in ("low", "middling", "high", "none")] == [
        {"1", "2", "toil"},
        {"3"},
        {"4", "5", "again"},
        {"unrated"},
    ]
    assert found(database, outcome="completed", rating="high") == {"4", "5"}
    assert found(database, outcome="none") == {"unrated", "again", "toil"}
    assert (found(database, reaction="funny"), found(database, reaction="any")) == ({"unrated"}, {"unrated", "again"})


def test_a_study_is_kept_apart_and_filtered_by_arm_card_and_participant(database):
    study = MadeUpStudy(database.write, design="within")
    (first, second), (third, _), _ = study.join("ann"), study.join("bo"), study.join("cy")
    study.chat(first, level=1)
    study.chat(second, level=0, right=False)
    study.chat(third, level=1)
    study.chat(study.join(origin="scripted")[0], origin="scripted")
    with database.write() as connection:
        add_chat(connection, "hi", id="guest")
        scopes = scopes_in(connection)
        people = roster(connection, study.plan, "human")
        (read,) = read_chats(connection, study.plan, [second.conversation_id])
    assert [(s.study, s.origin, s.chats, s.joined) for s in scopes] == [
        ("none", "human", 1, 0),
        ("trial", "human", 3, 3),
        ("trial", "scripted", 1, 1),
    ]
    anns = {"scope": scopes[1], "participant": first.participant_id}
    assert found(database) == {"guest"}
    assert found(database, **anns, arm=first.arm) == {first.conversation_id}
    assert found(database, scopes[1], outcome="failed") == {second.conversation_id}
    assert found(database, scopes[1], outcome="refused") == set()
    assert [(value.attribute, value.right) for value in read.key] == [("party_size", True), ("time", False)]
    assert [(p.label, p.started, p.finished, bool(p.finished_at)) for p in people] == [
        ("cy", 0, 0, False),
        ("bo", 1, 1, False),
        ("ann", 2, 2, True),
    ]


def test_the_next_unmarked_chat_is_further_down_the_list_or_else_at_its_top(database):
    with database.write() as connection:
        for name, at in zip("edcba", (1.8e9 + 0.5, 1.8e9, 1.8e9, 1.7e9, 1.6e9), strict=True):
            add_chat(connection, "hi", id=name, at=at)
        finder = Finder(connection, GUESTS, Search())
        assert finder.page(1, 2) == (["d", "c"], 5)
        assert [finder.next_unmarked(after) for after in ("", "e", "d", "a", "gone")] == ["e", "d", "c", "e", "e"]
        turn = read_exchanges(connection, "c", 0, 1)[0].id
        mark_success(connection, "d", False)
        mark_turn(connection, "c", turn, {"misunderstood": False})
        assert finder.next_unmarked("e") == "b"
        mark_turn(connection, "b", turn, {"misunderstood": None})
        assert finder.next_unmarked("e") == "b"
        mark_turn(connection, "c", turn, {"misunderstood": None})
        assert finder.next_unmarked("e") == "c"


def test_every_change_changes_the_fingerprint(database):
    study = MadeUpStudy(database.write)
    (chat,) = study.join()
    with database.write() as connection:
        for name in ("first", "second"):
            add_chat(connection, "hi", id=name, outcome="abandoned")
        log, turns = ConversationLog(connection, "first"), tables.turns
        one, other = (read_exchanges(connection, name, 0, 1)[0].id for name in ("first", "second"))
        changes = [
            lambda: add_turn(connection, "first"),
            lambda: log.add_answers(RATING, [4]),
            lambda: log.set_task("first", "booking", "completed", source="book"),
            lambda: log.set_reaction(log.latest_message_id(), "like"),
            lambda: log.set_reaction(log.latest_message_id(), "funny"),
            lambda: mark_success(connection, "first", True),
            lambda: mark_success(connection, "first", False),
            lambda: connection.execute(turns.update().values(sensible=turns.c.id == one)),
            lambda: connection.execute(turns.update().values(sensible=turns.c.id == other)),
            lambda: Register(connection, study.plan).update(chat, reported={"time": "19:00"}),
            lambda: Register(connection, study.plan).update(chat, reported={"time": "20:00"}),
            lambda: connection.execute(turns.update().where(turns.c.id == one).values(text="[erased]")),
            lambda: Eraser(database, connection).participants([chat.participant_id]),
            lambda: Eraser(database, connection).chats(["second"]),
        ]
        seen = [fingerprint(connection)]
        assert fingerprint(connection) == seen[0]
        for number, change in enumerate(changes):
            change()
            assert fingerprint(connection) not in seen, number
            seen.append(fingerprint(connection))
