"""Tell a value that is wished for from one that is only mentioned: "we fly home on Sunday", "I finish at 5"."""

from __future__ import annotations

import re

from maitre.language.readings import Span
from maitre.language.words import plain

CLAUSE_REACH = 120  # characters to either side of a value
CLAUSE_END = re.compile(
    r"[,;!?()\n]|:\s|(?<![ap]\.m)\.(?!\d|m\b)|\s[–—-]\s|[\U0001f300-\U0001faff]|"
    r"\b(?:so|but|and|because|cos|as|since|then|though|i think)\b",
    re.IGNORECASE,
)
WISHING = re.compile(
    r"\b(?:make|change|move|switch|swap|shift|p(?:re|ost)pone|push|bring|put|instead|rather|actually|should|and on|"
    r"meant?|(?<!not )said|asked for|requested|typed|how(?:'?s| is| does)|become|(?:can|could) (?:our|my|the)|"
    r"(?:can|could|shall|may|might|would) (?:we|i|you|u|it|that|ye)|want\w*|wanna|like|love|prefer\w*|needs?|new|"
    r"resched\w+|rearrange|amend|alter|update|modify|hoping|looking|ought|supposed to|"
    r"do(?! not)|book\w*|reserv\w+|table|say|try|take|go (?:for|with)|let'?s|(?:how|what) about|chance|"
    r"(?:we'?ll|we will|we'?d|we can|to) (?:come|be there|arrive)|please|pls|now|works|suits?|better|best|"
    r"fine|ok\w*|good|great|grand|perfect|ideal\w*|poss\w*|free|available|this time|(?:has|have) to be|for us|wrong)\b"
)
PUTTING_RIGHT = re.compile(
    r"\b(?:after all|(?:is|was) (?:the )?(?:right|correct)|(?:go|going|it) back|stick\w*|revert\w*)\b"
)
LITTLE = re.compile(
    r"\b(?:hi|hiya|hey|hello|plz|oh|ah|um+|hm+|er+m?|no|nope|yes|yeah|sorry|oops|wait|it|it'?s|is|its|that|that'?s|be|"
    r"will|would|we|we'?re|"
    r"are|the|a|on|at|for|to|of|us|in|about|around|maybe|just|only|not|night|evening|lunch\w*|dinner|time|day|date|"
    r"up|down|people|sharp|ish|or|thanks|ta|definitely|total|there|there'?s|we'?ll|coming|including|me)\b"
)
PAST = re.compile(
    r"\b(?:came|went|saw|spoke|rang|ate|"
    r"(?:i|we|she|he|they)(?: \w+)? (?!need|book|reserv|want|wonder|hop|decid|agre|pick|request|typ|asked for)"
    r"\w{3,}ed(?! (?:\w+ )?(?:to (?!the|a |an |my|our|you|your|\w+day)|(?:i|we)(?:'?d| would) ))|"
    r"used to|asked me|last (?:time|year|month|christmas|summer)|should'?ve|should have|did|ago)\b"
)
STILL_WANTED = re.compile(
    r"\b(?:instead|this time|mean|said|meant|now|(?:needs?|wants?|like|prefer)(?: \w+){0,2} \w{3,}ed)\b"
)
OTHER_EVENT = re.compile(
    r"\b(?:show|film|movie|cinema|theat\w+|play|concert|gig|flight|fly\w*|train|bus|match|game|lands?|finish\w*|"
    r"work|working|leav\w+|gone|out by|away|ends?|starts?|kick\w*|meeting|class|ceremony|tickets|\w*sitter|birthday|"
    r"anniversary|home|bed|rain\w*|usually|messaging|closed?|shut|open|arriving)\b"
)


def is_remark(text: str, span: Span) -> bool:
    """Whether its clause says something else of it than that it is wanted."""
    if not re.search(r"\w", text[: span.start]) and re.search(r"\*|\b(?:sorry|oops|typo|i meant?)\b", text, re.I):
        return False  # "*6.45, sorry, fat thumbs"
    clause = _clause(text, span)
    if re.search(r"\b(?:it'?s|it is)\b.{0,100}\balready\b", clause):
        return True
    if PUTTING_RIGHT.search(clause) and not OTHER_EVENT.search(clause):
        return False
    return not WISHING.search(clause) and len(re.findall(r"[a-z][\w']+", LITTLE.sub("", clause))) >= 2


def is_past(text: str, span: Span) -> bool:
    clause = _clause(text, span)
    return bool(PAST.search(clause)) and not STILL_WANTED.search(clause)


def is_of_another_event(text: str, span: Span) -> bool:
    return bool(OTHER_EVENT.search(_clause(text, span)))


def _clause(text: str, span: Span) -> str:
    """The words around a value."""
    before, after = text[max(span.start - CLAUSE_REACH, 0) : span.start], text[span.end : span.end + CLAUSE_REACH]
    return plain(CLAUSE_END.split(before)[-1] + " " + CLAUSE_END.split(after, maxsplit=1)[0])
