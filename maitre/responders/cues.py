"""The words by which a question leans on the answer before it: "is it free?", "and on Sunday?"."""

from __future__ import annotations

import re

from maitre.language.readings import covered
from maitre.language.shifts import read_shift
from maitre.language.words import plain
from maitre.responders.clauses import Clause

LEAD_IN = re.compile(r"^\W*(?:(?:ok|okay|oh|ah|right|great|good|lovely|nice|cool|thanks|sorry|so|but|hm+)\b\W*)*")
GOING_ON = re.compile(r"(?:and|or|even|also|(?:what|how) about|same)\b")
QUESTION = re.compile(
    r"(?:and )?(?:(?!do (?:it|that)|will do)(?:do|does|is|isn'?t|are|can|could|may|will|would|should|must|has|have) |"
    r"(?:any|what'?s?|where|when|how|which|even)\b)"
)
PRONOUN = re.compile(r"\b(?:it|its|that|this|they|them|those|these|ones?|either)\b")
PLURAL = re.compile(r"\b(?:they|them|those|these)\b")
# Pronouns that stand for nothing said before.
DUMMY = re.compile(
    r"^(?:and )?(?:do|are|can|could|may|will|would|which|what) (?:the |your |my |our )?"
    r"(?:people|children|(?!this|days|months|times|hours)\w{3,}s)\b.*\b(?:they|them)\b|"
    r"\bit(?:'s)? (?:[\w']+ ){1,4}?(?:to|if|that)\b|\btime is it\b|\bit (?:rain|snow)|"
    r"\b(?:do|can) you \w+ .{0,200} or is it\b|"
    r"\b(?:do|would|will) they (?:do|serve|sell|offer|take|accept|allow)\b|"
    r"\b(?:this|that) (?:place|restaurant|week\w*|month|year|morning|afternoon|evening|night|day)\b|"
    r"\b(?:\w*thing|\w*where|dish\w*|know|true|sure) that\b|\bone of (?:us|my|our|the)\b|\b(?:no|little|for) ones?\b"
)
COST = r"much|costs?|price[sd]?|pricey|charge[sd]?|fees?|pay|paid|free|extra|expensive|cheap|included"
# What may be asked of any subject.
ASPECT = re.compile(
    rf"\b(?:{COST}|open\w*|clos\w+|shut|long|last\w*|valid|expire\w*|far|near\w*|big|many|limit\w*|months?|"
    r"days?|times?|hours|year|round|week\w*|nights?|evenings?|lunch\w*|winter|summer|always|available|appl\w+|"
    r"allowed|need\w*|book\w*|reserv\w+|ahead|advance|use|get|buy|work\w*|find)\b"
)
LITTLE = re.compile(
    r"\b(?:a|an|the|and|or|but|so|then|too|also|even|as|well|just|only|still|all|any\w*|some\w*|each|every|same|"
    r"i|we|us|me|my|our|you|u|your|it|its|that|this|they|them|those|these|ones?|either|there|s|t|d|ll|re|"
    r"is|isn|are|be|do|does|can|could|may|will|would|should|must|has|have|got|go|goes|if|"
    r"whats?|where|when|how|which|about|to|of|for|on|in|at|by|with|from|until|till?|after|before|"
    r"ok|okay|fine|good|possible|please|pls|thanks|exactly|roughly|usually|though|again|like)\b"
)
FRAGMENT = re.compile(
    r"(?:and )?(?:(?:for|until|till?|from) )?(?:where|when|how (?:long|far|many)|(?:which|what) (?:days|months))"
    r"(?: (?:for|exactly|then|away))?\W*"
)
A_PRICE = re.compile(
    r"\b(?:how much|costs?|price|charge|fee|for free|(?:have|need) to pay|(?:do|would|will) (?:i|we) pay)\b"
)
# Words of a task, or of the restaurant itself.
ELSEWHERE = re.compile(
    r"\b(?:tables?|bookings?|booked|reservations?|cancel\w*|change|move|instead|make (?:it|that)|put it|under)\b|"
    r"\b(?:confirm\w*|go ahead|why|name|number|busy|restaurant|your place)\b|"
    r"\b(?:ref(?:erence)?|say (?:it|that)|repeat)\b|(?:^|, )\w+n'?t (?:it|they)\W*$|"
    r"(?<!need to )(?<!have to )\b(?:book|reserve)\b"
)
IS_IT_FREE = re.compile(
    r"(?:and )?(?:is|would|will) (?:it|that)(?: (?:time|day|table|slot|one))?(?: still| actually| definitely)?(?: be)? "
    r"(?:free|available)(?: then| though)?\W*"
)
MORE_DAYS = re.compile(
    r"\b(?:days?|nights?|evenings?|next|following|previous|week|later|earlier|lunch\w*|dinner|hours|times|open)\b"
)
THAT_DAY = re.compile(r"\b(?:that (?:same |very )?|the same )(?:day|date|night|evening|afternoon|lunchtime)\b", re.I)
ANY_SUCH_DAY = re.compile(r"\b(?:on a \w+day|(?:mon|tues|wednes|thurs|fri|satur|sun)days)\b", re.IGNORECASE)
THEN = re.compile(r"(?<!and )\bthen\b", re.IGNORECASE)


