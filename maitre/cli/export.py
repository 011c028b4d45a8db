from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated

import typer

from maitre.cli.evaluate import Home, Logs, Study, chosen_logs
from maitre.cli.options import Origin
from maitre.cli.project import tell
from maitre.cli.reporting import Json
from maitre.settings import DEFAULT_HOME

Out = Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder, or that of an earlier export.")]


def export(
    context: typer.Context,
    out: Out,
    logs: Logs = str(DEFAULT_HOME),
    home: Home = None,
    study: Study = None,
    origin: Origin = None,
    as_json: Json = False,
) -> None:
    """Write a study or any log as open data. It has pseudonyms, details masked, and a reward for each reply."""
    from evaluation.export.codes import completion_codes
    from evaluation.export.exporting import write_export
    from evaluation.export.folder import DATASHEET, require_free
    from evaluation.readers.logs import read_logs

    logs = chosen_logs(context, logs, home)
    require_free(out)
    whole = read_logs(logs)
    corpus = whole.of_study(study).of_origin(origin)
    made = write_export(corpus, out, codes=completion_codes(logs) if whole._added.studies else ())
    if as_json:
        print(json.dumps({"out": str(out), **vars(made), "notes": corpus.notes}))
        return
    for note in corpus.notes:
        tell(note)
    what = f'the study "{made.study}"' if made.study else "the log"
    counts = ", ".join(f"{name} {count:,}" for name, count in made.counts.items() if count)
    print(f"Exported {what} to {out}: {counts}, of {made.origin} origin. {out / DATASHEET} describes the files.")
    print("Masking can miss things. Read turns.csv before you publish it.")
