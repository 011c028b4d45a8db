"""Party sizes: stated, or counted from who is coming."""

from __future__ import annotations

import re

from maitre.language.sentence import TAKEN, Sentence
from maitre.language.times import bare_hour

COUNT = r"(?<![\d£$€.:#-])(?P<count>\d{1,3})(?![\d%]|[.:]\d|-a-|(?:st|nd|rd|th)\b)"
COMPANION = (
    r"\w+[ -]in[ -]law|wife|husband|partner|girlfriend|boyfriend|gf|bf|fianc\w+|friend|mate|colleague|date|mum|mom|"
    r"mother|mam|dad|father|sister|brother|son|daughter|(?:other|better) half|missus|hubby|lass|lad|fella|spouse|"
    r"buddy|pal|roommate|client|neighbou?r|niece|nephew|nan|gran(?!dparents|dchildren|dkids)\w*|aunt\w*|uncle|cousin|"
    r"boss|plus[ -]1"
)
PAIRS = r"(?:grand)?parents|twins|in[ -]?laws"
COMPANIONS = (
    r"adults|(?:grand)?children|grandkids|people|friends?|mates?|colleagues?|others?|more|sons|daughters|\w+mates|"
    r"co-?workers|clients|cousins|seniors?|siblings|sisters|brothers|(?:grand)?parents|boys?|girls?|girlfriends|"
    r"buddies|pals|men|women|ladies|gents|lads|guys|grown[ -]ups?|little (?:ones|1)|littl(?:ies|uns)|nieces|nephews|"
    r"kiddos|bairns|students|couples"
)
WHOSE = r"(?:my|our|the|their|his|her)"
KIND = r"(?:(?:little|small|young|older|best|old|elderly|other|work|new|big|teenage) )?"
AGE = r"\d\d?[ -]?(?:year|yr|month)[ -]old"
MEMBER = (
    rf"(?:m[ey]self|me|(?:(?<=and )|(?<=& ))i|i(?= and )|h(?:im|er)self|"
    rf"(?:{WHOSE} )?\d\d? (?:of {WHOSE} )?(?:{AGE} )?{KIND}(?:{COMPANIONS})|"
    rf"(?:both )?(?:{WHOSE} |an? |1 )?(?:{AGE} )?{KIND}(?:{PAIRS}|{COMPANION})|"
    rf"(?:an?|our|my|1|the(?= (?:little|newborn))) (?:{AGE}(?: (?:son|daughter))?|{KIND}(?:adults|children)|newborn|little 1)|"
    r"him|her(?! \w)|her(?= and| plus))"
)
AND = r"(?:,? (?:and|&|n|plus|with) |, | ?\+ ?| (?=\d))"
COMPANY = re.compile(rf"\b{MEMBER}\b(?:{AND}{MEMBER}\b(?!'s| (?:is|has|uses|needs)\b(?! (?:the|coming)))){{1,6}}")
LIST_GOES_ON = re.compile(r",? (?:and|&|plus) (?:my|our|his|her|their|some|a few)\b(?! (?:name|number|phone|mobile))")
SELF = re.compile(r"\b(?:me|m[ey]self|i)\b")
HOSTING = re.compile(r"\b(?:tak(?:e|ing)|treat(?:ing)?|bring(?:ing)?|(?:i|i'?m|i am|i'?ll be)(?: \w+)? with) $")
AND_ME = re.compile(r"\b(?:and|plus) (?:me|myself)\b")
OTHERS = re.compile(r"\b(?:with|and|plus) (?:some|a few|several|the (?:rest|others|family|children)|friends|family)\b")
BY_NAME = re.compile(r"^\W*(?:just |it'?s )?(?:me|myself)(?:(?:, [a-z]+)* (?:and|&) (?!my|our|a\b|the|some)[a-z]+)\W*$")
WITH_ME = [
    re.compile(r"\b(?:me|myself) ?(?:\+|plus|and) ?(?P<count>\d\d?)\b"),
    re.compile(r"\bwith (?P<count>\d\d?) (?:friends|mates|colleagues|others)\b"),
    re.compile(rf"\bi(?:'?m| am|'?ll be| will be) (?:bringing|taking|treating) (?P<count>\d\d?) (?:{COMPANIONS})\b"),
]
WITH_SOMEONE = re.compile(rf"\b(?:with|bringing|taking) (?!me\b|myself)(?P<more>{MEMBER})\b")
AND_SOMEONE = re.compile(
    rf"{COUNT}(?: of us| people)?(?: plus | ?\+ ?|(?<=us) and | and (?=\d))(?P<more>{MEMBER})"
    rf"(?=$|[,.!{TAKEN}]| (?:please|on|at|for)\b)"
)
TOTAL = re.compile(
    r"\b(?:making|makes|total of|so(?: that'?s| that is| we'?re| it'?s| just| only)?|(?:but|time)(?: it'?s)? only) "
    rf"(?:it |us )?{COUNT}(?=\s*(?:$|[,.!{TAKEN}])| (?:of us|people|in|with me|all|alt|total|this time|please|now|are))"
)
SPEAKS_OF_PEOPLE = re.compile(rf"\b(?:{COMPANIONS}|{COMPANION}|plus|we (?:are|were)|of us|invited|dropped out)\b")
COUPLES = re.compile(rf"{COUNT} couples\b")
ROUGHLY = r"(?:just |about |around |only )?"
FORMS = [
    re.compile(
        rf"{COUNT}(?=[ -]?(?:people|adults|seats|top|members|individuals|grown[ -]ups|of (?:us|them)|altogether|"
        r"in (?:total|all|(?:the|our|my) (?:party|group)))\b)"
    ),
    re.compile(rf"\b(?:party|group|family|table(?! \d)|people|size|how many)(?: of| is|:)? ?{ROUGHLY}{COUNT}"),
    re.compile(rf"\b(?:people|party|size|numbers|head ?count)\b[a-z'{TAKEN} ]{{0,40}} (?:is|to|be) {COUNT}"),
    re.compile(
        rf"\b(?:(?:increase|reduce|grown?|drop|cut|shrunk)\b[a-z' {TAKEN}]{{0,30}}|down |(?:'re|are|gone|bump\w*(?: \w+)?) up )"
        rf"to {COUNT}"
    ),
    re.compile(
        r"\b(?:we are|we're|were|we'?ll be|we (?:will|shall|would|are going to)(?: now| actually)? be|we'?ll (?:now|only) be|there(?:'s|s| are| is|'?ll be| will be))"
        rf"(?: (?:just|only|about|now|actually|going to be|gonna be))* {COUNT}"
    ),
    re.compile(rf"\bup (?:it|that|this|us|(?:the|our|my) \w+) to {COUNT}"),
    re.compile(rf"\b(?:book|fit|squeeze|get) {COUNT}(?= in\b| (?:spots|places)\b)"),
    re.compile(rf"\b(?:(?:table|room|space|another|1) for|seat|fit|accommodate|us) {ROUGHLY}{COUNT}"),
]
# Only where nothing plainer gives the party.
WEAK_FORMS = [
    re.compile(rf"\b(?:x ?|table ){COUNT}"),
    re.compile(
        rf"(?:^|[,.!] |\b(?:book|in|reserve|be|just|do|take) ){COUNT}(?= (?:for|on|at) (?:{TAKEN}|lunch|dinner|brunch))"
    ),
]
FOR = re.compile(rf"\bfor {ROUGHLY}{COUNT}(?! ?(?:hours?|min\w*|nights?|days?|weeks?|years?)\b)")
ALONE = re.compile(r"\bme,? myself and i\b")
IDIOMS = {
    re.compile(
        r"\b(?:(?:just|only) (?:for )?(?:me|myself)|(?:by|for) myself|on my own|solo|(?:(?:ing|come|be|am|i'?m|eat|dine) |^)alone)\b"
    ): 1,
    re.compile(r"\b(?:(?:both|pair) of us|a couple(?: of us|(?=\W*$|[,.?!]| (?:for|on|at|please|\w+ing|\0))))"): 2,
    re.compile(r"\bhalf a dozen\b"): 6,
    re.compile(r"\b(?:an? |1 )?(?:even |round )?dozen\b"): 12,
}
# Some of the party, not all of it: "one guest is vegan".
SOME_OF_US = re.compile(
    r"\b\d+(?: (?:of (?:us|them)|people|adults))?(?: (?:has|have(?! a table)|uses|needs|will need|can'?t|cannot)\b|"
    r"(?:'s| is| are)(?: (?:an?|severely|very|highly|strictly))* (?:veg\w+|allerg\w+|co?eliacs?|gluten|lactose|dairy|"
    r"pregnant|children|under|in a|on crutches|disabled|deaf|blind|diabetic|pesc\w+|halal|wheel\w+|turning|dropp\w+))"
)
NO_COUNT = re.compile(
    r"\b(?:that|this|which|the|no|any|some|another|middle|late|early|\w+(?:er|est|th|st|nd|rd)) 1\b(?! for \d)|"
    r"\bthere(?:'s| is) 1\b(?! of us)|\bof (?:the|those) \d\b|(?<!all )\b(?:\d of (?:my|your|those)|[12] of (?:our|the))\b|\b9 to 5\b|(?<!just )(?<!only )\b1 of (?:us|them)\b|"
    r"\b\d+(?: is|'s) (?:gone|full|taken|booked)\b|\b(?:table|reservation|booking) 4(?= \d)|"  # as in "tbl 4 2"
    r"\b(?:code|voucher|flat|apartment|room|number(?! of)|no\.|top|year|aged?|turn(?:s|ing)|(?:he|she)(?:'s| is)|"
    r"(?:who|children) (?:is|are)|than|above|over|under|till?|until|since|out of) \d+(?: and \d+)?\b(?! (?:people|adults|of us))|"
    r"\b\d+ (?:moment|sec\w*|min\w*|hours?|nights?|days?|weeks?|years?|months?|book|reserve|make|get|come|more|less|"
    r"fewer|extra|other|things?|question|high ?chairs?|dogs?|tables|bookings|reservations|courses?|children|"
    r"boosters?|bottles?|vegans?|vegetarians?|wheelchairs?|stars?|times|out of|cars?|miles?)\b"
)


