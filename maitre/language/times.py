"""Times of day."""

from __future__ import annotations

import re

from maitre.language.readings import TimeReading
from maitre.language.sentence import Sentence

HOUR = r"(?<![\d£$€:])(?<!\d\.)(?P<hour>[01]?\d|2[0-4])"
MINUTE = r"(?P<minute>[0-5]\d)"
HALF_OF_DAY = (
    r" ?(?:(?P<half>[ap])\.? ?m\b|(?P<short_half>p)\b|"
    r"(?:oclock )?(?:in the|at) (?P<part>morning|afternoon|evening|night))"
)
ROUGHLY = r"(?:[ -]?ish\b)"
END = rf"(?:{HALF_OF_DAY}|{ROUGHLY}| ?(?:hrs|hours|h)\b|\b)"
NOT_COUNTED = r"(?! ?(?:people|adults|children|of us|years?|min\w*|hours?|/\d)\b)"
AT = r"(?:\b(?:at|around|about|round|by|approx|say)\b|@) ?"

FORMS = [
    re.compile(rf"\b(?:a )?(?P<past>quarter|half|5|10|20|25)(?: minutes)?[ -](?:past|after)[ -]{HOUR}{END}"),
    re.compile(rf"\b(?:a )?(?P<to>quarter|10|20|25)(?: minutes)?[ -](?:to|till?|before)[ -]{HOUR}{END}{NOT_COUNTED}"),
    re.compile(rf"\b(?P<past>half)[ -]{HOUR}{END}"),
    re.compile(rf"{HOUR}[:.;h]{MINUTE}{END}"),
    re.compile(rf"{HOUR}[ ,-]?{MINUTE}(?:{HALF_OF_DAY}|{ROUGHLY}| ?hrs\b)"),
    re.compile(rf"{HOUR}(?:{HALF_OF_DAY}| ?o'? ?clock\b|(?<=\d\d)h\b)"),
    re.compile(rf"{HOUR}[ -](?P<minute>00|15|30|45)\b{NOT_COUNTED}"),
    re.compile(rf"{AT}(?P<time>{HOUR}{MINUTE})\b"),
    re.compile(r"\b(?P<hour>1[0-9]|2[0-3]|0?[1-9])(?P<minute>00|15|30|45)\b"),
    re.compile(rf"(?:\bat\b|@) ?(?:about |around )?(?P<time>{HOUR}{END}){NOT_COUNTED}"),
]
# In answer to "how many?", "about 6" is a head count.
VAGUE_FORMS = [
    re.compile(rf"(?<!for )(?<!of )(?<!be )(?<!are ){AT}(?P<time>{HOUR}{END}){NOT_COUNTED}"),
    re.compile(rf"{HOUR}{ROUGHLY}{NOT_COUNTED}"),
]
NAMED = {re.compile(r"\b(?<!12[:.]\d\d )(?:12 )?(?:noon|midday)\b"): 12, re.compile(r"\b(?:12 )?midnight\b"): 0}
MORNING = re.compile(r"(?<!good )(?<=.)\b(?:morning|breakfast)\b", re.IGNORECASE)
EVENING = re.compile(r"(?<!good )(?<=.)\b(?:evening|afternoon|dinner|supper)\b|\btonight\b", re.IGNORECASE)
MINUTES = {"quarter": 15, "half": 30}
HOW_ABOUT = re.compile(r"\b(?:how|what) about\b")
SHIFT = re.compile(
    r"\b(?:(?P<half>(?:a )?half (?:an )?hour)|(?P<quarter>quarter of an hour)|(?P<minutes>\d\d?) ?min\w*|"
    r"(?P<hours>an|\d) (?:hours?|hrs?)(?P<and_half> and a half)?) (?P<way>later|earlier|sooner)\b"
)
SAME_TIME = re.compile(r"\bsame time\b")


def read_shift(text: str) -> int | None:
    """Minutes from the time last wished for: "half an hour earlier" is -30, and "same time" is 0."""
    said = Sentence(text).text
    if not (match := SHIFT.search(said)):
        return 0 if SAME_TIME.search(said) else None
    hours = 1 if match["hours"] == "an" else int(match["hours"] or 0)
    minutes = 60 * hours + int(match["minutes"] or 0) + 30 * bool(match["half"] or match["and_half"])
    return (minutes or 15) * (1 if match["way"] == "later" else -1)


def read_times(sentence: Sentence, *, counting_heads: bool) -> None:
    for pattern, hour in NAMED.items():
        for match in sentence.matches(pattern):
            sentence.take(match, "time", TimeReading(hour))
    for match in sentence.matches(HOW_ABOUT):
        sentence.hide(match)
    for pattern in FORMS if counting_heads else FORMS + VAGUE_FORMS:
        for match in sentence.matches(pattern):
            sentence.take(
                match, "time", _reading(match, sentence.original), "time" if "time" in match.re.groupindex else 0
            )


def bare_hour(hour: int, message: str) -> TimeReading:
    return _on_the_clock(hour, 0, _half_implied(message) if 1 <= hour <= 11 else None)


def _reading(match: re.Match[str], message: str) -> TimeReading:
    said = match.groupdict()
    hour = int(said["hour"])
    minutes = int(said.get("minute") or 0)
    if relative := said.get("past") or said.get("to"):
        minutes = (MINUTES.get(relative) or int(relative)) * (-1 if said.get("to") else 1)
    half = said.get("half") or said.get("short_half")
    if part := said.get("part"):
        half = "a" if part == "morning" or (part == "night" and hour % 12 < 4) else "p"
    if not half and 1 <= hour <= 11:
        half = _half_implied(message)
    return _on_the_clock(hour, minutes, half)


def _half_implied(message: str) -> str | None:
    return "p" if EVENING.search(message) else "a" if MORNING.search(message) else None


def _on_the_clock(hour: int, minutes: int, half: str | None) -> TimeReading:
    either_half = half is None and 1 <= hour <= 12
    if half and 1 <= hour <= 12:
        hour = hour % 12 + 12 * (half == "p")
    return TimeReading(*divmod((hour * 60 + minutes) % (24 * 60), 60), either_half)
