"""Party sizes: stated, or counted from who is coming."""

from __future__ import annotations

import re

from maitre.language.people import BY_NAME, COMPANION, COMPANIONS, COMPANY, MEMBER, MEMBERS, SELF, heads, heads_by_name
from maitre.language.sentence import TAKEN, Sentence
from maitre.language.times import bare_hour

COUNT = r"(?<![\d£$€.:#-])(?P<count>\d{1,3})(?![\d%]|[.:]\d|-a-|(?:st|nd|rd|th)\b)"
# More are coming than were counted, so it is better to ask.
UNCOUNTED = re.compile(
    r"(?:,? (?:and|&|plus|with)(?: also)? (?:my|our|his|her|their|both)\b"
    r"(?! (?:name|number|phone|mobile|dog|\w+(?:'s| is| has)))|"
    r".*\b(?:with|and|plus) (?:some|a few|several|the (?:rest|others|family|children)|friends|family)\b)"
)
UNCOUNTED_TOO = re.compile(
    r"(?: people| adults| of us)?(?: grown ups)?,? (?:and (?=the \d|"
    r"\d\d? (?!high|boost|dog|pram|wheel|of|is|are|has))|plus )"
    r"(?!an? (?:high|dog|pram|bugg|wheel|stroller|boost)|(?:the|our|my) dog|(?:i|we|it|it's|can)\b)\w"
)
A_PRONOUN = re.compile(
    r"1 (?!people|adults|of us|please|only|now|on|at|for|to|this|next|and|in|under|name|\w+day)[a-z]"
)
HOSTING = r"\b(?:tak(?:e|ing)|treat(?:ing)?|bring(?:ing)?|meeting|(?:i|i'?m|i am|i'?ll be)(?: \w+)? with) "
HOST_AND_ONE_MORE = re.compile(rf"{HOSTING}(?!me\b|myself|\d+ (?:people|adults))({MEMBER})\b(?!'s)")
WITH_ME = [
    re.compile(r"\b(?:me|myself) ?(?:\+|plus|and) ?(?P<count>\d\d?)\b"),
    re.compile(r"\bwith (?P<count>\d\d?) (?:friends|mates|colleagues|others)\b"),
    re.compile(
        r"\b(?P<count>\d\d?)(?: \w+)?,? (?:not (?:counting|including)|excluding|besides|apart from) (?:me|myself)\b"
    ),
]
WITH_SOMEONE = re.compile(rf"\b(?:with|(?<=, )along with) (?!me\b|myself)({MEMBER})\b(?!'s)")
AND_SOMEONE = re.compile(
    rf"{COUNT}(?: of us| people)?(?:(?: \w+ing)?,? (?:plus|and also)(?: also)? | ?\+ ?| and )"
    rf"(?P<more>{MEMBERS}|(?<!and )\d\b(?=$|[,.!]))(?=$|[,.!{TAKEN}]| (?:please|on|at|for|who)\b)"
)
LESS_SOME = re.compile(
    rf"{COUNT}(?: of us| people)?,? but (?P<gone>\d)(?: of (?:us|them))?(?: (?:has|have)|'s)? "
    r"(?:dropped|pulled|bailed|can'?t|cancel+ed)"
)
RANGE = re.compile(rf"{COUNT} ?[-–] ?(?P<most>\d\d?)\b(?![-/:.]\d)(?P<people> (?:people|adults|of us))?")
FAMILIES = re.compile(rf"{COUNT} families of (?P<each>\d)\b")
TOTAL = re.compile(
    r"\b(?:making|makes|total of|so(?: make it| that'?s| that is| we'?re| it'?s| just| only)?|"
    r"(?:but|time)(?: it'?s)? only) "
    rf"(?:it |us )?{COUNT}(?=\s*(?:$|[,.!{TAKEN}])| (?:of us|people|in|with me|all|alt|total|this time|please|now|are))"
)
SPEAKS_OF_PEOPLE = re.compile(rf"\b(?:{COMPANIONS}|{COMPANION}|plus|we (?:are|were)|of us|invited|dropped out)\b")
COUPLES = re.compile(rf"{COUNT} couples\b")
ROUGHLY = r"(?:just |about |around |only )?"
FORMS = [
    re.compile(
        rf"{COUNT}(?=[ -]?(?:people|adults|seats|top|members|individuals|grown[ -]ups|of (?:us|them)|altogether|"
        r"including|(?:are |will be )?coming|"
        r"in (?:total|all|(?:the|our|my) (?:party|group)))\b)"
    ),
    re.compile(rf"\b(?:party|group|family|team|table(?! \d)|people|size|how many)(?: of| is|:)? ?{ROUGHLY}{COUNT}"),
    re.compile(rf"\b(?:people|party|size|numbers|head ?count)\b[a-z'{TAKEN} ]{{0,40}} (?:is|to|be) {COUNT}"),
    re.compile(
        rf"\b(?:(?:increase|reduce|grown?|drop|cut|shrunk)\b[a-z' {TAKEN}]{{0,30}}|down |"
        r"(?:'re|are|gone|bump\w*(?: \w+)?) up )"
        rf"to {COUNT}"
    ),
    re.compile(
        r"\b(?:we are|we're|were|we'?ll be|it'?ll be(?= \d+ now)|we (?:will|shall|would|are going to)"
        r"(?: now| actually)? be|we'?ll (?:now|only) be|there(?:'s|s| are| is|'?ll be| will be))"
        rf"(?: (?:just|only|about|now|actually|going to be|gonna be))* {COUNT}"
    ),
    re.compile(rf"\bup (?:it|that|this|us|(?:the|our|my) \w+) to {COUNT}"),
    re.compile(rf"\b(?:book|fit|squeeze|get|put|pop|pencil) {COUNT}(?= (?:in|down|spots|places|booked)\b)"),
    re.compile(rf"\b(?:(?:table|room|space|another|1) for|seat|fit|accommodate|us) {ROUGHLY}{COUNT}"),
]
# Only where nothing plainer gives the party.
WEAK_FORMS = [
    re.compile(rf"(?:^|[,.!\W] ){COUNT}(?= (?:girls|boys|lads|ladies|guys|women|men|students)\b(?! (?:and|&)))"),
    re.compile(rf"\b(?:x ?|table ){COUNT}"),
    re.compile(
        rf"(?:^|[,.!] |\b(?:book|in|put down|reserve|be|just|do|take) ){COUNT}(?= (?:for|on|at) (?:{TAKEN}|lunch|"
        r"dinner|brunch))"
    ),
]
BEFORE_A_TIME = re.compile(rf"\b(?:book|reserve|put down) {COUNT}(?= {TAKEN})")
FOR = re.compile(rf"\bfor {ROUGHLY}{COUNT}(?! ?(?:hours?|min\w*|nights?|days?|weeks?|years?)\b)")
ALONE = re.compile(r"\bme,? myself and i\b")
IDIOMS = {
    re.compile(
        r"\b(?:(?:just|only) (?:for )?(?:me|myself)|by myself|(?<!see )(?<!judge )(?<!out )(?<!it )for myself|"
        r"on my own|solo|(?:(?:\w+ing|come|be|am|i'?m|eat|dine) |^)alone)\b"
    ): 1,
    re.compile(r"\b(?:(?:both|pair) of us|a couple(?: of us|(?=\W*$|[,.?!]| (?:for|on|at|please|\w+ing|\0))))"): 2,
    re.compile(r"\b(?:nobody but me|1 of me)\b"): 1,
    re.compile(r"\ba (?:trio|threesome)\b"): 3,
    re.compile(r"\ba (?:foursome|quartet)\b"): 4,
    re.compile(r"\bhalf a dozen\b"): 6,
    re.compile(r"\b(?:an? |1 )?(?:even |round )?dozen\b"): 12,
}
# Some of the party, not all of it: "one guest is vegan".
SOME_OF_US = re.compile(
    r"(?<!the )(?<!can )(?<!could )\b\d+(?: (?:of (?:us|them)|people|adults))?(?: (?:has|have(?! a table)|uses|needs|"
    r"will need|can'?t|cannot)\b|"
    r"(?:'s| is| are)(?: (?:an?|severely|very|highly|strictly))* (?:veg\w+|allerg\w+|co?eliacs?|gluten|lactose|dairy|"
    r"pregnant|children|under|in a|on crutches|disabled|deaf|blind|diabetic|pesc\w+|halal|wheel\w+|turning|dropp\w+))"
)
NO_COUNT = re.compile(
    r"(?<!for )\b1 (?=table|booking|reservation)|"
    r"\b(?:that|this|which|the|no|any|some|another|middle|late|early|\w+(?:er|est|th|st|nd|rd)) 1\b"
    r"(?! for \d|(?<=that 1) (?:people|person|adults?|guests?)\b)|"
    r"\bthere(?:'?s| is) 1\b(?! of us)|\bof (?:the|those) \d\b|(?<!all )\b"
    r"(?:\d of (?:my|your|those)|[12] of (?:our|the))\b|\b9 to 5\b|(?<!just )(?<!only )\b1 of (?:us|them)\b|"
    r"\b\d+(?: is|'s) (?:gone|full|taken|booked)\b|\b(?:table|reservation|booking) 4(?= \d)|"  # as in "tbl 4 2"
    r"\b(?:code|voucher|flat|apartment|room|(?<!we )(?<!shall )(?<!will )number(?! of)|no\.|top|year|aged?|"
    r"turn(?:s|ing)|(?:he|she)(?:'s| is)|"
    r"(?:who|children) (?:is|are)|than|above|over|under|(?<!wait )(?<!g on )(?<!d on )(?:till?|until)|since|"
    r"out of) \d+(?: and \d+)?\b"
    r"(?! (?:people|adults|of us))|"
    r"\b\d+ (?:moment|sec\w*|min\w*|hours?|nights?|days?|weeks?|years?|months?|book|reserve|make|get|come|more|less|"
    r"fewer|extra|other|things?|question|high ?chairs?|dogs?|tables|bookings|reservations|courses?|children|"
    r"boosters?|bottles?|vegans?|vegetarians?|wheelchairs?|stars?|times|out of|cars?|taxis?|miles?|replies|families)\b"
)


