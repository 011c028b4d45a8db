import queue
import time
from dataclasses import replace
from datetime import timedelta

import pytest
import sqlalchemy as sa

from evaluation.study.register import Register
from maitre.actions.upkeep import Upkeep
from maitre.database.backups import COPIED
from maitre.privacy import retention
from tests import bistro
from tests.evaluation.studies import MadeUpStudy


def age(place, days):
    """As if all that is logged had happened so much earlier. The restaurant's clock stays."""
    with place.house.database.write() as connection:
        for table in COPIED:
            if earlier := {c.name: c - days * retention.DAY for c in table.c if c.name.endswith("_at")}:
                connection.execute(sa.update(table).values(earlier))


def keep(place, days, *, days_later=0):
    told, house = [], place.house
    Upkeep(replace(house, fixed_time=house.now() + timedelta(days=days_later)), told.append, days).erase_the_old()
    return told


def test_nothing_goes_unless_a_period_is_set(place):
    place.book("Ada Nwosu", "07700 900801")
    MadeUpStudy(place.house.database.write).fill(1, {"plain": 1, "deaf": 1})
    age(place, 5000)
    before = place.rows()
    assert (keep(place, None, days_later=5000), place.rows()) == ([], before)


def test_chats_go_by_real_time_and_bookings_by_the_restaurants_clock(place):
    ada = place.book("Ada Nwosu", "07700 900801")
    ada.say("I want to speak to a human")
    place.chooses(ada, "I'll fetch someone.")
    age(place, 29)
    assert keep(place, 30) == []
    age(place, 2)
    [told] = keep(place, 30)
    assert "conversations 1, enquiries 1" in told
    assert (set(place.rows()), place.holds(ada.id)) == ({"bookings", "holds"}, [])
    assert keep(place, 30, days_later=32) == []  # The table is two days and nine hours off.
    ben = place.chat("hello")
    keep(place, 30, days_later=33)
    assert place.holds(ben.id, "Nwosu") == [ben.id]
    assert "holds" not in place.rows()
    assert place.files_hold("Nwosu") == []


def test_a_chat_is_as_old_as_its_last_message_or_answer(place):
    spoke, rated, left = (place.chat("hello") for _ in range(3))
    age(place, 31)
    spoke.say("hello again")
    rated.post("survey", instrument="rating", answers=[5])
    keep(place, 30)
    assert place.holds(spoke.id, rated.id, left.id) == [spoke.id, rated.id]


def test_a_server_erases_as_it_starts(place):
    place.chat("hello")
    age(place, 31)
    told = queue.SimpleQueue()
    upkeep = Upkeep(place.house, told.put, keep_days=30)
    upkeep.start()
    try:
        assert "conversations 1" in told.get(timeout=120)
    finally:
        upkeep.stop()
    assert place.rows() == {}


def test_a_guest_who_comes_back_between_batches_is_kept(place, monkeypatch):
    monkeypatch.setattr(retention, "CHATS_AT_ONCE", 4)
    guests = [place.chat("hello") for _ in range(6)]
    age(place, 31)
    batches = retention.sweep(place.house.database, 30, place.house.now())
    assert next(batches).counts["conversations"] == 4
    back = next(guest for guest in guests if place.holds(guest.id))
    back.say("hello again")
    list(batches)
    assert [row.id for row in place.rows()["conversations"]] == [back.id]


@pytest.mark.parametrize(("its_own", "general", "kept"), [(10, None, 0), (10, 90, 0), (90, 10, 1), (None, 10, 0)])
def test_a_studys_own_period_comes_first(place, its_own, general, kept):
    study = MadeUpStudy(place.house.database.write, design="within")
    with study.writing() as connection:
        Register(connection, study.plan).open("I agree.", its_own)
    away, back = study.join("away"), study.join("back")
    study.chat(away[0], level=1)
    study.chat(back[0], level=1)
    age(place, 20)
    study.chat(back[1], at=time.time())
    keep(place, general)
    rows = place.rows()
    assert (len(rows["participants"]), len(rows["conversations"])) == (1 + kept, 2 + kept)
    assert rows["studies"][0].erased == ({} if kept else {"human": {away[0].arm: 1}})


def test_the_command_does_it_once(place, maitre):
    place.book("Ada Nwosu", "07700 900801")
    bistro.staff_books(place.client)
    age(place, 31)
    before = place.rows()
    foreseen = maitre("forget", "--older-than", 30, "--dry-run", "--json", *place.options).json
    assert place.rows() == before
    assert maitre("forget", "--older-than", 30, "--json", *place.options).json == foreseen | {"dry_run": False}
    assert (foreseen["erased"]["notices"], len(place.rows()["bookings"])) == (2, 2)
