"""Findings for the terminal."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator

from evaluation.report.findings import Findings
from evaluation.report.sections import Section, sections
from evaluation.report.summary import origin_sentence, summary

WIDTH = 100
MOST_DIALOGUES = 10


def findings_text(findings: Findings) -> str:
    lines = [textwrap.fill(sentence, WIDTH) for sentence in (*summary(findings), origin_sentence(findings))]
    for section in sections(findings, most_dialogues=MOST_DIALOGUES):
        lines += ["", section.title, "-" * len(section.title)]
        if section.equation:
            lines += [section.equation, ""]
        lines += _table(section)
        lines += [textwrap.fill(paragraph, WIDTH) for paragraph in section.paragraphs]
    # Ids and column names come from files, and must not be able to drive the terminal.
    return "".join(c if c.isprintable() or c == "\n" else "?" for c in "\n".join(lines))


def _table(section: Section) -> Iterator[str]:
    """A table too wide for the terminal goes on below, with its first column repeated."""
    if not section.rows:
        return
    rows = [section.header, *section.rows]
    widths = [max(len(row[column]) for row in rows) + 2 for column in range(len(section.header))]
    blocks = [[0]]
    for column in range(1, len(widths)):
        if len(widths) > 5 and sum(widths[c] for c in blocks[-1]) + widths[column] > WIDTH:
            blocks.append([0])
        blocks[-1].append(column)
    for block in blocks:
        yield from ("".join(row[column].ljust(widths[column]) for column in block).rstrip() for row in rows)
        if block is not blocks[-1] or section.paragraphs:
            yield ""
