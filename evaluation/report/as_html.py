"""A document as one HTML file that needs nothing beside it."""

from __future__ import annotations

from jinja2 import Environment, PackageLoader, StrictUndefined

from evaluation.report.document import Document, Plot, Section, Table


def as_html(document: Document) -> str:
    return _templates().get_template("report.html").render(document=document)


def paper_as_html(table: Table, methods: str, title: str) -> str:
    """A page to paste into a word processor, or to open in one."""
    return _templates().get_template("paper.html").render(table=table, methods=methods, title=title)


def blocks_as_html(section: Section) -> str:
    """For another page, which brings its own heading and styles."""
    page = _templates().from_string('{% from "blocks.html" import blocks %}{{ blocks(section) }}')
    return page.render(section=section).strip()


def _templates() -> Environment:
    templates = Environment(loader=PackageLoader("evaluation.report", ""), autoescape=True, undefined=StrictUndefined)
    templates.filters |= {"kind": lambda block: type(block).__name__, "drawn": _drawn}
    return templates


def _drawn(plot: Plot) -> str:
    from evaluation.report.plots import data_url  # A page with no plot needn't wait for Matplotlib.

    return data_url(plot.draw())
