"""A run as it is kept in `report.json`, to serve as a baseline. The goals are kept whole, not drawn again."""

from __future__ import annotations

import datetime as dt
import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from evaluation.errors import InputError
from evaluation.readers.text import read_text
from maitre.restaurant.description import Restaurant
from maitre.trials.simulation.goals import Goal, Table
from maitre.trials.simulation.manners import MANNERS
from maitre.trials.simulation.measures import COSTS, FAULTS
from maitre.trials.simulation.running import TRIALS, goals_for

FORMAT, VERSION = "maitre-simulation", 1
MOST_MEGABYTES = 100
MEASURES = ("success", *COSTS, *FAULTS)


@dataclass(frozen=True, eq=False)
class Run:
    """`guests` has a row for each, in order, with the MEASURES. `room` and `wording` are fingerprints."""

    seed: int
    room: str
    wording: str
    goals: list[Goal]
    guests: pd.DataFrame


def room_of(restaurant: Restaurant) -> str:
    """All that decides which goals can be met."""
    days = [[f"{first}-{last}" for first, last in seatings] for seatings in restaurant.seatings]
    rules = (restaurant.step_minutes, restaurant.stay_minutes, restaurant.horizon_days, str(restaurant.timezone))
    room = [days, sorted(map(str, restaurant.closed)), sorted(restaurant.room.counts.items()), rules]
    special = {
        str(day): [f"{a}-{b}" for a, b in seatings] for day, seatings in sorted(restaurant.special_hours.items())
    }
    joins = [vars(join) for join in restaurant.room.joins]
    further = [special, sorted(restaurant.room.walk_ins), joins, restaurant.notice_minutes, restaurant.most_covers]
    room += further if any(further) else []  # A room that sets none keeps the fingerprint that its baselines have.
    return hashlib.sha256(json.dumps(room).encode()).hexdigest()[:12]


def run_fields(run: Run) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "seed": run.seed,
        "room": run.room,
        "wording": run.wording,
        "goals": json.loads(json.dumps(run.goals, default=lambda v: vars(v) if hasattr(v, "__dict__") else str(v))),
        "guests": {name: run.guests[name].tolist() for name in MEASURES},
    }


def read_run(path: Path) -> Run:
    """`path` is a report's folder, its `report.json`, or what `--json` printed."""
    mend = "Give the report.json that `maitre simulate` wrote."
    try:
        fields = json.loads(read_text(path, most_megabytes=MOST_MEGABYTES))["run"]
        if fields["format"] != FORMAT:
            raise KeyError(FORMAT)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: this is not JSON, or it is cut short. {mend}") from None
    except (KeyError, TypeError, RecursionError):
        raise InputError(f"{path}: this is not a saved run of simulated guests. {mend}") from None
    if fields.get("version") != VERSION:
        raise InputError(f"{path}: a newer Maitre wrote this run. Upgrade Maitre, or save the baseline again.")
    try:
        guests = pd.DataFrame({name: fields["guests"][name] for name in MEASURES}).astype(int)
        goals = [_goal(goal) for goal in fields["goals"]]
        if guests.empty or [goal.number for goal in goals] != list(range(goals_for(len(guests)))):
            raise ValueError("its guests and goals don't match")
        guests = guests.assign(goal=guests.index // TRIALS)
        return Run(int(fields["seed"]), str(fields["room"]), str(fields["wording"]), goals, guests)
    except (KeyError, TypeError, ValueError, OverflowError) as error:
        raise InputError(f"{path}: this saved run is damaged ({error}). Save the baseline again.") from None


def _goal(fields: dict[str, Any]) -> Goal:
    if fields["manner"] not in MANNERS:
        raise ValueError("a manner is unknown")
    tables: dict[str, Any] = {name: fields[name] and _table(fields[name]) for name in ("standing", "first", "wanted")}
    read: dict[str, Any] = {
        "now": dt.datetime.fromisoformat(fields["now"]),
        "others": tuple(map(_table, fields["others"])),
    }
    return Goal(**fields | tables | read)


def _table(fields: dict[str, Any]) -> Table:
    when: dict[str, Any] = {
        "date": dt.date.fromisoformat(fields["date"]),
        "time": dt.time.fromisoformat(fields["time"]),
    }
    return Table(**fields | when)
