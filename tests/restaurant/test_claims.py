from datetime import datetime

import pytest

from maitre.database.connection import Database
from maitre.restaurant.book import Book
from maitre.restaurant.claims import Wait, claim, is_well_formed
from maitre.restaurant.records import Request

PHONE = "+447700900801"


@pytest.fixture
def book(tmp_path, restaurant):
    with Database(tmp_path).write() as connection:
        yield Book(connection, restaurant)


@pytest.fixture
def booking(book, restaurant):
    return book.reserve(Request("Ada Nwosu", PHONE, 2, restaurant.local(datetime(2027, 6, 4, 19))))


def test_only_both_open_a_booking_and_only_to_that_chat(book, booking):
    assert claim(book, "a", booking.reference, "+447700900802", now=0) is None
    assert book.known_to("a") == []
    assert claim(book, "a", booking.reference, PHONE, now=0) == booking
    assert (book.known_to("a"), book.known_to("b")) == ([booking], [])


@pytest.mark.parametrize("held_still", [0, 1, 2])
def test_guessing_is_slowed_by_chat_by_reference_and_by_number(book, booking, held_still):
    right = ("chat", booking.reference, PHONE)

    def guess(i, now):
        wrong = [f"chat {i}", f"WX{i}", f"+44770090090{i}"]
        wrong[held_still] = right[held_still]
        return claim(book, *wrong, now=now)

    assert [guess(i, now=0) for i in range(4)] == [None, None, None, Wait(1)]
    assert claim(book, *right, now=59) == Wait(1)
    assert [guess(4, now=61), guess(5, now=62)] == [None, Wait(2)]
    assert claim(book, *right, now=62, slowed=False) == claim(book, *right, now=182) == booking


def test_references_are_drawn_afresh_from_signs_that_are_not_confused(book, restaurant):
    references = []
    for _ in range(200):
        request = Request("Ada Nwosu", PHONE, 2, restaurant.local(datetime(2027, 6, 4, 19)))
        references.append(book.cancel(book.reserve(request).reference).reference)
    assert all(map(is_well_formed, references))
    assert not set("".join(references)) & set("AEIOU01258BSZ")
    assert min(len({reference[i] for reference in references}) for i in range(6)) == 5
