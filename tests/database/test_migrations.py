import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from evaluation import InputError, read_logs
from evaluation.study import tables as study
from evaluation.study.log import ConversationLog
from maitre.database import schema, tables
from maitre.database.connection import Database
from maitre.restaurant.book import Book
from maitre.restaurant.history import history_of
from maitre.restaurant.records import Request
from tests.database.homes import stored_at
from tests.evaluation.studies import MadeUpStudy


def test_the_migrations_build_the_tables_that_the_code_uses(tmp_path):
    with sa.create_engine(f"sqlite:///{tmp_path}/migrated.db", future=True).begin() as connection:
        schema.migrate(connection)
        assert schema.revision_of(connection) == schema.latest_revision()
        context = MigrationContext.configure(connection, opts={"compare_type": True})
        assert compare_metadata(context, [tables.metadata, study.metadata]) == []


def test_a_newer_database_is_refused(tmp_path):
    with Database(tmp_path).write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(InputError, match="a newer Maitre wrote this"):
        Database(tmp_path)


def test_a_file_that_is_no_database_is_left_as_it_was(tmp_path):
    (tmp_path / "maitre.db").write_text("my notes\n" * 100)
    with pytest.raises(InputError, match=r"maitre\.db: the database can't be opened"):
        Database(tmp_path)
    assert (tmp_path / "maitre.db").read_text() == "my notes\n" * 100


def test_an_older_home_keeps_its_bookings_their_tables_and_who_made_them(tmp_path, restaurant):
    stored_at("0002", tmp_path)
    with Database(tmp_path).write() as connection:
        book = Book(connection, restaurant)
        cancelled, standing = book.all()
        assert (cancelled.name, cancelled.status, cancelled.made_by) == ("Bo Li", "cancelled", "staff")
        assert (standing.notes, standing.tables, standing.stay_minutes) == ("nut allergy", ("8-1",), 15)
        assert (book.linked(standing.link), book.linked(cancelled.link)) == (standing, cancelled)
        assert book.reserve(Request("Cy", "", 8, standing.start)) is None
        book.cancel(standing.reference)
        history = history_of(book, book.find(standing.reference))
        assert [(entry.by, entry.after["party_size"]) for entry in history] == [("bot", 2), ("bot", 8), ("staff", 8)]


def test_an_older_home_is_evaluated_as_it_stands(tmp_path):
    stored_at("0002", tmp_path)
    before = (tmp_path / "maitre.db").read_bytes()
    assert list(read_logs(tmp_path).turns["text"]) == ["yes", "You're booked."]
    assert (tmp_path / "maitre.db").read_bytes() == before


def test_a_database_of_the_first_version_keeps_its_bookings(tmp_path, restaurant):
    stored_at("0002", tmp_path)
    with closing(sqlite3.connect(tmp_path / "maitre.db")) as database:
        database.executescript(
            "DROP TABLE amendments; DROP TABLE claims; DROP TABLE checkpoints;"
            "UPDATE alembic_version SET version_num = '0001';"
        )
    with Database(tmp_path).write() as connection:
        assert [booking.tables for booking in Book(connection, restaurant).all()] == [(), ("8-1",)]


def test_a_postgres_database_from_before_studies_gets_the_tables_that_the_code_uses(tmp_path, postgres):
    url = postgres.new_database()
    with closing(Database(tmp_path, url)) as database, database.write() as connection:
        ConversationLog(connection, "kept").start("web")
        connection.exec_driver_sql(
            "DROP TABLE assignments, participants, studies, choices, kept_tastes;"
            "ALTER TABLE conversations DROP settings, DROP marked_success;"
            "ALTER TABLE turns DROP reaction, DROP misunderstood, DROP sensible, DROP specific;"
            "UPDATE alembic_version SET version_num = '0004'"
        )
    with closing(Database(tmp_path, url)) as database:
        MadeUpStudy(database.write).fill(3, {"plain": 0.5, "deaf": 0.5})
        with database.write() as connection:
            assert compare_metadata(MigrationContext.configure(connection), [tables.metadata, study.metadata]) == []
            assert ConversationLog(connection, "kept").conversation().settings is None
    assert len(read_logs(url).of_study().answers) == 3
