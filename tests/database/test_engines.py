import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import datetime

import psutil
import pytest
import sqlalchemy as sa

from evaluation import InputError
from evaluation.study.log import ConversationLog
from maitre.database import engines, shared, tables
from maitre.database.connection import Database
from maitre.restaurant.book import Book
from maitre.restaurant.records import Request
from tests import servers
from tests.journeys.processes import eventually


def together(count, job):
    start = threading.Barrier(count)
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(lambda _: job(start.wait()), range(count)))


def test_servers_that_start_together_make_the_tables_and_the_token_once(tmp_path, new_url, monkeypatch):
    monkeypatch.delenv("MAITRE_STAFF_TOKEN", raising=False)
    url = new_url()

    def start(number):
        with closing(Database(tmp_path / str(number if url else 0), url)) as database:
            return shared.staff_token(database)

    (token,) = set(together(6, start))
    assert {file.read_text() for file in tmp_path.glob("*/staff-token")} == {token + "\n"}


def test_the_limit_on_covers_holds_in_a_race_that_no_key_would_catch(tmp_path, new_url, restaurant):
    restaurant = replace(restaurant, most_covers=4)
    start = datetime(2027, 6, 4, 19, tzinfo=restaurant.timezone)
    with closing(Database(tmp_path, new_url())) as database:

        def reserve(number):
            with database.write() as connection:
                return Book(connection, restaurant).reserve(Request("Ada", "", (2, 4)[number % 2], start))

        assert sum(booking.party_size for booking in together(10, reserve) if booking) == 4


def test_both_store_the_same(tmp_path, new_url):
    odd = "Zoë 🍽 100% \\ '"
    with closing(Database(tmp_path, new_url())) as database, database.write(odd) as connection:
        ConversationLog(connection, odd).start("channel" * 20)
        connection.execute(tables.events.insert(), {"id": 2**40, "sender_id": odd, "type_name": "user"})
        assert ConversationLog(connection, odd).conversation().channel == "channel" * 20


@pytest.mark.parametrize("synced", [True, False])
def test_a_write_waits_for_the_disk_unless_told_otherwise(tmp_path, new_url, synced):
    url = new_url()
    asking, waits = ("SHOW synchronous_commit", "on") if url else ("PRAGMA synchronous", 2)
    with closing(Database(tmp_path, url)) as database:
        for wanted in (synced, not synced):
            with database.write(synced=wanted) as connection:
                assert (connection.exec_driver_sql(asking).scalar() == waits) is wanted


def test_what_a_turn_reads_of_the_book_does_not_grow_with_it(tmp_path, restaurant):
    evening = datetime(2027, 6, 4, 19, tzinfo=restaurant.timezone)

    def steps_with(others):
        with closing(Database(tmp_path / str(others))) as database, database.write() as connection:
            book, steps = Book(connection, restaurant), []
            for day in range(2, others):
                at = datetime.fromtimestamp(evening.timestamp() + 86_400 * day, restaurant.timezone)
                book.reserve(Request("Bo", f"+44{day}", 2, at), operation=str(day), conversation=str(day))
            mine = book.reserve(Request("Ada", "+441", 2, evening), operation="mine", conversation="mine")
            connection.connection.set_progress_handler(lambda: steps.append(1), 1)
            assert [book.find(mine.reference), book.linked(mine.link), book.made_by("mine")] == [mine] * 3
            assert book.known_to("mine") == book.coming_for("+441", evening.replace(hour=9)) == [mine]
            assert evening not in book.free_starts(evening.date(), 9)
            return len(steps)

    assert steps_with(200) < 1.1 * steps_with(20)


def test_a_locked_table_fails_a_read_and_the_probe(tmp_path, postgres, monkeypatch):
    monkeypatch.setattr(engines, "LOCK_WAIT_SECONDS", 0.05)
    with closing(Database(tmp_path, postgres.new_database())) as database, database.write() as other:
        other.exec_driver_sql("LOCK TABLE bookings")
        with pytest.raises(sa.exc.OperationalError, match="lock timeout"), database.read() as connection:
            connection.execute(tables.bookings.select())
        with pytest.raises(sa.exc.OperationalError, match="lock timeout"):
            shared.probe(database)


def test_a_query_to_a_frozen_server_is_cut_off_and_the_next_goes_through(tmp_path, postgres, monkeypatch):
    with closing(Database(tmp_path, postgres.url)) as database, ThreadPoolExecutor() as pool:

        def ask():
            with database.read() as connection:
                return connection.exec_driver_sql("SELECT pg_backend_pid()").scalar()

        frozen = psutil.Process(ask())
        frozen.suspend()
        try:
            stuck = pool.submit(ask)
            assert database.cut_off_the_stuck() == 0
            monkeypatch.setattr("maitre.database.connection.STUCK_SECONDS", 0.05)
            eventually(database.cut_off_the_stuck)
            assert isinstance(stuck.exception(60), sa.exc.OperationalError)
            assert ask() != frozen.pid
        finally:
            frozen.resume()


def test_a_database_of_anothers_is_left_alone(tmp_path, postgres):
    url = postgres.new_database()
    with sa.create_engine(url, future=True, poolclass=sa.pool.NullPool).begin() as connection:
        connection.exec_driver_sql("CREATE TABLE events (id serial)")
    with pytest.raises(InputError, match='a table "events" that is not Maitre'):
        Database(tmp_path, url)


def test_a_wrong_url_is_named_without_its_password(tmp_path, postgres):
    mends = {
        postgres.url.replace(servers.PASSWORD, "guess"): "authentication failed",
        f"{postgres.url.replace(servers.PASSWORD, 'guess')}?no_such=guess": "no_such",
        "mysql://me:guess@127.0.0.1/maitre": "only PostgreSQL",
        postgres.url.replace(servers.PASSWORD, "a@guess"): "%40",
        "me:guess": "not a URL",
    }
    for url, mend in mends.items():
        with pytest.raises(InputError, match=mend) as refusal:
            Database(tmp_path, url)
        assert "guess" not in str(refusal.value)
