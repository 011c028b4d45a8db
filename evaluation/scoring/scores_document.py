"""The report of `maitre score`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from evaluation.estimates import Estimate
from evaluation.report.document import WIDEST, Block, Document, Section, Table
from evaluation.report.wording import in_brackets, listed, number, p_value, shortened, signed
from evaluation.scoring.evidence import SET
from evaluation.scoring.measured import Measured
from evaluation.scoring.resampling import FEWEST_CLUSTERS
from evaluation.scoring.systems import MOST_COMPARED_IN_PAIRS, SystemDifference, SystemScore
from evaluation.scoring.tables import cautions, columns_of, document_of, signatures_section

LEVEL = 0.05
UNEVEN = 0.1  # a gap between the shares of two systems' rows that were scored
ENOUGH = f"scored replies from {FEWEST_CLUSTERS} different contexts, or users or dialogues where the rows name those"
MOST_ROWS_SHOWN = 20
LOWEST_SHOWN = 5
DIRECTIONS = {1: "", -1: "; lower is better", 0: ""}


def systems_table(systems: Sequence[SystemScore]) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "metric": s.metric,
            "system": s.system,
            "n": s.score.n,
            **columns_of("score", s.score),
            **columns_of("mean", s.mean or s.score, "mean_"),
        }
        for s in systems
    )


def differences_table(differences: Sequence[SystemDifference]) -> pd.DataFrame:
    rows = [
        (
            d.metric,
            d.first,
            d.second,
            d.paired,
            d.difference.n,
            *columns_of("", d.difference).values(),
            d.p,
            d.p_uncorrected,
        )
        for d in differences
    ]
    return pd.DataFrame(
        rows, columns=["metric", "first", "second", "paired", "n", "difference", "low", "high", "p", "p_uncorrected"]
    )


def scores_document(measured: Measured, systems: list[SystemScore], differences: list[SystemDifference]) -> Document:
    tables = {"systems": systems_table(systems), "comparisons": differences_table(differences)}
    summary, notes, scored = (
        list(_summary(measured, systems, differences)),
        cautions(measured),
        _scores(measured, systems),
    )
    sections = [
        Section("Scores", [scored] if any(found.score.value is not None for found in systems) else []),
        Section("Differences between systems", list(_differences(measured, differences))),
        _replies_section(measured),
        Section("Cautions", list(notes)),
        Section("How far to trust each metric", list(_trust(measured))),
        signatures_section(measured, "A paired p comes from as many random swaps between the two." * bool(differences)),
    ]
    return document_of(
        measured,
        "Scores",
        summary,
        sections,
        figures={
            "rows": measured.values(),
            "missing": pd.DataFrame(measured.missing()),
            "systems": tables["systems"],
            "differences": tables["comparisons"],
            "signatures": measured.signatures,
            "system_signatures": {
                n: (s.pooling and s.pooling.signature) or s.signature for n, s in measured.scores.items()
            },
            "evidence": measured.evidence,
            "notes": notes,
        },
        tables=tables,
        paper=scored,
    )


def _summary(measured: Measured, systems: list[SystemScore], differences: list[SystemDifference]) -> Iterator[str]:
    rows, names = len(measured.replies.rows), measured.layout.names
    unit = measured.unit if rows > 1 else {"replies": "reply", "dialogues": "dialogue"}[measured.unit]
    yield f"Scored {rows:,} {unit}" + f" of {len(names)} systems" * (len(names) > 1) + f" in {measured.replies.name}."
    if not any(found.score.n for found in systems):
        yield "No metric could score any of them. The cautions say why."
    elif all(found.score.value is None for found in systems):
        yield f"A score for them all, with an interval, takes {ENOUGH}."
    yield from _uneven(measured, systems)
    leads: dict[str, list[str]] = {}
    for metric in measured.metrics:
        own = [found for found in differences if found.metric == metric.name]
        if own and metric.better and (best := _clear_best(own, metric.better)):
            leads.setdefault(best, []).append(metric.name)
    for best, metrics in leads.items():
        yield f"{best} is clearly ahead{' of all the others' * (len(names) > 2)} by {listed(metrics, 8)}."
    if len(leads) > 1:
        yield "The metrics disagree, so read some replies before you choose."
    if differences and all(found.p >= LEVEL for found in differences):
        yield "No metric shows a clear difference between the systems."


def _uneven(measured: Measured, systems: list[SystemScore]) -> Iterator[str]:
    """A system whose worst replies can't be scored looks better for it."""
    sizes = dict(zip(measured.layout.names, np.bincount(measured.layout.systems), strict=True))
    patchy: dict[str, list[str]] = {}
    for metric in measured.metrics:
        shares = {found.system: found.score.n / sizes[found.system] for found in systems if found.metric == metric.name}
        if max(shares.values()) - min(shares.values()) > UNEVEN:
            patchy.setdefault(min(shares, key=shares.__getitem__), []).append(metric.name)
    for system, metrics in patchy.items():
        yield f"{listed(metrics)} could score fewer of the replies of {system}, so those scores don't compare fairly."


