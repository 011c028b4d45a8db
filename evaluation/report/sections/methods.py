"""A paragraph on the method, to paste into a paper."""

from __future__ import annotations

from collections.abc import Iterator
from importlib.metadata import version
from itertools import dropwhile, takewhile

from evaluation.curation.joining import Joining
from evaluation.paradise.model import ParadiseModel
from evaluation.paradise.ratings import instrument_title
from evaluation.paradise.regression import FOLDS_BEYOND_THAT, MOST_FOLDS
from evaluation.report.findings import Findings, LogFindings, is_of_the_survey
from evaluation.report.unjoined import replaced_and_unmatched
from evaluation.report.wording import digits_for, in_a_paper, number, with_interval
from evaluation.study.findings import StudyFindings
from evaluation.study.terms import UNSTATED
from evaluation.text import say_list

RATED = ("dialogues rated", "rows rated")
SOURCES = {
    "book": "read from the restaurant's book",
    "log": "read from the log",
    "coder": "judged by coders, as the share who saw it",
    "ratings": "given with the ratings",
    "self-report": "reported by the participants",
}


def methods_paragraph(findings: Findings) -> str:
    of_log = _log(findings, findings.log) if findings.log else ()
    return " ".join([*_data(findings), *of_log, *_ratings(findings), *_analysis(findings)])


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
    before = [step for step in takewhile(lambda step: step.what not in RATED, steps) if step.left_out]
    if before:
        lost = say_list([f"{step.left_out} ({step.reason})" for step in before])
        yield f"From the {before[0].count + before[0].left_out} that were logged, we left out {lost} beforehand."


def _forms(joining: Joining, used: int) -> Iterator[str]:
    replaced, unmatched = replaced_and_unmatched(joining)
    reasons = {
        "that matched no dialogue": unmatched,
        "superseded by a later one with the same id": replaced,
        "for excluded dialogues": joining.joined - used,
    }
    lost = [f"{count} {reason}" for reason, count in reasons.items() if count]
    yield f"Questionnaires were matched to dialogues by {joining.key} id."
    if joining.covers == "last":
        yield "Each was taken to rate the last dialogue with its id."
    if lost:
        yield f"Of the {len(joining.survey.forms)} that could be scored, we left out {say_list(lost)}, leaving {used}."


def _ratings(findings: Findings) -> Iterator[str]:
    """Every step from the analysed dialogues to the model's n, so that a reader can do the sum."""
    if findings.instrument is None:
        return
    for step in dropwhile(lambda step: step.what not in RATED, findings.steps):
        before = step.count + step.left_out
        if step.what in RATED:
            yield (
                f"Of the {before} dialogues, {step.count} had a rating and {step.left_out} had none; no missing "
                "rating was imputed."
                if step.left_out
                else "Every dialogue had a rating."
            )
        elif step.what == "ratings":
            yield (
                "A questionnaire that covered several dialogues counted once, with the means of their factors, so the "
                f"{before} rated dialogues gave {step.count} ratings."
            )
        elif step.left_out:
            yield f"The model omits {step.left_out} of the {before} ratings for a missing factor, leaving {step.count}."
    if (mean := findings.satisfaction[findings.instrument]).value is not None:
        yield f"The mean rating was {with_interval(mean, digits_for(mean))}."


def _log(findings: Findings, log: LogFindings) -> Iterator[str]:
    rules, sources = log.corpus._added.rules, list(log.corpus.tasks["source"].dropna().unique())
    if rules and sources == ["rule"]:
        met = log.corpus.tasks["success"]
        yield f"A dialogue counted as a success when {rules.meaning}; {int(met.sum())} of {len(met)} did."
        yield from [f"Only dialogues in which {rules.attempted} had a task."] * bool(rules.attempted)
    elif sources:
        yield f"Task success was {', or else '.join(SOURCES.get(source, source) for source in sorted(sources))}."
    for pair in log.agreement.pairs if log.agreement else ():
        if pair.kappa.value is not None:
            yield f"Cohen's kappa between {pair.first} and {pair.second} was {with_interval(pair.kappa)}."
    if findings.instrument:
        reworded = ", in adapted wording" * findings.adapted_wording
        yield f"Satisfaction was measured as {instrument_title(findings.instrument)}{reworded}."
        if (joining := log.corpus._added.joining) and is_of_the_survey(log, findings.instrument):
            yield from _forms(joining, findings.satisfaction[findings.instrument].n)


def _analysis(findings: Findings) -> Iterator[str]:
    if findings.model and findings.saved:
        yield f"We scored them with a PARADISE model (Walker et al. 1997) fitted to {findings.model.n} other ratings."
    elif findings.model:
        yield from _fit(findings.model)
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
    raters = f"from {model.users} users" if model.users < model.n else "treated as independent"
    how = (
        "ordinary least squares"
        if model.ridge_penalty is None
        else "ridge regression, with the penalty chosen by leave-one-out cross-validation"
    )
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
        folds = "leave-one-user-out" if model.users <= MOST_FOLDS else f"user-grouped {FOLDS_BEYOND_THAT}-fold"
        low, high = map(number, model.held_out_interval)
        halves = model.baselines["held_out_r2"].drop("full model").dropna()
        yield (
            f"Under {folds} cross-validation, with the whole procedure repeated in each fold, held-out R² was "
            f"{number(model.held_out_r2)} "
            f"(95% interval {low} to {high}){''.join(f'; for {name}, {number(r2)}' for name, r2 in halves.items())}."
        )
    yield "The weights are associations, not causes."
