from __future__ import annotations

import os
import re
import shlex
from pathlib import Path
from typing import Annotated

import typer

from evaluation.errors import InputError
from maitre import settings
from maitre.cli.project import RestaurantFile, command, tell
from maitre.cli.test import DEFAULT_PATH


def make_test(
    logs: Annotated[str, typer.Argument(help="A home, or any log that `maitre evaluate` reads.")],
    dialogue: Annotated[
        str | None, typer.Argument(help='An id, its start, or "last". Leave it out for a list.')
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help=f"Where the test goes.  [default: a new file in {DEFAULT_PATH}]")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    text_only: Annotated[bool, typer.Option("--text-only", help="Assert only what plain REST shows.")] = False,
    restaurant: RestaurantFile = settings.DEFAULT_RESTAURANT,
    now: Annotated[
        str | None,
        typer.Option(envvar="MAITRE_NOW", metavar="TIME", help="The bot's calendar, if it wasn't the real one."),
    ] = None,
) -> None:
    """Turn a logged dialogue into a conversation test. Personal details get stand-ins."""
    from evaluation import read_logs
    from evaluation.curation.masking import Masker
    from evaluation.report.as_text import printable
    from maitre.trials.conversations.files import write_file
    from maitre.trials.conversations.recording.bookings import is_maitre
    from maitre.trials.conversations.recording.choosing import choose, listing, moment_of
    from maitre.trials.conversations.recording.drafting import draft_test
    from maitre.trials.conversations.recording.logged import fixed_clock, logged_turns
    from maitre.trials.conversations.recording.writing import as_yaml
    from maitre.trials.conversations.values import parse_moment

    if now and not parse_moment(now):
        raise InputError(f'--now or MAITRE_NOW: "{now}" is not a day and time. Write it as in 2027-06-04T19:30.')
    if out and out.suffix.lower() not in (".yml", ".yaml"):
        raise InputError(f"{out}: a test file's name ends in .yml. Name one that does.")
    masker = Masker(corpus := read_logs(logs))
    if dialogue is None:
        typer.echo(f'{listing(masker)}\n\nRun this again with the start of an id, or with "last".')
        return
    chosen = choose(masker, dialogue)
    turns, label = logged_turns(corpus, chosen), printable(str(masker.ids[chosen]))
    out = out or DEFAULT_PATH / f"dialogue-{re.sub(r'[^A-Za-z0-9]+', '-', label)[:40].strip('-')}.yml"
    ours = is_maitre(turns)
    draft = draft_test(turns, _words_of(restaurant) if ours else (), text_only=text_only)
    began = moment_of(corpus.dialogues.set_index("dialogue_id")["started_at"][chosen])
    clock = fixed_clock(corpus, logs, chosen) or parse_moment(now or "") or began
    place = Path(os.path.relpath(restaurant.resolve(), out.resolve().parent)).as_posix() if ours else None
    write_file(out, as_yaml(draft, f"Dialogue {label}", place, clock), overwrite=force)
    for caution in draft.cautions:
        tell(caution)
    play = f"{command()} test {shlex.quote(str(out))}{'' if ours else ' --url URL'}"
    typer.echo(f"Wrote {out}. Read it over for personal details, then play it: {play}")


def _words_of(restaurant: Path) -> set[str]:
    from evaluation.curation.names import WORD
    from evaluation.readers.text import read_text
    from evaluation.readers.yaml_values import MOST_MEGABYTES

    if not restaurant.is_file():
        raise InputError(f"{restaurant}: there is no such file. Name the chat's restaurant with --restaurant.")
    return {word.casefold() for word in WORD.findall(read_text(restaurant, most_megabytes=MOST_MEGABYTES))}
