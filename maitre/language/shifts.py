"""Wishes that lean on a value already given: "an hour later", "the day before", "one more", "same name"."""

from __future__ import annotations

import functools
import re
from dataclasses import dataclass

from maitre.language.people import MEMBERS, heads
from maitre.language.sentence import Sentence

LENGTH = (
    r"(?:(?P<half>(?:a )?half (?:an )?(?:hour|hr))|(?P<quarter>(?:a )?quarter of an hour)|(?P<minutes>\d\d?) ?min\w*|"
    r"(?P<hours>an|a couple of|\d) ?(?:hours?|hrs?)(?P<and_half> and a half)?|(?P<count>a|\d) (?P<unit>day|week)s?)"
)
LATER = r"later|late|back|delay|postpone"
MOVES = [
    re.compile(rf"\b{LENGTH} (?P<way>later|late|earlier|sooner|early|back|forward)\b"),
    re.compile(rf"\b(?P<way>{LATER}|earlier|forward|up)(?: (?!in\b)[a-z\0]+){{0,3}}? (?:by )?{LENGTH}"),
]
DAY_MOVES = {
    re.compile(r"\bthe (?:(?:day|night|evening) after(?! tomorrow)|(?:next|following) (?:day|night|evening))\b"): 1,
    re.compile(r"\bthe (?:(?:day|night|evening) before|previous (?:day|night|evening))\b"): -1,
    re.compile(r"\bthe (?:week after|following week)\b|\bsame (?:\w+ ){1,4}next week\b|\bto next week\b"): 7,
    re.compile(r"\bthe (?:week before|previous week)\b"): -7,
}
SOMEONE = rf"(?:(?P<who>(?=(?:my|our|a|his|her) ){MEMBERS})|someone|somebody)"
HEADS = r"(?:people|adults|children|friends?|seats?|chairs?|places?)"
SOME = r"(?P<count>\d\d?|a couple)"
JOINING = [
    re.compile(rf"\b(?:up|increase)(?: [a-z\d\0]+){{0,5}} by {SOME}\b(?! ?(?:hours?|min|an? |half))"),
    re.compile(r"\banother (?P<count>\d)\b(?= (?:on|onto|to|in)\b|\W*$)"),
    re.compile(r"\banother (?P<count>couple)\b(?! of)"),
    re.compile(
        rf"\b{SOME} (?:more|extra|additional)(?:$|[,.!?]| (?:{HEADS}|of us|coming|joining|please|to|on|is|are)\b)"
    ),
    re.compile(rf"\b(?:another|an (?:extra|additional)) (?:(?P<count>\d\d?) )?{HEADS}"),
    re.compile(
        r"\badd(?:ing)? (?:on |another )?"
        rf"(?:(?P<count>\d\d?)\b(?! (?:high|baby|boost)|[:.]\d| ?[ap]m)|a people|{SOMEONE})"
    ),
    re.compile(rf"(?:^|[,.] |\b(?:yes|oh|and) )(?:plus |\+ ?)(?:(?P<count>\d)\b(?![ .(-]*\d)|{SOMEONE})"),
    re.compile(
        rf"\b{SOMEONE}(?:'s| is| are| will be| wants?(?: to)?) (?:now |also )?"
        r"(?:join|in too|com\w+ (?:too|as well|along|now))"
    ),
]
GONE = (
    r"(?:(?:has |have |just )*(?:dropped|pulled) out|(?:can'?t|cannot|isn'?t|aren'?t|won'?t|can no longer) "
    r"(?:be )?(?:come|coming|make it|join\w*))"
)
LEAVING = [
    re.compile(rf"\b{SOME} (?:{HEADS} )?(?:fewer|less)\b"),
    re.compile(rf"\b(?:take|knock|cancel|drop) {SOME}(?: {HEADS}(?: off)?| off)\b"),
    re.compile(rf"\b(?:minus|take off|remove|down by|reduce (?:\w+ ){{0,2}}by) {SOME}\b"),
    re.compile(rf"\b(?:{SOME}(?: of (?:us|them|(?:the|my|our) \w+)| {HEADS})?|{SOMEONE})(?:'s)? {GONE}"),
]
SAME_WORDS = {
    "party_size": r"party|people|number of people|numbers|size|group",
    "date": r"day|date|night|evening",
    "time": r"time",
    "name": r"name|details|contact|info",
    "phone": r"phone|number(?! of)|mobile|cell|details|contact|info",
}
SAME = re.compile(r"\bsame ((?:\w+(?:,| and| &|/)? ?){1,4})|\b((?:\w+(?:,| and)? ){1,4})(?:is|are|stays?) the same\b")
ALL_THE_SAME = re.compile(r"\b(?:same again|(?:everything|all) (?:else )?(?:is )?the same|same everything)\b")
SUPPOSING = re.compile(
    r"(?<!wonder )(?<!wondered )(?<!wondering )(?<!ask )(?<!see )\b(?:if|in case|should) (?:we|i|someone|1)\b"
    r"(?! (?:could|can|may|might) (?:\w+ )?(?:change|move|make|push|bring|shift|add|have|come))[^,.?]*"
)
WHAT_IF = re.compile(r"and (?:what )?if [^,.?]*\W*")  # asks about the table in hand, where a longer one asks the rules
AS_BEFORE = re.compile(r"\b(?:same|as before|as above|as last time|you (?:already )?have it)\b")


