"""Party sizes, and the numbers that are left when everything else has been read."""

from __future__ import annotations

import re

from maitre.language.readings import DayReading
from maitre.language.sentence import TAKEN, Sentence
from maitre.language.times import bare_hour
from maitre.language.words import mistyped_number

COUNT = r"(?<![\d£$€.:#-])(?P<count>\d{1,3})(?![\d%]|[.:]\d)"
COMPANION = (
    r"wife|husband|partner|girlfriend|boyfriend|gf|bf|fianc\w+|friend|mate|colleague|date|mum|mom|mother|dad|father|"
    r"sister|brother|son|daughter|other half|better half|missus|hubby|lass|lad|fella|spouse|kid|buddy|pal|roommate|nan|gran\w*|aunt\w*|uncle|cousin|boss|\w+-in-law"
)
COMPANIONS = (
    r"friends?|mates?|colleagues?|others?|more|(?:grand)?children|grandkids|sons|daughters|people|\w+mates|coworkers|"
    r"clients|cousins|seniors?|siblings|sisters|brothers|(?:grand)?parents|boys|girls|girlfriends|buddies|pals|"
    r"men|women|ladies|little (?:ones|1)|littl(?:ies|uns)|nieces|nephews"
)
PAIRS = r"(?:grand)?parents|twins|in-?laws"
MEMBER = (
    rf"(?:me|myself|(?:(?<=and )|(?<=& ))i|i(?= and )|(?:both )?(?:my |a |our |the |his |her |1 )?"
    rf"(?:{COMPANION}|{PAIRS})|"
    rf"(?:my |our |the |their )?\d\d? (?:(?:of (?:my|our)|other|small|young|little) )?(?:adults|{COMPANIONS})|"
    r"an? (?:adults|children)|him|her(?! \w)|her(?= and| plus))"
)
AND = r"(?:,? (?:and|&|plus|with) |, | ?\+ ?| (?=\d))"
COMPANY = re.compile(rf"\b{MEMBER}\b(?:{AND}{MEMBER}\b){{1,6}}")
LIST_GOES_ON = re.compile(r",? (?:and|&|plus) (?:my|our|his|her|their|some|a few)\b(?! (?:name|number|phone|mobile))")
PLUS = [
    re.compile(r"\b(?:me|myself) ?(?:\+|plus|and) ?(?P<count>\d\d?)\b"),
    re.compile(r"\bwith (?P<count>\d\d?) (?:friends|mates|colleagues|others)\b"),
]
AND_SOMEONE = re.compile(
    rf"{COUNT}(?: of us| people)?(?: plus | ?\+ ?|(?<=us) and | and (?=\d))(?P<more>{MEMBER})"
    rf"(?=$|[,.!{TAKEN}]| (?:please|on|at|for)\b)"
)
TOTAL = re.compile(rf"\b(?:making|makes|so that'?s|total of) {COUNT}")
COUPLES = re.compile(rf"{COUNT} couples\b")
FORMS = [
    re.compile(
        rf"{COUNT}(?=[ -]?(?:people|adults|seats|top|members|individuals|of (?:us|them)|in (?:total|all|(?:the|our|my) (?:party|group)))\b)"
    ),
    re.compile(rf"\b(?:party|group|family|table|people|size|how many)(?: of| is|:)? ?(?:about |around )?{COUNT}"),
    re.compile(rf"\b(?:people|party|size|numbers|head ?count)\b[a-z' ]{{0,20}} (?:is|to|be) {COUNT}"),
    re.compile(rf"\b(?:(?:increase|reduce|grown?|drop|cut)\b[a-z' {TAKEN}]{{0,30}}|down |gone up )to {COUNT}"),
    re.compile(
        rf"\b(?:we are|we're|were|we'?ll be|there(?:'s|s| are| is|'?ll be| will be))"
        rf"(?: (?:just|only|about|now|actually|going to be|gonna be))* {COUNT}"
    ),
    re.compile(
        rf"\b(?:table|room|space|seat|fit|accommodate|us|(?:another|1)(?= for)) (?:for )?(?:just |about |around )?{COUNT}"
    ),
    re.compile(rf"\bx ?{COUNT}"),
]
FOR = re.compile(rf"\bfor (?:just |about |around )?{COUNT}(?! ?(?:hours?|min\w*|nights?|days?|weeks?|years?)\b)")
IDIOMS = {
    re.compile(r"\b(?:(?:just|only) (?:for )?(?:me|myself)|(?:by|for) myself|on my own|solo|(?<!it )alone)\b"): 1,
    re.compile(r"\b(?:(?:both|pair) of us|a couple(?: of us)?\b(?! (?:of|more|hours|min|days|weeks)))"): 2,
    re.compile(r"\bhalf a dozen\b"): 6,
    re.compile(r"\b(?:an? |1 )?(?:even |round )?dozen\b"): 12,
}
NOT_A_NUMBER = re.compile(
    r"\b(?:that|this|which|the|no|any|some|another|middle|late|early|\w+(?:er|est|th|st|nd|rd)) 1\b|"
    r"\bof (?:the|those) [23]\b|\b1 of (?:my|our|the|your)\b|\b\d+(?: is|'s) (?:gone|full|taken|booked)\b|"
    r"\b(?:table|reservation|booking) 4(?= \d)|"  # as in "tbl 4 2"
    r"\b(?:code|voucher|flat|apartment|table number|aged?|turn(?:s|ing)|(?:he|she)(?:'s| is)|than|above) \d+|"
    r"\b\d+ (?:moment|sec\w*|min\w*|hours?|nights?|days?|weeks?|years?|months?|"
    r"book|reserve|make|get|come|more|less|fewer|extra|other|thing|question|"
    r"of (?:us|them) (?:is|has|are|have|uses|needs|can'?t)(?! (?:coming|booked|going|looking|hoping|dining|eating))|"
    r"high ?chairs?|dogs?|tables|bookings|reservations|courses?|children|"
    r"boosters?|bottles?|vegans?|vegetarians?|wheelchairs?|stars?)\b"
)
NEAR_A_NUMBER = "then|fine|nice|give|live|sex|tea|our|your|once|even|right|night|there|fix"  # but words of their own
LONE_WORD = re.compile(rf"(?!(?:{NEAR_A_NUMBER})\b)([a-z]+)(?: (?:people|please|of us))*\W*")
NUMBER = re.compile(rf"\b{COUNT}(?:\b|(?=ish|x\b))")


