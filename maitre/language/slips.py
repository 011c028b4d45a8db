"""Put right a slip of the finger in a word that the grammars lean on."""

from __future__ import annotations

import functools
from collections.abc import Iterator

KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
MONTHS = "march april june july august"  # The longer ones are among `words.OFTEN_MISTYPED`.
KEYWORDS = frozenset(
    f"""{MONTHS} three four five seven eight nine eleven twelve fifteen thirty forty half past noon midday clock today
    week after before later earlier hour hours minutes person guests adults children friends party more fewer just
    first second third those instead rather actually that make have like should name number wrong right correct ahead
    spot please thanks booked reserved alter amend check details remind when keep leave wait hello under
    called speaking myself could would scrap""".split()
)
# Words and names that are one slip away from those.
REAL = frozenset(
    """adult amen booed click cock derails detail fie fiends firs fist for fort friend fur guess guest gusts hal hell
    hellp horus hou jut juts late latter layer lie luke mach mae mak male marc match middy minuets minute mire moe moore
    mote nae nie non none noo noob parry part pas pat pats patty pease persson psst pst reserve reserves seen seve soot
    sot spit sven tanks tat tha thank thar thee there threw toady tree wat wee weel wen wit wong wring
    caked calked caller calles peaking spanking cold scarp wold""".split()  # noqa: SIM905
)


def unslipped(word: str) -> str:
    """A capital may mark a name, so then only a month is put right."""
    meant = _meant().get(word.lower())
    return meant if meant and (not word.istitle() or meant in MONTHS.split()) else word


@functools.cache
def _meant() -> dict[str, str | None]:
    """A slip that two words share says nothing."""
    meant: dict[str, str | None] = {}
    for word in KEYWORDS:
        for slip in set(_slips(word)) - KEYWORDS - REAL:
            meant[slip] = None if slip in meant else word
    return meant


def _slips(word: str) -> Iterator[str]:
    """A letter dropped, doubled, swapped with the next, or typed with the key beside it. The first is seldom wrong."""
    for at in range(1, len(word)):
        before, letter, after = word[:at], word[at], word[at + 1 :]
        row = next(row for row in KEY_ROWS if letter in row)
        place = row.index(letter)
        yield from (before + after, before + letter * 2 + after, before + after[:1] + letter + after[1:])
        yield from (before + key + after for key in row[max(place - 1, 0) : place + 2])
