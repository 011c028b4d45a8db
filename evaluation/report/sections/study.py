"""The sections on a study: how far it has got, whether it can be trusted, and its arms side by side."""

from __future__ import annotations

import datetime
from collections.abc import Iterator
from dataclasses import replace

from evaluation.paradise.comparison import CRASH_RATE, PERFORMANCE, RATING, is_outcome
from evaluation.paradise.factors import MEANINGS
from evaluation.paradise.ratings import instrument_title
from evaluation.report.document import Block, Section, Table
from evaluation.report.sections.comparison import means_table, outcome_plots, tests_table
from evaluation.report.wording import in_brackets, p_value
from evaluation.study.findings import StudyFindings
from evaluation.study.verdict import Check

DESIGNS = {
    "between": "Each participant was assigned to one arm, at random.",
    "within": "Each participant meets every arm, in a counterbalanced order drawn at random. The tests are paired.",
}
SOURCES = {
    "book": "Success is read from each chat's own book, so one that is still under way has not succeeded yet.",
    "self-report": "Success is what participants reported, in every arm, and is missing where they didn't.",
    "coder": "Success is the coders' verdict, and is missing where they gave none. Kappa is still by the cards.",
    "rule": "Success is by your rule.",
    "log": "Where a chat had no booking task, success is the share of its questions that got an answer.",
}
GLOSSES = {
    "success": "the share of chats that met their task",
    "kappa": "the share of the card's values that were right, beyond chance",
    "duration": "the chat's length in seconds",
    "mean_delay": "the wait for each reply, in seconds",
    PERFORMANCE: "the PARADISE model's score",
    CRASH_RATE: "chats with a reply too late or missing, or that ended in a loop",
}


def study_sections(study: StudyFindings) -> Iterator[Section]:
    yield Section("The study's progress", list(_progress(study)))
    if any(study.comparison.sizes.values()):
        yield Section("The arms side by side", list(_arms(study)))


def further_differences(study: StudyFindings) -> Iterator[Section]:
    others = {m: found for m, found in study.comparison.differences.items() if not is_outcome(m)}
    if any(others.values()):
        yield Section("Other differences", [tests_table(study.comparison, others, tested=False)], page_only=True)


def _progress(study: StudyFindings) -> Iterator[Block]:
    plan, result = study.plan, study.result
    yield f"{DESIGNS[plan.design]} {plan.participants} are planned, and {study.counted} count so far."
    rows = [
        [
            arm.name,
            str(arm),
            *map(str, study.progress.loc[arm.name]),
            in_brackets(study.response_rates[arm.name], ".0%"),
        ]
        for arm in plan.arms
    ]
    yield Table(
        ["Arm", "What it is", "Assigned", "Chatted", "Finished", "Counted", "Response rate"],
        rows,
        f"People. They count once they have finished and have a value for {study.outcome}. The response rate is those "
        "counted among those assigned, with its 95% interval, so it is low while some are still at work.",
    )
    to = "to meet each arm first" if plan.design == "within" else "to the arms"
    counts = " and ".join(map(str, result.sample_ratio.counts.values()))
    ratio = _check(result.sample_ratio, "Chance can explain that split")
    yield f"Sample-ratio check: {counts} were assigned {to}. {ratio}"
    if result.loss.p is not None:
        yield f"Drop-out check. {_check(result.loss, 'Chance can explain the gap between the response rates')}"
    if study.erased:
        yield f"Erased since they joined: {study.erased}. They are still among the assigned, as people who left."
    for change in study.record.amendments:
        day = datetime.datetime.fromtimestamp(change["at"], datetime.timezone.utc).date()
        yield (
            f"On {day}, when {change['joined']} had joined, the planned sample was changed from {change['from']} to "
            f"{change['to']}. If the results prompted that, a false winner is likelier than 5%."
        )


def _check(check: Check, passed: str) -> str:
    if check.p is None:
        return "There is nothing to check yet."
    figures = f"(χ² {check.chi_square:.2f}, {p_value(check.p)})"
    if check.fails:
        return f"FAILED: chance can't explain the difference {figures}, so the comparison is not valid."
    return f"{passed} {figures}."


def _arms(study: StudyFindings) -> Iterator[Block]:
    comparison, result = study.comparison, study.result
    if result.differences:
        measure = "success" if study.plan.outcome == "success" else RATING
        yield f"The planned test: {study.outcome}, in the first {study.plan.participants} participants to finish."
        table = tests_table(comparison, {measure: result.differences})
        yield replace(table, header=table.header[1:], rows=[row[1:] for row in table.rows])
        yield "The rest takes in every chat so far. It describes the arms, and names no winner."
    else:
        yield "These figures describe the arms so far, and name no winner."
    yield _in_words(means_table(comparison), study.instrument)
    yield _sources(study)
    outcomes = {m: found for m, found in comparison.differences.items() if is_outcome(m) and m != PERFORMANCE}
    if any(outcomes.values()):
        yield tests_table(comparison, outcomes, tested=False)
    else:
        yield "A difference needs three people in each arm, and answers that vary."
    yield from outcome_plots(comparison)
    if any(card.value is not None for card in study.cards.values()):
        rows = [[name, str(card.n), in_brackets(card, ".0%")] for name, card in study.cards.items()]
        yield Table(["Task card", "Chats", "Success"], rows, "Over all arms, with 95% intervals.")


def _in_words(means: Table, instrument: str) -> Table:
    """A reader of the dashboard has not met the measures' names."""
    words = {**MEANINGS, **GLOSSES, RATING: f"the score on {instrument_title(instrument)}"}
    rows = [[f"{name}: {words[name]}" if name in words else name, *cells] for name, *cells in means.rows]
    return replace(means, rows=rows)


def _sources(study: StudyFindings) -> str:
    return " ".join(SOURCES[source] for source in study.sources if source in SOURCES) or "No chat has a success yet."
