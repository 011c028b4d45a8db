from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated

import typer

from maitre.cli.project import find_project, quieten_rasa, tell
from maitre.cli.reporting import Json


def understand(
    file: Annotated[Path, typer.Argument(help='JSON Lines of {"text": ..., "requested": [slot]}.')],
    as_json: Json = False,
) -> None:
    """Show the intent and the values found in each message."""
    project = find_project()
    from maitre.cli.messages import read_messages

    messages = read_messages(file)
    quieten_rasa()
    from maitre.runtime.parsing import parse
    from maitre.runtime.training import ensure_model

    turns = parse(ensure_model(project, tell), messages)
    if as_json:
        print(json.dumps({"turns": turns}))
        return
    for message, turn in zip(messages, turns, strict=True):
        values = "".join(f"  {span['slot']}={message.text[span['start'] : span['end']]!r}" for span in turn["spans"])
        print(f"{message.text!r}\n    {turn['intent']}{values}")
