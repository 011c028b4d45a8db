"""Results for the terminal."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Mapping, Sequence

from evaluation.report.as_text import WIDTH, printable
from maitre.trials.conversations.coverage import Coverage
from maitre.trials.conversations.results import Finding, Result

MOST_NAMES_SHOWN = 60
MOST_TESTS_NAMED = 5


def account(result: Result) -> str:
    """The transcript, then each finding with its file and line."""
    lines = [_hanging(f"{speaker:<6}", text) for speaker, text in result.transcript]
    for finding in result.findings:
        lines += ["", printable(f"{result.script.path}:{finding.line}: {finding.subject}"), *_details(finding)]
    return "\n".join(lines).strip("\n")


def failures(results: Sequence[Result]) -> Iterator[str]:
    """Tests that share one cause, such as a bot that is down, are told of once."""
    alike: dict[object, list[Result]] = {}
    for position, result in enumerate(results):
        if result.findings:
            problems = frozenset(finding.problem for finding in result.findings)
            alike.setdefault(position if "" in problems else problems, []).append(result)
    for first, *others in alike.values():
        body = account(first)
        if others:
            places = [printable(f"{one.script.path}:{one.findings[0].line}: {one.script.name}") for one in others]
            body += f"\n\nLikewise {len(others)} more:\n" + "\n".join(_abridged(places, MOST_TESTS_NAMED))
        yield f"{first.status.upper()}  {printable(first.script.name)}\n\n{textwrap.indent(body, '  ')}\n"


def coverage_table(coverage: Mapping[str, Coverage]) -> str:
    lines = [f"{'Coverage':<11}{'ran':>12}{'asserted':>10}"]
    for kind, one in coverage.items():
        lines.append(f"{kind:<11}{f'{len(one.ran)} of {one.total}':>12}{len(one.asserted):>10}")
    for kind, one in coverage.items():
        for label, names in ((f"Missed {kind}", one.missed), ("Not counted, since no tracker shows them", one.unseen)):
            if names:
                listed = printable(", ".join(_abridged(names, MOST_NAMES_SHOWN)))
                lines.append(textwrap.fill(f"{label}: {listed}", WIDTH, subsequent_indent="  "))
    return "\n".join(lines) + "\n"


def summary(results: Sequence[Result]) -> str:
    failed = sum(result.status != "passed" for result in results)
    errors = sum(result.status == "error" for result in results)
    turns, seconds = sum(result.turns for result in results), sum(result.seconds for result in results)
    unchecked = f" ({errors} could not be checked)" if errors else ""
    return f"{len(results) - failed} passed, {failed} failed{unchecked}. Turns: {turns}, in {seconds:.1f} s."


def _details(finding: Finding) -> list[str]:
    if finding.problem:
        return [_hanging("  ", finding.problem)]
    return [_hanging("  expected  ", finding.expected), _hanging("  actual    ", finding.actual)]


def _hanging(label: str, text: str) -> str:
    return label + text.replace("\n", "\n" + " " * len(label))


def _abridged(items: Sequence[str], most: int) -> list[str]:
    return [*items[:most], *[f"and {len(items) - most} others"] * (len(items) > most)]