def read_parties(sentence: Sentence, *, asked: str | None) -> None:
    if asked == "party_size" and (total := TOTAL.search(sentence.text)):
        sentence.take(total, "party_size", int(total["count"]), "count")
        for part in sentence.matches(NUMBER):
            sentence.hide(part)
    for match in sentence.matches(AND_SOMEONE):
        sentence.take(match, "party_size", int(match["count"]) + _heads(match["more"]))
    company = list(sentence.matches(COMPANY))
    for match in company:
        sentence.hide(match)
    for pattern in PLUS:
        for match in sentence.matches(pattern):
            sentence.take(match, "party_size", int(match["count"]) + 1)
    for match in sentence.matches(COUPLES):
        sentence.take(match, "party_size", 2 * int(match["count"]))
    for match in sentence.matches(NOT_A_NUMBER):
        sentence.hide(match)
    for pattern in FORMS:
        for match in sentence.matches(pattern):
            sentence.take(match, "party_size", int(match["count"]), "count")
    for match in sentence.matches(FOR):
        count = int(match["count"])
        if (asked == "time" or sentence.has("party_size")) and not sentence.has("time") and count <= 24:
            sentence.take(match, "time", bare_hour(count, sentence.original), "count")
        else:
            sentence.take(match, "party_size", count, "count")
    # A stated total outranks a list of who is coming, which may be only some of them.
    if company and not sentence.has("party_size") and not LIST_GOES_ON.match(sentence.text, company[-1].end()):
        sentence.take(company[-1], "party_size", sum(map(_heads, re.findall(rf"\b{MEMBER}\b", company[-1][0]))))
    for pattern, count in IDIOMS.items():
        for match in sentence.matches(pattern):
            if not sentence.has("party_size"):
                sentence.take(match, "party_size", count)


def read_numbers(sentence: Sentence, *, asked: str | None) -> None:
    """A number with no cue of its own answers the question that was asked, if nothing else in the message has."""
    unanswered = asked if asked and not sentence.has(asked) else None
    lone_word = LONE_WORD.fullmatch(sentence.text)
    if unanswered == "party_size" and lone_word and (count := mistyped_number(lone_word[1])):
        sentence.take(lone_word, "party_size", count, 1)
    for match in sentence.matches(NUMBER):
        count = int(match["count"])
        after_day = re.search(rf"{TAKEN},? $", sentence.text[: match.start()]) and sentence.has("date")
        if unanswered == "party_size":
            sentence.take(match, "party_size", count)
        elif count <= 24 and (unanswered == "time" or (after_day and asked == "date" and not sentence.has("time"))):
            sentence.take(match, "time", bare_hour(count, sentence.original))
        elif unanswered == "date" and re.fullmatch(r"(?:on )?(?:the )?\d+\W*", sentence.text.strip()):
            sentence.take(match, "date", DayReading(day=count))
        elif count != 1 or len(sentence.original.split()) <= 2:  # In a sentence, "one" is mostly a pronoun.
            sentence.take(match, "number", count)


def _heads(member: str) -> int:
    count = re.search(r"\d+", member)
    return int(count[0]) if count else 2 if re.search(PAIRS, member) else 1
