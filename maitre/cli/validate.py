from __future__ import annotations

from typing import Annotated

import typer

from maitre.cli import score
from maitre.cli.options import Origin, Seed
from maitre.cli.reporting import DEFAULT_OUT, Json, Out, show

Ratings = Annotated[str | None, typer.Option(metavar="A,B", help="The ratings to check against, if not all.")]
Blend = Annotated[
    bool, typer.Option("--blend", help="Also fit the metrics together, and score that on held-out contexts.")
]


def validate(
    files: score.Files,
    metrics: score.Metrics = None,
    ratings: Ratings = None,
    blend: Blend = False,
    dialogues: score.Dialogues = False,
    judge: score.Judge = "light",
    judge_model: score.JudgeModel = None,
    aspect: score.Aspects = None,
    cache: score.Cache = None,
    language_model: score.LanguageModel = None,
    vectors: score.Vectors = None,
    learned: score.Learned = None,
    origin: Origin = None,
    seed: Seed = 0,
    out: Out = DEFAULT_OUT,
    as_json: Json = False,
) -> None:
    """Check metrics against people's ratings. Reply length and chance are the baselines."""
    from evaluation.report.files import check_folder
    from evaluation.scoring.validating import validate_metrics

    check_folder(out)
    validation = validate_metrics(
        files,
        metrics,
        ratings=ratings,
        blend=blend,
        dialogues=dialogues,
        judge=judge,
        judge_model=judge_model,
        aspects=score.questions(aspect),
        cache=cache,
        language_model=language_model,
        vectors=vectors,
        learned=learned,
        origin=origin,
        seed=seed,
    )
    validation.write(out)
    show(validation._document, out, as_json=as_json)
