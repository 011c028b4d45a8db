"""The sections on task success: its rule, its candidates, its coders and its keys."""

from __future__ import annotations

from collections.abc import Iterator

import pandas as pd

from evaluation.coding.agreement import Agreement
from evaluation.curation.masking import Masker
from evaluation.estimates import FEWEST_FOR_AN_ESTIMATE, Estimate, estimate_mean
from evaluation.paradise.comparison import mean_of
from evaluation.paradise.keys import KeyedKappa
from evaluation.paradise.subdialogues import NAMES
from evaluation.report.document import Block, Code, Section, Table
from evaluation.report.findings import LogFindings
from evaluation.report.transcripts import doubtful_successes, sample_transcripts
from evaluation.report.wording import in_brackets, listed, number, with_interval
from evaluation.rules.candidates import starter_rules

MOST_ATTRIBUTES = 30


def success_sections(log: LogFindings) -> Iterator[Section]:
    tasks, study = log.corpus.tasks, log.corpus._added.study
    has_cards = study and study.plan.cards  # Its own section has the success on each.
    if log.candidates:
        yield _candidates(log)
    if (tasks["source"] == "rule").any():
        yield Section("Success, by your rule", list(_rule(log)))
    elif not has_cards and len(own := tasks[tasks["source"].isin(["book", "log"])]):
        counts = own.groupby(["kind", "source", "outcome"]).size().reset_index()
        table = Table(["Task", "Read from the", "Outcome", "Number"], counts.astype(str).to_numpy().tolist())
        met = "A task is met when it is completed, or refused because the restaurant could not do what was asked."
        yield Section("Tasks", [table, met])
    if log.agreement:
        yield Section("Coders", list(_coders(log.agreement, log.masker, used=(tasks["source"] == "coder").any())))
    if log.kappa:
        yield _kappa(log.kappa)
    if len(log.subdialogues):
        yield _subdialogues(log)


def _candidates(log: LogFindings) -> Section:
    rows = [[candidate.section, candidate.line, str(candidate.dialogues)] for candidate in log.candidates]
    unrated = ", or where a rating is" * log.corpus.answers.empty
    return Section(
        "What could stand for success",
        [
            f"The log doesn't say what success is{unrated}. These are candidates, the likeliest first.",
            Table(["Could be", "Line for the rules", "Dialogues"], rows),
            "Put the right ones in a file like this, and pass it as --rules. A closed form may have been given up.",
            Code(starter_rules(log.candidates)),
        ],
    )


def _rule(log: LogFindings) -> Iterator[Block]:
    rules, success = log.corpus._added.rules, log.factors["success"].dropna()
    assert rules is not None
    yield f"A dialogue succeeds when {rules.meaning}."
    yield f"{int(success.sum())} of {len(success)} did: {with_interval(mean_of(success, log.users), '.0%')}."
    if untried := len(log.factors) - len(success):
        reasons = ["did not attempt the task"] * bool(rules.attempted) + ["have no key"] * bool(rules.key)
        yield f"{untried} more {' or '.join(reasons)}, and count as neither."
    if len(doubtful := doubtful_successes(log.masker, success)):
        yield f"In {len(doubtful)} of the successes the bot's last reply reads like an apology. Should they count?"
    yield "Check the rule against these samples. A form that closed has not always succeeded."
    yield from sample_transcripts(log, doubtful)


def _coders(found: Agreement, masker: Masker, *, used: bool) -> Iterator[Block]:
    yield (
        f"{found.dialogues} dialogues were coded, by {listed(found.coders)}. "
        + (
            "Success is the share of coders who saw it."
            if used
            else "Success is still the log's. To take theirs, pass --overrule."
        )
    )
    rows = [
        [
            f"{pair.first} and {pair.second}",
            str(pair.agreement.n),
            in_brackets(pair.agreement, ".0%"),
            _kappa_cell(pair.kappa),
        ]
        for pair in found.pairs
    ]
    caption = "Brackets hold 95% intervals. Cohen's kappa is agreement beyond chance: 0 is none, and 1 is perfect."
    yield Table(["Between", "Dialogues", "Agreement", "Cohen's kappa"], rows, caption)
    if len(found.coders) == 1:
        yield "With one coder, agreement between coders can't be measured. Give a copy of the sheet to a second."
    if found.alpha:
        yield f"Krippendorff's alpha over all the coders is {with_interval(found.alpha)}."
    for ids, verdicts in (
        (found.false_successes, "passes {} that coders fail"),
        (found.false_failures, "fails {} that coders pass"),
    ):
        if ids:
            yield f"The rule {verdicts.format(len(ids))}: {listed(list(masker.ids[ids]), 10)}."


def _kappa_cell(kappa: Estimate) -> str:
    return "undefined: too few, or one verdict only" if kappa.value is None else in_brackets(kappa)


def _kappa(found: KeyedKappa) -> Section:
    def cells(row: pd.Series) -> list[str]:
        if row.n < FEWEST_FOR_AN_ESTIMATE:
            return ["too few", "–", "–"]
        kappa = (
            "undefined: one key only"
            if pd.isna(row.low)
            else in_brackets(Estimate(row.n, row.kappa, row.low, row.high))
        )
        return [number(row.agreement, ".0%"), number(row.chance, ".0%"), kappa]

    rows = [[str(row.Index), str(row.n), *cells(row)] for row in found.attributes.itertuples()]
    caption = "Kappa is the share of right values beyond chance, with its 95% interval. Pooling attributes raises it."
    return Section("Kappa", [Table(["Attribute", "Dialogues", "Right", "By chance", "Kappa"], rows, caption)])


def _subdialogues(log: LogFindings) -> Section:
    table = log.subdialogues.dropna(axis="columns", how="all")
    table = table[table["attribute"].isin(table["attribute"].value_counts().index[:MOST_ATTRIBUTES])]
    measures = [
        column for column in table if column not in NAMES and (column != "performance" or log.groups is not None)
    ]
    keys = {"Attribute": table["attribute"]}
    if log.groups is not None:
        keys["Group"] = table["dialogue_id"].map(log.groups.astype(object))
    users = table["dialogue_id"].map(log.users)
    rows = [
        [*map(str, names if isinstance(names, tuple) else [names]), str(len(part))]
        + [
            in_brackets(mean_of(part[m], users) if m != "kappa" else estimate_mean(part[m], users).within(-99, 1))
            for m in measures
        ]
        for names, part in table.groupby(list(keys.values()) if len(keys) > 1 else table["attribute"])
    ]
    caption = (
        "Averages over the stretch of each dialogue that is about one attribute, with 95% intervals. A message about "
        "several charges each an equal part. Performance compares only within an attribute."
    )
    return Section("Subdialogues", [Table([*keys, "Dialogues", *measures], rows, caption)], page_only=True)
