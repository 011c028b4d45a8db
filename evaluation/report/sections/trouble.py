"""The sections on what goes wrong: drop-outs, messages and whole transcripts."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from evaluation.report.document import Block, Plot, Section, Table
from evaluation.report.findings import Findings, LogFindings
from evaluation.report.sections.plots import lengths_plot
from evaluation.report.transcripts import worst_transcripts
from evaluation.report.trouble import DropOut
from evaluation.report.wording import in_brackets


def trouble_sections(findings: Findings, log: LogFindings) -> Iterator[Section]:
    yield Section("Where users drop out", list(_drop_outs(log)))
    yield Section("Messages that went wrong", list(_mishaps(log)))
    how, transcripts = worst_transcripts(findings, log)
    if transcripts:
        masked = (
            "Names, phone numbers and e-mail addresses are masked by rule, which can miss one. Read before you share."
        )
        blocks: list[Block] = [how, *transcripts, *[masked] * (not log.masker.off)]
        yield Section("The worst transcripts", blocks, page_only=True)


def _drop_outs(log: LogFindings) -> Iterator[Block]:
    unfinished = log.factors["success"].dropna() < 1 if log.knows_failures else None
    if unfinished is None:
        yield "The log doesn't say which dialogues failed, so this counts where they all end, good endings too."
    else:
        yield f"{unfinished.sum()} of the {len(unfinished)} dialogues with a task ended without success."
    rows = [[_place(d), f"{d.left} of {d.share.n}", in_brackets(d.share, ".0%")] for d in log.drop_outs]
    caption = "Out of the dialogues that reached each message, with 95% intervals."
    yield Table(["The bot's last message", "Ended there", "Share"], rows, caption)
    if not rows and (unfinished is None or unfinished.any()):
        yield "No one message of the bot's ends more of them than another."
    yield Plot("How long dialogues last.", partial(lengths_plot, log.factors["user_turns"], unfinished))


def _place(found: DropOut) -> str:
    if found.quoted == found.left:
        return found.message + f" ({found.response})" * bool(found.response)
    name = found.response or "Replies that open alike"
    return f"{name}, in several wordings. {found.quoted} ended on: {found.message}"


def _mishaps(log: LogFindings) -> Iterator[Block]:
    wrong = int(log.marks.any(axis="columns").sum())
    yield (
        f"{wrong} of the users' {len(log.marks)} messages show a sign of trouble. "
        "A bot can also misunderstand and leave no sign."
    )
    rows = [[m.message, f"{m.wrong} of {m.said}", m.how, m.reply] for m in log.mishaps]
    yield Table(["The user wrote", "Went wrong", "How", "The bot replied"], rows)
    if wrong and not rows:
        yield "No message went wrong more than once."