def read_parties(sentence: Sentence, *, asked: str | None) -> None:
    for match in sentence.matches(ALONE):
        sentence.take(match, "party_size", 1)
    totals = list(sentence.matches(TOTAL))
    if totals and (asked == "party_size" or (asked != "time" and SPEAKS_OF_PEOPLE.search(sentence.text))):
        sentence.take(totals[-1], "party_size", int(totals[-1]["count"]), "count")
        for part in sentence.matches(re.compile(r"\d+")):
            sentence.hide(part)
    for match in sentence.matches(RANGE):  # Both are read, so that the guest is asked.
        if (asked == "party_size" or match["people"]) and 0 < int(match["most"]) - int(match["count"]) <= 4:
            for end in ("count", "most"):
                sentence.take(match, "party_size", int(match[end]), end)
    for match in sentence.matches(LESS_SOME):
        sentence.take(match, "party_size", int(match["count"]) - int(match["gone"]))
    for match in sentence.matches(FAMILIES):
        sentence.take(match, "party_size", int(match["count"]) * int(match["each"]))
    for match in sentence.matches(AND_SOMEONE):
        more = match["more"]
        sentence.take(match, "party_size", int(match["count"]) + (int(more) if more.isdigit() else heads(more)))
    company = list(sentence.matches(COMPANY))
    hosted = None if company else HOST_AND_ONE_MORE.search(sentence.text)
    for match in filter(None, (*company, hosted)):
        sentence.hide(match)
    _read_stated(sentence, asked)
    # A stated total outranks a list of who is coming, which may be only some of them.
    listed = company[-1] if company else hosted
    if listed and not sentence.has("party_size") and not UNCOUNTED.match(sentence.text, listed.end()):
        sentence.take(listed, "party_size", _count(listed, sentence))
    for match in sentence.matches(BY_NAME):
        if not (listed or sentence.has("party_size")) and (count := heads_by_name(match[1])):
            sentence.take(match, "party_size", count, 1)
    for pattern, count in IDIOMS.items():
        for match in sentence.matches(pattern):
            if not (listed or sentence.has("party_size")):
                sentence.take(match, "party_size", count)
    someone = (
        WITH_SOMEONE.search(sentence.text) if asked == "party_size" and not re.search(r"\d", sentence.text) else None
    )
    if someone and not (listed or sentence.has("party_size") or UNCOUNTED.match(sentence.text, someone.end())):
        sentence.take(someone, "party_size", 1 + heads(someone[1]))


