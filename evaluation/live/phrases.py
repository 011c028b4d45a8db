"""A small notation for phrases. It has no unbounded repeat of words, so a search takes linear time.

    asked/said     either word          talk_about   two words as one choice
    ever?          may be left out      <said>       any choice of a named class
    ...            up to three words    ^ and $      the start and end of a clause
    !to/for        the next word is none of these
"""  # fmt: skip

from __future__ import annotations

import re
from collections.abc import Iterable

from evaluation.live.words import BREAK

CLASS = re.compile(r"<(\w+)>")
SIGNS = {"^": re.escape(f"{BREAK} "), "$": f"(?={re.escape(BREAK)})", "...": r"(?:\w{1,20} ){0,3}"}


class Phrases:
    """`classes` give each name its choices, parted by spaces."""

    def __init__(self, phrases: Iterable[str], **classes: str) -> None:
        written = (CLASS.sub(lambda name: "/".join(classes[name[1]].split()), phrase) for phrase in phrases)
        self._pattern = re.compile(" (?:" + "|".join("".join(map(_part, p.split())) for p in written) + ")")

    def found_in(self, words: str) -> bool:
        """`words` are as `spelled` gives them."""
        return bool(self._pattern.search(f" {BREAK} {words} {BREAK} "))


def _part(part: str) -> str:
    if part in SIGNS:
        return SIGNS[part]
    choices = "(?:" + part.strip("!?").replace("/", "|").replace("_", " ") + ") "
    if part.startswith("!"):
        return f"(?!{choices})"
    return f"(?:{choices})?" if part.endswith("?") else choices
