"""Satisfaction and success over time, and the section that shows them."""

from __future__ import annotations

import datetime
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from evaluation.estimates import FEWEST_FOR_AN_ESTIMATE, Estimate, estimate_mean, estimate_rate
from evaluation.paradise.ratings import instrument_title
from evaluation.questionnaires.instruments import INSTRUMENTS
from evaluation.report.document import Block, Plot, Section, Table
from evaluation.report.findings import Findings
from evaluation.report.plots import RISING, new_figure, tick_label
from evaluation.report.wording import with_n

TITLE = "Over time"
FREQUENCIES = {"day": "D", "week": "W", "month": "M"}
MOST_POINTS = 26
MOST_LABELS = 5


@dataclass(frozen=True)
class Point:
    """`success` averages each dialogue's, which is the share of its tasks that were met."""

    start: datetime.date
    dialogues: int
    satisfaction: Estimate
    success: Estimate


@dataclass(frozen=True)
class Trend:
    """There is a point for every `period`, even an empty one. `overall` takes in the `earlier` dialogues too."""

    period: str
    zone: str
    instrument: str | None
    points: list[Point]
    overall: Point
    earlier: int


def trend_of(findings: Findings, zone: datetime.tzinfo = datetime.timezone.utc) -> Trend | None:
    """A day runs from midnight in `zone`, and a week from Monday. None where no dialogue has a time."""
    log = findings.log
    if log is None or not len(starts := log.corpus.dialogues.set_index("dialogue_id")["started_at"].dropna()):
        return None
    days = pd.to_datetime(starts.map(lambda at: datetime.datetime.fromtimestamp(at, zone).date()))
    measures = log.factors.reindex(index=days.index, columns=["success"]).assign(satisfaction=log.ratings)
    if not log.knows_failures:
        measures["success"] = float("nan")
    scale = _scale(findings.instrument)

    def point(start: datetime.date, rows: pd.DataFrame) -> Point:
        mean = estimate_mean(rows["satisfaction"], log.users)
        return Point(
            start, len(rows), mean.within(*scale) if scale else mean, estimate_rate(rows["success"], log.users)
        )

    period = _period(days, measures)
    belongs = days.dt.to_period(FREQUENCIES[period])
    shown = pd.period_range(belongs.min(), belongs.max())[-MOST_POINTS:]
    points = [point(one.start_time.date(), measures[belongs == one]) for one in shown]
    overall = point(days.min().date(), measures)
    return Trend(period, str(zone), findings.instrument, points, overall, int((belongs < shown[0]).sum()))


def _scale(instrument: str | None) -> tuple[int, int] | None:
    known = INSTRUMENTS.get((instrument or "").partition("_")[0])
    return known.score_range if known else None


def _period(days: pd.Series, measures: pd.DataFrame) -> str:
    """The shortest that fits, and that mostly has enough for an estimate. A longer one must still give two points."""
    spans = {name: days.dt.to_period(frequency) for name, frequency in FREQUENCIES.items()}
    counts = {name: (span.max() - span.min()).n + 1 for name, span in spans.items()}
    fitting = [name for name in spans if 1 < counts[name] <= MOST_POINTS]
    for name in fitting:
        known = measures.dropna(axis="columns", how="all").groupby(spans[name]).count()
        if ((known >= FEWEST_FOR_AN_ESTIMATE).mean() >= 0.5).all():
            return name
    return fitting[-1] if fitting else "day" if counts["day"] == 1 else "month"


def trend_section(trend: Trend) -> Section:
    return Section(TITLE, list(_blocks(trend)))


def _blocks(trend: Trend) -> Iterator[Block]:
    period, points = trend.period, trend.points
    if len(points) == 1:
        yield f"Every chat began on {_name(points[0].start, period)}. A trend needs a second day."
        return
    titles = {"satisfaction": instrument_title(trend.instrument or "Rating"), "success": "Task success"}
    drawn = [measure for measure in titles if any(getattr(p, measure).value is not None for p in points)]
    if lacking := [{"satisfaction": "ratings", "success": "tasks"}[m] for m in titles if m not in drawn]:
        yield f"No {period} has enough {' or '.join(lacking)} to draw yet. That takes three, from two people or more."
    for measure in drawn:
        caption = f"{measure.capitalize()} by {period}. A bar is the 95% interval: the longer it is, the less sure."
        yield Plot(caption, partial(_plot, trend, measure, titles[measure]))
    rows = [
        [_name(p.start, period), str(p.dialogues), with_n(p.satisfaction, ".1f"), with_n(p.success, ".0%")]
        for p in reversed(points)
    ]
    earlier = f" {trend.earlier} earlier dialogues are not shown." * bool(trend.earlier)
    yield Table(
        ["Week from" if period == "week" else period.capitalize(), "Dialogues", *titles.values()],
        rows,
        f"Brackets hold 95% intervals, and n counts dialogues. Days are those of {trend.zone}.{earlier}",
    )


def _name(start: datetime.date, period: str, *, year: bool = True) -> str:
    return f"{start:%b %Y}" if period == "month" else f"{start.day} {start:%b}" + f" {start.year}" * year


def _plot(trend: Trend, measure: str, title: str) -> Figure:
    figure, axes = new_figure(4.4, 2.8)
    table = pd.DataFrame([vars(getattr(point, measure)) for point in trend.points], dtype=float)
    known = table.dropna()
    axes.vlines(known.index, known["low"], known["high"], color=RISING, alpha=0.3, linewidth=4)
    axes.plot(table["value"].to_numpy(), color=RISING, marker="o", markersize=4.5, linewidth=1.5, clip_on=False)
    places = range(len(table))[:: -math.ceil(len(table) / MOST_LABELS)]
    axes.set_xticks(places, [_name(trend.points[place].start, trend.period, year=False) for place in places])
    axes.set(xlim=(-0.5, len(table) - 0.5), ylim=(0, 1) if measure == "success" else _scale(trend.instrument))
    axes.set_title(tick_label(title, 45), loc="left", fontweight="bold", fontsize=11, pad=10)
    axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 2.5, 5, 10]))
    axes.grid(axis="y", alpha=0.3)
    if measure == "success":
        axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
    return figure
