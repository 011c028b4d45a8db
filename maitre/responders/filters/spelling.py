"""One spelling for a text, so that each check needs to know only that one."""

from __future__ import annotations

import re
import unicodedata

from maitre.language.words import SPELLINGS

NUMBERS = {word: int(digits) for word, digits in SPELLINGS.items() if digits.isdigit()}
NUMBERS |= {"seventy": 70, "eighty": 80, "ninety": 90, "hundred": 100, "thousand": 1000, "dozen": 12}
SIGNS = str.maketrans("’‘–—−“”", "''---\"\"")
WHOLE_WORDS = {"can't": "can not", "cannot": "can not", "won't": "will not", "shan't": "shall not", "let's": "let us"}
ENDINGS = {"n't": " not", "'re": " are", "'ve": " have", "'ll": " will", "'d": " would", "'m": " am", "'s": " is"}

WORD = re.compile(r"[^\W_]+")
_UNIT = "one|two|three|four|five|six|seven|eight|nine"
NUMBER = re.compile(rf"\b(?:([a-z]+ty)[ -]({_UNIT})|{'|'.join(NUMBERS)})\b")
COUNTED = re.compile(r" ?(?:pound|quid|dollar|euro|o'?clock|[ap]\.?m\b|hour|minute|per ?cent|thirty|fifteen|forty)")
COUNTING = ("past ", "half ", "until ", "till ")
CONTRACTION = re.compile(r"\b(?:can't|cannot|won't|shan't|let's)|n't\b|'(?:re|ve|ll|d|m)\b|'s\b")
TAKES_IS = ("it", "that", "there", "here", "what", "how", "he", "she", "thing")
CLAUSE_END = re.compile(
    r";| - |,? \b(?:but|though|although|however|while|because|since)\b|, (?:and|so|as|which)\b|"
    r"(?:[,:]| and| so)(?= (?:i|we|you|it|they|there|that|our|your|please|open|closed)\b)|,(?= the \w+ (?:is|are|has))"
)
NEGATION = re.compile(r"\b(?:not|no|never|nothing|none|neither|nor|without|unable)\b(?!,|!| problem| worries| only)")
STEM = 6  # letters


def plain(text: str) -> str:
    """In lower case, with numbers in digits and contractions written out."""
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().translate(SIGNS).split())
    if not NUMBERS.keys().isdisjoint(WORD.findall(text)):
        text = NUMBER.sub(_in_digits, text)
    return CONTRACTION.sub(_written_out, text) if "'" in text or "cannot" in text else text


def clauses(text: str) -> list[tuple[int, int]]:
    """Where each starts and ends in a plain text."""
    edges = [0, *(edge for end in CLAUSE_END.finditer(text) for edge in end.span()), len(text)]
    return [(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if text[start:end].strip()]


def is_negated(clause: str) -> bool:
    return bool(NEGATION.search(clause))


def stem(word: str) -> str:
    """Crude, but alike for "deliver" and "deliveries". "Parking" stays apart from "park"."""
    if len(word) > 3:
        word = word[:-3] + "y" if word.endswith("ies") else word if word.endswith("ss") else word.removesuffix("s")
    return word[:STEM]


def _in_digits(number: re.Match[str]) -> str:
    if number[1]:
        tens, units = NUMBERS.get(number[1]), NUMBERS[number[2]]
        return str(tens + units) if tens else f"{number[1]} {units}"
    text = number.string
    is_pronoun = number[0] == "one" and not (
        COUNTED.match(text, number.end()) or text.endswith(COUNTING, 0, number.start())
    )
    return number[0] if is_pronoun else str(NUMBERS[number[0]])


def _written_out(short: re.Match[str]) -> str:
    if short[0] == "'s" and not short.string.endswith(TAKES_IS, 0, short.start()):
        return short[0]
    return WHOLE_WORDS.get(short[0]) or ENDINGS[short[0]]
