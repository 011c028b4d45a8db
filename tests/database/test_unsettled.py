"""Writes to a booking system, between processes that share a database."""

from datetime import datetime

import pytest

from evaluation.study.log import ConversationLog
from maitre.actions.house import House
from maitre.database.connection import Database
from maitre.privacy.erasing import Eraser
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
