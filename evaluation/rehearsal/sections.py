"""The sections that only a rehearsal has."""

from __future__ import annotations

from functools import partial

from evaluation.estimates import Estimate
from evaluation.paradise.ratings import instrument_title
from evaluation.rehearsal.plots import power_plot, recovery_plot
from evaluation.rehearsal.power import FEWEST_STUDIES, MOST_STUDIES, POWER, Need, most_participants
from evaluation.rehearsal.raters import CENTRE, LENIENCY, SPREAD
from evaluation.rehearsal.rehearsing import Rehearsal, Weight
from evaluation.rehearsal.summary import dialogues_each, formula, name
from evaluation.report.document import Block, Plot, Section, Table
from evaluation.report.summary import meaning
from evaluation.report.wording import in_brackets, number, with_interval

UNFITTED = {"constant": "never varies", "redundant": "fixed by others"}


def recovery_section(rehearsal: Rehearsal) -> Section:
    fitted, model = [weight for weight in rehearsal.weights if weight.recovered], rehearsal.model
    recovered_r2 = Estimate(model.n, model.r2, *model.r2_interval or ())
    blocks: list[Block] = [
        "A weight says how far a factor moves the rating, and a minus sign that more of it lowers the rating. The "
        "usual factors that were given no weight are fitted too, as they would be in a real study. Success is kappa: "
        "1 where the book ends as the guest wanted, and about 0 where nothing in it is right.",
        recovery_table(rehearsal),
        f"{sum(weight.is_covered for weight in fitted)} of the {len(fitted)} intervals hold the planted weight, as 19 "
        f"in 20 should. The factors were set to account for {rehearsal.planted_r2:.0%} of the variation in ratings, "
        f"and the fit says {with_interval(recovered_r2, '.0%')}. Published studies reach about 40%.",
        Plot(
            "Each recovered weight with its 95% interval, and the weight that was planted.",
            partial(recovery_plot, rehearsal.weights),
        ),
    ]
    return Section("Planted and recovered weights", blocks)


def recovery_table(rehearsal: Rehearsal) -> Table:
    rows = [
        [
            name(weight.factor),
            number(weight.stated),
            number(weight.planted),
            in_brackets(weight.recovered) if weight.recovered else "–",
            _result(weight),
        ]
        for weight in rehearsal.weights
    ]
    caption = (
        f"n = {rehearsal.model.n}. Planted is the stated weight on the scale of the recovered one: standard deviations "
        "of the rating, after noise, rounding and the ends of the scale. A weight is found when its interval leaves "
        "out 0."
    )
    return Table(["Factor", "Stated", "Planted", "Recovered [95% interval]", "Result"], rows, caption)


def _result(weight: Weight) -> str:
    if weight.recovered is None:
        return UNFITTED[weight.doubt or ""]
    if not weight.stated:
        return "false alarm" if weight.is_false_alarm else "borrowed" if weight.is_significant else "rightly none"
    result = "found" if weight.is_found else "wrong sign" if weight.is_significant else "missed"
    return result + ", hardly varies" * (weight.doubt == "rare")


def size_section(rehearsal: Rehearsal) -> Section:
    plan, seen = rehearsal.plan, [(weight.factor, weight.need) for weight in rehearsal.weights if weight.need]
    most = most_participants(plan.dialogues)
    rows = [[f"Find the weight of {meaning(factor)}", *_cells(need, most)] for factor, need in seen]
    rows.append(["Show that the model predicts", *_cells(rehearsal.to_predict, most)])
    rows.append(["Get no warning of too little data", str(rehearsal.floor), "–"])
    caption = (
        f"Participants, with {dialogues_each(plan)}, for an {POWER:.0%} chance (the power) of each aim alone. Each "
        f"size was tried in {FEWEST_STUDIES} to {MOST_STUDIES:,} simulated studies, drawn from these {plan.guests} "
        "guests and rated afresh. Brackets hold 95% intervals for the luck of those draws only."
    )
    assert rehearsal.findings.log
    failed = int((rehearsal.findings.log.factors["success"] < 1).sum())
    curves = {name(factor): need for factor, need in seen} | {"the model predicts": rehearsal.to_predict}
    blocks: list[Block] = [
        Table(["To", "Participants needed", f"Chance with {plan.guests}"], rows, caption),
        "These numbers are only as good as the stated weights: half the weight needs about four times the people. "
        "They count those who finish and give a rating, so recruit more. Factors that rise and fall together are hard "
        "to tell apart, and need more people than their weights suggest.",
        f"Here {failed} of the {plan.size} dialogues failed. Set --mishear so that about as many fail as you "
        "expect of people. The rarer failure is, the smaller the weight that success can have.",
        Plot(f"Power by the size of the study. The dashed line is {POWER:.0%}.", partial(power_plot, curves)),
    ]
    return Section("Participants needed", blocks)


def _cells(need: Need, most: int) -> list[str]:
    size = f"{need.participants} [{need.low}, {need.high or 'more'}]"
    if need.participants is None:
        size = f"more than {most:,}"
    elif need.participants == min(need.curve):
        size = f"{need.participants} or fewer"
    return [size, in_brackets(need.power, ".0%")]


def methods_paragraph(rehearsal: Rehearsal, usual: str) -> str:
    plan = rehearsal.plan
    lenient = f" Of the noise's variance, {LENIENCY:.0%} was common to a guest's dialogues." * (plan.dialogues > 1)
    return (
        "This was a rehearsal with synthetic ratings: no person took part, and its figures are no evidence about the "
        f"bot. {plan.guests} simulated guests had {dialogues_each(plan)} (seed {plan.seed}), with "
        f"{plan.mishear * 100:g}% of their messages garbled. Success was kappa between a guest's goal and the book. "
        f"Each rating was a weighted sum of z-scores plus normal noise ({formula(plan)}), scaled to a mean at "
        f"{CENTRE:.0%} and an SD of {SPREAD:.0%} of the range of {instrument_title(plan.instrument.name)}, and rounded "
        f"to a possible score.{lenient} Power at a two-sided .05 was estimated by resampling guests and drawing new "
        f"ratings. The synthetic ratings were then analysed as follows. {usual}"
    )
