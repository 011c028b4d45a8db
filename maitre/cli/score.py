from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from evaluation.errors import InputError
from maitre.cli.options import Origin, Seed
from maitre.cli.reporting import DEFAULT_OUT, Json, Out, show

Files = Annotated[
    list[str],
    typer.Argument(
        metavar="FILE...",
        help="JSON Lines or a table of {response, references, context, fact}, a file for each system; or one log.",
    ),
]
Metrics = Annotated[
    str | None,
    typer.Option(metavar="A,B", help="Such as bleu,chrf,rouge_l,judge. Unless told, the quick ones that fit the rows."),
]
Dialogues = Annotated[bool, typer.Option("--dialogues", help="Take each dialogue whole, not a reply at a time.")]
Judge = Annotated[
    str, typer.Option(metavar="PLACE", help="light, a local model such as flan-t5-base, or an OpenAI-compatible URL.")
]
JudgeModel = Annotated[str | None, typer.Option(metavar="NAME", help="The model to ask for at that URL.")]
Aspects = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=QUESTION", help="A yes/no question of your own for the judge. May be repeated."),
]
Cache = Annotated[Path | None, typer.Option(metavar="DIR", help="Where a language model's answers are kept.")]
LanguageModel = Annotated[
    str | None, typer.Option(metavar="NAME", help="For perplexity, such as distilbert/distilgpt2.")
]
Vectors = Annotated[Path | None, typer.Option(metavar="FILE", help="Word vectors as text, such as GloVe's.")]
Learned = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Use the models in a saved learned.json or blend.json.")
]
Rating = Annotated[str | None, typer.Option(metavar="NAME", help="The rating that adem learns.")]


def score(
    files: Files,
    metrics: Metrics = None,
    dialogues: Dialogues = False,
    judge: Judge = "light",
    judge_model: JudgeModel = None,
    aspect: Aspects = None,
    cache: Cache = None,
    language_model: LanguageModel = None,
    vectors: Vectors = None,
    learned: Learned = None,
    rating: Rating = None,
    origin: Origin = None,
    seed: Seed = 0,
    out: Out = DEFAULT_OUT,
    as_json: Json = False,
) -> None:
    """Score bots' replies by automatic metrics, and compare them."""
    from evaluation.report.files import check_folder
    from evaluation.scoring.scoring import score_replies

    check_folder(out)
    scores = score_replies(
        files,
        metrics,
        dialogues=dialogues,
        judge=judge,
        judge_model=judge_model,
        aspects=questions(aspect),
        cache=cache,
        language_model=language_model,
        vectors=vectors,
        learned=learned,
        rating=rating,
        origin=origin,
        seed=seed,
    )
    scores.write(out)
    show(scores._document, out, as_json=as_json)


def questions(aspects: list[str] | None) -> dict[str, str]:
    if unnamed := [aspect for aspect in aspects or () if "=" not in aspect]:
        raise InputError(f"--aspect {unnamed[0][:60]!r} has no name. Write it as in 'polite=Is the reply polite?'.")
    return {name: question for name, _, question in (aspect.partition("=") for aspect in aspects or ())}
