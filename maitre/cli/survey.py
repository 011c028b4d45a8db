from __future__ import annotations

from pathlib import Path
from typing import Annotated, Any

import typer

from maitre.cli.reporting import DEFAULT_OUT, Json, Out, report


def _option(metavar: str, help: str) -> Any:
    return typer.Option(metavar=metavar, help=help)


Instrument = Annotated[str | None, _option("NAME", "sus, cuq, ueq, ueq-s, umux-lite, tlx, paradise or rating.")]
Items = Annotated[str | None, _option("COLS", "The items' columns in order, by header or letter: Q1:Q10 or C:G,J:N.")]
Sheet = Annotated[str | None, _option("NAME", "Read only this sheet of a workbook.")]
Condition = Annotated[str | None, _option("COL", "The column of conditions, or none.")]
Person = Annotated[str | None, _option("COL", "The column that tells people apart, or none.")]
Scale = Annotated[str | None, _option("A..B", "The numbers of the first and last step: 0..4, or 5..1 if 1 agrees.")]
Labels = Annotated[str | None, _option("A|B|C", "The answers' words, from the first step to the last.")]
Reverse = Annotated[
    str | None,
    _option("2,4", "The items on which a high answer is bad: numbers, standard, or none if reversed already."),
]
SkipInvalid = Annotated[bool, typer.Option("--skip-invalid", help="Leave out forms with an answer off the scale.")]
Origin = Annotated[str, _option("KIND", "Who answered: human, simulated or scripted.")]


def survey(
    file: Annotated[Path, typer.Argument(help="A CSV file or workbook of answers.")],
    instrument: Instrument = None,
    items: Items = None,
    sheet: Sheet = None,
    condition: Condition = None,
    person: Person = None,
    scale: Scale = None,
    labels: Labels = None,
    reverse: Reverse = None,
    skip_invalid: SkipInvalid = False,
    origin: Origin = "unstated",
    out: Out = DEFAULT_OUT,
    as_json: Json = False,
) -> None:
    """Score a questionnaire's export: SUS, CUQ, UEQ and more.

    Where it has conditions, they are compared.
    """
    from evaluation.readers.survey import read_survey
    from evaluation.report.survey import survey_document

    found = read_survey(
        file,
        instrument=instrument,
        items=items,
        sheet=sheet,
        condition=condition,
        person=person,
        scale=scale,
        labels=labels,
        reverse=reverse,
        skip_invalid=skip_invalid,
        origin=origin,
    )
    report(survey_document(found), out, as_json=as_json)
