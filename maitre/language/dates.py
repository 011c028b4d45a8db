"""Days: by name, by date, or counted from today."""

from __future__ import annotations

import re
from dataclasses import replace

from maitre.language.readings import DayReading
from maitre.language.sentence import Sentence
from maitre.language.words import MONTHS, WEEKDAYS

WEEKDAY = rf"(?P<weekday>{'|'.join(WEEKDAYS)})"
MONTH = rf"(?P<month>{'|'.join(MONTHS)})"
SUFFIX = r"(?:st|nd|rd|th)"
DAY = r"(?<![:./\d])(?P<day>\d\d?)"
YEAR = r"(?:,? (?P<year>20[2-9]\d)\b(?! ?h))?"
NOT_THE_VERB = r"(?!(?<=may) (?:i|we|be)\b(?! are))"
NOT_TIME_OR_PARTY = r"(?![:.]\d| ?(?:[ap]\.?m|oclock|people|adults|of us|ish)\b)"
# "Friday the 12th" is one reading, so that a weekday and a date that disagree can be noticed.
LEAD = rf"\b(?:(?:this |next )?{WEEKDAY}(?: night| evening)?[,.]? (?:on )?)?(?:the )?"

CALENDAR_FORMS = [
    re.compile(rf"{LEAD}(?P<year>20\d\d)[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)"),
    re.compile(rf"{LEAD}{DAY}{SUFFIX}(?: of)? ?{MONTH}\b{YEAR}"),
    re.compile(rf"{LEAD}{MONTH}\.? ?(?:the )?(?P<day>\d\d?){SUFFIX}\b{YEAR}"),
    # "For 4 March 20": a month with a day after it doesn't take the number before it.
    re.compile(rf"{LEAD}{DAY}(?: of)?[ -]?{MONTH}\b(?! \d\d?\b{NOT_TIME_OR_PARTY}){NOT_THE_VERB}{YEAR}"),
    re.compile(rf"{LEAD}{MONTH}\.? ?(?:the )?(?P<day>\d\d?)\b{NOT_TIME_OR_PARTY}{YEAR}"),
    re.compile(rf"{LEAD}{DAY}(?: of)?[ -]?{MONTH}\b{NOT_THE_VERB}{YEAR}"),
]
NUMERIC_FORMS = [
    re.compile(rf"{LEAD}{DAY}(?P<mark>[/.-])(?P<month>\d\d?)(?P=mark)(?P<year>(?:20)?\d\d)\b(?![:.]\d)"),
    re.compile(rf"{LEAD}{DAY}/(?P<month>\d\d?)\b{NOT_TIME_OR_PARTY}(?! (?:past|to) \d\d?\b(?!/))"),
]
NTH = re.compile(
    rf"\b(?:the )?(?:(?P<nth>[1-5]){SUFFIX}|last) (?:{WEEKDAY}|day) (?:in|of) "
    rf"(?:{MONTH}|(?:the|this|(?P<next>next)) month)\b"
)
DOTTED = re.compile(rf"{LEAD}{DAY}[.-](?P<month>0?[1-9]|1[0-2])\b{NOT_TIME_OR_PARTY}")
# No table is booked for three minutes past.
PLAINLY_DOTTED = re.compile(
    rf"{LEAD}{DAY}\.(?P<month>0[1-46-9]|1[12]|(?:05|10)(?=\.(?!\d)\W*\w))\b(?!\.\d)(?! ?[ap]\.?m)"
    r"(?=.*\d[.:]\d\d|.*\d ?[ap]m|.*\bat\b)"
)
ORDINAL = re.compile(
    rf"(?<!\ba )(?<!\bmy )(?<!\bour )(?<!\bher )(?<!\bhis )(?<!\btheir )(?<!'s (?!the)){LEAD}{DAY} ?{SUFFIX}\b"
    r"(?! (?:b\w*day|anniversary|wedding|floor|visit|avenue|street)\b)"
)
# A small ordinal is more often a place in a row: "the second one", "our first time".
IN_A_ROW = re.compile(
    r" (?:1\b(?![:.]\d| ?(?:[ap]\.?m|oclock|people|adults|ish))|time|name|option|table(?! for)|choice|thought|booking|"
    r"reserv|date\b|thing|of (?:all|those|them|the \d)|i book|available|slot|s(?:it|ea)ting|after (?:that|it)\b|"
    r"(?:free|open|possible) (?:time|table|slot|1\b|s(?:it|ea)ting))"
)
FIRST_OF_ALL = re.compile(r"\b(?!(?:on|say|maybe|ok|then|about|try|do|for|be|is|its)\b)[a-z]+ (?:1th|2th)$")
NAMED_DAY = re.compile(
    r"\b(?:(?P<after>(?:a )?week (?:on|from) )|(?P<following>next week,? (?:on )?)|(?P<next>next )|"
    r"(?P<later>following )|this (?:coming )?)?"
    rf"{WEEKDAY}(?:(?P<following_too>,? (?:of )?next week)|(?P<after_too> week| after next)|"
    r"(?P<later_too> after(?: that)?(?! (?:\d|work|the|half|lunch|noon|church))))?\b"
)
# In "not Friday, the 20th" the two are not one reading.
NOT_THAT_DAY = re.compile(rf"(?<=not )(?:on |this |next )?{WEEKDAY}(?=, (?:the )?\d\d?{SUFFIX}(?![ ,].*\d))")
THE_ONE_AFTER = re.compile(
    rf"\bnot this (?:coming )?{WEEKDAY}[,.]? (?:but )?(?:the )?(?:1 after|next 1|following 1|next)\b(?! \w+day)"
)
WEEKDAY_AND_NUMBER = re.compile(rf"\b{WEEKDAY} (?P<day>1[3-9]|[23]\d)\b{NOT_TIME_OR_PARTY}(?! ?(?:h|\d\d\b))")
WEEKDAYS_AHEAD = re.compile(rf"\b(?P<nth>[1-9]) {WEEKDAY} from (?:now|today)\b")
WEEKS_FROM_A_DAY = re.compile(rf"\b(?P<nth>[2-9]) weeks (?:on|from) (?:this )?{WEEKDAY}\b")
A_FORTNIGHT_ON = re.compile(rf"\b(?:(?:a )?fortnight (?:on|from) |(?=\w+ fortnight)){WEEKDAY}(?: fortnight)?\b")
OF_NEXT_MONTH = re.compile(
    rf"(?:\bnext month,? (?:on )?|(?=(?:\S{{1,20}} ){{1,4}}next month)){LEAD}{DAY}{SUFFIX}\b(?:,? (?:of )?next month)?"
)
NEAR_EASTER = re.compile(rf"\b{WEEKDAY} (?P<way>before|after|of) easter\b(?: weekend| sunday)?")
EASTER = {
    re.compile(r"\bpalm sunday\b"): -7,
    re.compile(r"\b(?:maundy|holy) thursday\b"): -3,
    re.compile(r"\bgood friday\b"): -2,
    re.compile(r"\beaster saturday\b"): -1,
    re.compile(r"\beaster monday\b"): 1,
    re.compile(r"\beaster (?:sunday|day)\b"): 0,
}
COUNTED = re.compile(
    r"\bin (?P<count>\d\d?|a) (?P<unit>day|week|fortnight)s?\b(?! (?:today|tomorrow|from|on \w+day))|"
    r"\b(?:(?P<count_too>\d\d?|a) )?(?P<unit_too>week|fortnight|day(?=s? from))s? (?:from )?"
    r"(?P<start>today|tonight|tomorrow|now)\b"
)
UNIT_DAYS = {"day": 1, "week": 7, "fortnight": 14}
RELATIVE_DAYS = {
    re.compile(r"\btomorrow fortnight\b"): 15,
    re.compile(r"\b(?:today|tonight) fortnight\b"): 14,
    re.compile(r"\btomorrow week\b"): 8,
    re.compile(r"\b(?:today|tonight|this day) (?:next )?week\b"): 7,
    re.compile(r"\b(?:the )?day after tomorrow\b"): 2,
    re.compile(r"\btomorrow\b"): 1,
    re.compile(r"\b(?:today|tonight|this (?:evening|eve|afternoon|arvo|lunchtime|morning))\b"): 0,
    re.compile(r"\byesterday\b"): -1,
}
FEASTS = {
    re.compile(r"\b(?:christmas|xmas) eve\b"): (24, 12),
    re.compile(r"\b(?:christmas|xmas) day\b"): (25, 12),
    re.compile(r"\bboxing day\b"): (26, 12),
    re.compile(r"\b(?:new year'?s eve|nye)\b"): (31, 12),
    re.compile(r"\bnew year'?s day\b"): (1, 1),
    re.compile(r"\bvalentine'?s(?: day)?\b"): (14, 2),
    re.compile(r"\b(?:(?:st\.?|saint) (?:patrick|paddy|patty)'?s(?: day| night)?|paddy'?s day)\b"): (17, 3),
    re.compile(r"\bapril fool'?s?'?(?: day)?"): (1, 4),
    re.compile(r"\bhallowe'?en\b"): (31, 10),
}


