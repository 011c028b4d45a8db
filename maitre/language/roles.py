"""In a request to change a booking, which values say what it is now, and which what it should be."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Literal

from maitre.language.errands import BOOKING, CHANGE
from maitre.language.readings import Span, covered
from maitre.language.sentence import TAKEN

Role = Literal["old", "new", "either"]
JOINT = (
    rf"(?:[ ,(]|{TAKEN}|\b(?:for|on|at|the|of|under|name|this|people|guests|night|evening|lunch|dinner|with you)\b)*"
)
NEW = re.compile(
    r"\b(?:to|(?:back|it|us|table|booking) (?:till?|until)|into|be|become|now|(?:you|u|we) do|"
    rf"new (?:\w+ ){{0,2}}(?:is|[:=])|new \w+|make (?:it|that)){JOINT}$"
)
OLD = re.compile(
    rf"\b(?:from|was|were|says|currently|originally|old \w+(?: is)?|booked(?: in| it| with| using)?|down|still|"
    rf"(?:my|our|the|an?|that)(?: existing)?(?: {BOOKING}(?: is|'s| says)?)){JOINT}$"
)
OLD_BEFORE_THE_NOUN = re.compile(rf"(?:'s)?{JOINT}(?:{BOOKING}|one)\b")
INSTEAD = re.compile(rf"{JOINT}(?:instead|now)\b")
RENAMING = re.compile(
    rf"\b(?:{CHANGE}|put|use|transfer|correct|fix|wrong|spel\w+|should)\b.{{0,40}}\b(?:name|under)\b|"
    r"name\b.{0,30}\b(?:wrong|should|spel\w+|changed?|instead)\b|\bnew name\b"
)
RENUMBERING = re.compile(
    rf"\b(?:{CHANGE}|correct|fix|new|wrong|different)\b(?: \w+){{0,3}} (?:phone|mobile|cell|contact|number(?! of))"
)


def roles(text: str, spans: Sequence[Span]) -> list[Role]:
    said = covered(text, spans, TAKEN).lower().replace("’", "'")
    if len(said) != len(text):  # "İ" is two characters in lower case.
        said = "".join(character.lower()[0] for character in covered(text, spans, TAKEN))
    return [_role(said, span) for span in spans]


def _role(said: str, span: Span) -> Role:
    before = said[max(span.start - 80, 0) : span.start]
    # A guest gives their name and number to say who they are, unless those are what they ask to change.
    if span.kind == "name":
        old = re.search(r"\b(?:from|currently|(?:it'?s|it is|booked) under|this is|i'?m|down as) $", before)
        return "new" if (RENAMING.search(said) or re.search(r"\b(?:to|be) $", before)) and not old else "old"
    if span.kind == "phone":
        last_cue = re.findall(
            r"\b(?:to(?=\W*$)|new(?! phone(?! n))|now|be|use|old|from|was|booked|current\w*)\b", before.split(TAKEN)[-1]
        )[-1:]
        puts_right = re.search(r"\b(?:wrong|gave you my old|use my \w+) (?:phone|mobile|number)|\binstead\W*$", before)
        puts_right = puts_right if not set(last_cue) & {"was", "booked"} else None
        return (
            "new"
            if puts_right or (RENUMBERING.search(said) and set(last_cue) & {"to", "new", "now", "be", "use"})
            else "old"
        )
    if NEW.search(before) or INSTEAD.match(said, span.end):
        return "new"
    if re.search(r"\bmake (?:my|our|the|that) \w+ (?:for )?$", before):
        return "new"
    possessed = re.search(rf"\b(?:my|our|the){JOINT}$", before) or said.startswith("'s", span.end)
    return "old" if OLD.search(before) or (possessed and OLD_BEFORE_THE_NOUN.match(said, span.end)) else "either"