def _count(listed: re.Match[str], sentence: Sentence) -> int:
    """The guest counts too, where they take the others out or come with them."""
    before, after = listed.string[: listed.start()], sentence.text[listed.end() :]
    is_listed = re.search(rf"\b(?:{SELF}|us)\b", listed[0]) and listed.re is COMPANY
    hosts = (
        listed.re is not COMPANY
        or re.search(rf"{HOSTING}$", before)
        or re.search(r"\b(?:and|plus) (?:me|myself)\b", after)
    )
    later = WITH_SOMEONE.search(after) if is_listed else None
    return (
        heads(listed[0] if listed.re is COMPANY else listed[1])
        + bool(hosts and not is_listed)
        + (heads(later[1]) if later else 0)
    )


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
            if UNCOUNTED_TOO.match(sentence.text, match.end()) or A_PRONOUN.match(sentence.text, match.start("count")):
                sentence.hide(match)
            else:
                sentence.take(match, "party_size", int(match["count"]), "count")
    for match in sentence.matches(FOR):
        count = int(match["count"])
        if asked == "time" and not sentence.has("time") and count <= 24:
            sentence.take(match, "time", bare_hour(count, sentence.original), "count")
        else:  # The second of "a table for 2 for 8" may be the hour.
            may_be_hour = sentence.has("party_size") and not sentence.has("time") and count <= 24
            sentence.take(match, "number" if may_be_hour else "party_size", count, "count")
    for pattern in (*WEAK_FORMS, BEFORE_A_TIME) if sentence.has("time") else WEAK_FORMS:
        for match in sentence.matches(pattern):
            if not sentence.has("party_size") and asked in (None, "party_size"):
                sentence.take(match, "party_size", int(match["count"]), "count")
