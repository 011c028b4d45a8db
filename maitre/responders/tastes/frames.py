"""Whether a cue is the guest's own claim, or sits in a question, a comparison or a request to forget."""

from __future__ import annotations

import re

from maitre.responders.tastes.cues import Cue
from maitre.responders.tastes.people import KIN

ADVERBS = r"(?:(?:\w+ly|also|just|still|do|does|even|ever|all|both|quite|rather|always|now|kinda|sure|so|much|guys) )*"
CLAUSE = re.compile(r".*(?:[.,?]| but)(?= )")
OPENERS = r"(?:(?:and|so|also|ok|oh|hi|hey|well|then|btw|um) )*"
ENQUIRY = re.compile(
    rf" ?{OPENERS}(?:do|does|did|is|are|was|am|can|could|will|would|should|have you|has|got|any|anything|"
    r"what|whats|which|why|how|where|isnt|arent)\b(?! (?:love|like|enjoy))"
)
ASKS_FOR_A_DISH = re.compile(r"\b(?:recommend|suggest|advise|pick|should (?:i|we)|(?:i|we) (?:get|have) something)")
NOT_THE_GUEST = re.compile(
    r"\b(?:you|youre|youd|your|chefs?|kitchen|bots?|people|everyone|everybody|anyone|customers|regulars|dog|cat|"
    r"restaurants?|place|pub|same|(?:does|did|would|will) (?:that|this|it)|"
    r"(?<=[.,] )who|theres|there (?:is|are)|why|to|(?:do|did|would|will|might|should|does|shall|can) (?:i|we|he|she)|"
    rf"(?:did|think) (?:i|you) (?:say|said|tell you|mention)(?: that)? i|you think i)"
    rf"(?: (?:have|got|are|is))? {ADVERBS}$"
)
HAS_A_SUBJECT = re.compile(
    rf"(?:[.,?]|\b(?:i|we|he|she|they|who|us|me|and|but|though|that|yes|yeah|no|ok|oh|well|{KIN})) {ADVERBS}$"
)
STARTS_A_CLAUSE = re.compile(rf"(?:[.,?]|\b(?:and|but|just|please|maybe|preferably|something|me)) {ADVERBS}$")
HEARSAY = re.compile(r"\b(?:hear|heard|hope|if|whether|apparently|wonder\w*|says?|said|told|read|sure|bet|reckon)\b")
FORGETTING = re.compile(
    r"(?<!dont )(?<!never )(?<!i )\b(?:forget|delete|remove|erase|wipe|unlearn|disregard)(?: about)? "
    rf"(?:(?:that|the|my|our|his|her|fact|what|i said|i told you|about|i|im|we|he|she|hes|shes|is|has|have|a|{KIN}) )*$"
)
TAKING = re.compile(
    r"(?<!dont )(?<!never )(?<!not )(?<!they )\b(?:take|cross|knock|strike|scrub) (?:(?:the|my|our|that) )?$"
)
DROPPING = re.compile(
    r"(?<!dont )(?<!never )(?<!not )\b(?:drop|scrap|scratch|ditch|lose|get rid of) (?:the|my|our|that) $"
)
ENTRY = r" (?:thing|bit|business|allergy|intolerance|preferences)"
ENTRY_ENDS = r"(?= (?:[.,?]|please|then|now|thanks|for me|and|im?)(?!\w))"
AN_ENTRY, AN_ENTRY_OFF = re.compile(ENTRY + ENTRY_ENDS), re.compile(rf"{ENTRY} (?:off|out){ENTRY_ENDS}")
OFF_THE_LIST = re.compile(
    rf"(?:{ENTRY})? (?:off|from|out of) (?:the|my|your) (?:list|likes|dislikes|preferences|profile|allergy|memory)"
)
ENDS_ASKING = re.compile(r"[^.,?]*\?")


def clause_of(words: str) -> str:
    """The end of the words, from the last stop."""
    stop = CLAUSE.match(words)
    return words[stop.end() :] if stop else words


def is_an_enquiry(ahead: str) -> bool:
    """Asking to be recommended something is none: what it rules out must hold."""
    clause = clause_of(ahead)
    return bool(ENQUIRY.match(clause)) and not ASKS_FOR_A_DISH.search(clause)


def is_to_be_forgotten(ahead: str) -> bool:
    return bool(FORGETTING.search(ahead))


def is_struck_off(ahead: str, after: str) -> bool:
    """As in "take the shellfish thing off". A plain "take the mussels off" is about a plate."""
    if TAKING.search(ahead):
        return bool(AN_ENTRY_OFF.match(after) or OFF_THE_LIST.match(after))
    return bool(AN_ENTRY.match(after) and DROPPING.search(ahead))


def is_claimed_before(cue: Cue, after: str) -> bool:
    """For a taste. `after` is what follows its foods."""
    first, is_asking = cue.words.split()[0], bool(ENDS_ASKING.match(after))
    if NOT_THE_GUEST.search(cue.ahead) and not (cue.ahead.endswith(" to ") and first in ("avoid", "cut", "steer")):
        return False
    if first == "goes" and cue.ahead.endswith((" that ", " this ")):
        return False
    if (
        cue.kind == "liked"
        and first in ("like", "into", "go")
        and not re.search(r"\b(?:im|is|were|hes|shes) \w* ?$", cue.ahead)
    ):
        is_bare = cue.ahead.endswith((". ", ", ", "? "))
        return bool(HAS_A_SUBJECT.search(cue.ahead)) and not (is_bare and is_asking)
    if cue.kind == "left out":
        is_bare = first in ("no", "not", "nothing") and is_asking and after.startswith(" ?")
        is_placed = first != "not" or bool(STARTS_A_CLAUSE.search(cue.ahead))
        return is_placed and not is_bare and not is_an_enquiry(cue.ahead + cue.words)
    return not (cue.kind == "neutral" and is_an_enquiry(cue.ahead))


def is_claimed_after(ahead: str, cue: Cue, after: str) -> bool:
    """For a taste. `ahead` is what stands before its foods."""
    rest = after[len(cue.words) :]
    is_asking = bool(ENDS_ASKING.match(rest)) and cue.kind != "devotee"
    is_enquiry = ahead.endswith((" is the ", " are the ")) or (is_an_enquiry(ahead) and " and im " not in cue.words)
    return not (is_asking or is_enquiry or HEARSAY.search(clause_of(ahead)))
