"""The three sentences that open a report: how satisfied people are, what goes with that, and how sure we are."""

from __future__ import annotations

import math

import pandas as pd

from evaluation.estimates import FEWEST_FOR_AN_ESTIMATE, Estimate
from evaluation.paradise.factors import HIGHEST_VIF, MEANINGS, ROWS_A_FACTOR, ROWS_TO_PREDICT
from evaluation.paradise.model import ParadiseModel
from evaluation.paradise.ratings import instrument_title
from evaluation.paradise.regression import ALPHA
from evaluation.questionnaires.instruments import INSTRUMENTS, SUS_NORM, sus_grade
from evaluation.report.findings import Findings, LogFindings
from evaluation.report.wording import ORIGIN_SENTENCES, digits_for, with_interval
from evaluation.rules.applying import notes_on_success
from evaluation.satisfaction.wording import headline
from evaluation.study.terms import UNSTATED

FEWEST_FOR_A_GRADE = 10


def summary(findings: Findings) -> list[str]:
    """A rule for success that nothing met, and a study's verdict, go before them."""
    return [*_rule_in_doubt(findings), *([findings.study.verdict] if findings.study else []), *_three(findings)]


def unmet_rule(findings: Findings) -> str | None:
    """A slip in a rule makes every dialogue a failure, and what is left can still look like a sound model."""
    log = findings.log
    if log is None or log.factors.empty or not (rules := log.corpus._added.rules) or not rules.meaning:
        return None
    tasks = log.corpus.tasks
    if (tasks["source"] != "rule").any() or tasks["success"].any():
        return None
    return (
        f"None of the {len(log.factors)} dialogues met the rule for success, so these results say nothing of what "
        "success is worth."
    )


def _rule_in_doubt(findings: Findings) -> list[str]:
    if not (unmet := unmet_rule(findings)):
        return []
    log = findings.log
    assert log is not None
    assert log.corpus._added.rules is not None
    causes = map(log.masker.note, notes_on_success(log.corpus, log.corpus._added.rules))
    mend = "Run without --rules to list what could stand for success."
    return [" ".join(["Check your rule before you use this report.", unmet, *causes, mend])]


def _three(findings: Findings) -> list[str]:
    level = " ".join(
        filter(None, [_satisfaction(findings), headline(findings.predicted) if findings.predicted else None])
    )
    if findings.model:
        whose = "In the saved model's own data: " * findings.saved
        return [level, whose + _strongest(findings.model), _certainty(findings.model)]
    return [level, _without_a_model(findings), findings.skipped or ""]


def origin_sentence(findings: Findings) -> str:
    empty = findings.log is not None and findings.log.factors.empty
    return "There is no dialogue to analyse." if empty else ORIGIN_SENTENCES[findings.origin]


def meaning(factor: str) -> str:
    return MEANINGS.get(factor, factor)


def _satisfaction(findings: Findings) -> str:
    if findings.instrument is None:
        return _without_ratings(findings.log)
    mean = findings.satisfaction[findings.instrument]
    title = instrument_title(findings.instrument)
    if mean.value is None or mean.low is None or mean.high is None:
        return f"The {title} has too few answers for an average (n = {mean.n})."
    if (log := findings.log) and (people := log.users[log.ratings.notna()].nunique()) < FEWEST_FOR_AN_ESTIMATE:
        return (
            f"Only {people} people have answered the {title}, which is too few to say what others would. "
            f"Their {mean.n} answers average {mean.value:.1f}."
        )
    is_scale = findings.instrument.partition("_")[0] in INSTRUMENTS
    level = with_interval(mean, digits_for(mean))
    if math.isclose(mean.low, mean.high):
        level = f"{mean.value:.1f} (all {mean.n} are the same, so there is no interval)"
    sentence = f"The average {'score on ' * is_scale}{title} is {level}"
    if findings.instrument == "sus" and mean.n >= FEWEST_FOR_A_GRADE:
        sentence += f", which is grade {sus_grade(mean.value)} where the norm is {SUS_NORM}"
        sentence += "; the items were reworded, so take the grade as a rough guide" * findings.adapted_wording
    elif not is_scale and findings.rating_range:
        sentence += ", where answers ran from {:.3g} to {:.3g}".format(*findings.rating_range)
    return sentence + "."