def _clear_best(differences: list[SystemDifference], better: int) -> str | None:
    """The system that was compared with all the others, and won each time."""
    names = {name for found in differences for name in (found.first, found.second)}
    winners = [d.first if better * (d.difference.value or 0) > 0 else d.second for d in differences if d.p < LEVEL]
    return next((name for name in names if winners.count(name) == len(names) - 1), None)


def _form(*estimates: Estimate) -> str:
    largest = max((abs(estimate.value or 0) for estimate in estimates), default=0)
    return ".3g" if largest >= 1e6 else ".1f" if largest >= 10 else ".2f" if largest > 1 else ".3f"


def _scores(measured: Measured, systems: list[SystemScore]) -> Table:
    names, rows = measured.layout.names, []
    for metric in measured.metrics:
        own = [found for found in systems if found.metric == metric.name]
        form, counts = _form(*(found.score for found in own)), {found.score.n for found in own}
        if counts != {0}:
            cells = [
                in_brackets(f.score, form)
                + f", n = {f.score.n}" * ((len(counts) > 1 or len(names) > WIDEST) and f.score.n > 0)
                for f in own
            ]
            rows.append([metric.name, str(counts.pop()) if len(counts) == 1 else "varies", *cells])
    pooled = [name for name, scores in measured.scores.items() if scores.pooling]
    caption = "Brackets hold 95% intervals." + (
        f" For {listed(pooled)}, a score pools the counts of all the replies, and is not their mean." * bool(pooled)
    )
    if len(names) > WIDEST:
        return Table(["system", *names], [[name, *cells] for name, _, *cells in rows], caption).fitted_to(len(names))
    return Table(["metric", "n", *(names if len(names) > 1 else ["score"])], rows, caption)


def _differences(measured: Measured, differences: list[SystemDifference]) -> Iterator[Block]:
    if len(measured.layout.names) > 1 and not differences:
        yield f"Testing two systems takes, of each, {ENOUGH}."
    clear = [found for found in differences if found.p < LEVEL]
    shown = differences if len(differences) <= MOST_ROWS_SHOWN else sorted(clear, key=lambda d: d.p)[:MOST_ROWS_SHOWN]
    rows = [
        [
            d.metric,
            f"{d.first} − {d.second}",
            signed(d.difference, _form(d.difference)),
            f"{d.difference.n}" + " unpaired" * (not d.paired),
            p_value(d.p, bare=True),
        ]
        for d in differences
        if d in shown
    ]
    caption = (
        "n counts the contexts that both answered, or if unpaired all their rows. p is how often luck alone would give "
        "such a gap, raised for the number of pairs (Holm's correction). Below .05, a difference is called clear."
    )
    if rows:
        yield Table(["metric", "systems", "difference", "n", "p"], rows, caption)
    if len(shown) < len(differences):
        yield f"{len(clear)} of the {len(differences)} differences have p < {LEVEL}. All are in report-comparisons.csv."
    if differences and len(measured.layout.names) > MOST_COMPARED_IN_PAIRS:
        yield f"With more than {MOST_COMPARED_IN_PAIRS} systems, each is compared with the first alone."


def _replies_section(measured: Measured) -> Section:
    """A few rows are all shown. Of many, the worst by the first metric that has a worse end."""
    values, rows = measured.values().dropna(axis="columns", how="all"), measured.replies.rows
    title, places = f"The {measured.unit}", list(values.index)
    if len(rows) > MOST_ROWS_SHOWN:
        first = next((metric for metric in measured.metrics if metric.better and metric.name in values), None)
        places = list((values[first.name] * first.better).nsmallest(LOWEST_SHOWN).index) if first else []
        title, values = f"The worst {measured.unit} by {first and first.name}", values[[first.name] if first else []]
    lines = []
    for place in places:
        text = " ".join(measured.replies.shown(place).split())
        cells = (
            number(value, _form(Estimate(1, values[name].abs().max()))) for name, value in values.loc[place].items()
        )
        row = rows[place]
        name = (row.id or str(place + 1))[:40] + f", by {row.system}" * bool(row.system)
        lines.append([name, shortened(text, 120), *cells])
    header = ["row", "reply" if measured.unit == "replies" else "last reply", *values.columns]
    return Section(
        title, [Table(header, lines, "Every row is in report-replies.csv.")] if lines and len(values.columns) else []
    )


def _trust(measured: Measured) -> Iterator[Block]:
    rows = []
    for metric in measured.metrics:
        found = measured.evidence[metric.name]
        checked = (
            [f"{in_brackets(found.spearman)}, n = {found.spearman.n}", found.verdict] if found else ["–", "not checked"]
        )
        rows.append([metric.name, metric.about + DIRECTIONS[metric.better], *checked])
    yield Table(
        ["metric", "what it is", "agreement with people", "verdict"],
        rows,
        f"Agreement is Spearman's correlation, where 1 is perfect and 0 is chance. It was measured on {SET}. "
        "The verdict sets it beside simply counting a reply's words.",
    )
    yield "That was open chat, and your bot may differ. Rate some replies, and check with maitre validate."
