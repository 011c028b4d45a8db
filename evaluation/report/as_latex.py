"""A table for a paper, with booktabs' rules where that package is loaded and plain ones where it is not."""

from __future__ import annotations

import textwrap
import unicodedata
from itertools import zip_longest

from evaluation.report.document import Table

ESCAPES = {
    **{sign: f"\\{sign}" for sign in "&%$#_{}"},
    "\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}",
    "<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "]": "{]}", "*": "{*}",
    '"': "''", "²": r"\textsuperscript{2}", "–": "--", "—": "---", "−": "$-$", "±": r"$\pm$", "×": r"$\times$",
    "≈": r"$\approx$", "α": r"$\alpha$", "κ": r"$\kappa$", "…": r"\ldots{}", "’": "'", "‘": "`", "“": "``", "”": "''",
}  # fmt: skip
RULES = (r"\toprule", r"\midrule", r"\bottomrule")
WIDTH = 100
# In points: a column of a two-column article, an average character in \small, and the space on each side of a cell.
COLUMN, CHARACTER, PADDING = 229, 4.6, 4


def as_latex(table: Table, methods: str = "") -> str:
    """The methods follow as a comment, so that a paper which inputs the file gets only the table."""
    environment = "table" if _points(table) <= COLUMN else "table*"  # which spans two columns, where there are two
    lines = [
        rf"\begin{{{environment}}}",
        "  " + "".join(rf"\providecommand{{{rule}}}{{\hline}}" for rule in RULES) + " % without booktabs",
        r"  \centering",
        rf"  \caption{{{_escaped(table.caption)}}}",
        rf"  \label{{{table.label}}}",
        rf"  \vspace{{6pt}}\small\setlength{{\tabcolsep}}{{{PADDING}pt}}",
        rf"  \begin{{tabular}}{{@{{}}l{'r' * (len(table.header) - 1)}@{{}}}}",
        r"    \toprule",
        _row(table.header),
        r"    \midrule",
        *map(_row, table.rows),
        *[r"    \midrule"] * bool(table.rows and table.footer),
        *map(_row, table.footer),
        r"    \bottomrule",
        r"  \end{tabular}",
        rf"\end{{{environment}}}",
    ]
    prose = textwrap.wrap(_escaped(methods), WIDTH, break_long_words=False, break_on_hyphens=False)
    return "\n".join([*lines, *[""] * bool(prose), *(f"% {line}" for line in prose)]) + "\n"


def _points(table: Table) -> float:
    columns = list(zip_longest(table.header, *table.rows, *table.footer, fillvalue=""))
    return CHARACTER * sum(max(map(len, cells)) for cells in columns) + 2 * PADDING * (len(columns) - 1)


def _row(cells: list[str]) -> str:
    written = (_escaped(cell).replace("-", "$-$") if _is_figure(cell) else _escaped(cell) for cell in cells)
    return f"    {' & '.join(written)} \\\\"


def _is_figure(cell: str) -> bool:
    return not cell.replace(" to ", "").strip("-+0123456789.,%[]() ")


def _escaped(text: str) -> str:
    return "".join(ESCAPES.get(c) or (c if c.isprintable() else " ") for c in unicodedata.normalize("NFC", text))
