"""A message in the one spelling that the labels' patterns are written in."""

from __future__ import annotations

import re

LONGEST_READ = 400
CLAUSE_END = re.compile(r"[.,;:!?\n…]+")
WORD = re.compile(r"[^\W_]+")
PAYLOAD = re.compile(r"/[\w.-]+(?:[{@]|$)")


def is_payload(text: str) -> bool:
    return bool(PAYLOAD.match(text))


def clauses_of(text: str) -> list[str]:
    """Each is lower-case words with one space between."""
    parts = CLAUSE_END.split(text[:LONGEST_READ].casefold().replace("'", "").replace("’", ""))
    return [clause for part in parts if (clause := " ".join(WORD.findall(part)))]