def own_words(clause: Clause) -> list[str]:
    """Those that may name a subject of its own."""
    return re.findall(r"[^\W\d]+", ASPECT.sub("", _rest(clause)))


def points_back(clause: Clause) -> bool:
    """Whether it asks something of a subject that it doesn't name."""
    text = _said(clause.text)
    goes_to_a_day = bool(clause.kinds and GOING_ON.match(text))
    if not ("?" in text or QUESTION.match(text) or goes_to_a_day) or _is_elsewhere(clause):
        return False
    if own_words(clause):
        return bool(PRONOUN.search(DUMMY.sub("", text)))
    of_a_day = goes_to_a_day and not re.search(r"\b(?:you|open|clos\w+)\b", text)
    pronoun = PRONOUN.search(re.sub(r"\b(?:time is it|this \w+)\b", "", text))
    return bool(pronoun or of_a_day or A_PRICE.search(text) or FRAGMENT.fullmatch(text))


def has_an_aspect(clause: Clause) -> bool:
    return bool(ASPECT.search(_said(clause.text)))


def is_plural(clause: Clause) -> bool:
    """Unlike "it", "they" is seldom the restaurant."""
    return bool(PLURAL.search(DUMMY.sub("", _said(clause.text))))


def goes_on(clause: Clause) -> bool:
    """As in "and for dessert?" and "any starters?"."""
    text = _said(clause.text)
    is_short = len(text.split()) <= 3 or re.search(r"\b(?:any|(?:can|could) (?:i|we|s?he|they) (?:have|eat))\b", text)
    return bool(GOING_ON.match(text) or is_short) and not (_is_elsewhere(clause) or re.search(r"\ball\b", text))


def names_another_day(clause: Clause, asked: str | None) -> bool:
    """Whether, after some opening hours, it asks for another day's. `asked` is the bot's pending question."""
    text = _said(clause.text)
    if clause.kinds - {"date"} or not (clause.kinds or read_shift(clause.text).days) or _is_elsewhere(clause):
        return False
    if re.search(r"\w", MORE_DAYS.sub("", _rest(clause))) or re.search(r"\b(?:we|i|us|any\w*|got|have)\b", text):
        return False
    if asked == "date":
        return bool(re.match(r"and\b", text))
    decides = re.search(r"\b(?:then|please|pls|ok|okay|fine|good|it is|will do)\b", plain(clause.text))
    return bool(GOING_ON.match(text)) or ("?" in text and not re.search(r"\bthen\b", text)) or not (decides or asked)


def is_a_fragment(clause: Clause) -> bool:
    return bool(FRAGMENT.fullmatch(_said(clause.text)))


def asks_if_it_is_free(text: str) -> bool:
    return bool(IS_IT_FREE.fullmatch(_said(text)))


def is_a_courtesy(text: str) -> bool:
    return not re.search(r"\w", LITTLE.sub("", _said(text)))


def _said(text: str) -> str:
    return LEAD_IN.sub("", plain(text))


def _is_elsewhere(clause: Clause) -> bool:
    return bool(ELSEWHERE.search(plain(clause.text)) or clause.kinds - {"date", "time"} or len(clause.kinds) > 1)


def _rest(clause: Clause) -> str:
    values = [span for span in clause.spans if span.kind in ("date", "time")]
    return LITTLE.sub("", _said(covered(" " * clause.start + clause.text, values, " ")))
