"""Split a file into its JSON documents: one, one a line, or several in a row."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from evaluation.readers.rasa.values import DECODER, as_strict_json
from evaluation.readers.streams import MOST_DOCUMENT_MEGABYTES, too_long

BETWEEN_DOCUMENTS = re.compile(r"[\s,;\ufeff\0\x1a\x1e]*")
OPENERS = ("{", "[", "\ufeff")


@dataclass(frozen=True)
class Damage:
    line: int
    problem: str
    characters: int


def documents(path: Path, lines: Iterable[str]) -> Iterator[tuple[int, int, Any]]:
    """Each document or `Damage`, after the line where it starts and the length of its text."""
    for line, text in _passages(path, lines):
        found, error = _decoded(text)
        if error:
            found, error = max((found, error), _decoded(as_strict_json(text)), key=lambda attempt: _reach(*attempt))
        for document in found:
            yield line, 0 if error else len(text) // len(found), document
        if error:
            yield line, 0, Damage(line + min(error.lineno, text.rstrip().count("\n") + 1) - 1, error.msg, len(text))


def _reach(found: list[Any], error: json.JSONDecodeError | None) -> tuple[bool, int]:
    return error is None, len(found)


def _passages(path: Path, lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Inside a document, a bracket opens only after one of `,[:`. A line that opens one elsewhere starts the next."""
    passage: list[str] = []
    start, size, last = 1, 0, ""
    for number, line in enumerate(lines, 1):
        if last and line.startswith(OPENERS) and (last not in ",[:" or _is_cut_off_record(passage, line)):
            yield start, "".join(passage)
            passage, size, last = [], 0, ""
        if not last:
            passage, start = [], number
        passage.append(line)
        last = line.rstrip()[-1:] or last
        if (size := size + len(line)) > MOST_DOCUMENT_MEGABYTES * 1_000_000:
            raise too_long(path)
    if last:
        yield start, "".join(passage)


def _is_cut_off_record(passage: list[str], following: str) -> bool:
    """Whether one line of JSON Lines broke off just where a value could follow."""
    return len(passage) == 1 and passage[0].startswith('{"') and following.startswith(passage[0][:8])


def _decoded(text: str) -> tuple[list[Any], json.JSONDecodeError | None]:
    found: list[Any] = []
    position = 0
    try:
        while (position := BETWEEN_DOCUMENTS.match(text, position).end()) < len(text):  # type: ignore[union-attr]
            document, position = DECODER.raw_decode(text, position)
            found.append(document)
    except json.JSONDecodeError as error:
        return found, error
    except (RecursionError, ValueError):
        return found, json.JSONDecodeError("Nested too deeply, or a number too long", text, position)
    return found, None
