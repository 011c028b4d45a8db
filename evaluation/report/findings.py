"""Everything that a report says, worked out once for all its formats."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from evaluation.causes.findings import CauseFindings, find_causes
from evaluation.coding.agreement import Agreement, agreement
from evaluation.coding.marks import Marks, marks_of
from evaluation.corpus import Corpus, Step, task_turns
from evaluation.curation.masking import Masker
from evaluation.curation.testers import likely_tests
from evaluation.errors import NotEnoughData
from evaluation.estimates import Estimate
from evaluation.live.findings import LiveFindings, live_findings
from evaluation.live.own import Metric
from evaluation.paradise.comparison import PERFORMANCE, RATED, RATING, Comparison, as_groups, compare_groups, groups_of
from evaluation.paradise.factors import MEANINGS, SUCCESS_NAME, factor_table, keys_of
from evaluation.paradise.fit import Settings, fit_corpus, fit_table
from evaluation.paradise.keys import KeyedKappa, counted_kappa, keyed_kappa
from evaluation.paradise.model import ParadiseModel, scores_and_doubts
from evaluation.paradise.ratings import (
    choose_instrument,
    far_out,
    independent_users,
    mean_score,
    people_in,
    raters,
    scores,
)
from evaluation.paradise.sources import rated_factors
from evaluation.paradise.subdialogues import subdialogue_performance, subdialogue_table
from evaluation.readers.factors import read_factor_table
from evaluation.report.standard import Parameter, standard_report
from evaluation.report.trouble import DropOut, Mishap, drop_outs, mishaps, went_wrong
from evaluation.rules.candidates import Candidate, candidates
from evaluation.satisfaction.result import PredictedSatisfaction
from evaluation.study.findings import StudyFindings, arms_of, study_findings
from evaluation.study.terms import UNSTATED

NO_SUCCESS = (
    "The model has no task success, so a cost may only stand in for it: a failed chat is often a short one. "
    "Say what success is with --rules."
)


@dataclass(frozen=True, eq=False)
class LogFindings:
    """What only a log can tell. Tables and series are indexed by dialogue, with the true ids.

    marks: what went wrong with each message. read: what the dashboard's reader said of the replies.
    """

    corpus: Corpus
    masker: Masker
    factors: pd.DataFrame
    users: pd.Series
    ratings: pd.Series
    groups: pd.Series | None
    scored: pd.DataFrame | None
    marks: pd.DataFrame
    standard: dict[str, Parameter]
    testers: pd.DataFrame
    candidates: list[Candidate]
    agreement: Agreement | None
    kappa: KeyedKappa | None
    subdialogues: pd.DataFrame
    non_response: Comparison | None
    knows_failures: bool
    drop_outs: list[DropOut]
    mishaps: list[Mishap]
    live: LiveFindings
    read: Marks | None
    causes: CauseFindings


@dataclass(frozen=True, eq=False)
class Findings:
    """`saved`: the model was loaded from a file, and not fitted to these dialogues.

    `predicted` is added by `evaluate`. The dashboard's overview and a rehearsal have no use for it.
    """

    source: str
    origin: str
    instrument: str | None
    satisfaction: dict[str, Estimate]
    model: ParadiseModel | None
    skipped: str | None = None
    notes: tuple[str, ...] = ()
    comparison: Comparison | None = None
    steps: tuple[Step, ...] = ()
    saved: bool = False
    adapted_wording: bool = False
    rating_range: tuple[float, float] | None = None
    log: LogFindings | None = None
    study: StudyFindings | None = None
    predicted: PredictedSatisfaction | None = None


def is_of_the_survey(log: LogFindings, instrument: str) -> bool:
    """Whether these scores, or this scale's, came with --survey."""
    added = log.corpus._added
    return bool(added.joining and added.instrument and instrument.startswith(added.instrument))


