"""A real PostgreSQL, started on loopback, and what its own pg_dump writes."""

import subprocess
from contextlib import closing

import psycopg2
import pytest
import sqlalchemy as sa

from evaluation import InputError, read_logs
from evaluation.readers import home as home_reader
from evaluation.readers.database import locate, open_server
from evaluation.study.tables import metadata
from tests.evaluation.parallel.sharing import Inline, assert_identical, cut_small, mingled_rows, read_both_ways
from tests.evaluation.readers.rasa.logged import (
    STORE_TABLE,
    action,
    assert_same,
    bot,
    store_rows,
    timed,
    user,
    write_store,
)
from tests.evaluation.studies import MadeUpStudy
from tests.servers import PASSWORD, postgres


def run(url, sql, rows=((),)):
    with closing(psycopg2.connect(url)) as server, server, server.cursor() as cursor:
        cursor.executemany(sql, rows)


def with_store(url, rows, schema="public"):
    run(url, f"CREATE SCHEMA IF NOT EXISTS {schema}; SET search_path = {schema}; {STORE_TABLE}")
    run(url, f"INSERT INTO {schema}.events VALUES (%s, %s, %s, %s, %s, %s, %s)", rows)
    return url


@pytest.fixture(scope="module")
def server():
    with postgres() as server:
        yield server


@pytest.fixture(scope="module")
def programs(server):
    return server.programs


@pytest.fixture(scope="module")
def url(server):
    return with_store(server.url, store_rows()[::-1], "bot")


@pytest.mark.parametrize("scheme", ["postgresql", "postgres", "postgresql+psycopg2"])
def test_a_store_in_another_schema_is_read(url, clean, scheme):
    assert_same(read_logs(url.replace("postgresql", scheme)), clean)


@pytest.mark.parametrize("options", ["", "--inserts --data-only", "--column-inserts --rows-per-insert=9", "-Z5"])
def test_its_dumps_are_read(programs, url, tmp_path, clean, options):
    subprocess.run([programs / "pg_dump", *options.split(), "-f", tmp_path / "dump", url], check=True)
    assert_same(read_logs(tmp_path / "dump"), clean)


@pytest.mark.parametrize("option", ["-Fc", "-Ft", "-Fd"])
def test_other_formats_of_dump_get_the_mend(programs, url, tmp_path, option):
    subprocess.run([programs / "pg_dump", option, "-f", tmp_path / "dump", url], check=True)
    with pytest.raises(InputError, match="pg_restore -f"):
        read_logs(tmp_path / "dump")


def test_the_transaction_cannot_write(url):
    with pytest.raises(InputError, match="read-only transaction"), open_server(locate(url)) as database:
        database.connection.exec_driver_sql("DELETE FROM bot.events")


def test_a_wrong_password_is_not_repeated(url):
    with pytest.raises(InputError, match="authentication failed") as refusal:
        read_logs(url.replace(PASSWORD, "open-barley"))
    assert "barley" not in str(refusal.value)


def test_workers_share_the_snapshot_or_are_sent_the_rows(server, tmp_path, monkeypatch):
    cut_small(monkeypatch)
    url = with_store(server.new_database(), mingled_rows())
    alone = read_logs(url)
    assert_same(alone, read_logs(write_store(tmp_path / "rasa.db", mingled_rows())))

    writing = Inline(lambda: run(url, "DELETE FROM events WHERE id = (SELECT max(id) FROM events)"))
    assert_identical(read_logs(url, executor=writing), alone)
    assert writing.jobs.keys() == {"_fetched_part", "_work_on_share"}

    run(url, "ALTER TABLE events ALTER data TYPE bytea USING convert_to(data, 'UTF8')")
    alone, name = read_logs(url), url.rpartition("/")[2]
    shut_out = Inline(lambda: run(server.url, f"ALTER DATABASE {name} ALLOW_CONNECTIONS false"))
    assert_identical(read_logs(url, executor=shut_out), alone)
    assert shut_out.jobs["_part_of"] > 2


def test_a_partitioned_table_is_read_from_end_to_end(server, monkeypatch):
    cut_small(monkeypatch)
    url = with_store(server.new_database(), mingled_rows())
    run(url, "CREATE TABLE parts (LIKE events) PARTITION BY HASH (id)")
    run(url, "ALTER TABLE parts ATTACH PARTITION events FOR VALUES WITH (MODULUS 1, REMAINDER 0)")
    assert read_both_ways(url)["_part_of"] > 2


def test_a_home_is_the_same_as_in_sqlite_and_is_one_snapshot(server, home, monkeypatch):
    home.chat(id="looked")
    for name in ("bob", "Zed", "ann"):
        home.chat({"text": "hi", "tags": ["help"], "heard": 0.5}, id=name, tasks=[("book", "completed")])
    home.rated_chats([1, 5])
    MadeUpStudy(home.engine.begin).join()
    rows = store_rows({"ann": timed(user("hi"), action("action_greet"), bot("Good evening", "utter_greet"))})
    write_store(home.path / "maitre.db", rows, then="UPDATE conversations SET started_at = 7")
    url = with_store(server.new_database(), rows)
    engine = sa.create_engine(locate(url), poolclass=sa.pool.NullPool, future=True)
    metadata.create_all(engine)
    with home.engine.connect() as sqlite, engine.begin() as copy:
        for table in metadata.sorted_tables:
            if held := [dict(row) for row in sqlite.execute(table.select()).mappings()]:
                copy.execute(table.insert(), held[::-1])
    in_sqlite = read_logs(home.path)

    def read_while_all_is_deleted(database, read=home_reader._read_rows):
        run(url, "DELETE FROM turns; DELETE FROM events")
        return read(database)

    monkeypatch.setattr(home_reader, "_read_rows", read_while_all_is_deleted)
    assert_identical(read_logs(url), in_sqlite)
    assert (len(in_sqlite.dialogues), len(in_sqlite.events), len(in_sqlite.answers)) == (5, 1, 2)
