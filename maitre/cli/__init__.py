"""The `maitre` command. Each subcommand parses, imports late, calls and prints."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from evaluation.errors import InputError
from maitre.cli import (
    backup,
    check,
    consistency,
    evaluate,
    export,
    fit,
    forget,
    init,
    learn,
    make_test,
    rehearse,
    score,
    serve,
    shell,
    simulate,
    survey,
    test,
    understand,
    validate,
)
from maitre.cli.help import Command, Tool

GROUPS: dict[str, list[Callable[..., None]]] = {
    "Booking, for owners (needs [bot])": [init.init, check.check, serve.serve, shell.shell],
    "Testing, for developers (needs [bot], except for another bot's tests)": [
        test.test,
        make_test.make_test,
        simulate.simulate,
        understand.understand,
    ],
    "PARADISE and studies, for analysts (only rehearse needs [bot])": [
        evaluate.evaluate,
        survey.survey,
        fit.fit,
        export.export,
        rehearse.rehearse,
    ],
    "Metrics, for researchers (needs [bot] only to play Maitre's own bot)": [
        score.score,
        validate.validate,
        consistency.consistency,
    ],
    "Operations, for whoever runs the server (needs [bot])": [
        backup.backup,
        backup.restore,
        forget.forget,
        learn.learn,
    ],
}

app = typer.Typer(
    cls=Tool,
    help="A restaurant booking assistant, and the evaluation of any bot's logs.",
    epilog="[bot] is the extra that installs the assistant, on Python 3.10. For a command's options, run "
    "`maitre COMMAND --help`.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for heading, commands in GROUPS.items():
    for command in commands:
        app.command(cls=Command, rich_help_panel=heading)(command)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"maitre {version('maitre')}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # A name may have letters that the terminal lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
