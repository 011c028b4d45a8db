"""Short replies whose meaning must not rest on a classifier's guess: yes, no, stop, and "the later one"."""

from __future__ import annotations

import re

YES = (
    r"y|ye+s+|yse|yea+h?|ye|yeh|yh|yep+|yup|ya|yah|aye|ok+(?:ay|ey|ie)?|k+|sure|correct|right|alright|fine|good|"
    r"great|perfect|lovely|brill(?:iant)?|excellent|fab(?:ulous)?|fantastic|wonderful|awesome|super|cool|grand|"
    r"exactly|absolutely|definitely|certainly|indeed|confirm(?:ed)?|agreed|works|deal|spot on|bang on|of course|"
    r"go (?:ahead|for it|on)|(?:book|do) it|please do|that'?s (?:it|the one)|that'?ll do|lock it in|"
    r"no (?:problem|worries|changes)|why not|👍|👌|✅"
)
FILLER = (
    r"that'?s|that|it'?s|it|is|this|all|everything|looks?|sounds?|seems?|to|for|me|us|please|pls|plz|thanks?|thx|"
    r"you|u|so|very|much|many|cheers|ta|x+|oh|ah|just|thing|and|then|see|there|let'?s|i|we|be|will|would|book|mate|bye"
)
AGREEMENT = re.compile(rf"\b(?:{YES})\b|[👍👌✅]")
AGREEMENT_OR_FILLER = re.compile(rf"\b(?:{YES}|{FILLER})\b")
RESTATING = re.compile(r"\b(?:people|ppl|at|on|of|the|under|table|a)\b")
DOUBT = re.compile(
    r"\?|[👎❌]|\b(?:no|nope|nah|not|never|but|except|though|although|however|only|wait|hold|hang|actually|maybe|"
    r"perhaps|if|unless|before|first|instead|change|make|wrong|incorrect|later|earlier|cancel|stop|think|check|"
    r"also|\w+n'?t)\b"
)
HARMLESS_NO = re.compile(r"\bno (?:problem|worries|changes)\b|\bwhy not\b")
REFUSAL = re.compile(
    r"\W*(?:n|no+|nope|nah|👎|(?:that'?s |it'?s )?(?:wrong|incorrect|not (?:right|correct|quite)))(?!\w)"
)
GIVING_UP = re.compile(
    r"(?<!don't )(?<!dont )\b(?:forget (?:it|about it|that|the \w+)|never ?mind|nvm|don'?t bother|"
    r"leave it(?! (?:at|as|under))|(?:go|try|eat|look|book|find) (?:some|any)?(?:where else|elsewhere)|i give up)\b|"
    r"^\W*(?:stop|cancel|quit|exit)\W*$"
)
PAUSING = re.compile(
    r"\b(?:(?:hang|hold) on|wait|brb|bear with|(?:a|one|1|two|2) (?:secs?|seconds?|mins?|minutes?|moments?|mo|ticks?)|"
    r"let me (?:just )?(?:check|ask|see|think|look|find))\b"
)
MADE_ALREADY = re.compile(
    r"\b(?:(?:my|our|existing) (?:\w+ )?(?:booking|bookin|reservation|res|table)\b(?! for)|booked|reserved|"
    r"(?:i|we)(?:'?ve)? (?:have|got|had|made) (?:got )?a (?:booking|reservation|res|table)|reference|ref|us down|"
    r"cancel\w*|chang\w+|mov(?:e|ing)|amend|modify|resched\w+|postpone|push|switch|update|look up|under|still)\b"
)
ALTERING = re.compile(
    r"\b(?:cancel|change|move|amend|modify|reschedule|check) (?:on )?(?:my|our|a|the) (?:\w+ )?"
    r"(?:booking|reservation|table)"
)
OTHER_SERVICE = re.compile(
    r"\b(?:book|get|order|call|reserve|need|want|find|buy)(?: (?:me|us))?(?: (?:an?|some|\w+))?(?: \w+)? "
    r"(?:taxi|cab|uber|train|flight|bus|hotel|ticket|appointment|haircut)s?\b"
)
WANTING_A_TABLE = re.compile(r"\b(?:a (?:\w+ )?(?:table|reservation|booking)|to (?:book|reserve)|table for)\b")
PICK = re.compile(r"\b(first|second|third|fourth|last|earlier|earliest|later|latest)\b(?! (?:name|of|day|date|week))")
FIELD_WORDS = {
    "party_size": re.compile(r"\b(?:party|people|guests|size|numbers|how many|head ?count)\b"),
    "date": re.compile(r"\b(?:date|day)\b"),
    "time": re.compile(r"(?<!same )\b(?:time|hour)\b"),
    "name": re.compile(r"\b(?:name|surname|spelling)\b"),
    "phone": re.compile(r"\b(?:phone|mobile|cell|number(?! of))\b"),
}


def _plain(text: str) -> str:
    return " ".join(text.lower().replace("’", "'").split())


def has_doubt(text: str) -> bool:
    return bool(DOUBT.search(HARMLESS_NO.sub("", _plain(text))))


def is_plain_yes(text: str) -> bool:
    """Whether a message, less the values that it repeats, says yes and nothing else."""
    plain = _plain(text)
    rest = RESTATING.sub("", AGREEMENT_OR_FILLER.sub("", plain))
    asking = re.match(r"(?:is|would|will) (?:it|that|this|you)\b", plain)
    return bool(AGREEMENT.search(plain)) and not (has_doubt(text) or asking or re.search(r"\w", rest))


def says_yes(text: str) -> bool:
    return bool(AGREEMENT.search(_plain(text)))


def opens_with_no(text: str) -> bool:
    return bool(REFUSAL.match(HARMLESS_NO.sub("", _plain(text))))


def giving_up_ends_at(text: str) -> int | None:
    """Where the last words of giving up end. A value after them is a new wish: "never mind, make it 8"."""
    return max((match.end() for match in GIVING_UP.finditer(text.lower().replace("’", "'"))), default=None)


def wants_new_table(text: str) -> bool:
    return bool(WANTING_A_TABLE.search(_plain(text))) and not MADE_ALREADY.search(_plain(text))


def alters_a_booking(text: str) -> bool:
    return bool(ALTERING.search(_plain(text)))


def wants_another_service(text: str) -> bool:
    """A taxi has a time and a head count too, and must not become a table."""
    return bool(OTHER_SERVICE.search(_plain(text))) and not re.search(r"\btable|\breservation", _plain(text))


def asks_for_a_moment(text: str) -> bool:
    return bool(PAUSING.search(_plain(text)))


def read_pick(text: str) -> str | None:
    picks = PICK.findall(_plain(text))
    return picks[0] if len(picks) == 1 and len(text.split()) <= 8 and not re.search(r"(?i)\bnot?\b", text) else None


def fields_named(text: str) -> tuple[str, ...]:
    return tuple(field for field, words in FIELD_WORDS.items() if words.search(_plain(text)))