def findings_from_logs(
    corpus: Corpus,
    source: str,
    settings: Settings,
    *,
    satisfaction: str | None = None,
    by: str | None = None,
    saved: ParadiseModel | None = None,
    show_personal: bool = False,
    metrics: Sequence[Metric] = (),
) -> Findings:
    """`corpus` is of one origin, and of one study or none. A study is compared `by` arm unless told otherwise."""
    masker = Masker(corpus, off=show_personal)
    dialogues = corpus.dialogues.set_index("dialogue_id")
    record = corpus._added.study
    if record and by in (None, "arm"):
        by, groups = "arm", arms_of(corpus, record)
    else:
        groups = _labelled(groups_of(corpus, by), masker, by) if by and len(dialogues) else None
    instrument, table = choose_instrument(corpus, satisfaction), factor_table(corpus)
    model, skipped, scored = saved, None, None
    doubts: list[str] = []
    try:
        model = saved or fit_corpus(corpus, table, instrument, settings)
    except NotEnoughData as reason:
        skipped = str(reason)
    ratings = scores(corpus, instrument)
    if model and len(table):
        described = table.assign(origin=dialogues["origin"])
        scored, doubts = scores_and_doubts(model, described)
        if not saved:
            unrated = scores_and_doubts(model, described[ratings.isna()])[1] if model.predicts else []
            doubts = [doubt.replace("These dialogues", "The unrated dialogues") for doubt in unrated]
            doubts += [NO_SUCCESS] * (not any(SUCCESS_NAME.search(factor) for factor in table))
    shown = [c for c in table if c not in dialogues or c in (*MEANINGS, *(model.profile.index if model else ()))]
    users = independent_users(dialogues["user_id"])
    live = live_findings(corpus, users, groups, by, metrics)
    log = _log_findings(masker, table[shown], users, ratings, instrument, groups, model, scored, live)
    names = sorted(corpus.answers["instrument"].unique(), reverse=True)
    study = None
    if record:
        study = study_findings(corpus, record, _measures(log, instrument, arms_of(corpus, record)), users, instrument)
    comparison = study.comparison if study and by == "arm" else None
    if by and groups is not None and not comparison:
        comparison = compare_groups(_measures(log, instrument, groups), groups, users, by)
    return Findings(
        source=source,
        origin=dialogues["origin"].iloc[0] if len(dialogues) else UNSTATED,
        instrument=instrument,
        satisfaction={n: mean_score(n, scores(corpus, n)[raters(corpus, n).unique()], users) for n in names},
        model=model,
        skipped=skipped,
        notes=(*doubts, *_strays(ratings), *_pooling(dialogues, by), *map(masker.note, corpus.notes)),
        comparison=comparison,
        steps=(
            *(corpus.steps or [Step("dialogues", len(dialogues))]),
            *_last_steps(corpus, instrument, None if saved else model),
        ),
        saved=saved is not None,
        adapted_wording=any(str(wording).startswith("maitre") for wording in corpus.answers["wording"].unique()),
        rating_range=(ratings.min(), ratings.max()),
        log=log,
        study=study,
    )


def _log_findings(
    masker: Masker,
    table: pd.DataFrame,
    users: pd.Series,
    ratings: pd.Series,
    instrument: str | None,
    groups: pd.Series | None,
    model: ParadiseModel | None,
    scored: pd.DataFrame | None,
    live: LiveFindings,
) -> LogFindings:
    corpus, keys, coding = masker.corpus, keys_of(masker.corpus), masker.corpus._added.coding
    coding = None if coding is None else coding[coding["dialogue_id"].isin(table.index)]
    subdialogues = subdialogue_table(task_turns(corpus), keys)
    if model and model.predicts and len(subdialogues):
        weights = model.weights.set_index("factor")["weight"].to_dict()
        subdialogues[PERFORMANCE] = subdialogue_performance(subdialogues, weights)
    success = table["success"].dropna() if "success" in table else pd.Series(dtype=float)
    knows_failures = bool(len(success) and success.between(0, 1).all())
    answered = as_groups(ratings.notna().map({True: "rated", False: "unrated"}), RATED)
    logged = table.drop(columns=rated_factors(corpus), errors="ignore")
    marks = went_wrong(masker)
    return LogFindings(
        corpus=corpus,
        masker=masker,
        factors=table,
        users=users,
        ratings=ratings,
        groups=groups,
        scored=scored,
        marks=marks,
        standard=standard_report(corpus, table, users),
        testers=likely_tests(corpus),
        candidates=candidates(corpus) if corpus._added.rules is None and corpus.tasks.empty else [],
        agreement=agreement(coding) if coding is not None and len(coding) else None,
        kappa=keyed_kappa(keys, users) if keys is not None and counted_kappa(keys) else None,
        subdialogues=subdialogues,
        non_response=compare_groups(logged, answered, users, RATED) if answered.nunique() > 1 else None,
        knows_failures=knows_failures,
        drop_outs=drop_outs(
            masker, _unfinished(corpus, success) if knows_failures else pd.Series(True, table.index), users
        ),
        mishaps=mishaps(masker, marks),
        live=live,
        read=marks_of(corpus, users, groups),
        causes=find_causes(
            masker, ratings, users, instrument, success=success if knows_failures else None, marks=marks
        ),
    )


