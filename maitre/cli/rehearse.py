from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from maitre import settings
from maitre.cli.options import Guests, Seed
from maitre.cli.project import RestaurantFile, find_project, quieten_rasa, tell
from maitre.cli.reporting import Json, Out, report

DEFAULT_OUT = Path("maitre-rehearsal")
EXAMPLE_WEIGHTS = "success=0.5,user_turns=-0.3"

Weights = Annotated[str, typer.Option(metavar="A=W,B=W", help="What one SD of each factor adds to a rating.")]
Noise = Annotated[float, typer.Option(metavar="SD", help="All else that moves a rating, in the unit of the weights.")]
Dialogues = Annotated[int, typer.Option(metavar="N", help="How many dialogues each guest has and rates.")]
Mishear = Annotated[float, typer.Option(metavar="SHARE", help="Garble this share of messages, so that success varies.")]
Instrument = Annotated[str, typer.Option(metavar="NAME", help="The scale of the ratings: sus, cuq or rating.")]


def rehearse(
    weights: Weights = EXAMPLE_WEIGHTS,
    noise: Noise = 0.8,
    guests: Guests = 100,
    dialogues: Dialogues = 1,
    mishear: Mishear = 0.25,
    instrument: Instrument = "sus",
    seed: Seed = 0,
    restaurant: RestaurantFile = settings.DEFAULT_RESTAURANT,
    out: Out = DEFAULT_OUT,
    as_json: Json = False,
) -> None:
    """Try a study on simulated guests. From synthetic ratings, see how many participants it needs."""
    from evaluation.questionnaires.instruments import find_instrument
    from evaluation.rehearsal.folder import require_apart
    from evaluation.rehearsal.plan import Plan, read_weights

    plan = Plan(read_weights(weights), noise, find_instrument(instrument), guests, dialogues, mishear, seed)
    require_apart(out, settings.home())
    project = find_project()
    quieten_rasa()
    from maitre.restaurant.file import read_restaurant
    from maitre.trials.rehearsal import goals_for, play_study

    described = read_restaurant(restaurant)
    goals = goals_for(plan, described, settings.fixed_time())
    tell(f"Loading Rasa, and then playing {plan.size} dialogues with simulated guests ...")
    from evaluation.rehearsal import rehearsing
    from evaluation.rehearsal.report import rehearsal_report
    from maitre.runtime.training import ensure_model

    log, played = play_study(ensure_model(project, tell), project, described, goals, plan)
    tell("Drawing synthetic ratings, and trying the study at other sizes ...")
    report(rehearsal_report(rehearsing.rehearse(log, played, plan)), out, as_json=as_json)
