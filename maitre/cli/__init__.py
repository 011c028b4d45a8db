"""The `maitre` command. Each subcommand parses, imports late, calls and prints."""

from __future__ import annotations

import io
import sys

import typer

from evaluation.errors import InputError
from maitre.cli import (
    backup,
    consistency,
    evaluate,
    export,
    fit,
    forget,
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

app = typer.Typer(
    help="A restaurant booking assistant, and the evaluation of any bot's logs.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    *(serve.serve, shell.shell, backup.backup, backup.restore, forget.forget, learn.learn, understand.understand),
    *(test.test, make_test.make_test, simulate.simulate, consistency.consistency),
    *(evaluate.evaluate, export.export, survey.survey, fit.fit, rehearse.rehearse),
    *(score.score, validate.validate),
):
    app.command()(command)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # A name may have letters that the terminal lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
