"""The look that every plot shares."""

from __future__ import annotations

import base64
import io
import warnings

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from evaluation.report.wording import shortened

INK, RISING, FALLING = "#555555", "#1f6f5c", "#b3472f"


def new_figure(width: float = 4.8, height: float = 3.6) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(width, height), constrained_layout=True)
    axes = figure.subplots()
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes


def tick_label(text: str, most: int = 30) -> str:
    """Short, and never read as mathematics."""
    text = "".join(c if c.isprintable() else " " for c in text)
    return shortened(text, most).replace("$", r"\$")


def data_url(figure: Figure) -> str:
    image = io.BytesIO()
    # Text stays text, so the browser draws the letters that Matplotlib's own font lacks.
    with matplotlib.rc_context({"svg.hashsalt": "maitre", "svg.fonttype": "none"}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure.savefig(image, format="svg", metadata={"Date": None, "Creator": None})
    return "data:image/svg+xml;base64," + base64.b64encode(image.getvalue()).decode()
