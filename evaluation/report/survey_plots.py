"""A survey's plots: its scores, and each item's answers."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from evaluation.questionnaires.instruments import SUS_NORM
from evaluation.questionnaires.survey import Survey
from evaluation.report.document import Plot
from evaluation.report.plots import FALLING, INK, RISING, new_figure, tick_label

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_DOTS = 300
MOST_STEPS = 7


def score_plot(survey: Survey) -> Plot:
    def draw() -> Figure:
        summary = survey.summary
        rows = summary[summary["condition"].notna()] if survey.conditions else summary
        rows = rows.sort_values("scale", key=lambda scales: scales.map(survey.scales.index), kind="stable")
        figure, axes = new_figure(6.4, 1.1 + 0.4 * len(rows))
        jitter, names = np.random.default_rng(0), []
        for place, row in enumerate(rows.itertuples()):
            forms = survey.forms[survey.forms["condition"] == row.condition] if row.condition else survey.forms
            dots = forms[row.scale].sample(min(len(forms), MOST_DOTS), random_state=0)
            axes.scatter(dots, place + jitter.uniform(-0.2, 0.2, len(dots)), s=12, color=INK, alpha=0.3, linewidths=0)
            if not np.isnan(row.low):
                axes.plot([row.low, row.high], [place, place], color=RISING, linewidth=2.5)
                axes.scatter([row.mean], [place], color=RISING, zorder=3)
            parts = [row.scale if survey.scored_as.scales else None, row.condition]
            names.append(tick_label(", ".join(filter(None, parts)) or "All", 40))
        if survey.instrument == "sus":
            axes.axvline(SUS_NORM, color=INK, linewidth=0.8, linestyle="--")
        low, high = survey.scored_as.score_range
        margin = (high - low) / 50
        axes.set_yticks(range(len(rows)), names)
        axes.set(xlim=(low - margin, high + margin), ylim=(len(rows) - 0.5, -0.5), xlabel=survey.scored_as.title)
        return figure

    norm = " The dashed line is the norm." if survey.instrument == "sus" else ""
    return Plot(f"Each mean with its 95% interval, over the single forms.{norm}", draw)


def item_plot(survey: Survey) -> Plot:
    def draw() -> Figure:
        from matplotlib.colors import LinearSegmentedColormap

        items, (low, high) = survey.items, survey.scored_as.answer_range
        steps = high - low + 1 if high - low < MOST_STEPS else 5
        colours = LinearSegmentedColormap.from_list("", [FALLING, "#e6e2da", RISING])(np.linspace(0, 1, steps))
        counts = np.array(
            [np.histogram(survey.answers[item].dropna(), steps, (low, high))[0] for item in items["item"]]
        )
        counts = np.where(items["negative"].to_numpy()[:, None], counts[:, ::-1], counts)
        shares = 100 * counts / counts.sum(axis=1, keepdims=True).clip(1)
        figure, axes = new_figure(6.4, 0.9 + 0.26 * len(items))
        for step, colour in enumerate(colours):
            axes.barh(items["item"], shares[:, step], left=shares[:, :step].sum(axis=1), color=colour)
        axes.set_yticks(items["item"], [tick_label(f"{row.item}. {row.topic}", 40) for row in items.itertuples()])
        axes.set(xlim=(0, 100), ylim=(len(items) + 0.6, 0.4), xlabel="Share of answers (%)")
        return figure

    return Plot(
        "Each item's answers, from the worst in red to the best in green. Negative items are turned round.", draw
    )
