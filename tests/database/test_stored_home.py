"""Homes of earlier versions, with a row in every table between them, open whole in this version."""

import asyncio
import sqlite3
from contextlib import closing

from evaluation import evaluate, read_logs
from evaluation.study.file import read_study
from maitre.actions.house import House
from maitre.restaurant.book import Book
from maitre.restaurant.history import history_of
from maitre.studies.visits import Visits
from tests import bistro
from tests.database.homes import stored_at
from tests.shared import ROOT


def test_no_value_is_lost_or_changed(tmp_path):
    before, after = (stored_at("0004", tmp_path / name) / "maitre.db" for name in ("before", "after"))
    House.open(after.parent, bistro.FILE).database.close()
    with closing(sqlite3.connect(before)) as old, closing(sqlite3.connect(after)) as new:
        tables = [name for (name,) in old.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        tables.remove("alembic_version")
        for table in tables:
            columns = ", ".join(f'"{column[1]}"' for column in old.execute(f"PRAGMA table_info({table})"))
            rows = [sorted(db.execute(f"SELECT {columns} FROM {table}"), key=repr) for db in (old, new)]
            assert rows[0] == rows[1] != [], table
    assert len(tables) == 15


def test_its_book_is_read_and_its_chats_are_evaluated(tmp_path):
    house = House.open(stored_at("0004", tmp_path), bistro.FILE, bistro.NOW)
    with house.database.read() as connection:
        book = Book(connection, house.restaurant)
        moved, cancelled = book.all()
        assert (moved.name, moved.start.hour, "nut" in moved.notes) == ("Ada Nwosu", 20, True)
        assert cancelled.status == "cancelled"
        assert len(history_of(book, moved)) == 2
    corpus = read_logs(tmp_path)
    assert (len(corpus.dialogues), (corpus.turns["speaker"] == "user").sum()) == (3, 18)
    assert list(corpus.answers["score"]) == [90]


def test_a_chat_that_was_left_at_its_read_back_goes_on_from_its_checkpoint(tmp_path, model):
    from maitre.runtime.embedded import EmbeddedBot

    house = House.open(stored_at("0004", tmp_path), bistro.FILE, bistro.NOW)
    with house.database.read() as connection:
        sender = connection.exec_driver_sql("SELECT sender_id FROM checkpoints").scalar_one()
    bot = EmbeddedBot(model, ROOT, house)
    for text in ("where were we?", "yes"):
        reply = asyncio.run(bot.reply(sender, text))
    assert "You're booked" in reply.messages[0]["text"]
    with house.reading(sender) as visit:
        assert [(booking.name, booking.party_size) for booking in visit.diary.known()] == [("Bo Li", 3)]


def test_a_stored_study_keeps_its_verdict_and_goes_on_from_its_file(tmp_path):
    figures = evaluate(read_logs(stored_at("0005", tmp_path))).figures
    study, means = figures["study"], figures["comparison"]["means"]
    assert (study["winner"], study["counted"], study["erased"]) == ("ours", 4, 1)
    assert [means["success"][arm]["value"] for arm in ("ours", "theirs")] == [1, 0]
    assert (figures["marks"]["overall"]["ssa"]["value"], figures["live"]["explicit"]["reactions"]["like"]) == (0.75, 4)
    visits = Visits(read_study(ROOT / "tests/database/study_0005.yml"), House.open(tmp_path, bistro.FILE, bistro.NOW))
    assert visits.place_of(visits.labelled("p0")).stage == "done"
