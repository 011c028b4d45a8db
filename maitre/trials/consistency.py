"""The project's own bot, as a player of context scenarios."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from datetime import datetime, timezone
from pathlib import Path

from evaluation.bots import Reply, TurnFailed
from evaluation.consistency.playing import Say, play
from evaluation.consistency.scenarios import ScenarioSet
from evaluation.consistency.systems import System
from maitre import settings
from maitre.restaurant.description import Restaurant
from maitre.trials.stage import Stage, open_stage


def play_own_bot(
    name: str,
    model: Path,
    project: Path,
    sets: Sequence[ScenarioSet],
    restaurants: Mapping[str, Restaurant],
    *,
    trials: int | None,
    timeout: float,
) -> System:
    """`restaurants` has one for each set's name. A set with no clock gets MAITRE_NOW, or else this moment."""
    clock = settings.read_clock(settings.fixed_time()) or datetime.now(timezone.utc)
    stages: dict[Restaurant, Stage] = {}
    crashes: dict[str, str] = {}

    def begin(scenarios: ScenarioSet) -> Say:
        restaurant = restaurants[scenarios.name]
        stage = stages[restaurant]
        stage.begin("scripted", restaurant.local(scenarios.now or clock))

        def say(text: str) -> Reply:
            exchange = stage.say(text)
            for crash in exchange.crashes:
                crashes.setdefault(crash, f"One of {name}'s actions crashed on “{text}”: {crash}")
            if exchange.reply is None:
                raise TurnFailed(" ".join([exchange.failure or "", *exchange.crashes]))
            return exchange.reply

        return say

    with ExitStack() as stack:
        for restaurant in dict.fromkeys(restaurants.values()):
            stages[restaurant] = stack.enter_context(open_stage(model, project, restaurant, timeout=timeout))
        system = play(name, "this project's bot", begin, sets, trials)
    return replace(system, warnings=(*system.warnings, *crashes.values()))
