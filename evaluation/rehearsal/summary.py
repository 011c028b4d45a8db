"""The sentences that open a rehearsal's report. They speak of the study's design, and never of the bot."""

from __future__ import annotations

from collections.abc import Iterator

from evaluation.rehearsal.plan import SUCCESS, Plan
from evaluation.rehearsal.power import POWER, most_participants
from evaluation.rehearsal.rehearsing import Rehearsal, Weight
from evaluation.report.summary import meaning

GARBLING_MOVES = (SUCCESS, "fallbacks", "reprompts", "low_confidence")


def summary(rehearsal: Rehearsal) -> list[str]:
    plan = rehearsal.plan
    unseen = [sentence for weight in rehearsal.weights if weight.stated for sentence in _unseen(weight, plan)]
    return [_design(plan), _recovery(rehearsal), *unseen, _size(rehearsal)]


def formula(plan: Plan) -> str:
    stated = ", ".join(f"{name(factor)} {weight:+g}" for factor, weight in plan.weights.items())
    return f"{stated}, and noise {plan.noise:g}"


def name(factor: str) -> str:
    return "success (kappa)" if factor == SUCCESS else factor


def dialogues_each(plan: Plan) -> str:
    return "one dialogue each" if plan.dialogues == 1 else f"{plan.dialogues} dialogues each"


def _design(plan: Plan) -> str:
    garbled = f" {plan.mishear * 100:g}% of their messages were garbled on purpose, so that some dialogues would fail."
    effects = [
        f"{'rise' if weight > 0 else 'fall'} with {_plainly(factor)} (weight {weight:g})"
        for factor, weight in plan.weights.items()
        if weight
    ]
    return (
        f"This is a dry run of a study. {plan.guests} simulated guests talked to the bot, in {dialogues_each(plan)}."
        f"{garbled * bool(plan.mishear)} A formula made up their ratings, which were set to "
        f"{', '.join(effects)}{', and ' * bool(effects)}vary at random (noise {plan.noise:g})."
    )


def _plainly(factor: str) -> str:
    return meaning("success" if factor == SUCCESS else factor)


def _recovery(rehearsal: Rehearsal) -> str:
    planted = [weight for weight in rehearsal.weights if weight.stated]
    found = sum(weight.is_found for weight in planted)
    sentences = [
        f"From the ratings and the log alone, the analysis found {found} of the {len(planted)} planted weights."
    ]
    if not planted:
        sentences = ["No weight was planted, so the analysis should find none."]
    for weight in planted:
        if weight.need and not weight.is_found:
            often = 1 - (weight.need.power.value or 0)
            sentences.append(f"It missed {_plainly(weight.factor)}, as about {often:.0%} of studies this size would.")
    if false := [_plainly(weight.factor) for weight in rehearsal.weights if weight.is_false_alarm]:
        sentences.append(
            f"It saw a link with {' and with '.join(false)}, where none was planted. By chance, about one factor in "
            "20 shows one."
        )
    return " ".join(sentences)


def _unseen(weight: Weight, plan: Plan) -> Iterator[str]:
    what = _plainly(weight.factor)
    mend = "A real study needs tasks that make it vary." + " Here, raise --mishear." * (weight.factor in GARBLING_MOVES)
    if weight.doubt == "constant":
        yield f"The study could not see the weight of {what}: it was the same in all {plan.size} dialogues. {mend}"
    elif weight.doubt == "redundant":
        yield f"The study could not see the weight of {what}: other factors fix it exactly, and took its weight."
    elif weight.doubt == "rare":
        yield (
            f"The study could not see the weight of {what} reliably: it was the same in {weight.alike} of the "
            f"{plan.size} dialogues, so every figure for it rests on the other {plan.size - weight.alike}. {mend}"
        )


def _size(rehearsal: Rehearsal) -> str:
    plan, seen = rehearsal.plan, [weight for weight in rehearsal.weights if weight.need]
    if not seen:
        return "With no weight to find, the rehearsal can't say how many participants a study needs."
    aim = f"an {POWER:.0%} chance of finding each weight"
    if len(seen) < sum(bool(weight.stated) for weight in rehearsal.weights):
        aim += " that it can see"
    size = f"about {rehearsal.participants}"
    if rehearsal.participants is None:
        size = f"more than {most_participants(plan.dialogues):,}"
    return (
        f"If people rated by this formula and had dialogues like these, a study would need {size} participants, with "
        f"{dialogues_each(plan)}. That gives it {aim}, and of showing that its model predicts."
    )
