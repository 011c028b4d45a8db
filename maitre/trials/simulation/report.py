"""A run of simulated guests as a document."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from evaluation.estimates import estimate_rate
from evaluation.report.document import Block, Document, Plot, Section, Table, Transcript
from evaluation.report.plots import INK, RISING, new_figure
from evaluation.report.wording import ORIGIN_SENTENCES, in_brackets, number, p_value, with_interval
from maitre.trials.simulation.goals import Table as Booking
from maitre.trials.simulation.manners import MANNERS
from maitre.trials.simulation.measures import COSTS, Measures, cause_of_failure, measure
from maitre.trials.simulation.playing import Chat
from maitre.trials.simulation.regression import Comparison, fewest_goals_that_tell
from maitre.trials.simulation.running import TRIALS
from maitre.trials.simulation.saved import Run, run_fields

EVERYONE = "all"
MOST_CAUSES = 15
TITLES = {
    "success": "Served",
    "user_turns": "Messages",
    "misunderstandings": "Not understood",
    "wrong_read_backs": "Wrong read-backs",
    "needless_questions": "Needless questions",
    "unanswered_questions": "Unanswered questions",
}


def simulation_document(
    restaurant: str,
    run: Run,
    chats: Sequence[Chat],
    comparison: Comparison | None,
    cautions: Sequence[str],
    acts: tuple[Section, dict[str, Any]] | None,
) -> Document:
    groups = {manner: [chat for chat in chats if chat.goal.manner == manner] for manner in MANNERS}
    measures = {name: measure(group) for name, group in {**groups, EVERYONE: list(chats)}.items() if group}
    whole, failures, setbacks = measures[EVERYONE], _failures(chats), _setbacks(chats)
    sections = [
        *([_baseline_section(comparison, whole.goals)] if comparison else []),
        _success_section(measures),
        _costs_section(measures),
        _causes_section("Failures by cause", failures, "No guest failed."),
        _causes_section("Setbacks by cause, whether or not the guest failed", setbacks, "No guest met one."),
        *([acts[0]] if acts else []),
        Section("Transcripts", list(_examples(failures, setbacks, groups)), page_only=True),
    ]
    figures = {
        "origin": "simulated",
        "dialogues": whole.dialogues,
        "success_rate": float(run.guests["success"].mean()),
        **whole.faults,
        "pass_k": {k: estimate.value for k, estimate in whole.pass_k.items()},
        "overall": whole,
        "manners": {name: found for name, found in measures.items() if name != EVERYONE},
        "failures": {cause: len(group) for cause, group in failures.items()},
        "setbacks": {cause: len(group) for cause, group in setbacks.items()},
        "baseline": comparison,
        "acts": acts[1] if acts else None,
        "cautions": list(cautions),
        "run": run_fields(run),
    }
    return Document(
        title=f"Simulated guests: {restaurant}",
        origin=ORIGIN_SENTENCES["simulated"],
        summary=[*_summary(whole, run, comparison), *cautions],
        sections=sections,
        figures=figures,
        sheets={"guests": run.guests.assign(origin="simulated"), "messages": _messages(chats)},
    )


def _summary(whole: Measures, run: Run, comparison: Comparison | None) -> list[str]:
    guests, faults = run.guests, whole.faults
    served = f"{guests['success'].sum()} of {whole.dialogues} guests left with the book as they wanted it"
    sentences = [
        f"{served}: {with_interval(whole.success, '.1%')}." if whole.success.value is not None else f"{served}."
    ]
    if (always := whole.pass_k[str(TRIALS)]).value is None:
        sentences.append("There are too few goals for pass^k or for intervals. Send more --guests.")
    else:
        sentences.append(f"Goals met in all {TRIALS} wordings (pass^{TRIALS}): {with_interval(always, '.1%')}.")
    risk = estimate_rate(guests["wrong_writes"] > 0, guests["goal"])
    bound = f" (the rate could be up to {risk.high:.1%} of guests)" if risk.high is not None else ""
    sentences.append(
        f"Wrong writes: {faults['wrong_writes']}{bound}. Wrong answers: {faults['wrong_answers']}. "
        f"Crashes: {faults['crashes']}. The seed is {run.seed}."
    )
    if comparison:
        verdict = (
            "This run is worse than the baseline." if comparison.regressions else "No regression from the baseline."
        )
        return [verdict, *comparison.regressions, *sentences]
    return sentences


def _success_section(measures: dict[str, Measures]) -> Section:
    rows = [
        [
            name,
            f"{found.dialogues} ({found.goals})",
            in_brackets(found.kappa),
            *(in_brackets(found.pass_k[str(k)]) for k in (1, 2, TRIALS)),
        ]
        for name, found in measures.items()
    ]
    caption = (
        "Kappa is the agreement of book and goal, beyond chance: 1 is every value right. pass^k is the chance that k "
        "guests with one goal, each in their own words, are all served. Brackets hold 95% intervals over goals."
    )
    header = ["Manner", "Guests (goals)", "Kappa", "pass^1", "pass^2", f"pass^{TRIALS}"]
    plot = Plot(f"Simulated guests: pass^1 and pass^{TRIALS} by manner, with 95% intervals.", lambda: _plot(measures))
    return Section("Success", [Table(header, rows, caption), *[plot] * (measures[EVERYONE].success.value is not None)])


def _plot(measures: dict[str, Measures]) -> Figure:
    figure, axes = new_figure()
    for k, colour, lift in ((1, INK, -0.14), (TRIALS, RISING, 0.14)):
        axes.plot([], [], "o", color=colour, label=f"pass^{k}")
        for row, found in enumerate(measures.values()):
            if (estimate := found.pass_k[str(k)]).value is not None:
                axes.plot([estimate.low, estimate.high], [row + lift] * 2, color=colour)
                axes.plot(estimate.value, row + lift, "o", color=colour)
    axes.set_yticks(range(len(measures)), list(measures))
    axes.invert_yaxis()
    axes.legend(frameon=False, ncol=2, loc="lower center", bbox_to_anchor=(0.5, 1))
    return figure


def _costs_section(measures: dict[str, Measures]) -> Section:
    rows = [
        [name, *(in_brackets(mean) if mean.high != 0 else "0" for mean in found.costs.values())]
        for name, found in measures.items()
    ]
    caption = (
        "Means for each guest, with 95% intervals; a bare 0 never came up. These guests check every read-back. "
        "A wrong one would have been a wrong booking for someone who didn't."
    )
    return Section("Costs", [Table(["Manner", *(TITLES[cost] for cost in COSTS)], rows, caption)])


def _baseline_section(comparison: Comparison, goals: int) -> Section:
    rows = [
        [
            TITLES[change.measure],
            number(change.before),
            number(change.after),
            in_brackets(change.difference, "+.2f") if change.worse or change.better else "none",
            str(change.worse),
            str(change.better),
            p_value(change.p, bare=True),
        ]
        for change in comparison.changes
    ]
    caption = (
        f"Means for each guest, on the same {goals} goals. p is a one-sided sign test with Holm's correction, "
        f"so at least {fewest_goals_that_tell()} goals must get worse. A new wrong write, wrong answer or crash is a "
        "regression at once, as is a goal that was always met and now never is."
    )
    header = ["Measure", "Baseline", "Now", "Difference", "Goals worse", "Goals better", "p"]
    return Section("Against the baseline", [Table(header, rows, caption)])


def _failures(chats: Sequence[Chat]) -> dict[str, list[Chat]]:
    return _grouped([(cause_of_failure(chat), chat) for chat in chats if not chat.success])


def _setbacks(chats: Sequence[Chat]) -> dict[str, list[Chat]]:
    return _grouped([(cause, chat) for chat in chats for cause in dict.fromkeys(s.cause for s in chat.setbacks)])


def _grouped(causes: list[tuple[str, Chat]]) -> dict[str, list[Chat]]:
    groups = defaultdict(list)
    for cause, chat in causes:
        groups[cause].append(chat)
    return dict(sorted(groups.items(), key=lambda group: (-len(group[1]), group[0])))


def _causes_section(title: str, groups: dict[str, list[Chat]], otherwise: str) -> Section:
    rows = [
        [cause, str(len(chats)), Counter(chat.goal.manner for chat in chats).most_common(1)[0][0], chats[0].sender]
        for cause, chats in list(groups.items())[:MOST_CAUSES]
    ]
    caption = f"The commonest {MOST_CAUSES} of {len(groups)} causes." if len(groups) > MOST_CAUSES else ""
    return Section(title, [Table(["The bot", "Guests", "Mostly", "Example"], rows, caption) if rows else otherwise])


def _examples(*groupings: dict[str, list[Chat]]) -> list[Block]:
    firsts = {
        chats[0].sender: chats[0] for groups in groupings for chats in list(groups.values())[:MOST_CAUSES] if chats
    }
    return [
        "One for each cause above, and for each manner. report-messages.csv has them all.",
        *map(_transcript, firsts.values()),
    ]


def _transcript(chat: Chat) -> Transcript:
    lines = []
    for line in chat.lines:
        remark = "; ".join(setback.cause for setback in line.setbacks)
        lines += [("user", line.text, ""), ("bot", "\n".join(line.replies) or "(no reply)", remark)]
    outcome = "served" if chat.success else "failed"
    return Transcript(f"{chat.sender}, {chat.goal.manner}, {outcome}. Goal: {_described(chat.goal.wanted)}", lines)


def _described(table: Booking | None) -> str:
    if table is None:
        return "no booking"
    return f"{table.party_size} on {table.date:%a %d %b} at {table.time:%H:%M}, {table.name}, {table.phone}"


def _messages(chats: Sequence[Chat]) -> pd.DataFrame:
    rows = [
        (
            chat.sender,
            line.asked,
            " ".join(line.acts),
            line.text,
            "\n".join(line.replies),
            "; ".join(s.cause for s in line.setbacks),
        )
        for chat in chats
        for line in chat.lines
    ]
    return pd.DataFrame(rows, columns=["guest", "asked", "acts", "message", "reply", "setbacks"]).assign(
        origin="simulated"
    )
