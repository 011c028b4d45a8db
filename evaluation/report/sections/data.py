"""The sections on the data: what was logged, joined, rated and analysed."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace

import pandas as pd

from evaluation.curation.joining import Joining
from evaluation.curation.masking import Masker
from evaluation.estimates import Estimate, estimate_rate
from evaluation.paradise.ratings import instrument_title, scores
from evaluation.paradise.regression import ALPHA
from evaluation.report.document import Block, Section, Table
from evaluation.report.findings import Findings, LogFindings, is_of_the_survey
from evaluation.report.standard import PARAMETERS, Parameter
from evaluation.report.summary import meaning
from evaluation.report.unjoined import unjoined_table
from evaluation.report.wording import digits_for, in_brackets, p_value

MOST_LISTED = 20
MOST_DIALOGUES = 500
MOST_IN_THE_TERMINAL = 10
STANDARD_CAPTION = "Fraser's (1997) parameters, with 95% intervals in brackets. ≈ marks an approximation."


def steps_section(findings: Findings) -> Section:
    rows = [[str(s.count), s.what, f"{s.left_out}: {s.reason}" if s.left_out else ""] for s in findings.steps]
    blocks: list[Block] = [Table(["Number", "Of", "Left out"], rows)]
    if log := findings.log:
        reading, counts = log.corpus._reading, log.corpus.counts()
        messages = "Messages: {user_messages} from users, {bot_messages} from the bot. Senders: {senders}.".format(
            **counts
        )
        blocks = [f"Read as {reading.kind}. {reading.rule}", *blocks, messages, *_testers(log)]
    return Section("From logged to analysed", blocks)


def _testers(log: LogFindings) -> Iterator[Block]:
    if log.testers.empty:
        return
    yield (
        f"Senders that may be tests: {len(log.testers)}, with {log.testers['dialogues'].sum()} of the dialogues. "
        "They are still counted, since real users can show these signs too, as when all are given one task. Check "
        "whether any are your own trials, and leave out only those, with --exclude-sender."
    )
    rows = [
        [reason, str(len(part)), ", ".join(log.masker.label(str(sender)) for sender in part["sender_id"].head(3))]
        for reason, part in log.testers.groupby("reason", sort=False)
    ]
    yield Table(["Flagged because", "Senders", "Such as"], rows)


def ratings_section(findings: Findings, log: LogFindings) -> Section:
    rows = [
        [
            instrument_title(name),
            in_brackets(mean, digits_for(mean)),
            str(mean.n),
            in_brackets(estimate_rate(scores(log.corpus, name).notna(), log.users), ".0%"),
        ]
        for name, mean in findings.satisfaction.items()
    ]
    blocks: list[Block] = [Table(["Instrument", "Mean [95% interval]", "Ratings", "Dialogues rated"], rows)]
    blocks += _which_mean(findings, log)
    if log.non_response:
        blocks.append("Those who answer may not be like those who don't. No missing rating was filled in.")
        for measure, differences in log.non_response.differences.items():
            rated, unrated = (in_brackets(mean) for mean in log.non_response.means[measure].values())
            blocks += [
                f"Rated and unrated dialogues differ in {meaning(measure)}: {rated} against {unrated}, {p_value(d.p)}."
                for d in differences
                if d.p <= ALPHA
            ]
    if joining := log.corpus._added.joining:
        blocks += _joining(joining, log.masker)
    return Section("Ratings", blocks)


def _which_mean(findings: Findings, log: LogFindings) -> Iterator[str]:
    if findings.instrument is None:
        return
    n, joining, others = findings.satisfaction[findings.instrument].n, log.corpus._added.joining, []
    if joining and is_of_the_survey(log, findings.instrument) and len(joining.survey.forms) != n:
        others.append(f"`maitre survey` averages all {len(joining.survey.forms)} forms, even those left out here.")
    if findings.predicted and findings.predicted.basis == "prediction-powered":
        others.append("The average over all traffic is partly predicted, so give it only as an extra, and say so.")
    if others:
        yield " ".join([f"In a paper, give this mean, of the {n} ratings of the analysed dialogues.", *others])


def _joining(joining: Joining, masker: Masker) -> Iterator[Block]:
    yield from map(masker.note, joining.survey.notes)
    yield (
        f"{joining.joined} of the {len(joining.survey.forms)} forms in {joining.survey.source} were joined, by the "
        f'{joining.key} id in "{joining.column}".'
    )
    if joining.shared:
        yield (
            f"{joining.shared} of them each cover several dialogues. Such a form counts once, against the average of "
            "its dialogues. To rate the last alone, pass --survey-covers last."
        )
    rows = [
        [str(row.row), row.id, row.reason] for row in unjoined_table(joining, masker).head(MOST_LISTED).itertuples()
    ]
    more = f"The first {MOST_LISTED} of {len(joining.left_out)}. report-unjoined.csv has them all."
    yield Table(["Form left out, row", "Id", "Because"], rows, more * (len(joining.left_out) > MOST_LISTED))


def standard_section(log: LogFindings) -> Section:
    table = standard_table(log)
    notes = list(_standard_notes(log, ("measured", "approximated", "missing")))
    return Section("Standard report", [replace(table, caption=STANDARD_CAPTION), *notes])


def standard_table(log: LogFindings) -> Table:
    rows = [
        [f"{found.number}. {PARAMETERS[name][0]}", _value(found, PARAMETERS[name][1]), found.basis]
        for name, found in log.standard.items()
    ]
    return Table(
        ["Parameter", "Value", "Basis"], rows, " ".join([STANDARD_CAPTION, *_standard_notes(log, ["approximated"])])
    )


def _standard_notes(log: LogFindings, bases: Collection[str]) -> Iterator[str]:
    numbers: dict[str, list[str]] = {}
    for found in log.standard.values():
        if found.note and found.basis in bases:
            numbers.setdefault(found.note, []).append(str(found.number))
    yield from (f"({', '.join(of)}) {note}" for note, of in numbers.items())


def _value(found: Parameter, form: str) -> str:
    mark = "≈ " * (found.basis == "approximated" and found.value is not None)
    if found.n is None or isinstance(found.value, str):
        return "–" if found.value is None else f"{mark}{found.value}"
    return f"{mark}{in_brackets(Estimate(found.n, found.value, found.low, found.high), form)}, n = {found.n}"


def dialogues_section(dialogues: pd.DataFrame) -> Section:
    dialogues = dialogues.drop(columns=["person", "outside"], errors="ignore")
    rows = [list(map(_cell, row)) for row in dialogues.tail(MOST_DIALOGUES).itertuples(index=False)]
    cut = f"The last {MOST_DIALOGUES} of {len(dialogues)}. report-dialogues.csv has them all." * (
        len(dialogues) > len(rows)
    )
    header = [str(column).replace("_", " ") for column in dialogues]
    return Section("Dialogues", [Table(header, rows, cut)], page_only=len(rows) > MOST_IN_THE_TERMINAL)


def _cell(value: object) -> str:
    if pd.isna(value):
        return "–"
    return f"{round(value, 2):g}" if isinstance(value, float) else str(value)