def read_dates(sentence: Sentence, *, asked: bool) -> None:
    """The longer forms go first, since each hides its words from the rest."""
    _read_easter(sentence)
    _read_counted_weekdays(sentence)
    _read_calendar_dates(sentence, asked=asked)
    _read_named_days(sentence)


def _read_easter(sentence: Sentence) -> None:
    for match in sentence.matches(NEAR_EASTER):
        after = (WEEKDAYS.index(match["weekday"]) + 1) % 7
        days = {"before": after - 7, "after": after or 7, "of": after if after <= 1 else after - 7}[match["way"]]
        sentence.take(match, "date", DayReading(after_easter=days))
    for pattern, days in EASTER.items():
        for match in sentence.matches(pattern):
            if not re.search(r"\b(?:is|'s|be|sounds|all|very) $", sentence.text[: match.start()]):  # "7 is good Friday"
                sentence.take(match, "date", DayReading(after_easter=days))


def _read_counted_weekdays(sentence: Sentence) -> None:
    for pattern, week in ((THE_ONE_AFTER, "after"), (NOT_THAT_DAY, None)):
        for match in sentence.matches(pattern):
            sentence.take(match, "date", DayReading(WEEKDAYS.index(match["weekday"]), week=week))
    for pattern, skipped in ((WEEKDAYS_AHEAD, 0), (WEEKS_FROM_A_DAY, 1), (A_FORTNIGHT_ON, 1)):
        for match in sentence.matches(pattern):
            weeks = int(match.groupdict().get("nth") or 2)
            sentence.take(match, "date", DayReading(WEEKDAYS.index(match["weekday"]), nth=weeks + skipped))
    for match in sentence.matches(NTH):
        weekday = WEEKDAYS.index(match["weekday"]) if match["weekday"] else None
        month = MONTHS.index(match["month"]) + 1 if match["month"] else None
        ahead = None if month else int(bool(match["next"]))
        sentence.take(match, "date", DayReading(weekday, month=month, months_ahead=ahead, nth=int(match["nth"] or -1)))


