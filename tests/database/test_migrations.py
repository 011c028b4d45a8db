from dataclasses import replace
from datetime import datetime

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from evaluation import InputError
from evaluation.study import tables as study
from maitre.database import tables
from maitre.database.connection import Database
from maitre.restaurant.book import Book
from maitre.restaurant.records import Request


def test_the_migrations_build_the_tables_that_the_code_uses(tmp_path):
    with Database(tmp_path).read() as connection:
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


def test_a_database_of_the_first_version_keeps_its_bookings(tmp_path, restaurant, monkeypatch):
    upgrade = command.upgrade
    with monkeypatch.context() as patch:
        patch.setattr(command, "upgrade", lambda config, _: upgrade(config, "0001"))
        with Database(tmp_path).write() as connection:
            start = restaurant.local(datetime(2027, 6, 4, 19))
            booking = Book(connection, restaurant).reserve(Request("Ada Nwosu", "+447700900801", 2, start))
    with Database(tmp_path).write() as connection:
        assert Book(connection, restaurant).cancel(booking.reference) == replace(booking, status="cancelled")
