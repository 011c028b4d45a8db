"""Save played replies and their references in Kren's formats."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path

from evaluation.consistency.scenarios import ScenarioSet
from evaluation.consistency.systems import System
from evaluation.errors import InputError
from evaluation.report.as_csv import FORMULA_START

FOLDER = "replies"
REFERENCES = "references.json"


def replies_path(out: Path, name: str) -> Path:
    return out / FOLDER / f"{name}.csv"


def prepare_folder(out: Path) -> None:
    """So that a bad `out` is found before the bots are played."""
    try:
        (out / FOLDER).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _unwritable(out, error) from None


def save_replies(system: System, sets: Sequence[ScenarioSet], out: Path) -> None:
    references = {prompt.id: prompt.references for one in sets for prompt in one.prompts if prompt.references}
    rows = (f'{said.prompt},"' + _guarded(said.text).replace('"', '""') + '"\n' for said in system.replies)
    prepare_folder(out)
    try:
        replies_path(out, system.name).write_bytes("".join(rows).encode())
        if references:
            (out / FOLDER / REFERENCES).write_text(json.dumps(references, indent=2) + "\n", encoding="utf-8")
    except OSError as error:
        raise _unwritable(out, error) from None


def _guarded(text: str) -> str:
    """A spreadsheet would run a reply that looks like a formula. One that looks guarded is guarded again."""
    return f"'{text}" if FORMULA_START.match(text.lstrip("'")) else text


def unguarded(cell: str) -> str:
    return cell.removeprefix("'") if FORMULA_START.match(cell.lstrip("'")) else cell


def _unwritable(out: Path, error: OSError) -> InputError:
    return InputError(f"{out}: the replies can't be saved ({error.strerror}). Choose another --out.")
