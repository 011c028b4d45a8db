from dataclasses import replace
from datetime import datetime, time, timedelta

import pytest

from evaluation.errors import InputError
from maitre.actions.house import House
from maitre.database.connection import Database
from maitre.restaurant.description import Seating
from maitre.restaurant.records import Request
from maitre.restaurant.room import Join, Room
from maitre.trials.simulation.goals import draw_goals
from maitre.trials.simulation.manners import MANNERS
from maitre.trials.stage import Stage

ROOMS = {
    "as it is": {},
    "one stool, one start a week": {"room": Room({1: 1}), "seatings": ((Seating(time(19), time(19)),), *[()] * 6)},
    "open past midnight": {"seatings": ((Seating(time(21), time(2)),),) * 7, "phone_region": "US", "date_order": "MDY"},
    "two days ahead": {"horizon_days": 2, "phone_region": "DE"},
    "every limit": {
        "room": Room({2: 3, 4: 2}, frozenset({"2-3"}), (Join((), (4, 4), 8), Join(("2-1",), (4,), 6))),
        "most_covers": 9,
        "notice_minutes": 600,
    },
}


def test_a_goal_depends_only_on_the_seed_and_its_number(restaurant):
    assert draw_goals(restaurant, 30, seed=1)[:12] == draw_goals(restaurant, 12, seed=1)
    assert draw_goals(restaurant, 12, seed=2) != draw_goals(restaurant, 12, seed=1)


def test_every_manner_meets_every_errand_and_every_turn_of_events(restaurant):
    goals = draw_goals(restaurant, 250, seed=0)
    assert len({(goal.manner, goal.errand) for goal in goals}) == 3 * len(MANNERS)
    assert {goal.turns_at for goal in goals} == {None, "refusal", "early", "read_back", "after"}


@pytest.mark.parametrize("room", ROOMS)
def test_the_book_can_give_what_is_wanted_and_refuses_each_hurdle(restaurant, room, tmp_path):
    restaurant = replace(restaurant, **ROOMS[room])
    stage = Stage(House(restaurant, Database(tmp_path, durable=False)))

    def is_free(table, goal):
        start = restaurant.start_at(table.date, table.time)
        in_reach = start and restaurant.local(goal.now) < start <= restaurant.local(goal.now + timedelta(days=61))
        return bool(in_reach and stage.give(Request(table.name, table.phone, table.party_size, start)))

    for goal in draw_goals(restaurant, 90, seed=3):
        stage.begin("simulated", goal.now)
        assert all(is_free(table, goal) for table in goal.others)
        assert goal.turns_at != "refusal" or not is_free(goal.first, goal)
        assert goal.wanted is None or is_free(goal.wanted, goal)
        assert goal.first != goal.standing


def test_a_given_clock_is_everyones(restaurant):
    assert {goal.now for goal in draw_goals(restaurant, 6, seed=0, now="2030-07-01T08:00Z")} == {
        datetime(2030, 7, 1, 9)
    }
    with pytest.raises(InputError, match="MAITRE_NOW"):
        draw_goals(restaurant, 6, seed=0, now="soon")


def test_a_restaurant_that_never_opens_is_refused(restaurant):
    with pytest.raises(InputError, match="seats nobody"):
        draw_goals(replace(restaurant, seatings=((),) * 7), 1, seed=0)
