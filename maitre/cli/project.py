"""What the assistant's commands share: their options, and getting the project ready."""

from __future__ import annotations

import logging
import os
import re
import shutil
import signal
import sys
from enum import Enum
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from evaluation.errors import InputError
from maitre.bundle import BUNDLE, IS_A_CHECKOUT

RASAS_OWN_NOISE = re.compile(r"DeprecationWarning|FutureWarning|Slot auto-fill|consisting of (entity examples|lookup)")


class Questionnaire(str, Enum):
    sus = "sus"
    cuq = "cuq"


Home = Annotated[Path, typer.Option(envvar="MAITRE_HOME", metavar="DIR", help="The folder for the database and keys.")]
RestaurantFile = Annotated[
    Path, typer.Option(envvar="MAITRE_RESTAURANT", metavar="FILE", help="Hours, tables, FAQ and menu.")
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(envvar="MAITRE_DATABASE", metavar="URL", help="postgresql:// or sqlite:///, not the home's own."),
]
QuestionnaireName = Annotated[
    Questionnaire,
    typer.Option(
        "--questionnaire", "--instrument", metavar="sus|cuq", help="What guests are offered after the one-tap rating."
    ),
]


def tell(progress: str) -> None:
    print(progress, file=sys.stderr, flush=True)


def unwind_when_stopped() -> None:
    """So that what was started is stopped, and what is half made is removed."""
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, lambda number, _: sys.exit(128 + number))


def command(folder: Path = Path()) -> str:
    """How to run `maitre` again from that folder."""
    return "maitre" if shutil.which("maitre") else os.path.relpath(sys.argv[0], folder)


def require_the_bot() -> None:
    if find_spec("rasa") is None:
        raise InputError(
            'The assistant is not installed. On Python 3.10, run `pip install "PATH[bot]"`, where PATH is the folder '
            "or the wheel that Maitre came from."
        )


def require_one_database(context: typer.Context, database: str | None) -> None:
    home_by, database_by = (getattr(context.get_parameter_source(name), "name", "") for name in ("home", "database"))
    if database and (home_by, database_by) == ("COMMANDLINE", "ENVIRONMENT"):
        raise InputError("--home is given, but MAITRE_DATABASE names another database. Unset it, or leave --home out.")


def find_project() -> Path:
    """The Rasa project in this folder, or else the checkout that Maitre runs from."""
    require_the_bot()
    for folder in (Path.cwd(), *[BUNDLE] * IS_A_CHECKOUT):
        if (folder / "domain.yml").is_file():
            return folder
    raise InputError(
        f"{Path.cwd()}: there is no domain.yml here. Run this in your project's folder, or start one with "
        f"`{command()} init my-bistro`."
    )


def quieten_rasa() -> None:
    """Call before importing Rasa. Its child processes inherit this too."""
    os.environ.setdefault("RASA_TELEMETRY_ENABLED", "false")
    os.environ.setdefault("LOG_LEVEL", "ERROR")  # Rasa's switch for its progress bars
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    os.environ.setdefault("SQLALCHEMY_SILENCE_UBER_WARNING", "1")
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    import structlog

    from maitre.runtime.starting import defer_unused_imports

    defer_unused_imports()
    # Unconfigured, it prints every debug record. Even a warning has guests' words, so only its name is kept.
    structlog.configure(
        processors=[lambda _logger, _level, record: str(record["event"])],
        wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING),
        logger_factory=lambda *_: logging.getLogger("rasa"),
        cache_logger_on_first_use=True,
    )
    # Rasa resets Python's warning filters, so its own deprecations are dropped on their way to the log instead.
    logging.captureWarnings(True)
    logging.getLogger("py.warnings").addFilter(lambda record: not RASAS_OWN_NOISE.search(record.getMessage()))
