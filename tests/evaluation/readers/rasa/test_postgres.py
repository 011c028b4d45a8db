"""A real PostgreSQL, started on loopback, and what its own pg_dump writes."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import psycopg2
import pytest
import sqlalchemy as sa

from evaluation import InputError, read_logs
from evaluation.readers.database import locate, open_server
from evaluation.study.log import ConversationLog
from evaluation.study.tables import metadata
from tests.evaluation.readers.rasa.logged import STORE_TABLE, assert_same, store_rows

PASSWORD = "open-sesame"


@pytest.fixture(scope="module")
def programs():
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not initdb:
        missing = "PostgreSQL is not installed. Install your system's postgresql package."
        (pytest.fail if os.environ.get("MAITRE_NEED_POSTGRES") else pytest.skip)(missing)
    return Path(initdb).resolve().parent


@pytest.fixture(scope="module")
def url(programs):
    owner = "nobody" if os.geteuid() == 0 else None  # PostgreSQL won't run as root.
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:

        def run(program, *arguments):
            subprocess.run([programs / program, "-D", "data", *arguments], cwd=folder, user=owner, check=True)

        if owner:
            shutil.chown(folder, owner)
        Path(folder, "password").write_text(PASSWORD)
        run("initdb", "--no-sync", "--no-locale", "-E", "UTF8", "-A", "md5", "-U", "rasa", "--pwfile", "password")
        run("pg_ctl", "-w", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k '' -F", "start")
        try:
            url = f"postgresql://rasa:{PASSWORD}@127.0.0.1:{port}/postgres"
            with closing(psycopg2.connect(url)) as server, server, server.cursor() as cursor:
                cursor.execute(f"CREATE SCHEMA bot; SET search_path = bot; {STORE_TABLE}")
                cursor.executemany("INSERT INTO events VALUES (%s, %s, %s, %s, %s, %s, %s)", store_rows()[::-1])
            yield url
        finally:
            run("pg_ctl", "-m", "immediate", "stop")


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


def test_a_home_is_read_by_url(url):
    engine = sa.create_engine(locate(url), poolclass=sa.pool.NullPool, future=True)
    metadata.create_all(engine)
    try:
        with engine.begin() as connection:
            ConversationLog(connection, "looked").start("web")
        assert read_logs(url).notes == ("Left out: 1 of the chats, in which the guest wrote nothing.",)
    finally:
        metadata.drop_all(engine)
