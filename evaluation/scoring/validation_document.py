"""The report of `maitre validate`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pandas as pd

from evaluation.report.document import Block, Document, Plot, Section, Table
from evaluation.report.wording import in_brackets, listed, number, signed, with_interval
from evaluation.scoring.agreement import (
    BEATS_LENGTH,
    BY_REPLY,
    BY_SYSTEM,
    FEWEST_CONTEXTS,
    FEWEST_SYSTEMS,
    LIKE_CHANCE,
    MEAN,
    Agreement,
)
from evaluation.scoring.measured import Measured
from evaluation.scoring.tables import cautions, columns_of, document_of, signatures_section

if TYPE_CHECKING:
    from matplotlib.figure import Figure

FITTED_BLEND = "fitted blend"
COLUMNS = [
    "metric", "rating", "n", "contexts", "spearman", "low", "high", "pearson", "pearson_low", "pearson_high",
    "length", "length_low", "length_high", "over_length", "over_length_low", "over_length_high", "chance", "verdict",
]  # fmt: skip
FITTED = (
    "The blend is fitted to these ratings. Each reply is scored by a fit that never saw its context, but the same "
    "systems and raters are in every fit, so expect less of it on other data."
)


def agreements_table(agreements: Sequence[Agreement], level: str) -> pd.DataFrame:
    rows = [
        {
            **vars(found),
            "n": found.spearman.n,
            **columns_of("spearman", found.spearman),
            **{
                k: v
                for name in ("pearson", "length", "over_length")
                for k, v in columns_of(name, getattr(found, name), f"{name}_").items()
            },
        }
        for found in agreements
        if found.level == level
    ]
    return pd.DataFrame(rows, columns=COLUMNS).astype({"chance": float})


def validation_document(measured: Measured, agreements: list[Agreement], notes: Sequence[str]) -> Document:
    ratings = list(dict.fromkeys(found.rating for found in agreements))
    by_reply, by_system = (
        [a for a in agreements if a.level == level and a.rating == ratings[-1]] for level in (BY_REPLY, BY_SYSTEM)
    )
    of_what = f"the mean over {listed(ratings[:-1], 8)}" if len(ratings) > 1 else f"with {ratings[0]}"
    is_blended = any(found.metric == FITTED_BLEND for found in agreements)
    summary, notes = list(_summary(measured, by_reply, of_what)), cautions(measured, [*notes, *[FITTED] * is_blended])
    tables = {"turns": agreements_table(agreements, BY_REPLY), "systems": agreements_table(agreements, BY_SYSTEM)}
    main = _table(by_reply, of_what)
    known = [found for found in by_reply if found.spearman.value is not None]
    plot = Plot("Each metric's correlation with people, and its 95% interval. Shaded: chance.", partial(_drawn, known))
    sections = [
        Section(f"Agreement on single {measured.unit}", [main, plot] if known else []),
        Section("By rating", [_by_rating(agreements, ratings[:-1])] if len(ratings) > 1 else []),
        Section("Agreement on the order of systems", list(_systems(by_system, of_what))),
        Section("Cautions", list(notes)),
        signatures_section(measured),
    ]
    return document_of(
        measured,
        "Metrics against people",
        summary,
        sections,
        figures={
            **tables,
            "signatures": measured.signatures,
            "notes": notes,
        },
        tables=tables,
        paper=main,
    )


def _summary(measured: Measured, agreements: list[Agreement], of_what: str) -> Iterator[str]:
    known = [found for found in agreements if found.spearman.value is not None]
    if not known:
        yield (
            f"No correlation can be given. One takes rated and scored {measured.unit} in {FEWEST_CONTEXTS} different "
            "contexts, or users or dialogues where the rows name those, with ratings and scores that vary."
        )
        return
    rivals = [found for found in known if found.metric != "length"]
    if telling := [found for found in rivals if found.verdict != LIKE_CHANCE and (found.over_length.value or 0) > 0]:
        best = max(telling, key=lambda found: found.over_length.value or 0)
        name = f"The {FITTED_BLEND}, on contexts held out," if best.metric == FITTED_BLEND else best.metric
        yield (
            f"{name} agrees best with people: Spearman's correlation, {of_what}, is {with_interval(best.spearman)}. "
            f"Counting the words of the same {measured.unit} gets {number(best.length.value)}."
        )
    if winners := [found.metric for found in rivals if found.verdict == BEATS_LENGTH]:
        yield f"Clearly better than both chance and length: {listed(winners, 10)}."
    else:
        yield "No metric is clearly better than both chance and counting a reply's words."


def _table(agreements: list[Agreement], of_what: str) -> Table:
    rows = [
        [
            found.metric,
            str(found.spearman.n),
            in_brackets(found.spearman) if found.spearman.value is not None else "–",
            number(found.length.value),
            signed(found.over_length, ".2f") if found.metric != "length" and found.spearman.value is not None else "–",
            f"±{found.chance:.2f}" if found.chance is not None else "–",
            found.verdict,
        ]
        for found in agreements
    ]
    return Table(
        ["metric", "n", "correlation", "length", "lead over length", "chance", "verdict"],
        rows,
        f"Spearman's correlation, {of_what}: 1 is perfect, and 0 is none. Length is that of the same rows' word "
        "counts. Random scores stay within chance 95 times in 100. “Like” means not clearly different, and “backwards” "
        "that people prefer what the metric calls worse. Brackets hold 95% intervals, each on its own, so among many "
        "metrics one may lead by luck.",
    )


def _by_rating(agreements: list[Agreement], ratings: list[str]) -> Table:
    cells: dict[str, list[str]] = {}
    for found in agreements:
        if found.level == BY_REPLY and found.rating != MEAN:
            cells.setdefault(found.metric, []).append(
                in_brackets(found.spearman) if found.spearman.value is not None else "–"
            )
    caption = "Each one's n, baselines and Pearson's correlation are in report-turns.csv."
    return Table(["metric", *ratings], [[name, *row] for name, row in cells.items()], caption)


def _systems(agreements: list[Agreement], of_what: str) -> Iterator[Block]:
    if any(found.spearman.value is not None for found in agreements):
        yield _table(agreements, of_what)
        yield "Here n counts systems. The intervals hold for these systems on other contexts, not for other systems."
    elif agreements:
        yield f"This takes {FEWEST_SYSTEMS} systems, each with rated replies to {FEWEST_CONTEXTS} different contexts."


def _drawn(agreements: list[Agreement]) -> Figure:
    from evaluation.report.plots import INK, RISING, new_figure, tick_label

    figure, axes = new_figure(6.4, 0.9 + 0.28 * len(agreements))
    for height, found in enumerate(reversed(agreements)):
        colour = RISING if found.verdict == BEATS_LENGTH else INK
        axes.barh(height, 2 * (found.chance or 0), 1, left=-(found.chance or 0), color="#e8e8e8", zorder=0)
        axes.plot([found.spearman.low, found.spearman.high], [height] * 2, color=colour)
        axes.plot([found.spearman.value], [height], "o", color=colour)
    axes.set_yticks(range(len(agreements)), [tick_label(found.metric) for found in reversed(agreements)])
    axes.set_xlabel("Spearman's correlation")
    return figure
