from __future__ import annotations

import os
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from evaluation.errors import InputError
from maitre.cli import survey as forms
from maitre.cli.options import Origin, Seed
from maitre.cli.reporting import DEFAULT_OUT, Factors, Json, NoSelect, Out, Ridge, factor_names, report
from maitre.settings import DEFAULT_HOME

if TYPE_CHECKING:
    from concurrent.futures import Executor

Logs = Annotated[
    str,
    typer.Argument(
        envvar=["MAITRE_DATABASE", "MAITRE_HOME"],
        help="A Maitre home; a Rasa store, dump, export or database URL; a table of turns; or a folder of those.",
    ),
]
Home = Annotated[Path | None, typer.Option(metavar="DIR", help="The home to read, in place of LOGS.")]
Rules = Annotated[
    Path | None, typer.Option(metavar="FILE", help="YAML that says what success, a rating and a cost are.")
]
By = Annotated[str | None, typer.Option(metavar="NAME", help="Compare by model, channel, week, a column or a slot.")]
Satisfaction = Annotated[str | None, typer.Option(metavar="NAME", help="The scores to explain: sus, cuq, rating...")]
Model = Annotated[Path | None, typer.Option(metavar="FILE", help="Score the dialogues with a saved model.json.")]
Predictor = Annotated[Path | None, typer.Option(metavar="FILE", help="Predict ratings with a saved predictor.json.")]
Study = Annotated[
    str | None, typer.Option(metavar="NAME", help='Of a home: another study than the latest, or "none" for guests.')
]
Since = Annotated[str | None, typer.Option(metavar="DATE", help="Keep dialogues from this ISO day or time on, in UTC.")]
Until = Annotated[str | None, typer.Option(metavar="DATE", help="Keep dialogues up to and including this one.")]
Channel = Annotated[list[str] | None, typer.Option(metavar="NAME", help="Keep this channel. May be repeated.")]
Sender = Annotated[
    list[str] | None, typer.Option(metavar="PATTERN", help="Keep senders such as 'web-*'. May be repeated.")
]
Exclude = Annotated[list[str] | None, typer.Option(metavar="PATTERN", help="Leave out such senders. May be repeated.")]
MinTurns = Annotated[int | None, typer.Option(metavar="N", help="Keep dialogues with at least so many user messages.")]
MaxTurns = Annotated[int | None, typer.Option(metavar="N", help="Keep dialogues with at most so many.")]
Survey = Annotated[Path | None, typer.Option(metavar="FILE", help="A questionnaire's export, joined by sender id.")]
SurveyId = Annotated[str | None, typer.Option(metavar="COL", help="The survey's column of sender or dialogue ids.")]
Covers = Annotated[str, typer.Option(metavar="all|last", help="Which of a sender's dialogues their form rates.")]
ToCode = Annotated[Path | None, typer.Option(metavar="FILE", help="Write a sample to code, as a new .xlsx or .csv.")]
Sample = Annotated[int, typer.Option(metavar="N", help="The size of that sample.")]
Coded = Annotated[list[Path] | None, typer.Option(metavar="FILE", help="A coder's filled-in sheet. May be repeated.")]
Overrule = Annotated[bool, typer.Option("--overrule", help="Take success from the coders, not from the rule or log.")]
ShowPersonal = Annotated[bool, typer.Option("--show-personal", help="Don't mask names, phones and e-mail addresses.")]
Metrics = Annotated[
    list[str] | None, typer.Option(metavar="FILE.py:FUNCTION", help="A metric of your own. May be repeated.")
]
Workers = Annotated[int | None, typer.Option(metavar="N", min=1, help="Read a large log on so many of the cores here.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Read a large log on this Dask cluster.")]