def _read_calendar_dates(sentence: Sentence, *, asked: bool) -> None:
    for match in sentence.matches(OF_NEXT_MONTH):
        sentence.take(match, "date", replace(_calendar_day(match), months_ahead=1))
    for pattern in CALENDAR_FORMS:
        for match in sentence.matches(pattern):
            sentence.take(match, "date", _calendar_day(match))
    for match in sentence.matches(PLAINLY_DOTTED):
        sentence.take(match, "date", _calendar_day(match, either_order=True))
    # Unasked, 7.10 is a time.
    for pattern in (*NUMERIC_FORMS, DOTTED) if asked else NUMERIC_FORMS:
        for match in sentence.matches(pattern):
            if pattern is not DOTTED or not (sentence.has("date") or match["weekday"]):
                sentence.take(match, "date", _calendar_day(match, either_order=True))
    for match in sentence.matches(ORDINAL):
        if int(match["day"]) <= 4 and not match["weekday"] and IN_A_ROW.match(sentence.text, match.end()):
            continue
        # "I must ask my wife first" names no day.
        answers = asked and not FIRST_OF_ALL.search(sentence.text, 0, match.end())
        if answers or match.start() < match.start("day") or sentence.as_typed(match)[0].isdigit():
            sentence.take(match, "date", _calendar_day(match))
    for match in sentence.matches(WEEKDAY_AND_NUMBER):
        sentence.take(match, "date", _calendar_day(match))


def _read_named_days(sentence: Sentence) -> None:
    for match in sentence.matches(COUNTED):
        count = match["count"] or match["count_too"] or "a"
        days = (1 if count == "a" else int(count)) * UNIT_DAYS[match["unit"] or match["unit_too"]]
        sentence.take(match, "date", DayReading(days_ahead=days + (match["start"] == "tomorrow")))
    for match in sentence.matches(NAMED_DAY):
        said = {name.removesuffix("_too") for name, words in match.groupdict().items() if words}
        week = next((week for week in ("after", "following", "next", "later") if week in said), None)
        sentence.take(match, "date", DayReading(weekday=WEEKDAYS.index(match["weekday"]), week=week))
    for pattern, days in RELATIVE_DAYS.items():
        for match in sentence.matches(pattern):
            sentence.take(match, "date", DayReading(days_ahead=days))
    for pattern, (day, month) in FEASTS.items():
        for match in sentence.matches(pattern):
            sentence.take(match, "date", DayReading(day=day, month=month))


def _calendar_day(match: re.Match[str], *, either_order: bool = False) -> DayReading:
    weekday, month, year = (match.groupdict().get(name) for name in ("weekday", "month", "year"))
    return DayReading(
        weekday=WEEKDAYS.index(weekday) if weekday else None,
        day=int(match["day"]),
        month=None if month is None else int(month) if month.isdigit() else MONTHS.index(month) + 1,
        year=2000 + int(year) % 100 if year else None,
        either_order=either_order,
    )
