"""A paragraph on the method, to paste into a paper."""

from __future__ import annotations

from collections.abc import Iterator
from importlib.metadata import version
from itertools import dropwhile

from evaluation.paradise.model import ParadiseModel
from evaluation.paradise.ratings import instrument_title
from evaluation.paradise.regression import FOLDS_BEYOND_THAT, MOST_FOLDS
from evaluation.report.findings import Findings, LogFindings
from evaluation.report.sections.predicted import predicted_methods
from evaluation.report.wording import in_a_paper, number, with_interval
from evaluation.study.findings import StudyFindings
from evaluation.study.terms import UNSTATED

SOURCES = {
    "book": "read from the restaurant's book",
    "log": "read from the log",
    "coder": "judged by coders, as the share who saw it",
    "ratings": "given with the ratings",
    "self-report": "reported by the participants",
}


def methods_paragraph(findings: Findings) -> str:
    return " ".join([*_data(findings), *(_log(findings, findings.log) if findings.log else ()), *_analysis(findings)])


def _data(findings: Findings) -> Iterator[str]:
    origin = "" if findings.origin == UNSTATED else f" of {findings.origin} origin"
    tool = f"with Maitre {version('maitre')}"
    if log := findings.log:
        senders = log.corpus.dialogues["sender_id"].nunique()
        yield f"We analysed {len(log.factors)} dialogues{origin}, from {senders} senders, {tool}."
        yield log.corpus._reading.rule
    else:
        yield f"We analysed a table of {findings.steps[0].count} dialogues{origin} {tool}."
    steps = dropwhile(lambda step: not step.what.startswith(("dialogues", "rows")), findings.steps)
    if lost := [f"{step.left_out} ({step.reason})" for step in steps if step.left_out and step.what != "ratings"]:
        yield f"On the way from the log to the model we left out {', '.join(lost)}."


def _log(findings: Findings, log: LogFindings) -> Iterator[str]:
    rules, sources = log.corpus._added.rules, list(log.corpus.tasks["source"].dropna().unique())
    if rules and sources == ["rule"]:
        yield f"A dialogue counted as a success when {rules.meaning}."
        yield from [f"Only dialogues in which {rules.attempted} had a task."] * bool(rules.attempted)
    elif sources:
        yield f"Task success was {', or else '.join(SOURCES.get(source, source) for source in sorted(sources))}."
    for pair in log.agreement.pairs if log.agreement else ():
        if pair.kappa.value is not None:
            yield f"Cohen's kappa between {pair.first} and {pair.second} was {with_interval(pair.kappa)}."
    if findings.instrument:
        reworded = ", in adapted wording" * findings.adapted_wording
        yield f"Satisfaction was measured as {instrument_title(findings.instrument)}{reworded}."
        is_estimated = bool(findings.predicted and findings.predicted.basis != "ratings")
        yield f"No missing rating was imputed{', except for the mean over all dialogues' * is_estimated}."
    if (joining := log.corpus._added.joining) and joining.shared:
        yield "A questionnaire that covered several dialogues counted once, with the means of their factors."


def _analysis(findings: Findings) -> Iterator[str]:
    if findings.model and findings.saved:
        yield f"We scored them with a PARADISE model (Walker et al. 1997) fitted to {findings.model.n} other ratings."
    elif findings.model:
        yield from _fit(findings.model)
    if findings.predicted:
        yield from predicted_methods(findings.predicted)
    if findings.study:
        yield from _study(findings.study)
    elif findings.comparison:
        yield (
            f"We compared groups by {findings.comparison.by} on each person's mean, with t tests (paired where most "
            "people were in both groups), Agresti-Caffo tests for shares, and Holm's correction."
        )


def _study(study: StudyFindings) -> Iterator[str]:
    plan = study.plan
    arms = "; ".join(f"{arm.name}: {arm}" for arm in plan.arms)
    if plan.design == "within":
        yield f"Each participant met every arm ({arms}), in an order drawn from a Williams design."
        test = "paired t tests adjusted for order"
    else:
        yield f"Participants were assigned at random to one arm ({arms}), with no arm more than two ahead of another."
        test = "Agresti-Caffo tests" if plan.outcome == "success" and plan.tasks == 1 else "Welch's t tests"
    yield (
        f"The planned outcome was {study.outcome}, and the planned sample the first {plan.participants} to finish, of "
        f"whom {min(study.counted, plan.participants)} were in. We compared each person's mean by {test}, with Holm's "
        "correction over pairs of arms."
    )


def _fit(model: ParadiseModel) -> Iterator[str]:
    sources = model.profile["source"]
    factors = ", ".join(in_a_paper(name) + " (rated)" * (source == "rated") for name, source in sources.items())
    raters = f"from {model.users} users" if model.users < model.n else "each taken to be another user's"
    how = "ordinary least squares" if model.ridge_penalty is None else "ridge regression, with a leave-one-out penalty"
    yield (
        f"Following PARADISE (Walker, Litman, Kamm and Abella 1997), we regressed satisfaction on {factors}, all as "
        f"z-scores, by {how} (n = {model.n}, {raters})."
    )
    if fixed := [in_a_paper(factor) for factor, reason in model.dropped.items() if reason.startswith("fixed")]:
        yield f"We left out {', '.join(fixed)}, which the other factors determined."
    if model.selected:
        yield "Factors were removed by backward elimination at p > .05, so the remaining p-values are optimistic."
    if model.ridge_penalty is not None:
        yield "Intervals come from a bootstrap of users."
    elif model.users < model.n:
        yield "Standard errors were clustered by user."
    yield f"R² was {number(model.r2)}."
    if model.held_out_r2 is not None and model.held_out_interval:
        folds = (
            "Leaving out one user at a time" if model.users <= MOST_FOLDS else f"In {FOLDS_BEYOND_THAT} folds of users"
        )
        low, high = map(number, model.held_out_interval)
        halves = model.baselines["held_out_r2"].drop("full model").dropna()
        yield (
            f"{folds}, with every step repeated inside the fold, it was {number(model.held_out_r2)} "
            f"(95% interval {low} to {high}){''.join(f'; for {name}, {number(r2)}' for name, r2 in halves.items())}."
        )
    yield "The weights are associations, not causes."
