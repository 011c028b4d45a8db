"""The numbers that are left when everything else has been read."""

from __future__ import annotations

import re

from maitre.language.parties import COUNT
from maitre.language.people import COMPANIONS
from maitre.language.readings import DayReading
from maitre.language.sentence import TAKEN, Sentence
from maitre.language.times import bare_hour
from maitre.language.words import EVERYDAY_WORDS, mistyped_number

NEAR_A_NUMBER = "then|fine|nice|give|live|sex|tea|our|your|once|even|right|night|there|fix"  # but words of their own
LONE_WORD = re.compile(rf"(?!(?:{NEAR_A_NUMBER})\b)([a-z]+)(?: (?:people|please|of us|pm))*\W*")
NUMBER = re.compile(rf"\b{COUNT}(?:\b|(?=ish|x\b))(?=(?: (?P<next>[a-z']+))?)")
IN_PARTS = re.compile(r"\d\d? (?!or|to)[a-z]+(?:,| and)? \d\d? (?!or|to|please)[a-z]+\W*")  # "2 big, 2 small"
# "One" is mostly a pronoun. It is a number where it stands by itself.
LONE_ONE = re.compile(
    r"(?:^|[,.] |\b(?:just|only|it|to|say|be|no|for|ok|try|about) )1(?:$|[,.!?]| (?:please|then|it is|now|instead))"
)


def read_numbers(sentence: Sentence, *, asked: str | None, answered: bool) -> None:
    """A number with no cue of its own answers the question that was asked, if nothing else in the message has."""
    unanswered = None if answered else asked
    lone_word = LONE_WORD.fullmatch(sentence.text)
    if lone_word and (count := mistyped_number(lone_word[1])):
        if unanswered == "party_size":
            sentence.take(lone_word, "party_size", count, 1)
        elif unanswered == "time":
            sentence.take(lone_word, "time", bare_hour(count, sentence.original), 1)
    if unanswered == "party_size" and (parts := IN_PARTS.fullmatch(sentence.text)):
        sentence.take(parts, "party_size", sum(map(int, re.findall(r"\d+", parts[0]))))
    for match in sentence.matches(NUMBER):
        count = int(match["count"])
        if _counts_something_else(match, sentence, asked):
            continue
        after_day = re.search(rf"{TAKEN},? $", sentence.text[: match.start()]) and sentence.has("date")
        if unanswered == "party_size":
            sentence.take(match, "party_size", count)
        elif count <= 24 and (unanswered == "time" or (after_day and asked == "date" and not sentence.has("time"))):
            sentence.take(match, "time", bare_hour(count, sentence.original))
        elif unanswered == "date" and re.fullmatch(
            r"(?:ok,? )?(?:on )?(?:the )?\d+(?: then| please)?\W*", sentence.text
        ):
            sentence.take(match, "date", DayReading(day=count))
        else:
            sentence.take(match, "number", count)


def _counts_something_else(match: re.Match[str], sentence: Sentence, asked: str | None) -> bool:
    if match["count"] == "1" and not sentence.as_typed(match).isdigit():
        return not any(lone.start() <= match.start() < lone.end() for lone in LONE_ONE.finditer(sentence.text))
    if re.search(r"\b(?:my|our|his|her|their) $", sentence.text[: match.start()]):
        return True
    if not match["next"] or match["next"] in EVERYDAY_WORDS or match["next"] in ("to", "so", "can", "do", "will"):
        return False
    answers = asked in ("party_size", "time") and not re.search(r"\d", sentence.text[: match.start()])
    return not (answers or re.fullmatch(rf"{COMPANIONS}|includ\w+|incl|inc", match["next"]))