def _without_ratings(log: LogFindings | None) -> str:
    if log and log.scored is not None:
        return (
            f"Nobody has rated a dialogue, and the saved model predicts a rating for {log.scored['predicted'].count()}."
        )
    is_home = log is not None and log.corpus.dialogues["origin"].ne(UNSTATED).all() and not log.candidates
    return "Nobody has rated a dialogue yet" + ("." if is_home else ": add ratings with --survey or --rules.")


def _without_a_model(findings: Findings) -> str:
    sentence = "What goes with satisfaction can't be said without a model"
    rate = findings.log.standard["task_success_rate"] if findings.log else None
    if rate and isinstance(rate.value, float) and rate.n:
        met = with_interval(Estimate(rate.n, rate.value, rate.low, rate.high), ".0%")
        sentence += f", but the share of tasks that were met is {met}"
    return sentence + "."


def _strongest(model: ParadiseModel) -> str:
    if not model.predicts:
        return _lead(model)
    clear = model.weights[(model.weights["low"] > 0) | (model.weights["high"] < 0)]
    if clear.empty:
        return "No one factor stands out clearly from the others."
    top, *rest = (row for _, row in clear.sort_values("weight", key=abs, ascending=False).iterrows())
    least = min(abs(top["low"]), abs(top["high"]))
    rivals = "; and with ".join(_link(row) for row in rest if max(abs(row["low"]), abs(row["high"])) >= least)
    return (
        f"Satisfaction goes most with {_link(top)}{f'; and, too close in size to rank, with {rivals}' * bool(rivals)}."
    )


def _lead(model: ParadiseModel) -> str:
    """A small study can show one strong link long before it can show that a whole model predicts."""
    strong = model.weights[model.weights["p"] <= ALPHA / len(model.profile)]
    if strong.empty or not (model.held_out_r2 or 0) > 0:
        return "Nothing that was measured is shown to go with satisfaction."
    top = strong.loc[strong["weight"].abs().idxmax()]
    return f"The best lead so far is {_link(top)}."


def _link(factor: pd.Series) -> str:
    tangled = ", though it moves so closely with other factors that its own part is uncertain"
    return (
        f"{meaning(factor['factor'])}{', as people rated it' * (factor['source'] == 'rated')}: the higher that is, "
        f"the {'higher' if factor['weight'] > 0 else 'lower'} the rating (weight {factor['weight']:.2f}, 95% interval "
        f"{factor['low']:.2f} to {factor['high']:.2f}){tangled * bool(factor['vif'] > HIGHEST_VIF)}"
    )


def _certainty(model: ParadiseModel) -> str:
    if model.held_out_r2 is None or model.held_out_interval is None:
        return "There are too few ratings to test the model on people that it has not seen, so don't rely on it."
    held_out = "held-out R² is " + with_interval(Estimate(model.n, model.held_out_r2, *model.held_out_interval))
    if model.weights.empty:
        return f"The model predicts nothing, since no factor goes clearly with the ratings: {held_out}."
    if model.held_out_r2 <= 0:
        return (
            "The model predicts nothing for people that it has not seen, doing no better than a guess of the average, "
            f"so don't act on its weights: {held_out}."
        )
    if not model.predicts:
        usual = f" (it mostly takes about {ROWS_TO_PREDICT})" * (model.n < ROWS_TO_PREDICT)
        return (
            "The data can't show that the model predicts anything for people that it has not seen, so gather more "
            f"ratings{usual} before you act on its weights: {held_out}."
        )
    rough = ", a rough figure from so few" * (model.n < ROWS_A_FACTOR * len(model.weights))
    return (
        f"For people that it has not seen, the model accounts for {model.held_out_r2:.0%} of the variation in "
        f"ratings{rough}: {held_out}."
    )
