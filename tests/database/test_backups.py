import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from evaluation import InputError, read_logs
from maitre.database import shared
from maitre.database.backups import back_up, restore
from maitre.database.connection import Database
from maitre.restaurant.book import Book
from maitre.restaurant.records import Request
from tests.database.homes import rows_of, stored_at
from tests.journeys.processes import run


@pytest.fixture
def backup(tmp_path):
    home = stored_at("0004", tmp_path / "home")
    (home / "staff-token").write_text("kept\n")
    with closing(Database(home, as_it_is=True)) as source:
        back_up(source, tmp_path / "backup.db")
    return tmp_path / "backup.db"


def test_the_commands_carry_a_home_through_either_database_and_back(tmp_path, backup, new_url, restaurant):
    def maitre(*arguments):
        done = run("maitre", *arguments, "--json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)["rows"]

    url, before = new_url(), backup.read_bytes()
    place = ["--home", tmp_path / "between", *(["--database", url] if url else [])]
    assert maitre("restore", backup, *place) == maitre("backup", tmp_path / "again.db", *place)
    assert restore(tmp_path / "again.db", tmp_path / "last", None).rows["turns"] == 18
    with closing(Database(tmp_path / "last")) as last, closing(Database(tmp_path / "home")) as first:
        assert (rows_of(last), shared.kept_token(last)) == (rows_of(first), "kept")
    assert (backup.read_bytes(), backup.stat().st_mode & 0o777) == (before, 0o600)
    with closing(Database(tmp_path / "between", url)) as between, between.write() as connection:
        book = Book(connection, restaurant)  # New rows are numbered after those that were restored.
        assert book.reserve(Request("Cy", "", 2, book.all()[0].start))


def test_a_backup_while_bookings_are_made_is_of_one_moment(tmp_path, new_url, restaurant):
    evening, stop, begun = datetime(2027, 6, 4, 19, tzinfo=restaurant.timezone), threading.Event(), threading.Event()
    with closing(Database(tmp_path / "home", new_url(), durable=False)) as source, ThreadPoolExecutor() as pool:

        def keep_booking(day=0):
            while not stop.is_set():
                with source.write() as connection:
                    Book(connection, restaurant).reserve(Request("Ada", "", 2, evening + timedelta(day := day + 1)))
                begun.set()

        booking = pool.submit(keep_booking)
        try:
            assert begun.wait(60)
            counts = [back_up(source, tmp_path / f"{number}.db").rows for number in range(3)]
        finally:
            stop.set()
        booking.result()
    assert [rows["holds"] for rows in counts] == [18 * rows["bookings"] for rows in counts]
    assert 0 < counts[0]["bookings"] < counts[-1]["bookings"]


def test_an_older_home_is_backed_up_untouched_and_the_backup_can_be_evaluated(tmp_path):
    home = stored_at("0002", tmp_path / "home")
    with closing(Database(home, as_it_is=True)) as source:
        assert back_up(source, tmp_path / "backup.db").rows["bookings"] == 2
        with source.read() as connection:
            assert connection.exec_driver_sql("SELECT * FROM alembic_version").scalar() == "0002"
    assert list(read_logs(tmp_path / "backup.db").turns["text"]) == ["yes", "You're booked."]


def test_nothing_is_overwritten(tmp_path, backup):
    with closing(Database(tmp_path / "home")) as home:
        before = rows_of(home), backup.read_bytes()
        with pytest.raises(InputError, match="exists already"):
            back_up(home, backup)
        with pytest.raises(InputError, match="has conversations already"):
            restore(backup, home.home, None)
        assert (rows_of(home), backup.read_bytes()) == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"",
        lambda _: b"my notes\n" * 99,
        lambda b: b[: len(b) // 2],
        lambda b: b[:8192] + bytes(8192) + b[16384:],
    ],
)
def test_a_damaged_backup_restores_nothing(tmp_path, backup, damage):
    backup.write_bytes(damage(backup.read_bytes()))
    with pytest.raises(InputError, match=r"backup\.db: this is damaged"):
        restore(backup, tmp_path / "new", None)
    assert {path.name for path in tmp_path.iterdir()} == {"home", "backup.db"}


def test_a_homes_own_file_is_not_taken_for_a_backup_while_rows_are_beside_it(tmp_path):
    with closing(Database(tmp_path / "home")) as home, pytest.raises(InputError, match="Back that home up first"):
        restore(home.path, tmp_path / "new", None)


def test_a_typed_home_is_not_overruled_by_the_environment(tmp_path, backup):
    elsewhere = f"sqlite:///{tmp_path}/elsewhere.db"
    done = run("maitre", "restore", backup, "--home", tmp_path / "new", MAITRE_DATABASE=elsewhere)
    assert (done.returncode, "MAITRE_DATABASE names another" in done.stderr) == (2, True)


def test_a_restore_to_a_url_leaves_the_token_of_the_homes_own_database(tmp_path, backup):
    (tmp_path / "home/staff-token").write_text("its own\n")
    restore(backup, tmp_path / "home", f"sqlite:///{tmp_path}/elsewhere.db")
    tokens = {file.name: file.read_text() for file in tmp_path.glob("home/*token")}
    assert tokens == {"staff-token": "its own\n", "shared-staff-token": "kept\n"}
    assert (tmp_path / "elsewhere.db").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("home", "file", "cause"), [("typo", "new.db", "no such database"), ("home", "typo/new.db", "No such file")]
)
def test_a_wrong_path_gets_one_message_and_makes_nothing(tmp_path, backup, home, file, cause):
    done = run("maitre", "backup", tmp_path / file, "--home", tmp_path / home)
    assert (done.returncode, [cause in line for line in done.stderr.splitlines()]) == (2, [True])
    assert {path.name for path in tmp_path.iterdir()} == {"home", "backup.db"}
