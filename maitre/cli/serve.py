from __future__ import annotations

from typing import Annotated

import typer

from maitre import settings
from maitre.cli.project import (
    Home,
    Questionnaire,
    QuestionnaireName,
    RestaurantFile,
    command,
    find_project,
    quieten_rasa,
    tell,
)


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 5005,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    home: Home = settings.DEFAULT_HOME,
    restaurant: RestaurantFile = settings.DEFAULT_RESTAURANT,
    questionnaire: QuestionnaireName = Questionnaire.sus,
    public_url: Annotated[
        str | None,
        typer.Option(envvar="MAITRE_PUBLIC_URL", metavar="URL", help="The address that guests reach, behind a proxy."),
    ] = None,
    no_rate_limit: Annotated[
        bool, typer.Option("--no-rate-limit", help="Lift every rate and quota, but no size limit.")
    ] = False,
) -> None:
    """Serve the restaurant's page, the chat widget, the staff's pages and the API, training first if need be."""
    project = find_project()
    quieten_rasa()
    from evaluation.questionnaires.instruments import find_instrument
    from maitre.actions.house import House
    from maitre.actions.upkeep import Upkeep
    from maitre.web import server, tokens
    from maitre.web.app import create_app
    from maitre.web.staff.login import login_path

    public_url = public_url and server.checked_address(public_url)
    house = House.open(home, restaurant, settings.fixed_time(), limited=not no_rate_limit)
    listener = server.claim_port(host, port)
    tell("Loading Rasa and the sentence encoder (a 23 MB download, the first time) ...")
    from maitre.runtime.embedded import EmbeddedBot
    from maitre.runtime.training import ensure_model

    model = ensure_model(project, tell)
    tell("Starting the assistant ...")
    bot = EmbeddedBot(model, project, house)
    staff_token, upkeep = tokens.staff_token(home), Upkeep(house, tell)
    app = create_app(
        bot,
        house,
        greeting=bot.greeting,
        questionnaire=find_instrument(questionnaire.value),
        staff_token=staff_token,
        limited=not no_rate_limit,
        public_url=public_url,
    )
    listener.listen()
    address = server.address_of(listener)
    print(f"\n{house.restaurant.name} is open. Chat at {address}/")
    print(f"Staff sign in at {public_url or address}/{login_path(staff_token)}")
    print(f"API docs: {address}/docs\nSee how chats went: {command()} evaluate {home}\nStop with Ctrl+C.", flush=True)
    upkeep.start()
    try:
        server.run(app, listener)
    except KeyboardInterrupt:
        tell("Stopped.")
    finally:
        upkeep.stop()
        house.database.close()
