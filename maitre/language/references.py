"""Booking references, and other codes, whose digits must not be read as a party or a time."""

from __future__ import annotations

import re

from maitre.language.readings import Span

# Wider than what the book hands out, so that a reference with a slip in it is still taken for one.
NO_WORD = r"(?!at|on|no|us|of|to|or|is|am)[a-z]{2}\d"
WHOLE = re.compile(rf"(?<![^\W_]){NO_WORD}[ -]?{NO_WORD}\b", re.IGNORECASE)
CUE = re.compile(
    r"\b(?:ref\w*|confirmation|(?:booking|reservation) (?:code|id|number|no))(?: (?:code|number|no))?"
    r"(?:['’]s| is| was)?[\s:.#=-]*$",
    re.IGNORECASE,
)
CODE = re.compile(r"(?<![^\W_])[a-z\d]+(?:-[a-z\d]+)*\b", re.IGNORECASE)
MIXED = re.compile(r"(?=.*\d)(?=.*[A-Z].*[A-Z])[A-Z\d-]{5,12}|[a-z]{2,4}-?\d{3,6}|(?:[a-z]{1,3}\d{1,2}){2,}[a-z]?")
RUN_TOGETHER = re.compile(
    r"\d(?:am|pm|ish|st|nd|rd|th|ppl|pax|people|mo|ni|day|hrs)|\dh\d|^(?:at|for|tel|mob|table|tbl)-?\d|"
    r"^\d*-?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)[a-z]*-?\d*$",
    re.IGNORECASE,
)
SPELLING_WORDS = {
    "charlie": "c", "delta": "d", "foxtrot": "f", "hotel": "h", "juliet": "j", "kilo": "k", "mike": "m",
    "november": "n", "papa": "p", "romeo": "r", "tango": "t", "victor": "v", "whiskey": "w", "whisky": "w",
    "xray": "x", "x-ray": "x", "yankee": "y", "three": "3", "four": "4", "six": "6", "seven": "7", "nine": "9",
}  # fmt: skip
SPELT_PART = re.compile(rf"{'|'.join(SPELLING_WORDS)}|[a-z\d]", re.IGNORECASE)
_LETTER = rf"(?:{'|'.join(word for word, sign in SPELLING_WORDS.items() if sign.isalpha())}|[a-z])"
_DIGIT = rf"(?:{'|'.join(word for word, sign in SPELLING_WORDS.items() if sign.isdigit())}|\d)"
SPELT = re.compile(rf"\b{'[ ,.-]{0,2}'.join([_LETTER, _LETTER, _DIGIT] * 2)}\b", re.IGNORECASE)


def read_codes(text: str, *, asked: bool) -> list[Span]:
    """Spans of kind `reference`, and of kind `code` for a voucher, a flight or the like."""
    found = [_reference(match) for match in WHOLE.finditer(text)]
    for match in SPELT.finditer(text):
        if not found and (asked or _cued(match)):
            found.append(_reference(match))
    for match in CODE.finditer(text):
        code = match[0]
        if any(span.start < match.end() and match.start() < span.end for span in found) or RUN_TOGETHER.search(code):
            continue
        expected = _cued(match) or (asked and (not found or code.isupper()))
        if expected and (MIXED.fullmatch(code.upper()) or (code.isdigit() and 4 <= len(code) <= 8 and _alone(match))):
            found.append(Span("reference", *match.span(), code.upper().replace("-", "")))
        elif MIXED.fullmatch(code):
            found.append(Span("code", *match.span(), code))
    return found


def without_references(text: str) -> str:
    """The text with one word for every reference, whose random letters would sway a classifier."""
    return WHOLE.sub("REF", text)


def _reference(match: re.Match[str]) -> Span:
    parts = SPELT_PART.findall(match[0].lower())
    return Span("reference", *match.span(), "".join(SPELLING_WORDS.get(part, part) for part in parts).upper())


def _cued(match: re.Match[str]) -> bool:
    return bool(CUE.search(match.string, max(match.start() - 40, 0), match.start()))


def _alone(match: re.Match[str]) -> bool:
    """Not one group of a phone number."""
    before, after = match.string[: match.start()], match.string[match.end() :]
    return not (re.search(r"[\d)+][ .-]?$", before) or re.match(r"[ .-]\d", after))
