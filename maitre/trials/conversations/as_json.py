"""Results for programs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from maitre.trials.conversations.coverage import Coverage
from maitre.trials.conversations.results import Result


def as_json(results: Sequence[Result], coverage: Mapping[str, Coverage] | None) -> dict[str, Any]:
    """`errors` are counted under `failed` too."""
    statuses = [result.status for result in results]
    return {
        "passed": statuses.count("passed"),
        "failed": len(results) - statuses.count("passed"),
        "errors": statuses.count("error"),
        "turns": sum(result.turns for result in results),
        "coverage": coverage_json(coverage),
        "tests": [_test(result) for result in results],
    }


def coverage_json(coverage: Mapping[str, Coverage] | None) -> dict[str, Any] | None:
    return {kind: asdict(one) for kind, one in coverage.items()} if coverage else None


def _test(result: Result) -> dict[str, Any]:
    script = result.script
    test = {"name": script.name, "file": str(script.path), "line": script.line, "status": result.status}
    if not result.findings:
        return test
    transcript = [{"speaker": speaker, "text": text} for speaker, text in result.transcript]
    return test | {"findings": [asdict(finding) for finding in result.findings], "transcript": transcript}
