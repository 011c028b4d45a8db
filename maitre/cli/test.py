from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from evaluation.deadline import DEFAULT_SECONDS
from evaluation.errors import InputError
from maitre.cli.options import Timeout
from maitre.cli.project import find_project, quieten_rasa, tell
from maitre.cli.reporting import Json

if TYPE_CHECKING:
    from maitre.trials.conversations.coverage import Coverage
    from maitre.trials.conversations.script import Script
    from maitre.trials.conversations.venue import Venue

DEFAULT_PATH = Path("tests/conversations")


def test(
    path: Annotated[Path | None, typer.Argument(help=f"A test file, or a folder. [default: {DEFAULT_PATH}]")] = None,
    url: Annotated[
        str | None, typer.Option("--url", metavar="URL", help="Test the Rasa server here, not this project's bot.")
    ] = None,
    token: Annotated[
        str | None,
        typer.Option("--token", envvar="MAITRE_RASA_TOKEN", metavar="TOKEN", help="That server's --auth-token."),
    ] = None,
    only: Annotated[str, typer.Option(metavar="TEXT", help="Play the tests whose name holds this.")] = "",
    timeout: Timeout = DEFAULT_SECONDS,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the results as JUnit XML.")] = None,
    coverage: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the coverage as JSON.")] = None,
    as_json: Json = False,
) -> None:
    """Play conversation tests against the bot, with its real actions."""
    from maitre.trials.conversations import as_text
    from maitre.trials.conversations.as_json import as_json as json_of
    from maitre.trials.conversations.as_json import coverage_json
    from maitre.trials.conversations.as_junit import as_junit
    from maitre.trials.conversations.coverage import Tally
    from maitre.trials.conversations.files import write_file
    from maitre.trials.conversations.playing import play_all

    _check_outputs(junit, coverage)
    scripts = _find(path, only, is_remote=url is not None)
    results, covered = [], None
    if scripts:
        opening = _local(scripts, timeout) if url is None else _remote(url, token, timeout)
        with redirect_stdout(sys.stderr), opening as venue:  # An action may print.
            tally = Tally()
            results = list(play_all(scripts, venue, tally))
            covered = tally.coverage(venue.domain, venue.unseen) if venue.domain else None
    if junit:
        write_file(junit, as_junit(results))
    if coverage:
        write_file(coverage, json.dumps(coverage_json(covered), indent=2) + "\n")
    if as_json:
        print(json.dumps(json_of(results, covered)))
    elif results:
        shown = _of_the_project(covered) if covered and url is None else covered
        tables = [as_text.coverage_table(shown)] if shown else []
        print(*as_text.failures(results), *tables, as_text.summary(results), sep="\n")
    if not results or any(result.findings for result in results):
        raise typer.Exit(1)


def _of_the_project(covered: dict[str, Coverage]) -> dict[str, Coverage]:
    """A project that lies over the built-in bot is asked to cover only what it adds."""
    from ruamel.yaml import YAML

    from maitre.bundle import BUNDLE, FOR_TASKS
    from maitre.trials.conversations.coverage import less
    from maitre.trials.conversations.domain import Domain

    if "action_hear" in (find_project() / "domain.yml").read_text("utf-8"):
        return covered
    return less(covered, *(Domain.from_json(YAML(typ="safe").load(one / "domain.yml")) for one in (BUNDLE, FOR_TASKS)))


def _check_outputs(*files: Path | None) -> None:
    for file in filter(None, files):
        if file.is_dir() or file.suffix.lower() in (".yml", ".yaml"):
            raise InputError(f"{file}: a report can't go in a folder's or a test's place. Name a .xml or .json file.")


def _find(path: Path | None, only: str, *, is_remote: bool) -> list[Script]:
    from evaluation.report.as_text import printable
    from maitre.trials.conversations.finding import EXAMPLE, find_scripts

    if path and str(path).lower().startswith(("http:", "https:")):
        raise InputError("PATH is a test file or a folder. Give the bot's address with --url.")
    is_here = is_remote or path or DEFAULT_PATH.exists()
    place = path or (DEFAULT_PATH if is_here else Path(os.path.relpath(find_project() / DEFAULT_PATH)))
    found = find_scripts(place, lambda note: tell(printable(note))) if path or place.exists() else []
    scripts = [script for script in found if only.casefold() in script.name.casefold()]
    if not found:
        tell(f"No tests found in {place}, which is a failure. Write a .yml file there, like {EXAMPLE}.")
    elif not scripts:
        tell(f'No tests found: none of the {len(found)} in {place} has "{only}" in its name. Change --only.')
    return scripts


@contextmanager
def _local(scripts: Sequence[Script], timeout: float) -> Iterator[Venue]:
    project = find_project()
    quieten_rasa()
    from maitre.trials.conversations.local import open_local

    def model() -> Path:
        tell("Loading the assistant ...")
        from maitre.runtime.training import ensure_model

        return ensure_model(project, tell)

    with open_local(project, scripts, timeout, model) as venue:
        yield venue


@contextmanager
def _remote(url: str, token: str | None, timeout: float) -> Iterator[Venue]:
    from evaluation.remote_bot import RemoteBot
    from evaluation.report.as_text import printable
    from evaluation.text import without_secrets
    from maitre.trials.conversations.remote import RemoteVenue

    bot = RemoteBot(url, token=token)
    tell(f"Testing {bot}, on its own clock and data.")
    venue = RemoteVenue(bot, timeout)
    if venue.no_api:
        reason = printable(without_secrets(venue.no_api, venue.secrets))
        tell(f"Only text and buttons can be checked, and there is no coverage. {reason}")
    yield venue
