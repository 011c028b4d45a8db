"""A table for a paper. It needs no package."""

from __future__ import annotations

import unicodedata

from evaluation.report.document import Table

ESCAPES = {
    **{sign: f"\\{sign}" for sign in "&%$#_{}"},
    "\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}",
    "<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "]": "{]}", "*": "{*}",
    '"': "''", "²": r"\textsuperscript{2}", "–": "--", "—": "---", "−": "$-$", "±": r"$\pm$", "×": r"$\times$",
    "≈": r"$\approx$", "α": r"$\alpha$", "κ": r"$\kappa$", "…": r"\ldots{}", "’": "'", "‘": "`", "“": "``", "”": "''",
}  # fmt: skip


def as_latex(table: Table) -> str:
    lines = [
        r"\begin{table}",
        r"  \centering",
        rf"  \caption{{{_escaped(table.caption)}}}",
        rf"  \begin{{tabular}}{{l{'r' * (len(table.header) - 1)}}}",
        r"    \hline",
        _row(table.header),
        r"    \hline",
        *map(_row, table.rows),
        r"    \hline",
        r"  \end{tabular}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def _row(cells: list[str]) -> str:
    written = (_escaped(cell).replace("-", "$-$") if _is_figure(cell) else _escaped(cell) for cell in cells)
    return f"    {' & '.join(written)} \\\\"


def _is_figure(cell: str) -> bool:
    return not cell.replace(" to ", "").strip("-+0123456789.,%[]() ")


def _escaped(text: str) -> str:
    return "".join(ESCAPES.get(c) or (c if c.isprintable() else " ") for c in unicodedata.normalize("NFC", text))
