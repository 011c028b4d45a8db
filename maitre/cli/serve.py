from __future__ import annotations

import gc
import os
import signal
import sys
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from evaluation.study.terms import MOST_KEEP_DAYS
from maitre import logs, settings
from maitre.cli.project import (
    DatabaseUrl,
    Home,
    Questionnaire,
    QuestionnaireName,
    RestaurantFile,
    command,
    find_project,
    quieten_rasa,
)

if TYPE_CHECKING:
    from maitre.web.coordination import Coordinator


class LogFormat(str, Enum):
    json = "json"
    text = "text"


def serve(
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")] = 5005,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address to listen on.")] = "127.0.0.1",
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
    database: DatabaseUrl = None,
    redis: Annotated[
        str | None, typer.Option(envvar="MAITRE_REDIS", metavar="URL", help="Where replicas share locks and rates.")
    ] = None,
    trusted_proxies: Annotated[
        str,
        typer.Option(envvar="MAITRE_TRUSTED_PROXIES", metavar="LIST", help="Those whose X-Forwarded-For is believed."),
    ] = "",
    log_format: Annotated[
        LogFormat | None, typer.Option(envvar="MAITRE_LOG_FORMAT", help="Text on a terminal, and otherwise JSON.")
    ] = None,
    study: Annotated[
        Path | None, typer.Option(envvar="MAITRE_STUDY", metavar="FILE", help="Run this study too, at /study.")
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(
            envvar="MAITRE_KEEP_DAYS",
            metavar="N",
            min=1,
            max=MOST_KEEP_DAYS,
            help="Erase chats and past bookings after so long.",
        ),
    ] = None,
) -> None:
    """Serve the chat widget, the staff's pages and the API.

    It trains first if need be.
    """
    project = find_project()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # uvicorn raises it again once it has answered everyone.
    gc.disable()  # Imports make no garbage, and looking for it takes a fifth of the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # A turn's sums are small, and idle threads spin.
    quieten_rasa()
    log = logs.Log(as_json=log_format is LogFormat.json if log_format else not sys.stderr.isatty())
    log.install()
    from evaluation.questionnaires.instruments import find_instrument
    from evaluation.study.file import read_study
    from maitre.actions.house import House
    from maitre.actions.upkeep import Upkeep
    from maitre.database.shared import staff_token
    from maitre.restaurant.outside.endpoints import load_booking_system
    from maitre.studies.visits import Visits
    from maitre.web import server
    from maitre.web.app import create_app
    from maitre.web.staff.login import login_path

    public_url, proxies = public_url and server.checked_address(public_url), server.checked_proxies(trusted_proxies)
    planned = read_study(study) if study else None
    house = House.open(home, restaurant, settings.fixed_time(), url=database or None, limited=not no_rate_limit)
    house.system = load_booking_system(project)
    log.secrets.extend(house.system.secrets if house.system else ())
    coordinator, token = _replicas(redis) if redis else None, staff_token(house.database)
    log.secrets.append(token)
    listener = server.claim_port(host, port)
    visits = Visits(planned, house) if planned else None
    for arm, remote in planned.remotes.items() if planned else ():
        log.secrets.extend(remote.secrets)
        if doubt := remote.doubt():
            logs.news.warning('%s If a message fails too, that is a crash of the arm "%s".', doubt, arm)
    if house.database.passes_over_the_homes:
        logs.news.warning("%s is not used, since --database names another.", house.database.path)
    if redis and not database:
        logs.news.warning("Without --database, only servers with this very home share its book.")
    logs.news.info("Loading Rasa and the sentence encoder (a 23 MB download, the first time) ...")
    from maitre.runtime.embedded import EmbeddedBot
    from maitre.runtime.training import ensure_model

    bot = EmbeddedBot(ensure_model(project, logs.news.info), project, house)
    app = create_app(
        bot,
        house,
        greeting=bot.greeting,
        questionnaire=find_instrument(questionnaire.value),
        staff_token=token,
        limited=not no_rate_limit,
        public_url=public_url,
        coordinator=coordinator,
        visits=visits,
    )
    gc.freeze()  # Nor need a guest ever wait while all that is searched.
    gc.enable()
    listener.listen()
    address, logs_at = server.address_of(listener), "<the database's URL>" if database else home
    logs.news.info("Serving at %s, from %s.", address, house.database.name)
    log.flush()
    print(f"\n{house.restaurant.name} is open. Chat at {address}/")
    print(f"Staff sign in at {public_url or address}/{login_path(token)}")
    if visits:
        print(f'Participants in "{visits.plan.name}" start at {public_url or address}/study')
        print("Add ?participant=ID for each, or let Prolific add its own. API chats join too, unless told not to.")
    print(
        f"API docs: {address}/docs\nSee how chats went: {command()} evaluate {logs_at}\nStop with Ctrl+C.", flush=True
    )
    upkeep = Upkeep(house, logs.news.info, keep_days)
    upkeep.start()
    try:
        server.run(app, listener, proxies)
    finally:
        upkeep.stop()
        house.database.close()
        logs.news.info("Stopped.")


def _replicas(url: str) -> Coordinator:
    from maitre.web.replicas import Replicas

    return Replicas(url)
