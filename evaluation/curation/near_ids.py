"""The id that someone may have meant to type. It is only ever a hint: a guess could join another person's form."""

from __future__ import annotations

import re
import string
from collections import defaultdict
from collections.abc import Iterable, Iterator

LOOK_ALIKES = str.maketrans("oil", "011")
# Among short ids, such as P01 to P70, nearly any is one character from another.
LENGTHS_FOR_A_TYPO = range(6, 65)
MOST_HINTED = 500


def near_ids(strays: Iterable[str], known: Iterable[str]) -> dict[str, str]:
    """For each of the `strays` that is close to just one `known` id, that id."""
    by_outline: dict[str, set[str]] = defaultdict(set)
    for name in known:
        by_outline[_outline(name)].add(name)
    found = {}
    for stray in list(dict.fromkeys(strays))[:MOST_HINTED]:
        if outline := _outline(stray):
            near = by_outline.get(outline) or {name for slip in _slips(outline) for name in by_outline.get(slip, ())}
            if len(near) == 1:
                found[stray] = next(iter(near))
    return found


def _outline(name: str) -> str:
    """The same for P08, p-8 and PO8."""
    return re.sub(r"(?<!\d)0+(?=\d)", "", re.sub(r"[\W_]", "", name.casefold()).translate(LOOK_ALIKES))


def _slips(text: str) -> Iterator[str]:
    """With two neighbours swapped, and in a long id with one character more, fewer or different."""
    if len(text) > LENGTHS_FOR_A_TYPO[-1]:
        return
    for place in range(len(text) + 1):
        head, tail = text[:place], text[place:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        if len(text) in LENGTHS_FOR_A_TYPO:
            for character in ("", *string.ascii_lowercase, *string.digits):
                yield from (head + character + tail, head + character + tail[1:])
