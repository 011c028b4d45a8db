"""Split a file into its JSON documents: one, one a line, or several in a row."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from evaluation.readers.rasa.values import DECODER, as_strict_json
from evaluation.readers.streams import MOST_DOCUMENT_CHARACTERS, too_long

DOCUMENT_START = re.compile(r"[^\s,;\ufeff\0\x1a\x1e]")
OPENERS = ("{", "[", "\ufeff")

Passage = tuple[int, str]  # a text, after the line that it starts on


@dataclass(frozen=True)
class Damage:
    """Text that can't be read: the `problem` on `line` takes the lines from `first` to `last` with it."""

    problem: str
    line: int
    first: int
    last: int
    characters: int


def documents(passages: Iterable[Passage]) -> Iterator[tuple[int, int, Any]]:
    """Each document or `Damage`, after the line where its passage starts and the length of its text."""
    for line, text in passages:
        found, damage = _decoded(text, line)
        if damage:
            translated, remaining = _decoded(as_strict_json(text), line)
            if not remaining or len(translated) > len(found):
                found, damage = translated, remaining
        for size, document in found:
            yield line, size, document
        if damage:
            yield line, 0, damage


def passages_of(path: Path, lines: Iterable[str]) -> Iterator[Passage]:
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
        if (size := size + len(line)) > MOST_DOCUMENT_CHARACTERS:
            raise too_long(path)
    if last:
        yield start, "".join(passage)


def _is_cut_off_record(passage: list[str], following: str) -> bool:
    """Whether one line of JSON Lines broke off just where a value could follow."""
    return len(passage) == 1 and passage[0].startswith('{"') and following.startswith(passage[0][:8])


def _decoded(text: str, line: int) -> tuple[list[tuple[int, Any]], Damage | None]:
    """The documents up to the first that is damaged, each after its length."""
    found: list[tuple[int, Any]] = []
    end = 0
    while opening := DOCUMENT_START.search(text, end):
        start = opening.start()
        try:
            document, end = DECODER.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            first, last = line + text.count("\n", 0, start), line + text.rstrip().count("\n")
            problem, at = "nested too deeply, or a number too long", first
            if isinstance(error, json.JSONDecodeError):
                problem, at = error.msg.removesuffix(" starting at"), min(line + error.lineno - 1, last)
            return found, Damage(problem, at, first, last, len(text) - start)
        found.append((end - start, document))
    return found, None
