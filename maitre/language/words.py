"""Bring words to one spelling, so that each grammar needs to know only that one."""

from __future__ import annotations

import functools
import re
from importlib.resources import files

from rapidfuzz.distance import OSA

from maitre.language.slips import unslipped

EVERYDAY_WORDS = frozenset(files("maitre.language").joinpath("everyday_words.txt").read_text("utf-8").split())
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip
_CARDINALS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_VARIANTS = {
    "tomorrow": "tmrw tmr tmw tmro tmoz tomoz tomo tomoro tomorow tomoz tmrow tmrrw tomm 2moro 2morrow 2mrw 2moz",
    "tonight": "tonite tnite 2nite 2night",
    "today": "2day tday",
    "tuesday": "tues",
    "wednesday": "weds wensday",
    "thursday": "thur thurs",
    "september": "sept",
    "people": "ppl pple peeps pax pers person persons guest guests diner diners covers heads folks",
    "adults": "adult grownups",
    "children": "child kid kids toddler toddlers baby babies infant infants teen teens teenager teenagers",
    "next": "nxt",
    "week": "wk",
    "quarter": "qtr",
    "half": "haf hlaf",
    "saturday": "satdy",
    "table": "tbl tabel tabl talbe",
    "oclock": "o'clock",
    "please": "pls plz plse",
}
SPELLINGS = {
    **{name[:3]: name for name in (*WEEKDAYS, *MONTHS)},
    **{f"{name}s": name for name in WEEKDAYS},
    **{variant: word for word, variants in _VARIANTS.items() for variant in variants.split()},
    **{word: str(number) for number, word in enumerate(_CARDINALS.split())},
    **{word: f"{number}th" for number, word in enumerate(_ORDINALS.split(), 1)},
    **{"1/2": "half", "1/4": "quarter"},
    **{"thirty": "30", "forty": "40", "fourty": "40", "fifty": "50", "sixty": "60", "thirtieth": "30th"},
}
OFTEN_MISTYPED = (*WEEKDAYS, *(month for month in MONTHS if len(month) > 6), "tomorrow", "tonight", "people", "quarter")
# Words and names that are one slip away from those.
NOT_TYPOS = {"sundae", "sundry", "sunray", "sanjay", "someday", "mondal", "munday", "frida", "freddy", "quartet"}


# The words that tell one task from another, and the real words that are a slip away from them.
TELLING = ("reservation", "reserve", "booking", "cancel", "change", "table", "available", "allergy", "reference")
NOT_TELLING = {
    "cooking", "looking", "booming", "booting", "boozing", "cancer", "chance", "charge", "tablet", "reverse",
}  # fmt: skip
MENDABLE = re.compile(r"(?<!\w)[^\W\d_]{3,}(?![\w'’])|[^\W\d_]{5,}")
# Longer than any word that can be put right, and so kept out of the caches, which it would swell.
LONGEST_WORD = 20


@functools.lru_cache(maxsize=64)  # Dozens of grammars ask for one message's.
def plain(text: str) -> str:
    return " ".join(mended(text).lower().replace("’", "'").split())


def mended(text: str) -> str:
    """With slips in the telling words put right."""
    return MENDABLE.sub(lambda word: _mended_word(word[0]), text)


def _mended_word(word: str) -> str:
    return (_telling(word.lower()) if 5 <= len(word) <= LONGEST_WORD else None) or unslipped(word)


@functools.lru_cache(maxsize=4096)
def _telling(word: str) -> str | None:
    slips, nearest = min((OSA.distance(word, known, score_cutoff=2), known) for known in TELLING)
    is_inflected = word.startswith(nearest.removesuffix("e")) and word.endswith(("s", "d", "r", "ed", "ing"))
    near = 0 < slips <= (2 if len(nearest) > 8 else 1) and word[0] == nearest[0]
    return nearest if near and not is_inflected and word not in NOT_TELLING else None


def mistyped_number(word: str) -> int | None:
    """The one number up to twelve whose name is a slip away from this word."""
    near = [number for number, name in enumerate(_CARDINALS.split()[1:13], 1) if OSA.distance(word, name) == 1]
    return near[0] if len(near) == 1 and len(word) > 2 else None


def spell(word: str) -> str:
    """Return a lower-case word's usual spelling, or its digits if it is a number."""
    if word in SPELLINGS:
        return SPELLINGS[word]
    if word.endswith("'s") and SPELLINGS.get(word[:-2], "").isdigit():
        return f"{SPELLINGS[word[:-2]]}'s"
    if word.endswith("ish") and SPELLINGS.get(word[:-3], "").isdigit():
        return f"{SPELLINGS[word[:-3]]}ish"
    return _unmistyped(word) if 5 <= len(word) <= LONGEST_WORD and word not in NOT_TYPOS else word


@functools.lru_cache(maxsize=4096)
def _unmistyped(word: str) -> str:
    slips, nearest = min((OSA.distance(word, known, score_cutoff=2), known) for known in OFTEN_MISTYPED)
    return nearest if word[0] == nearest[0] and slips <= (2 if min(len(word), len(nearest)) > 7 else 1) else word
