"""The report's plots, as data URLs."""

from __future__ import annotations

import base64
import io

import matplotlib
from matplotlib.figure import Figure

from evaluation.paradise.model import ParadiseModel

INK, RISING, FALLING = "#555555", "#1f6f5c", "#b3472f"


def model_plots(model: ParadiseModel) -> dict[str, str]:
    """Return each plot under its caption."""
    plots = {}
    if len(model.weights):
        plots["Each factor's weight with its 95% interval. A bar that crosses zero shows no clear link."] = _weights
    if model.held_out_r2 is not None and len(model.weights):
        plots["Each dialogue's rating, predicted without it. A good model's dots follow the line."] = _predictions
    with matplotlib.rc_context({"axes.spines.top": False, "axes.spines.right": False, "svg.hashsalt": "maitre"}):
        return {caption: _data_url(draw(model)) for caption, draw in plots.items()}


def _weights(model: ParadiseModel) -> Figure:
    weights = model.weights.sort_values("weight", key=abs)
    figure = Figure(figsize=(4.8, 3.6), constrained_layout=True)
    axes = figure.subplots()
    places = range(len(weights))
    colours = [RISING if weight > 0 else FALLING for weight in weights["weight"]]
    axes.axvline(0, color=INK, linewidth=0.8)
    axes.hlines(places, weights["low"], weights["high"], colors=colours, linewidth=2)
    axes.scatter(weights["weight"], places, c=colours, zorder=3)
    axes.set_yticks(places, [factor[:30].replace("$", r"\$") for factor in weights["factor"]])
    axes.set(ylim=(-0.7, len(weights) - 0.3), xlabel="Standardised weight")
    return figure


def _predictions(model: ParadiseModel) -> Figure:
    rows = model.rows.sample(min(model.n, 2000), random_state=0)
    figure = Figure(figsize=(4.8, 3.6), constrained_layout=True)
    axes = figure.subplots()
    ends = [rows["actual"].min(), rows["actual"].max()]
    axes.plot(ends, ends, color=INK, linewidth=0.8)
    axes.scatter(rows["held_out"], rows["actual"], color=RISING, alpha=0.5, s=22, linewidths=0)
    axes.set(xlabel="Predicted rating", ylabel="Actual rating")
    return figure


def _data_url(figure: Figure) -> str:
    image = io.BytesIO()
    figure.savefig(image, format="svg", metadata={"Date": None, "Creator": None})
    return "data:image/svg+xml;base64," + base64.b64encode(image.getvalue()).decode()