def read_parties(sentence: Sentence, *, asked: str | None) -> None:
    for match in sentence.matches(ALONE):
        sentence.take(match, "party_size", 1)
    totals = list(sentence.matches(TOTAL))
    if totals and (asked == "party_size" or (asked != "time" and SPEAKS_OF_PEOPLE.search(sentence.text))):
        sentence.take(totals[-1], "party_size", int(totals[-1]["count"]), "count")
        for part in sentence.matches(re.compile(r"\d+")):
            sentence.hide(part)
    for match in sentence.matches(AND_SOMEONE):
        sentence.take(match, "party_size", int(match["count"]) + _heads(match["more"]))
    company = list(sentence.matches(COMPANY))
    for match in company:
        sentence.hide(match)
    _read_stated(sentence, asked)
    # A stated total outranks a list of who is coming, which may be only some of them.
    uncounted = company and (LIST_GOES_ON.match(sentence.text, company[-1].end()) or OTHERS.search(sentence.text))
    if company and not sentence.has("party_size") and not uncounted:
        listed = company[-1]
        host = not SELF.search(listed[0]) and (
            HOSTING.search(listed.string, 0, listed.start()) or AND_ME.search(sentence.text)
        )
        sentence.take(listed, "party_size", sum(map(_heads, re.findall(rf"\b{MEMBER}\b", listed[0]))) + bool(host))
    for pattern, count in IDIOMS.items():
        for match in sentence.matches(pattern):
            if not (sentence.has("party_size") or BY_NAME.match(sentence.text)):
                sentence.take(match, "party_size", count)
    if asked == "party_size" and not sentence.has("party_size") and not re.search(r"\d", sentence.text):
        if named := BY_NAME.match(sentence.text):
            sentence.take(named, "party_size", 2 + named[0].count(","))
        elif (someone := WITH_SOMEONE.search(sentence.text)) and not LIST_GOES_ON.match(sentence.text, someone.end()):
            sentence.take(someone, "party_size", 1 + _heads(someone["more"]))


