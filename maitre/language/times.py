"""Times of day."""

from __future__ import annotations

import re

from maitre.language.readings import DayReading, TimeReading
from maitre.language.sentence import Sentence

HOUR = r"(?<![\d£$€:])(?<!\d\.)(?P<hour>[01]?\d|2[0-4])"
MINUTE = r"(?P<minute>[0-5]\d)"
HALF_OF_DAY = (
    r" ?(?:(?P<half>[ap])\.? ?m\b|(?P<short_half>p)\b|"
    r"(?:oclock )?(?:in the|at) (?P<part>morning|afternoon|evening|night))"
)
ROUGHLY = r"(?:[ -]?ish\b)"
END = rf"(?:{HALF_OF_DAY}|{ROUGHLY}| ?(?:hrs|hours|h)\b|\b)"
NOT_COUNTED = (
    r"(?! ?(?:people|adults|children|of us|days?|weeks?|months?|years?|min\w*|hours?|/\d|"
    r"(?<=1 )(?:\w+ )?table\b(?! for))\b)"
)
AT = r"(?:\b(?:at|around|about|round|(?<!up )by|approx|say|after|past|before)\b|@) ?"
BEFORE = r"[ -](?:to|till?|before|of(?<=quarter of))[ -]"

FORMS = [
    re.compile(
        r"\b(?:a )?(?P<past>quarter|half(?: an hour)?|5|10|15|20|25|\d\d(?= min))(?: min\w*)?[ -]"
        rf"(?:past|after|pas(?:sed)?|pat|pst)[ -]{HOUR}{END}"
    ),
    re.compile(
        rf"(?<!from )\b(?:a )?(?P<to>quarter|10|15|20|25|\d\d?(?= min))(?: min\w*)?{BEFORE}{HOUR}{END}{NOT_COUNTED}"
    ),
    re.compile(rf"\b(?P<past>half)[ -]{HOUR}{END}"),
    re.compile(rf"\b(?P<to>half) an hour before {HOUR}{END}"),
    re.compile(rf"{HOUR} and a (?P<past>half)\b(?! hours?)"),
    re.compile(rf"{HOUR},(?P<minute>00|15|30|45){END}{NOT_COUNTED}"),
    re.compile(rf"{HOUR}[:.;h]{MINUTE}{END}"),
    re.compile(rf"{HOUR}[ ,-]?{MINUTE}(?:{HALF_OF_DAY}|{ROUGHLY}| ?hrs\b)"),
    re.compile(rf"{HOUR}(?:{HALF_OF_DAY}| ?o'? ?clock\b| sharp\b|(?<=\d\d)h\b)"),
    re.compile(rf"{HOUR}[ -](?P<minute>00|15|30|45)\b{NOT_COUNTED}"),
    re.compile(rf"{AT}(?P<time>{HOUR}{MINUTE})\b"),
    re.compile(r"\b(?P<hour>1[0-9]|2[0-3]|0?[1-9])(?P<minute>00|15|30|45)\b(?! ?(?:%|per ?cent))"),
    re.compile(rf"(?:\bat\b|@) ?(?:about |around )?(?P<time>{HOUR}{END}){NOT_COUNTED}"),
]
# In answer to "how many?", "about 6" is a head count.
VAGUE_FORMS = [
    re.compile(rf"(?<!for )(?<!of )(?<!be )(?<!are ){AT}(?P<time>{HOUR}{END}){NOT_COUNTED}"),
    re.compile(rf"{HOUR}{ROUGHLY}{NOT_COUNTED}"),
]
NAMED = re.compile(
    r"\b(?:(?:(?P<past>half(?: an hour)?|(?:a )?quarter|15|30) (?:past|after)|"
    r"(?P<to>(?:a )?quarter|15) (?:to|before)) )?"
    r"(?<!12[:.]\d\d )(?:12 )?(?:noon|midday|(?P<midnight>midnight))\b"
)
MORNING = re.compile(r"(?<!good )(?<=.)\b(?:morning|breakfast|brekk\w+)\b", re.IGNORECASE)
EVENING = re.compile(r"(?<!good )(?<=.)\b(?:evening|afternoon|dinner|supper)\b|\btonight\b", re.IGNORECASE)
HALVES = re.compile(
    r"\b(?P<not>not |instead of |rather than |good )?(?:in the |for )?"
    r"(?:(?P<am>morning|breakfast|brekk\w+|brunch|a\.m|(?<=meant )am|(?<=not )am|(?<=be )am)|"
    r"evening|afternoon|dinner|supper|lunch\w*|(?:to)?night|p\.?m)\b",
    re.IGNORECASE,
)
MINUTES = {"quarter": 15, "half": 30, "half an hour": 30}
HOW_ABOUT = re.compile(r"\b(?:how|what) about\b")
SOON = re.compile(
    r"\bin (?:about |around |like )?(?:(?P<half>half an hour)|(?P<minutes>\d\d?) ?min\w*|"
    r"(?P<hours>an|a couple(?: of)?|\d) (?:hours?|hrs?)(?P<and_half> and a half)?)\b"
)
NOW = re.compile(r"^(?:right )?now\W*$|\b(?:table|people|for|come|eat)(?: \d\d?)? right now\b|\bfor now(?=\?)")
COMING_BACK = re.compile(r"\b(?:back|call|ring|try|know|again|brb)\b")
# "Move it to 8" is a time, where "change it to 8" may be the party.
MOVED_TO = re.compile(
    r"\b(?:mov\w+|push\w*|shift|resched\w+|back|forward|earlier|later|time)\b"
    r"(?:(?!\b(?:we|there|us|party|and)\b)[^.?!,\d]){0,40}?\b(?:to|till?|until|be) "
    rf"(?P<time>{HOUR}{END}){NOT_COUNTED}"
)


def read_half(text: str) -> str | None:
    """The last that is named and not turned down: "dinner, not breakfast" is pm."""
    named = [match for match in HALVES.finditer(text) if not match["not"]]
    return None if not named else "am" if named[-1]["am"] else "pm"


def read_times(sentence: Sentence, *, counting_heads: bool) -> None:
    for match in (*sentence.matches(SOON), *sentence.matches(NOW)):
        if not (sentence.has("date") or COMING_BACK.search(sentence.text)):
            sentence.take(match, "date", DayReading(days_ahead=0))
            sentence.take(match, "time", TimeReading(*divmod(_minutes_ahead(match), 60), from_now=True))
    for match in sentence.matches(NAMED):
        minutes = -15 if match["to"] else 0 if not match["past"] else 30 if re.search("half|30", match["past"]) else 15
        sentence.take(match, "time", _on_the_clock(12, minutes, "a" if match["midnight"] else "p"))
    for match in sentence.matches(HOW_ABOUT):
        sentence.hide(match)
    for pattern in FORMS if counting_heads else [*FORMS, *VAGUE_FORMS, MOVED_TO]:
        for match in sentence.matches(pattern):
            sentence.take(
                match, "time", _reading(match, sentence.original), "time" if "time" in match.re.groupindex else 0
            )


def _minutes_ahead(match: re.Match[str]) -> int:
    said = match.groupdict()
    hours = said.get("hours") or "0"
    minutes = 60 * (int(hours) if hours.isdigit() else 1 if hours == "an" else 2) + int(said.get("minutes") or 0)
    return minutes + 30 * bool(said.get("half") or said.get("and_half"))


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
