"""Writes to a booking system, between processes that share a database."""

from contextlib import closing
from datetime import datetime

import pytest

from evaluation.study.log import ConversationLog
from maitre.actions.house import House
from maitre.database.backups import back_up, restore
from maitre.database.connection import Database
from maitre.database.shared import set_value
from maitre.privacy.erasing import Eraser
from maitre.restaurant.book import Book
from maitre.restaurant.outside import sending
from maitre.restaurant.outside.caller import Caller
from maitre.restaurant.outside.unsettled import unsettled
from maitre.restaurant.outside.waiting import carry_out
from maitre.restaurant.records import Placing, Request


def test_another_process_settles_what_one_left(new_url, tmp_path, restaurant, monkeypatch):
    class Diary:
        def create(self, request):
            sent.append(request)
            if len(sent) == 1:
                raise TimeoutError

    def book():
        with first.database.write() as connection:
            return first.book(connection).reserve(request, operation="yes", conversation="chat", placing=chosen)

    monkeypatch.setattr(sending, "FIRST_WAIT_SECONDS", 0)
    url, sent, chosen = new_url(), [], Placing(("4-2",), ("hours",))
    first, second = (House(restaurant, Database(tmp_path, url), system=Caller(Diary, 60)) for _ in range(2))
    repeated_hour = datetime(2027, 10, 31, 1, 30, fold=1, tzinfo=restaurant.timezone)
    request = Request("Zoë O'Neil", "+447700900801", 3, repeated_hour, "100% vegan")
    with first.database.write() as connection:
        ConversationLog(connection, "chat").start("web")
    with pytest.raises(sending.Unsettled, match="raised TimeoutError in create"):
        carry_out(book)

    with second.database.write() as connection:
        Eraser(second.database, connection).chats(["chat"])
        [stale] = unsettled(second.book(connection))
    back_up(second.database, tmp_path / "backup.db")
    restore(tmp_path / "backup.db", tmp_path / "restored", None)
    with closing(Database(tmp_path / "restored")) as restored, restored.read() as connection:
        assert unsettled(second.book(connection)) == [stale]
    assert [is_done for _, is_done in second.sender.settle_the_due()] == [True]
    assert first.sender.settle(stale)

    booking = carry_out(book)
    assert {(one.operation, one.start.timestamp()) for one in sent} == {(stale.key, repeated_hour.timestamp())}
    assert (booking.reference, booking.request, booking.tables) == (sent[0].reference, request, chosen.tables)
    with first.database.read() as connection:
        assert first.book(connection).all() == [booking] and unsettled(first.book(connection)) == []
        assert first.book(connection).known_to("chat") == []
    for house in (first, second):
        house.database.close()


def test_a_write_as_it_is_stored_opens(tmp_path, restaurant):
    stored = (
        '{"method": "change", "reference": "CD3FH4", "request": {"name": "Ada", "phone": "+447700900801", '
        '"party_size": 3, "start": 1812132000, "notes": ""}, "stay_minutes": 90, "operation": "yes", '
        '"conversation": "chat", "task": "t", "placing": {"tables": ["4-2"], "overruled": []}, "version": 1, '
        '"key": "k", "tried_at": 1.5, "failures": 2, "error": "It is down."}'
    )
    with closing(Database(tmp_path)) as database, database.write() as connection:
        set_value(connection, "unsettled CD3FH4", stored)
        (write,) = unsettled(Book(connection, restaurant))
    assert (write.method, write.key, write.placing) == ("change", "k", Placing(("4-2",), ()))
    assert write.request == Request("Ada", "+447700900801", 3, datetime(2027, 6, 4, 19, tzinfo=restaurant.timezone), "")
