"""Phone numbers."""

from __future__ import annotations

import re

import phonenumbers
from phonenumbers import PhoneMetadata, PhoneNumberFormat

from maitre.language.sentence import TAKEN, Sentence
from maitre.language.words import MONTHS

DIGIT_RUN = re.compile(r"(?<![\d:/.])(?:\+ ?|\(\+?)?\d(?:[ .()-]{0,3}\d){2,40}")
GROUP = re.compile(r"[+(]*\d[\d().-]*(?<![.(-])")
DATE_OR_TIME = re.compile(r"\d{4}-\d\d?-\d\d?|\d\d?([.-])\d\d?(\1\d\d(\d\d)?)?")
UNIT = re.compile(rf"[:/]\d| ?(?:[ap]\.?m|st|nd|rd|th|ish|oclock|people|adults|of us|years?|{'|'.join(MONTHS)})\b")
LEADS_A_VALUE = re.compile(rf"\b(?:for|at|around|of|are|{'|'.join(MONTHS)}) $")
PHONE_CUE = re.compile(r"\b(phone|number|mobile|mob|cell|tel)\b[^\d]{0,8}$")
DIGIT = r"(?:(?:double|triple) )?(?:\d|oh|o)\b"
SPOKEN = re.compile(rf"(?<!\+)(?<!\+ )\b(?:{DIGIT}[ ,-]*){{6,}}{DIGIT}")
PART_SPOKEN = re.compile(r"(?<![+\d] )\b(?:(?:\d+|oh) ){1,15}(?:(?:double|triple) (?:\d|oh?)\b ?(?:\d+\b ?)*)+")
AREA_CODE_APART = re.compile(r"(?<![\d:/.])\d{3,5} ?[,/] ?\d{3}[ ./-]?\d{3,4}\b")


def read_phones(sentence: Sentence, *, asked: bool) -> None:
    """Take whatever is meant as a number, whole or not, so that its digits are never read as anything else."""
    for spoken in (*sentence.matches(SPOKEN), *sentence.matches(PART_SPOKEN)):
        if sentence.text[spoken.start()] == TAKEN:
            continue
        said = re.sub(r"\boh?\b", "0", spoken[0])
        said = re.sub(r"(double|triple) (\d)", lambda m: m[2] * (2 if m[1] == "double" else 3), said)
        sentence.take(spoken, "phone", re.sub(r"\D", "", said))
    for apart in sentence.matches(AREA_CODE_APART):
        if asked or "/" in apart[0]:  # Unasked, "1930, 555 0100" may be a time and a number.
            sentence.take(apart, "phone", re.sub(r"\D", "", apart[0]))
    for run in sentence.matches(DIGIT_RUN):
        groups = _less_other_values(list(GROUP.finditer(sentence.text, *run.span())), asked=asked)
        if not groups:
            continue
        start = run.start() if not run[0][: groups[0].start() - run.start()].strip("+( ") else groups[0].start()
        expected = asked or PHONE_CUE.search(sentence.text, max(start - 20, 0), start)
        number = re.compile(".+").match(sentence.text, start, groups[-1].end())
        if number and _digits(groups) >= (3 if expected else 7):
            sentence.take(number, "phone", number[0])


def _less_other_values(groups: list[re.Match[str]], *, asked: bool) -> list[re.Match[str]]:
    """A party, a date or a time may stand next to the number with only a space between."""
    while groups:
        first, rest = groups[0], groups[1:]
        restarts = rest and rest[0][0][0] in "0+(" and _digits(rest) >= 10 and first[0][0] not in "0+("
        counted = len(first[0]) <= 2 and LEADS_A_VALUE.search(first.string, 0, first.start()) and first[0][0] != "0"
        dated = DATE_OR_TIME.fullmatch(first[0]) and (rest or not asked or _digits(groups) <= 8)
        if not (restarts or counted or dated or (len(first[0]) == 4 and rest and DATE_OR_TIME.fullmatch(rest[0][0]))):
            break
        groups = rest
    while groups:
        last, rest = groups[-1], groups[:-1]
        # No country ends a number of long groups with a stub, or goes on after a full stop.
        stub = _digits(rest) >= 10 and (
            (len(last[0]) <= 2 < len(rest[-1][0]) - 1) or last.string[rest[-1].end()] == "."
        )
        measured = len(last[0]) <= 2 and UNIT.match(last.string, last.end())
        if not (stub or measured or (rest and DATE_OR_TIME.fullmatch(last[0]))):
            break
        groups = rest
    return groups


def _digits(groups: list[re.Match[str]]) -> int:
    return sum(character.isdigit() for group in groups for character in group[0])


def full_number(text: str, region: str) -> str | None:
    """Return a number in E.164 if it is complete.

    Validity is the wrong test: it rejects new and reserved ranges, while "possible" accepts numbers cut short.
    """
    try:
        number = phonenumbers.parse(text, region)
    except phonenumbers.NumberParseException:
        return None
    country = PhoneMetadata.metadata_for_region(phonenumbers.region_code_for_country_code(number.country_code or 0))
    examples = [kind.example_number for kind in (country.mobile, country.fixed_line) if kind] if country else []
    length = len(phonenumbers.national_significant_number(number))
    if phonenumbers.is_valid_number(number) or length in {len(example) for example in examples if example}:
        return phonenumbers.format_number(number, PhoneNumberFormat.E164)
    return None


def say_phone(e164: str | None, region: str) -> str:
    if not e164:
        return ""
    number = phonenumbers.parse(e164)
    at_home = number.country_code == phonenumbers.country_code_for_region(region)
    return phonenumbers.format_number(
        number, PhoneNumberFormat.NATIONAL if at_home else PhoneNumberFormat.INTERNATIONAL
    )