def evaluate(
    context: typer.Context,
    logs: Logs = str(DEFAULT_HOME),
    home: Home = None,
    rules: Rules = None,
    survey: Survey = None,
    by: By = None,
    factors: Factors = None,
    no_select: NoSelect = False,
    ridge: Ridge = None,
    satisfaction: Satisfaction = None,
    model: Model = None,
    predictor: Predictor = None,
    metric: Metrics = None,
    origin: Origin = None,
    study: Study = None,
    since: Since = None,
    until: Until = None,
    channel: Channel = None,
    sender: Sender = None,
    exclude_sender: Exclude = None,
    min_turns: MinTurns = None,
    max_turns: MaxTurns = None,
    survey_id: SurveyId = None,
    survey_covers: Covers = "all",
    instrument: forms.Instrument = None,
    items: forms.Items = None,
    sheet: forms.Sheet = None,
    condition: forms.Condition = None,
    person: forms.Person = None,
    scale: forms.Scale = None,
    labels: forms.Labels = None,
    reverse: forms.Reverse = None,
    skip_invalid: forms.SkipInvalid = False,
    to_code: ToCode = None,
    sample: Sample = 50,
    seed: Seed = 0,
    coded: Coded = None,
    overrule: Overrule = False,
    show_personal: ShowPersonal = False,
    out: Out = DEFAULT_OUT,
    as_json: Json = False,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Fit PARADISE to any bot's logs, and write a report.

    The report has task success, costs and ratings, a study's arms side by side, and a table for a paper.
    """
    import evaluation
    from evaluation.live.own import load_metric
    from evaluation.satisfaction.result import PredictedSatisfaction

    logs = chosen_logs(context, logs, home)
    of_survey: dict[str, Any] = {
        "instrument": instrument,
        "items": items,
        "sheet": sheet,
        "person": person,
        "scale": scale,
    }
    of_survey |= {"condition": condition, "labels": labels, "reverse": reverse}
    if not survey and (stray := [name for name, value in {**of_survey, "survey-id": survey_id}.items() if value]):
        raise InputError(f"--{stray[0]} says how to read a survey, and there is none. Name its file with --survey.")
    # The small files first, so that a slip in one doesn't wait for a long log.
    saved = evaluation.ParadiseModel.load(model) if model else None
    predicting = PredictedSatisfaction.load(predictor) if predictor else None
    metrics = [load_metric(named) for named in metric or ()]
    answers = evaluation.read_survey(survey, skip_invalid=skip_invalid, **of_survey) if survey else None

    with _executor(workers, scheduler) as executor:
        corpus = evaluation.read_logs(logs, executor=executor)
    corpus = corpus.of_study(study)
    corpus = corpus.with_rules(rules) if rules else corpus
    corpus = corpus.with_survey(answers, id_column=survey_id, covers=survey_covers) if answers else corpus
    corpus = corpus.with_coding(*coded or (), overrule=overrule) if coded or overrule else corpus
    corpus = corpus.of_origin(origin).where(
        since=since,
        until=until,
        channels=channel or (),
        senders=sender or (),
        exclude_senders=exclude_sender or (),
        min_turns=min_turns,
        max_turns=max_turns,
    )
    found = evaluation.evaluate(
        corpus,
        satisfaction=satisfaction,
        factors=factor_names(factors),
        select=not no_select,
        ridge=ridge,
        by=by,
        model=saved,
        predictor=predicting,
        show_personal=show_personal,
        title=_title(logs),
        metrics=metrics,
    )
    if to_code:
        size = evaluation.write_coding_sheet(corpus, to_code, size=sample, seed=seed, show_personal=show_personal)
    report(found._document, out, as_json=as_json)
    if to_code:
        typer.echo(
            f"{to_code} has {size} dialogues to code. Give each coder a copy, then pass each as --coded.", err=as_json
        )


def chosen_logs(context: typer.Context, logs: str, home: Path | None) -> str:
    """As for the server, MAITRE_DATABASE takes the place of a home's own database."""
    if home is None:
        return logs
    if (source := context.get_parameter_source("logs")) and source.name == "COMMANDLINE":
        raise InputError("LOGS and --home both say what to read. Give one.")
    return os.environ.get("MAITRE_DATABASE") or str(home)


def _executor(workers: int | None, scheduler: str | None) -> AbstractContextManager[Executor | None]:
    from evaluation.parallel.cluster import open_cluster
    from evaluation.parallel.processes import Processes

    if scheduler is not None:
        if workers:
            raise InputError("--workers is for this machine's cores, and --scheduler for a cluster's. Give one.")
        return open_cluster(scheduler)
    return Processes(workers) if workers and workers > 1 else nullcontext()


def _title(logs: str) -> str:
    """A URL's password and options stay out of the report."""
    if "://" in logs:
        return logs.rpartition("@")[2].partition("?")[0].rpartition("/")[2] or "database"
    return Path(logs).resolve().name