@dataclass(frozen=True)
class Shift:
    minutes: int = 0
    days: int = 0
    heads: int = 0
    from_a_named_day: bool = False  # as in "the day before Easter Sunday"
    same: tuple[str, ...] = ()  # the fields that are as they were

    def __bool__(self) -> bool:
        return bool(self.minutes or self.days or self.heads or self.same)


@functools.lru_cache(maxsize=16)
def read_shift(text: str, asked: str | None = None) -> Shift:
    said = Sentence(text).text
    said = said if WHAT_IF.fullmatch(said) else SUPPOSING.sub("", said)
    moves = [_move(clause) for clause in re.split(r"\band\b(?! a half)|\b(?:sorry|no)\b", said)]
    minutes, days = (next((move[i] for move in moves[::-1] if move[i]), 0) for i in (0, 1))
    from_a_named_day = not days and not re.search(r"\binstead\b", said)
    days = days or next((days for pattern, days in DAY_MOVES.items() if pattern.search(said)), 0)
    return Shift(minutes, days, _heads(said, JOINING) - _heads(said, LEAVING), from_a_named_day, _same(said, asked))


def hide_shifts(sentence: Sentence) -> None:
    """The two of "two more people" is not the party."""
    for pattern in (*JOINING, *LEAVING):
        for match in sentence.matches(pattern):
            sentence.hide(match)


def _move(said: str) -> tuple[int, int]:
    match = next(filter(None, (pattern.search(said) for pattern in MOVES)), None)
    if match is None:
        return 0, 0
    sign = 1 if re.fullmatch(LATER, match["way"]) else -1
    if match["unit"]:
        return 0, sign * _count(match["count"]) * (7 if match["unit"] == "week" else 1)
    minutes = 60 * (_count(match["hours"]) if match["hours"] else 0) + int(match["minutes"] or 0)
    return sign * (minutes + 30 * bool(match["half"] or match["and_half"]) + 15 * bool(match["quarter"])), 0


def _count(words: str | None) -> int:
    return int(words) if words and words.isdigit() else 2 if words and "couple" in words else 1


def _heads(said: str, patterns: list[re.Pattern[str]]) -> int:
    match = next(filter(None, (pattern.search(said) for pattern in patterns)), None)
    if match is None:
        return 0
    return heads(match["who"]) if match.groupdict().get("who") else _count(match.groupdict().get("count"))


def _same(said: str, asked: str | None) -> tuple[str, ...]:
    if ALL_THE_SAME.search(said):
        return tuple(SAME_WORDS)
    things = " ".join(match[1] or match[2] for match in SAME.finditer(said))
    named = tuple(field for field, words in SAME_WORDS.items() if things and re.search(rf"\b(?:{words})\b", things))
    return named or ((asked,) if asked in SAME_WORDS and AS_BEFORE.search(said) else ())
