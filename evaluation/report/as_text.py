"""A document for the terminal."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from itertools import zip_longest

from evaluation.report.document import CAUTIONS, Block, Code, Document, Table, Transcript

WIDTH = 100
NARROWEST_PROSE = 26
LAST_LINES = 4


def as_text(document: Document) -> str:
    lines = [textwrap.fill(document.banner, WIDTH), ""] * bool(document.banner)
    lines += [textwrap.fill(sentence, WIDTH) for sentence in (*document.summary, document.origin)]
    for section in document.sections:
        body = [line for block in section.blocks for line in _block(block)]
        if body and not section.page_only:
            lines += ["", section.title, "-" * len(section.title), "\n".join(body).strip("\n")]
    return printable("\n".join(lines).replace("\n\n\n", "\n\n"))


def closing(document: Document) -> str:
    """The opening once more, for the end of a report that is longer than a screen."""
    cautions = sum(len(section.blocks) for section in document.sections if section.title == CAUTIONS)
    said = [
        document.banner,
        *document.summary,
        document.origin,
        f"Cautions to read above: {cautions}." * bool(cautions),
    ]
    return printable("\n".join(["In short", "--------", *(textwrap.fill(text, WIDTH) for text in said if text)]))


def printable(text: str) -> str:
    """Ids, column names and messages come from files, and must not be able to drive the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else " " if c.isspace() else "?" for c in text)


def _block(block: Block) -> Iterator[str]:
    if isinstance(block, str):
        yield textwrap.fill(block, WIDTH)
    elif isinstance(block, Code):
        yield from ("", block.text, "")
    elif isinstance(block, Table) and block.rows:
        yield from _table(block)
    elif isinstance(block, Transcript):
        yield from ("", block.title + f" (the last {LAST_LINES} messages)" * (len(block.lines) > LAST_LINES))
        for speaker, text, remark in block.lines[-LAST_LINES:]:
            said = f"  {speaker:<5}{text}" + f" ({remark})" * bool(remark)
            yield textwrap.fill(said, WIDTH, subsequent_indent=" " * 7, max_lines=2, placeholder=" …")
        yield ""


def _table(table: Table) -> Iterator[str]:
    """Columns of prose are wrapped. A table that is still too wide goes on below, with its first column repeated."""
    rows = [table.header, *table.rows]
    widths = [max(len(row[column]) for row in rows) + 2 for column in range(len(table.header))]
    while sum(widths) > WIDTH and max(widths) > NARROWEST_PROSE:
        widths[widths.index(max(widths))] = max(NARROWEST_PROSE, max(widths) - max(1, (sum(widths) - WIDTH) // 2))
    parts = [[0]]
    for column in range(1, len(widths)):
        if len(parts[-1]) > 1 and sum(widths[c] for c in parts[-1]) + widths[column] > WIDTH:
            parts.append([0])
        parts[-1].append(column)
    for part in parts:
        yield ""
        for row in rows:
            cells = [textwrap.wrap(row[column], max(1, widths[column] - 2)) for column in part]
            for line in zip_longest(*cells, fillvalue=""):
                yield "".join(text.ljust(widths[c]) for text, c in zip(line, part, strict=True)).rstrip()
    yield from ([textwrap.fill(table.caption, WIDTH), ""] if table.caption else [""])
