"""Play a rehearsal's dialogues, in a home that is thrown away."""

from __future__ import annotations

import tempfile
from collections.abc import Sequence
from pathlib import Path

from evaluation.corpus import Corpus
from evaluation.progress import Progress
from evaluation.readers.logs import read_logs
from evaluation.rehearsal.dialogues import Played
from evaluation.rehearsal.plan import Plan
from maitre.restaurant.description import Restaurant
from maitre.trials.simulation.goals import Goal, draw_goals
from maitre.trials.simulation.playing import play
from maitre.trials.stage import open_stage


def goals_for(plan: Plan, restaurant: Restaurant, now: str | None) -> list[Goal]:
    """Guest after guest. Like manners go together, since one person writes much the same way each time."""
    goals = draw_goals(restaurant, plan.size, seed=plan.seed, now=now)
    return sorted(goals, key=lambda goal: goal.manner) if plan.dialogues > 1 else goals


def play_study(
    model: Path, project: Path, restaurant: Restaurant, goals: Sequence[Goal], plan: Plan
) -> tuple[Corpus, list[Played]]:
    """The log, and what each dialogue's goal and book say. No rating is ever stored in a home."""
    played = []
    with tempfile.TemporaryDirectory(prefix="maitre-") as home:
        with open_stage(model, project, restaurant, home=Path(home)) as stage, Progress() as progress:
            for place, goal in enumerate(progress.over(goals, "Playing", lambda count: count / len(goals))):
                chat = play(stage, goal, seed=plan.seed, mishear=plan.mishear)
                guest = place // plan.dialogues
                played.append(Played(chat.sender, guest, goal.errand, chat.key, chat.observed, chat.success))
        return read_logs(home, progress=False), played
