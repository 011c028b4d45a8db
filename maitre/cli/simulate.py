from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from evaluation.errors import InputError
from maitre import settings
from maitre.cli.project import RestaurantFile, find_project, quieten_rasa, tell
from maitre.cli.reporting import Json, Out, report

if TYPE_CHECKING:
    from maitre.trials.simulation.saved import Run

USUAL_GUESTS, MOST_GUESTS = 200, 100_000
SAVED_RUN = "report.json"

Guests = Annotated[
    int | None,
    typer.Option(
        metavar="N", min=1, max=MOST_GUESTS, help=f"One chat each, four to a goal.  [default: {USUAL_GUESTS}]"
    ),
]
Seed = Annotated[
    int | None, typer.Option(metavar="S", min=0, max=2**32 - 1, help="Another seed gives other guests.  [default: 0]")
]
Baseline = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Replay the guests of a saved report.json; exit 1 on a regression.")
]
Human = Annotated[
    str | None, typer.Option(metavar="FILE", help="People's turns or logs, to compare dialogue acts with.")
]
Timeout = Annotated[float, typer.Option(metavar="SECONDS", min=0.1, max=3600, help="How long to wait for each reply.")]
Workers = Annotated[
    int | None, typer.Option(metavar="N", min=1, max=32, help="Processes. The figures don't depend on it.")
]


def simulate(
    guests: Guests = None,
    seed: Seed = None,
    restaurant: RestaurantFile = settings.DEFAULT_RESTAURANT,
    baseline: Baseline = None,
    human: Human = None,
    timeout: Timeout = 10,
    workers: Workers = None,
    out: Out = Path("maitre-simulation"),
    as_json: Json = False,
) -> None:
    """Send simulated guests to the assistant, and judge each chat by the book."""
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
        _check_baseline(saved, baseline, guests, seed, room_of(place))
        guests, seed, goals = len(saved.guests), saved.seed, saved.goals
        if baseline.resolve() == (out / SAVED_RUN).resolve():  # Written over, it would let the next run pass.
            out = out / "compared"
        if saved.wording != phrasebook().fingerprint:
            cautions.append("The baseline's guests had another phrasebook, so a difference may not be the bot's.")
    else:
        guests, seed = guests or USUAL_GUESTS, seed or 0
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


def _check_baseline(saved: Run, path: Path, guests: int | None, seed: int | None, room: str) -> None:
    for flag, given, theirs in (("--guests", guests, len(saved.guests)), ("--seed", seed, saved.seed)):
        if given not in (None, theirs):
            raise InputError(
                f"{path}: this run had {flag} {theirs}, and only the same goals compare. Leave out {flag}."
            )
    if room != saved.room:
        raise InputError(
            f"{path}: this run was at a restaurant with other hours or tables, so its goals may not fit. "
            "Name that one with --restaurant, or save the baseline again."
        )
