from __future__ import annotations

import shlex
from pathlib import Path
from typing import Annotated

import typer

from maitre.cli.project import command, require_the_bot


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to write it in, such as my-bistro.")],
) -> None:
    """Start a project for your own restaurant.

    It holds restaurant.yml, with a made-up restaurant to replace, and a small Rasa project over the built-in bot.
    """
    require_the_bot()
    from maitre.project.creating import create_project

    create_project(folder)
    maitre = command(folder)
    print(f"Wrote {folder}. Put your own restaurant in {folder / 'restaurant.yml'}, and then:\n")
    print(f"  cd {shlex.quote(str(folder))}\n" * (folder.resolve() != Path.cwd().resolve()), end="")
    print(f"  {maitre} check   # finds mistakes\n  {maitre} serve   # opens the chat and the staff's pages")