def _unfinished(corpus: Corpus, success: pd.Series) -> pd.Series:
    """By a task card, a wrong booking is a failure, but nobody dropped out of it."""
    if not (corpus._added.study and corpus._added.study.plan.cards):
        return success < 1
    return pd.Series(
        success.index.isin(corpus.tasks.loc[corpus.tasks["outcome"] == "abandoned", "dialogue_id"]), success.index
    )


def _labelled(groups: pd.Series, masker: Masker, by: str) -> pd.Series:
    """A slot or a column may hold people's details. Groups that mask alike are told apart by number."""
    examples = {name: dialogue for dialogue, name in groups.drop_duplicates().items()}
    names = [masker.group(name, by, examples[name]) for name in groups.cat.categories]
    return groups.cat.rename_categories([n if names.count(n) == 1 else f"{n} {i}" for i, n in enumerate(names, 1)])


def _measures(log: LogFindings, instrument: str | None, groups: pd.Series) -> pd.DataFrame:
    measures = log.factors.copy()
    if instrument:
        # A form that covers dialogues of two groups rates neither.
        forms = raters(log.corpus, instrument)
        alone = groups.cat.codes[forms.index].groupby(forms).transform("nunique") == 1
        measures.insert(0, RATING, log.ratings[forms[alone].unique()])
        measures[RATED] = log.ratings.notna().astype(float)
    if log.scored is not None:
        measures[PERFORMANCE] = log.scored["performance"]
    return measures


def _strays(ratings: pd.Series) -> Iterator[str]:
    if len(far := far_out(ratings)):
        yield (
            f"{len(far)} of the ratings, such as {far.iloc[0]:g}, lie far from all the others and sway every figure. "
            "If they stand for no answer, empty those cells."
        )


def _pooling(dialogues: pd.DataFrame, by: str | None) -> Iterator[str]:
    if (models := dialogues["model"].nunique()) > 1:
        advice = "The model and the totals take them together." if by == "model" else "Compare them with --by model."
        yield f"These figures pool {models} versions of the bot's model. {advice}"
    if len(dialogues) > 1 and dialogues["user_id"].notna().all() and dialogues["user_id"].nunique() == 1:
        yield "One sender had every dialogue. The intervals take them as independent, and hold for that sender alone."


def _last_steps(corpus: Corpus, instrument: str | None, model: ParadiseModel | None) -> Iterator[Step]:
    forms = raters(corpus, instrument)
    yield Step("dialogues rated", len(forms), len(corpus.dialogues) - len(forms), "not rated")
    if (rows := forms.nunique()) < len(forms):
        yield Step("ratings", rows, len(forms) - rows, "averaged with the others that their form covers")
    if model:
        yield Step("ratings in the model", model.n, rows - model.n, "lack a factor")


def findings_from_table(path: Path, settings: Settings, *, satisfaction: str, by: str | None = None) -> Findings:
    table, factors, notes = read_factor_table(path, satisfaction, settings.factors, by)
    model = fit_table(table, satisfaction, factors, settings, rated=None)
    rated = int(table[satisfaction].notna().sum())
    if rated < len(table):
        notes += (f"Left out: {len(table) - rated} of the rows, with no value for {satisfaction}.",)
    comparison = None
    if by:
        measures = table[factors].assign(**{RATING: table[satisfaction], PERFORMANCE: model.performance(table)})
        measures = measures[list(dict.fromkeys([RATING, *measures]))]
        comparison = compare_groups(measures, as_groups(table[by], by), people_in(table, besides=[by]), by)
    return Findings(
        source=path.name,
        origin=model.origin,
        instrument=satisfaction,
        satisfaction={satisfaction: mean_score(satisfaction, table[satisfaction], people_in(table))},
        model=model,
        notes=(*_strays(table[satisfaction]), *notes),
        comparison=comparison,
        rating_range=(table[satisfaction].min(), table[satisfaction].max()),
        steps=(
            Step("rows", len(table)),
            Step("rows rated", rated, len(table) - rated, "not rated"),
            Step("rows in the model", model.n, rated - model.n, "lack a factor"),
        ),
    )
