from __future__ import annotations

import contextlib
import uuid
from typing import TYPE_CHECKING

import typer

from maitre import settings
from maitre.cli.project import (
    DatabaseUrl,
    Home,
    Questionnaire,
    QuestionnaireName,
    RestaurantFile,
    command,
    find_project,
    quieten_rasa,
    tell,
    unwind_when_stopped,
)

if TYPE_CHECKING:
    from evaluation.questionnaires.instruments import Instrument
    from maitre.actions.house import House


def shell(
    home: Home = settings.DEFAULT_HOME,
    restaurant: RestaurantFile = settings.DEFAULT_RESTAURANT,
    questionnaire: QuestionnaireName = Questionnaire.sus,
    database: DatabaseUrl = None,
) -> None:
    """Chat in the terminal through `rasa shell`, then rate it."""
    project = find_project()
    quieten_rasa()
    from evaluation.questionnaires.instruments import RATING, find_instrument
    from maitre.actions.house import House
    from maitre.restaurant.outside.endpoints import load_booking_system

    load_booking_system(project)  # The action server would tell of a mistake only in its log.
    house = House.open(home, restaurant, settings.fixed_time(), url=database or None)
    tell("Loading Rasa and the sentence encoder (a 23 MB download, the first time) ...")
    from maitre.runtime.terminal import run_rasa_shell
    from maitre.runtime.training import ensure_model

    model, sender = ensure_model(project, tell), uuid.uuid4().hex
    unwind_when_stopped()
    tell("Starting the action server and rasa shell. Type /stop to end the chat and rate it.")
    places = {"MAITRE_HOME": str(home.resolve()), "MAITRE_RESTAURANT": str(restaurant.resolve())}
    places["MAITRE_DATABASE"] = database or ""
    run_rasa_shell(project, model, sender, places, home / "shell.log")

    with house.reading(sender) as visit:
        if not visit.log.count_turns():
            return
    instrument = find_instrument(questionnaire.value)
    with contextlib.suppress(typer.Abort):
        _ask(RATING, house, sender)
        if typer.confirm(
            f"\nWould you agree or disagree with {len(instrument.items)} quick statements?", default=False
        ):
            _ask(instrument, house, sender)
        else:
            _store(instrument, [None] * len(instrument.items), house, sender)
    typer.echo(f"\nThank you. See how chats went: {command()} evaluate {home}")


def _ask(instrument: Instrument, house: House, sender: str) -> None:
    """Ask each item, storing the answers as they come. Enter alone stops."""
    points = [str(point + 1) for point in range(len(instrument.labels))]
    scale = ", ".join(f"{point} {label}" for point, label in zip(points, instrument.labels, strict=True))
    typer.echo(f"\n{scale}. Press Enter alone to skip.")
    answers: list[int | None] = [None] * len(instrument.items)
    for position, item in enumerate(instrument.items):
        while (answer := typer.prompt(item, "", show_default=False, prompt_suffix=" ").strip()) not in ("", *points):
            typer.echo(f"Please type a number from 1 to {points[-1]}.")
        answers[position] = int(answer) if answer else None
        _store(instrument, answers, house, sender)
        if not answer:
            return


def _store(instrument: Instrument, answers: list[int | None], house: House, sender: str) -> None:
    with house.writing(sender, None) as visit:
        visit.log.add_answers(instrument, answers, finished=None not in answers)
