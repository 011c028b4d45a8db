"""Short replies whose meaning must not rest on a classifier's guess: "stop", "hang on", "the later one"."""

from __future__ import annotations

import re

from maitre.language.words import plain

LEAVING_IT = [
    r"forget (?:it|about it|that|i asked|the (?:whole|booking|table|reservation|change))|(?<!but )never ?mind|nvm|"
    r"i give up",
    r"(?:disregard|ignore|scratch|scrap|bin|drop|abandon|discontinue|abort)(?: all)?"
    r"(?: (?:it|that|this|(?:the|this|my) (?:booking|reservation|request|table)))?"
    r"(?=\s*(?:$|[,.!]|please|thanks|then))",
    r"(?:scrap|bin|abandon) (?:it|that|this)\b(?! (?:note|bit))|"
    r"leave it(?! (?:at|as|under|in|for \d))|don'?t bother|don'?t worry about (?:it|the (?:booking|table))",
    r"(?:don'?t|do not|let'?s not|better not|rather not) book(?: it| that| anything)?(?! (?:it |that |"
    r"anything )?(?:yet|for|on|at|under|until))",
    r"(?:gonna|going to|'ll|ill|will) (?:pass|skip it|give it a miss|stay (?:in|home))|rain ?check|"
    r"let'?s (?:skip|not bother)|no point|wrong restaurant|i'?m out\W*$|"
    r"or nothing|changed (?:my|our) minds?",
    r"no longer (?:required|needed)|not (?:needed|required)(?= any)|don'?t (?:want|need) (?:it|to) any ?more|"
    r"so no table",
    r"(?:go|try|eat|look|book|find|booked|found) (?:some|any)?(?:where else|elsewhere)",
    r"(?:we|i)(?: won'?t be|'re not| are not|'m not) coming|(?:dinner|lunch|trip|night)(?:'s| is) (?:been called )?off",
]
GIVING_UP = re.compile(rf"(?<!don't )(?<!dont )\b(?:{'|'.join(LEAVING_IT)})\b")
STOP = re.compile(r"\W*(?:(?:no|just|please)\W+)*(?:stop|cancel|quit|exit)(?: (?:it|that|this|please))*\W*")
PAUSING = re.compile(
    r"\b(?:(?:hang|hold) on|(?:not|don'?t(?: \w+){1,2}) yet|(?<!t )wait|brb|bear with|"
    r"(?:a|one|1|two|2) (?:secs?|seconds?|mins?|minutes?|moments?|mo|ticks?)|"
    r"let me (?:just )?(?:check|ask|see|think|look|find))\b"
)
NOT_TO_HAND = re.compile(
    r"\b(?:(?:don'?t|do not|didn'?t|never|haven'?t|can'?t|cannot) (?:\w+ )?(?:have|got|get|know|find|remember|give)|"
    r"rather not|prefer not|lost|deleted|forgot(?:ten)?|no idea|dunno|idk)\b|"
    r"^(?:skip|pass|none|no (?:phone|mobile|number|name)(?: number)?)\W*$"
)
VAGUE = re.compile(
    r"\b(?:any ?(?:day|time|night|evening)|whenever|what(?:ever)? (?:you|u)(?:'ve| have)|asap|as soon as|flexible|"
    r"don'?t mind|weekend|(?:this|next) week)\b|"
    r"^(?:(?:in|for|at|the|early|late) )*(?:evening|afternoon|night|dinner|lunch)(?: ?time)?(?: please)?\W*$"
)
NOTHING_MORE = re.compile(r"\b(?:nothing else|fine now|(?:that'?s|thats) (?:all|it)|all (?:good|fine)|right now)\b")
ASKING = re.compile(
    r"\?|(?:^|[,.!] |\d |\b(?:and|also|btw|but|so|oh) )(?:what|when|where|which|how)(?:'?s)?\b(?! about)|"
    r"\b(?:do|are|will|can|could) (?:you|u|we|i)\b|\bhave (?:you|u)\b|\bis (?:there|it|the)\b"
)
OBJECTING = re.compile(
    r"\b(?:(?<!nothing )wrong|incorrect|mistake|error|typo|oops|whoops|meant|actually|instead|"
    r"should(?:'ve| be| have| say)|almost|nearly|"
    r"(?:not|isn'?t) (?:quite|right|correct|what)|change|edit|amend|go back|fix|make (?:it|that)|"
    r"(?:yes|yeah|ok),? but|except|apart from)\b"
)
EXTREME = re.compile(
    r"\b(?:earliest|latest|(?:first|last) (?:one|slot|sitting|seating|table|available)|as (?:early|late) as)"
)
TO_CHANGE = re.compile(
    r"\b(?:change|move|amend|update|correct|alter|adjust|different|wrong|new(?! phone (?:and|so)\b))\b"
    r"((?: [a-z']+){1,5})"
)
PICK = re.compile(
    r"\b(first|second|third|fourth|last|earlier|earliest|later|latest|1st|2nd|3rd|former|latter|middle|soonest|sooner|"
    r"early|"
    r"late)\b(?! (?:name|of (?!the|those|them)|day|date|week|thoughts?))"
)
PART_OF_THE_HOUR = re.compile(r"(?<!not )\b(half past|quarter past|quarter to|on the hour)\b")
HALF_OF_DAY = re.compile(r"(?:(?:in )?the )?(?:(?P<am>a\.?m|morning)|p\.?m|afternoon|evening)(?: please)?\W*")
SAME_PICKS = {
    "1st": "first", "former": "first", "2nd": "second", "3rd": "third", "latter": "last",
    "soonest": "earliest", "sooner": "earlier", "early": "earlier", "late": "later",
}  # fmt: skip
REJECTING = re.compile(r"\b(?:not?|too|neither|none|bye|see you|(?:try|come back|ring|call|book)(?: again)? later)\b")
FIELD_WORDS = {
    "party_size": re.compile(r"\b(?:party|people|guests|size|numbers|how many|head ?count)\b"),
    "date": re.compile(r"\b(?:date|(?<!your )(?<!nice )(?<!good )(?<!lovely )(?<!great )(?<!rest of the )day)\b"),
    "time": re.compile(r"(?<!same )(?<!last )(?<!this )(?<!next )\b(?:time|hour)\b"),
    "name": re.compile(r"\b(?:name|surname|spelling)\b"),
    "phone": re.compile(
        r"\b(?:(?<!on the )(?:phone|mobile|cell)(?!(?: is|'s)? (?:ring|buzz|dy)ing)|digits?|"
        r"(?<!ence )(?<!ref )(?<!tion )(?<!ing )number(?! of))\b"
    ),
}
RIGHT_AS_IT_IS = re.compile(
    r"\b(?:\w+ and )?\w+(?:'s| is| are| was| stays?)(?: (?:all|both|still))? "
    r"(?:fine|right|correct|good|ok(?:ay)?|the same)\b|\bkeep the \w+"
)


