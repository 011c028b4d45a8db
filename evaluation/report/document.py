"""A report's content, apart from the formats that it is written in."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import pandas as pd

if TYPE_CHECKING:
    from matplotlib.figure import Figure

WIDEST = 4
CAUTIONS = "Cautions"


@dataclass(frozen=True)
class Table:
    """`footer` holds rows about the whole, which a paper's table sets below a rule. LaTeX refers to it by `label`."""

    header: list[str]
    rows: list[list[str]]
    caption: str = ""
    footer: list[list[str]] = field(default_factory=list)
    label: str = "tab:maitre"

    def fitted_to(self, groups: int) -> Table:
        """For a table with a column a group. They run across while they fit, and down otherwise."""
        if groups <= WIDEST:
            return self
        header, *rows = map(list, zip(self.header, *self.rows, strict=True))
        return Table(header, rows, self.caption)


@dataclass(frozen=True)
class Plot:
    """Drawn only if a page is written."""

    caption: str
    draw: Callable[[], Figure]


@dataclass(frozen=True)
class Transcript:
    """`lines` are (speaker, text, remark). `shares` says how much each factor adds to the dialogue's score."""

    title: str
    lines: list[tuple[str, str, str]]
    shares: Table | None = None


@dataclass(frozen=True)
class Code:
    """Text to copy as it stands."""

    text: str


Block = str | Table | Plot | Transcript | Code


@dataclass(frozen=True)
class Section:
    """A block that is a string is a paragraph. The terminal shows no plots, and no section that is `page_only`."""

    title: str
    blocks: list[Block]
    page_only: bool = False


@dataclass(frozen=True, eq=False)
class Document:
    """All text is plain, and each format escapes it.

    figures: what the JSON holds. Dataclasses and NumPy values are converted, and NaN becomes null.
    sheets: a CSV file for each name. paper: the table for a paper. model, predictor: their files' fields.
    banner: a warning that stays in view on the page, and opens the terminal's text.
    """

    title: str
    origin: str
    summary: list[str]
    sections: list[Section]
    figures: dict[str, Any]
    sheets: dict[str, pd.DataFrame] = field(default_factory=dict)
    paper: Table | None = None
    model: dict[str, Any] | None = None
    banner: str = ""
    predictor: dict[str, Any] | None = None

    @property
    def methods(self) -> str:
        """The paragraph that goes with the paper's table, where there is one."""
        return self.figures.get("methods", "")