def _read_stated(sentence: Sentence, asked: str | None) -> None:
    for pattern in WITH_ME:
        for match in sentence.matches(pattern):
            sentence.take(match, "party_size", int(match["count"]) + 1)
    for match in sentence.matches(COUPLES):
        sentence.take(match, "party_size", 2 * int(match["count"]))
    for pattern in (SOME_OF_US, NO_COUNT):
        for match in sentence.matches(pattern):
            sentence.hide(match)
    for pattern in FORMS:
        for match in sentence.matches(pattern):
            sentence.take(match, "party_size", int(match["count"]), "count")
    for match in sentence.matches(FOR):
        count = int(match["count"])
        if asked == "time" and not sentence.has("time") and count <= 24:
            sentence.take(match, "time", bare_hour(count, sentence.original), "count")
        else:  # The second of "a table for 2 for 8" may be the hour.
            may_be_hour = sentence.has("party_size") and not sentence.has("time") and count <= 24
            sentence.take(match, "number" if may_be_hour else "party_size", count, "count")
    for pattern in WEAK_FORMS:
        for match in sentence.matches(pattern):
            if not sentence.has("party_size"):
                sentence.take(match, "party_size", int(match["count"]), "count")


def _heads(member: str) -> int:
    if count := re.match(rf"(?:{WHOSE} )?(\d+)\b(?![ -]?(?:year|yr|month))", member):
        return int(count[1]) * (2 if member.endswith("couples") else 1)
    return 2 if re.search(PAIRS, member) else 1
