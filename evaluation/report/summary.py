"""The sentences that open a report: how satisfied people are, what goes with that, and how sure we are."""

from __future__ import annotations

from evaluation.estimates import Estimate
from evaluation.paradise.factors import MEANINGS
from evaluation.paradise.model import ROWS_A_FACTOR, ParadiseModel
from evaluation.paradise.regression import ALPHA
from evaluation.questionnaires.instruments import INSTRUMENTS, SUS_NORM, sus_grade
from evaluation.report.findings import Findings

FEWEST_FOR_A_GRADE = 10
ORIGIN_SENTENCES = {
    "human": "Origin: human.",
    "simulated": "Origin: simulated. These figures say nothing about real users.",
    "scripted": "Origin: scripted. These figures say nothing about real users.",
    "unstated": "Origin: the data doesn't say whether these are real people's ratings.",
}


def summary(findings: Findings) -> list[str]:
    model = findings.model
    about_model = [_strongest(model), _certainty(model)] if model else [findings.skipped]
    return [sentence for sentence in (_satisfaction(findings), *about_model) if sentence]


def origin_sentence(findings: Findings) -> str:
    empty = findings.dialogues is not None and findings.dialogues.empty
    return "The log holds no dialogue." if empty else ORIGIN_SENTENCES[findings.origin]


def with_interval(estimate: Estimate, form: str = ".2f") -> str:
    if estimate.value is None:
        return f"too few to estimate (n = {estimate.n})"
    return f"{estimate.value:{form}} (95% interval {estimate.low:{form}} to {estimate.high:{form}}, n = {estimate.n})"


def instrument_title(name: str) -> str:
    if name not in INSTRUMENTS:
        return name
    instrument = INSTRUMENTS[name]
    return "{} ({} to {})".format(instrument.title, *instrument.score_range)


def _satisfaction(findings: Findings) -> str:
    if findings.instrument is None:
        return "Nobody has rated a dialogue yet."
    mean = findings.satisfaction[findings.instrument]
    title = instrument_title(findings.instrument)
    if mean.value is None:
        return f"{title} has too few answers for an average (n = {mean.n})."
    sentence = (
        f"The average {'score on ' * (findings.instrument in INSTRUMENTS)}{title} is {with_interval(mean, '.1f')}."
    )
    if findings.instrument == "sus" and mean.n >= FEWEST_FOR_A_GRADE:
        sentence += f" That is grade {sus_grade(mean.value)}; the norm is {SUS_NORM}."
        if findings.adapted_wording:
            sentence += " The items were reworded, so take the grade as a rough guide."
    return sentence


def predicts(model: ParadiseModel) -> bool:
    """Whether the data show that the model beats guessing the average."""
    return bool(len(model.weights)) and model.held_out_interval is not None and model.held_out_interval[0] > 0


def _strongest(model: ParadiseModel) -> str | None:
    if not predicts(model):
        return None
    clear = model.weights[model.weights["p"] <= ALPHA]
    if clear.empty:
        return "No one factor stands out clearly from the others."
    top = clear.loc[clear["weight"].abs().idxmax()]
    return (
        f"Satisfaction goes most with {MEANINGS.get(top['factor'], top['factor'])}: the higher that is, the "
        f"{'higher' if top['weight'] > 0 else 'lower'} the rating "
        f"(weight {top['weight']:.2f}, 95% interval {top['low']:.2f} to {top['high']:.2f})."
    )


def _certainty(model: ParadiseModel) -> str:
    if model.held_out_r2 is None or model.held_out_interval is None:
        return "There are too few ratings to test the model on people that it has not seen. Don't rely on it."
    held_out = with_interval(Estimate(model.n, model.held_out_r2, *model.held_out_interval))
    if model.weights.empty:
        return f"The model predicts nothing: no factor goes clearly with the ratings. Held-out R² is {held_out}."
    if model.held_out_r2 <= 0:
        return (
            "The model predicts nothing: for people that it has not seen, it does no better than guessing the average "
            f"rating. Held-out R² is {held_out}. Don't act on its weights."
        )
    if not predicts(model):
        return (
            "The data can't show that the model predicts anything for people that it has not seen: "
            f"held-out R² is {held_out}. Gather more ratings before you act on its weights."
        )
    sentence = (
        f"For people that it has not seen, the model accounts for {model.held_out_r2:.0%} of the variation in "
        f"ratings: held-out R² is {held_out}."
    )
    return sentence + " So few ratings make that a rough figure." * (model.n < ROWS_A_FACTOR * len(model.weights))
