from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from evaluation.errors import InputError
from maitre import settings
from maitre.cli.options import Guests, Seed, Timeout
from maitre.cli.project import RestaurantFile, find_project, quieten_rasa, tell
from maitre.cli.reporting import Json, Out, report

if TYPE_CHECKING:
    from maitre.trials.simulation.saved import Run

SAVED_RUN = "report.json"

Baseline = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Replay the guests of a saved report.json; exit 1 on a regression.")
]
Human = Annotated[
    str | None, typer.Option(metavar="FILE", help="People's turns or logs, to compare dialogue acts with.")
]
Workers = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, max=32, help="How many processes share the work. The figures don't depend on it."),
]


def simulate(
    context: typer.Context,
    guests: Guests = 200,
    seed: Seed = 0,
    restaurant: RestaurantFile = settings.DEFAULT_RESTAURANT,
    baseline: Baseline = None,
    human: Human = None,
    timeout: Timeout = 10,
    workers: Workers = None,
    out: Out = Path("maitre-simulation"),
    as_json: Json = False,
) -> None:
    """Send simulated guests, and judge each chat by the book. Each has one chat, and four share a goal."""
    project = find_project()
    quieten_rasa()
    from evaluation.acts.reading import read_acts
    from evaluation.acts.report import compare_with_people
    from evaluation.report.files import check_folder
    from maitre.restaurant.file import read_restaurant
    from maitre.trials.simulation.goals import draw_goals
    from maitre.trials.simulation.measures import guest_table
    from maitre.trials.simulation.phrasebook import phrasebook
    from maitre.trials.simulation.regression import compare_runs
    from maitre.trials.simulation.report import simulation_document
    from maitre.trials.simulation.running import Setting, goals_for, send_guests
    from maitre.trials.simulation.saved import Run, read_run, room_of

    place, saved, cautions = read_restaurant(restaurant), None, []
    if baseline:
        baseline = baseline / SAVED_RUN if baseline.is_dir() else baseline
        saved = read_run(baseline)
        _check_baseline(context, saved, baseline, room_of(place))
        guests, seed, goals = len(saved.guests), saved.seed, saved.goals
        if baseline.resolve() == (out / SAVED_RUN).resolve():  # Written over, it would let the next run pass.
            out = out / "compared"
        if saved.wording != phrasebook().fingerprint:
            cautions.append("The baseline's guests had another phrasebook, so a difference may not be the bot's.")
    else:
        goals = draw_goals(place, goals_for(guests), seed=seed, now=settings.fixed_time())
    people = read_acts(human) if human else None
    check_folder(out)

    tell("Loading Rasa and the sentence encoder ...")
    from maitre.runtime.training import ensure_model

    setting = Setting(ensure_model(project, tell), project, place, timeout, quieten_rasa)
    chats = send_guests(setting, goals, guests, seed=seed, workers=workers)
    if stopped := len(chats) < guests:
        cautions.append(f"The bot kept timing out, so the run stopped after {len(chats)} of {guests} guests.")
    run = Run(seed, room_of(place), phrasebook().fingerprint, goals[: goals_for(len(chats))], guest_table(chats))
    comparison = compare_runs(saved.guests, run.guests) if saved else None
    turns = [(chat.sender, line.asked, line.acts) for chat in chats for line in chat.lines]
    acts = compare_with_people(turns, people) if people else None
    report(simulation_document(place.name, run, chats, comparison, cautions, acts), out, as_json=as_json)
    if stopped or (comparison and comparison.regressions):
        raise typer.Exit(1)


def _check_baseline(context: typer.Context, saved: Run, path: Path, room: str) -> None:
    for name, theirs in (("guests", len(saved.guests)), ("seed", saved.seed)):
        is_given = getattr(context.get_parameter_source(name), "name", "") == "COMMANDLINE"
        if is_given and context.params[name] != theirs:
            raise InputError(
                f"{path}: this run had --{name} {theirs}, and only the same goals compare. Leave out --{name}."
            )
    if room != saved.room:
        raise InputError(
            f"{path}: this run was at a restaurant with other hours or tables, so its goals may not fit. "
            "Name that one with --restaurant, or save the baseline again."
        )
