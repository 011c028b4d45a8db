from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime, time

import pytest

from maitre.database.connection import Database
from maitre.restaurant.book import Book
from maitre.restaurant.records import Request
from maitre.restaurant.vacancy import Vacancy

FRIDAY = date(2027, 6, 4)


@pytest.fixture
def book(tmp_path, restaurant):
    with Database(tmp_path).write() as connection:
        yield Book(connection, restaurant)


@pytest.fixture
def wish(restaurant):
    def request(party_size, hour, minute=0):
        start = datetime.combine(FRIDAY, time(hour, minute), restaurant.timezone)
        return Request("Ada Nwosu", "+447700900801", party_size, start)

    return request


def evening(book, party_size):
    return [f"{start:%H:%M}" for start in book.free_starts(FRIDAY, party_size) if start.hour > 15]


def test_a_table_is_free_again_exactly_when_the_stay_ends(book, wish):
    book.reserve(wish(8, 19, 30))
    assert evening(book, 8) == ["18:00", "21:00"]
    assert book.reserve(wish(5, 20, 30)) is None


def test_small_parties_take_the_large_table_last(book, wish):
    for _ in range(4):
        book.reserve(wish(2, 19))
    assert "19:00" in evening(book, 8)
    assert book.reserve(wish(2, 19))
    assert book.reserve(wish(1, 19)) is None


def test_cancelling_frees_the_table_and_keeps_the_record(book, wish):
    booking = book.reserve(wish(8, 19))
    assert book.cancel(booking.reference.lower()).status == "cancelled"
    assert book.reserve(wish(8, 19)).reference != booking.reference
    assert [booking.status for booking in book.all()] == ["cancelled", "confirmed"]


def test_an_operation_books_once(book, wish):
    first = book.reserve(wish(2, 19), operation="one")
    assert book.reserve(wish(2, 19), operation="one") == first
    assert book.all() == [first]


def test_books_do_not_share_tables(book, wish):
    assert Book(book.connection, book.restaurant, "rehearsal").reserve(wish(8, 19))
    assert (book.all(), len(evening(book, 8))) == ([], 7)


def test_the_database_refuses_an_overlap_that_the_code_missed(book, wish, monkeypatch):
    first = book.reserve(wish(8, 19))
    monkeypatch.setattr(Vacancy, "busy", lambda *_: set())
    assert book.reserve(wish(8, 20)) is None
    assert book.all() == [first]


def test_one_of_many_racing_guests_gets_the_last_table(tmp_path, restaurant, wish):
    databases = [Database(tmp_path) for _ in range(8)]

    def race(database):
        with database.write() as connection:
            return Book(connection, restaurant).reserve(wish(8, 19))

    with ThreadPoolExecutor(len(databases)) as pool:
        assert sum(map(bool, pool.map(race, databases))) == 1


def test_a_booking_moves_over_its_own_stay_once_and_frees_the_old_one(book, wish):
    booking = book.reserve(wish(8, 18))
    moved = book.change(booking.reference, wish(8, 19), operation="one", conversation="chat")
    assert book.change(booking.reference, wish(8, 21), operation="one", conversation="chat") == moved
    assert (moved.reference, moved.start.hour, evening(book, 8)) == (booking.reference, 19, ["20:30", "21:00"])


def test_a_change_that_finds_no_table_leaves_the_booking_whole(book, wish, monkeypatch):
    booking, _ = book.reserve(wish(8, 18)), book.reserve(wish(8, 21))
    assert book.change(booking.reference, wish(8, 20), operation="one", conversation="chat") is None
    with monkeypatch.context() as patch:
        patch.setattr(Vacancy, "busy", lambda *_: set())  # Now only the database knows.
        assert book.change(booking.reference, wish(8, 20), operation="two", conversation="chat") is None
    assert (book.find(booking.reference), book.made_by("two"), evening(book, 8)) == (booking, None, ["19:30"])
