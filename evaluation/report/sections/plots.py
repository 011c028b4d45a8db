"""The plots of a report on logs."""

from __future__ import annotations

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from evaluation.estimates import Estimate
from evaluation.paradise.model import ParadiseModel
from evaluation.report.plots import FALLING, INK, RISING, new_figure, tick_label

MOST_DOTS = 2000
MOST_LABELS = 12


def weights_plot(model: ParadiseModel) -> Figure:
    weights = model.weights.sort_values("weight", key=abs)
    figure, axes = new_figure()
    places = range(len(weights))
    colours = [RISING if weight > 0 else FALLING for weight in weights["weight"]]
    axes.axvline(0, color=INK, linewidth=0.8)
    axes.hlines(places, weights["low"], weights["high"], colors=colours, linewidth=2)
    axes.scatter(weights["weight"], places, c=colours, zorder=3)
    axes.set_yticks(places, [tick_label(factor) for factor in weights["factor"]])
    axes.xaxis.set_major_locator(MaxNLocator(6))
    axes.set(ylim=(-0.7, len(weights) - 0.3), xlabel="Standardised weight")
    return figure


def predictions_plot(model: ParadiseModel) -> Figure:
    rows = model.rows.sample(min(model.n, MOST_DOTS), random_state=0)
    figure, axes = new_figure()
    ends = [rows["actual"].min(), rows["actual"].max()]
    axes.plot(ends, ends, color=INK, linewidth=0.8)
    axes.scatter(rows["held_out"], rows["actual"], color=RISING, alpha=0.4, s=22, linewidths=0)
    axes.set(xlabel="Predicted rating", ylabel="Actual rating")
    return figure


def residuals_plot(model: ParadiseModel) -> Figure:
    rows = model.rows.sample(min(model.n, MOST_DOTS), random_state=0)
    figure, axes = new_figure()
    axes.axhline(0, color=INK, linewidth=0.8)
    axes.scatter(rows["fitted"], rows["actual"] - rows["fitted"], color=RISING, alpha=0.4, s=22, linewidths=0)
    axes.set(xlabel="Fitted rating", ylabel="Actual less fitted")
    return figure


def lengths_plot(user_turns: pd.Series, unfinished: pd.Series | None) -> Figure:
    figure, axes = new_figure(height=3)
    longest = max(int(user_turns.quantile(0.98)), 1)
    lengths, edges = user_turns.clip(upper=longest), np.arange(longest + 1) + 0.5
    if unfinished is None:
        axes.hist(lengths, edges, color=INK, rwidth=0.85)
    else:
        parts = [lengths[unfinished.index[unfinished]], lengths[unfinished.index[~unfinished]]]
        axes.hist(parts, edges, stacked=True, color=[FALLING, RISING], label=["failed", "succeeded"], rwidth=0.85)
        axes.legend(frameon=False)
    more = f" (the last bar is {longest} or more)" * bool(user_turns.max() > longest)
    axes.set(xlabel=f"The user's messages{more}", ylabel="Dialogues")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(integer=True))
    return figure


def groups_plot(means: dict[str, Estimate], title: str, *, share: bool) -> Figure:
    figure, axes = new_figure(height=3.2)
    for place, mean in enumerate(means.values()):
        if mean.value is not None and mean.low is not None and mean.high is not None:
            axes.vlines(place, mean.low, mean.high, color=RISING, linewidth=2)
            axes.scatter(place, mean.value, color=RISING, zorder=3)
    every = -(-len(means) // MOST_LABELS)
    names = [tick_label(name, 14) for name in means][::every]
    crowded = sum(map(len, names)) > 40
    axes.set_xticks(range(0, len(means), every), names, rotation=40 * crowded, ha="right" if crowded else "center")
    axes.set(xlim=(-0.6, len(means) - 0.4), ylabel=tick_label(title))
    if share:
        axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
    return figure
