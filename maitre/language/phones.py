"""Phone numbers."""

from __future__ import annotations

import re

import phonenumbers
from phonenumbers import PhoneMetadata, PhoneNumberFormat

from maitre.language.sentence import Sentence

# The last group must not be the start of a time, a date or a head count.
DIGIT_RUN = re.compile(
    r"(?<![\d:/.])(?:\+ ?|\(\+?)?\d(?:[ .()-]{0,3}\d){2,18}"
    r"(?!\d|[:/]\d|\.\d\d\b| ?(?:[ap]\.?m|st|nd|rd|th|people|adults|of us)\b)"
)
DATE_OR_TIME = re.compile(r"\d{4}-\d\d?-\d\d?\b|\d\d?([.-])\d\d?(\1\d\d(\d\d)?)?( |$)|\d\d?\.\d\d ?-")
WHOLE_THEN_MORE = re.compile(r"(?:\D*\d){10,}?(?=\. | - )|0\d{4} ?\d{3} ?\d{3}(?= \d\d?$)")
PHONE_CUE = re.compile(r"\b(phone|number|mobile|mob|cell|tel)\b[^\d]{0,8}$")
COUNT_BEFORE = re.compile(r"\d\d? (?=0\d|[+(])")
DIGIT = r"(?:(?:double|triple) )?(?:\d|oh|o)\b"
SPOKEN = re.compile(rf"(?<!\+)(?<!\+ )\b(?:{DIGIT}[ ,-]*){{6,}}{DIGIT}")
AREA_CODE_APART = re.compile(r"(?<![\d:/.])\d{3,5} ?[,/] ?\d{3}[ ./-]?\d{3,4}\b")


def read_phones(sentence: Sentence, *, asked: bool) -> None:
    """Take whatever is meant as a number, whole or not, so that its digits are never read as anything else."""
    for spoken in sentence.matches(SPOKEN):
        said = re.sub(r"\boh?\b", "0", spoken[0])
        said = re.sub(r"(double|triple) (\d)", lambda m: m[2] * (2 if m[1] == "double" else 3), said)
        sentence.take(spoken, "phone", re.sub(r"\D", "", said))
    for apart in sentence.matches(AREA_CODE_APART):
        if asked or "/" in apart[0]:  # Unasked, "1930, 555 0100" may be a time and a number.
            sentence.take(apart, "phone", re.sub(r"\D", "", apart[0]))
    position = 0
    while match := DIGIT_RUN.search(sentence.text, position):
        if lead := DATE_OR_TIME.match(match[0]) or COUNT_BEFORE.match(match[0]):
            digits = sum(map(str.isdigit, match[0]))
            if not (asked and digits > 8 and " " not in lead[0]):
                position = match.start() + lead.end()
                continue
        if whole := WHOLE_THEN_MORE.match(match[0]):
            match = DIGIT_RUN.search(sentence.text, match.start(), match.start() + whole.end()) or match
        position = match.end()
        expected = asked or PHONE_CUE.search(sentence.text, max(match.start() - 20, 0), match.start())
        if sum(map(str.isdigit, match[0])) >= (3 if expected else 7):
            sentence.take(match, "phone", match[0])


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


def say_phone(e164: str, region: str) -> str:
    number = phonenumbers.parse(e164)
    at_home = number.country_code == phonenumbers.country_code_for_region(region)
    return phonenumbers.format_number(
        number, PhoneNumberFormat.NATIONAL if at_home else PhoneNumberFormat.INTERNATIONAL
    )
