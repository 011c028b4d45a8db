"""Results as JUnit XML: a suite for each file, and a case for each test."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from xml.etree import ElementTree

from evaluation.report.as_text import printable
from maitre.trials.conversations.as_text import account
from maitre.trials.conversations.results import Result


def as_junit(results: Sequence[Result]) -> str:
    root = ElementTree.Element("testsuites", name="maitre test", attrib=_counts(results))
    for path, of_file in groupby(results, lambda result: result.script.path):
        file, group = printable(path.as_posix()), list(of_file)
        suite = ElementTree.SubElement(root, "testsuite", name=file, attrib=_counts(group))
        for result in group:
            place = {"classname": file.rpartition(".")[0].strip("./").replace("/", ".") or file, "file": file}
            about = {"name": printable(result.script.name), "line": str(result.script.line)}
            case = ElementTree.SubElement(suite, "testcase", about | place | {"time": f"{result.seconds:.3f}"})
            if result.findings:
                first = min(result.findings, key=lambda finding: finding.is_error)
                message = first.problem or f"expected {first.expected}, actual {first.actual}"
                tag = "error" if result.status == "error" else "failure"
                attributes = {"type": first.subject, "message": f"{file}:{first.line}: {first.subject}: {message}"}
                ElementTree.SubElement(case, tag, attributes).text = account(result)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'


def _counts(results: Sequence[Result]) -> dict[str, str]:
    statuses = [result.status for result in results]
    counts = {"tests": len(results), "failures": statuses.count("failed"), "errors": statuses.count("error")}
    seconds = sum(result.seconds for result in results)
    return {name: str(count) for name, count in counts.items()} | {"time": f"{seconds:.3f}"}
