"""The plots of a rehearsal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter, PercentFormatter, StrMethodFormatter

from evaluation.rehearsal.power import POWER, Need
from evaluation.rehearsal.rehearsing import Weight
from evaluation.rehearsal.summary import name
from evaluation.report.plots import FALLING, INK, RISING, new_figure

MARKERS = "os^Dv<>ph*Xd"


def recovery_plot(weights: Sequence[Weight]) -> Figure:
    fitted = [(name(w.factor), w.planted, w.recovered) for w in reversed(weights) if w.recovered]
    names, planted, found = zip(*fitted, strict=True)
    figure, axes = new_figure()
    places = range(len(names))
    axes.axvline(0, color=INK, linewidth=0.8)
    axes.hlines(places, [each.low for each in found], [each.high for each in found], color=RISING, linewidth=2)
    axes.scatter([each.value for each in found], places, color=RISING, zorder=3, label="recovered")
    axes.scatter(planted, places, marker="|", s=260, linewidths=2, color=FALLING, zorder=4, label="planted")
    axes.set_yticks(places, names)
    axes.set(ylim=(-0.7, len(names) - 0.3), xlabel="Standardised weight")
    axes.legend(frameon=False, ncol=2, loc="lower center", bbox_to_anchor=(0.5, 1), markerscale=0.8)
    return figure


def power_plot(needs: Mapping[str, Need]) -> Figure:
    figure, axes = new_figure()
    axes.axhline(POWER, color=INK, linewidth=0.8, linestyle="--")
    for (aim, need), marker in zip(needs.items(), MARKERS * 2, strict=False):
        powers = [power.value or 0 for power in need.curve.values()]
        axes.plot(list(need.curve), powers, marker=marker, markersize=3.5, label=aim)
    axes.set(xscale="log", ylim=(0, 1.02), xlabel="Participants", ylabel="Studies that show it")
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:.0f}"))
    axes.xaxis.set_minor_formatter(NullFormatter())
    axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.legend(frameon=False, fontsize="small")
    return figure