def giving_up_ends_at(text: str) -> int | None:
    """Where the last words of giving up end. A value after them is a new wish: "never mind, make it 8"."""
    return max((match.end() for match in GIVING_UP.finditer(text.lower().replace("’", "'"))), default=None)


def says_only_stop(text: str) -> bool:
    return bool(STOP.fullmatch(plain(text)))


def asks_for_a_moment(text: str) -> bool:
    return bool(PAUSING.search(plain(text)))


def thanks(text: str) -> bool:
    return bool(re.search(r"(?<!no )\b(?:thanks|thank (?:you|u)|cheers|appreciated?)\b", plain(text)))


def greets(text: str) -> bool:
    return bool(re.search(r"\b(?:hello|hi|hiya|greetings|good (?:morning|afternoon|evening))\b", plain(text)))


def asks(text: str) -> bool:
    return bool(ASKING.search(plain(text)))


def asks_if_free(text: str) -> bool:
    return bool(re.search(r"\b(?:do you have|have you got|is there|free|available)\b.{0,200}\?", plain(text)))


def objects(text: str) -> bool:
    return bool(OBJECTING.search(plain(text)))


def opens_a_correction(text: str) -> bool:
    return bool(
        re.match(r"\W*(?:(?:oh|ah|hm+)\W+)?(?:no|nope|sorry|oops|whoops|actually|my (?:bad|mistake))\b", plain(text))
    )


def reverts(text: str) -> bool:
    """The value after "never mind" is no new wish in "never mind, 7 is fine after all"."""
    return bool(re.search(r"\bafter all\b|\b(?:keep|stick|stay)\w*\b|\boff\W*$", plain(text)))


def withholds(text: str) -> bool:
    """Whether the guest can't or won't give what was asked for."""
    return bool(NOT_TO_HAND.search(plain(text)))


def is_vague(text: str) -> bool:
    """An answer to "when?" that leaves the choice open."""
    return bool(VAGUE.search(plain(text)))


def asks_own_details(text: str) -> bool:
    return bool(re.search(r"\b(?:what|which)(?:'?s| is| was)? my (?:phone|mobile|number|name)\b", plain(text)))


def wants_nothing_more(text: str) -> bool:
    return bool(NOTHING_MORE.search(plain(text)))


def wants_an_extreme(text: str) -> bool:
    """The earliest or the latest that there is."""
    return bool(EXTREME.search(plain(text)))


def read_pick(text: str) -> str | None:
    if half := HALF_OF_DAY.fullmatch(plain(text)):
        return "am" if half["am"] else "pm"
    if minutes := PART_OF_THE_HOUR.search(plain(text)):
        return minutes[1]
    picks = PICK.findall(re.sub(r"(?<!the)(?<!your)(?<!^) first\b(?! (?:one|option|of|slot))", "", plain(text)))
    if len(picks) != 1 or len(text.split()) > 12 or REJECTING.search(plain(text)):
        return None
    return SAME_PICKS.get(picks[0], picks[0])


def fields_named(text: str) -> tuple[str, ...]:
    """But for those that are said to be right."""
    said = RIGHT_AS_IT_IS.sub("", plain(text))
    return tuple(field for field, words in FIELD_WORDS.items() if words.search(said))


def fields_to_change(text: str) -> tuple[str, ...]:
    """As in "I need to change the time of my booking"."""
    return fields_named(" ".join(TO_CHANGE.findall(plain(text))))
